#include "store/records/standing.h"

#include "store/fields.h"
#include "store/records/world.h"

#define MEN(member, label) INTEGER(member, label, 0, BN_MAX_MEN)
#define OWNER_LINK(member, label, kind)                                                            \
    LINK(member, label, kind, .flags = BN_FIELD_REQUIRED | BN_FIELD_CASCADE_DELETE)

const BnChoice bn_arrival_actions[] = {{"none", N_("No order")},
                                       {"besiege", N_("Besiege")},
                                       {"garrison", N_("Join a garrison")},
                                       {"scout", N_("Scout the county")},
                                       {"raid", N_("Raid the county")},
                                       {}};

const BnChoice bn_meeting_actions[] = {
    {"none", N_("No order")}, {"fight", N_("Fight")}, {"avoid", N_("Avoid the enemy")}, {}};

static const BnChoice sections[] = {
    {"left", N_("Left")}, {"centre", N_("Centre")}, {"right", N_("Right")}, {}};

#define RECORD BnStandingOrders
static const BnField standing_orders_fields[] = {
    OWNER_LINK(army, N_("Army"), BN_ARMY),
    LINK(leader, N_("Marches with"), BN_ARMY),
    CHOICE(on_arrival, N_("On arrival"), bn_arrival_actions),
    LINK(arrival_county, N_("Destination"), BN_COUNTY),
    LINK(arrival_settlement, N_("Settlement"), BN_SETTLEMENT),
    CHOICE(on_meeting, N_("On meeting an enemy"), bn_meeting_actions),
    MEN(avoid_above, N_("Only if it has more men than")),
    LINK(fallback_county, N_("Fall back to county"), BN_COUNTY),
    LINK(fallback_settlement, N_("Fall back to settlement"), BN_SETTLEMENT),
    TEXT(note, N_("Note")),
    MEN(left_men, N_("Left")),
    MEN(centre_men, N_("Centre")),
    MEN(right_men, N_("Right")),
    MEN(rearguard_men, N_("Rearguard")),
    END_OF_FIELDS,
};
KIND(standing_orders, "army-orders", N_("Standing orders"), N_("Standing orders"), 0);
#undef RECORD

#define RECORD BnLeaderPosition
static const BnField leader_position_fields[] = {
    OWNER_LINK(army, N_("Army"), BN_ARMY),
    OWNER_LINK(character, N_("Character"), BN_CHARACTER),
    CHOICE(section, N_("Section"), sections),
    END_OF_FIELDS,
};
KIND(leader_position, "leader-positions", N_("Leader’s position"), N_("Leaders’ positions"), 0);
#undef RECORD

#define RECORD BnDiceWord
static const BnField dice_word_fields[] = {
    OWNER_LINK(realm, N_("Realm"), BN_REALM),
    INTEGER(turn_number, N_("Turn"), 0, BN_MAX_ID),
    TEXT(word, N_("Word for the dice")),
    END_OF_FIELDS,
};
KIND(dice_word, "dice-words", N_("Word for the dice"), N_("Words for the dice"), 0);
#undef RECORD

const BnKind *const bn_standing_kinds[] = {BN_STANDING_ORDERS, BN_LEADER_POSITION, BN_DICE_WORD,
                                           nullptr};
