#include "campaign/battle/forces.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/battle/metadata.h"
#include "campaign/battle/staleness.h"
#include "campaign/core/garrison.h"
#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "campaign/geography/links.h"
#include "campaign/war/scouting.h"
#include "campaign/war/siege.h"
#include "campaign/war/standing-deployment.h"
#include "rules/apportion.h"
#include "rules/systems/flanks/deployment.h"
#include "rules/systems/ratings/data.h"

BnDraftArmy *bn_draft_find_army(const BnDraft *draft, BnId army, BnRole *role)
{
    for (BnRole r = BN_ATTACKER; r < BN_N_SIDES; r++)
        for (guint i = 0; i < draft->sides[r].armies->len; i++)
            if (bn_draft_get_army(&draft->sides[r], i)->id == army) {
                if (role)
                    *role = r;
                return bn_draft_get_army(&draft->sides[r], i);
            }
    return nullptr;
}

void bn_draft_register_army(BnDraft *draft, BnRole role, BnId army)
{
    BnDraftArmy entry = {.id = army};
    if (!bn_draft_find_army(draft, army, nullptr))
        g_array_append_val(draft->sides[role].armies, entry);
}

/* ---- Reading from the campaign ---- */

static void set_text(char **field, const char *text)
{
    g_free(*field);
    *field = *text ? g_strdup(text) : nullptr;
}

static BnBattleCharacter *find_character(const BnBattleSide *side, BnId id)
{
    for (guint i = 0; i < side->characters->len; i++) {
        BnBattleCharacter *character = side->characters->pdata[i];
        if (character->id == id)
            return character;
    }
    return nullptr;
}

static void read_character(BnBattle *battle, BnRole role, BnStore *store, const BnCharacter *record)
{
    BnBattleSide *side = &battle->sides[role];
    BnBattleCharacter *character = find_character(side, record->id);
    if (!character) {
        character = bn_side_add_character(side, record->name);
        character->section = BN_NO_SECTION;
    }
    character->id = record->id;
    character->dice_key = record->dice_key;
    character->owner_id = record->realm;
    character->level = (int)record->level;
    set_text(&character->name, record->name);
    set_text(&character->owner, bn_store_get_record_name(store, BN_REALM, record->realm));
    set_text(&character->rank, record->rank);
    set_text(&character->class_key, record->class);
    set_text(&character->skills, record->skills);
    bn_metadata_set_number(battle, "character", record->id, "army", record->army);
    bn_metadata_set_number(battle, "character", record->id, "resident", 0);
}

static void read_contingent(BnBattle *battle, BnRole role, BnStore *store,
                            const BnContingent *contingent)
{
    BnBattleContingent *entry =
        bn_side_add_contingent(&battle->sides[role], contingent->kind, contingent->men);
    entry->id = contingent->id;
    entry->owner_id = contingent->realm;
    entry->army_id = contingent->army;
    entry->hit_dice = (int)contingent->hit_dice;
    entry->rating = (int)contingent->rating;
    entry->men_per_unit = contingent->men_per_unit;
    set_text(&entry->name, contingent->name);
    set_text(&entry->owner, bn_store_get_record_name(store, BN_REALM, contingent->realm));
    set_text(&entry->army, bn_store_get_record_name(store, BN_ARMY, contingent->army));
    bn_metadata_set_number(battle, "contingent", contingent->id, "levy",
                           contingent->source == BN_SOURCE_LEVY);
}

/* Reads the army of `entry` into `battle`. Returns the number of leaders added to the side `role`.
 */
static guint read_army(BnBattle *battle, BnRole role, BnStore *store, BnDraftArmy *entry)
{
    guint previous_count = battle->sides[role].characters->len;
    const BnArmy *army = bn_army_get(store, entry->id);
    entry->realm = army->realm;
    entry->county = entry->final_county = army->county;
    entry->settlement = entry->final_settlement = army->settlement;
    entry->morale = army->morale;
    entry->men = bn_army_count_men(store, army->id);
    entry->baggage = army->baggage;
    set_text(&entry->name, army->name);
    g_free(entry->fingerprint);
    entry->fingerprint = bn_army_compute_fingerprint(store, army);

    BN_FOREACH (BnContingent, contingent,
                bn_store_list_linked(store, BN_CONTINGENT, "army", army->id))
        if (contingent->men > 0)
            read_contingent(battle, role, store, contingent);
    BN_FOREACH (BnCharacter, leader, bn_store_list_linked(store, BN_CHARACTER, "army", army->id))
        if (leader->status == BN_STATUS_FREE &&
            !find_character(&battle->sides[bn_get_enemy_role(role)], leader->id))
            read_character(battle, role, store, leader);
    return battle->sides[role].characters->len - previous_count;
}

/* Removes the contingents of `army` from `side`, or the garrison if `army` is BN_GARRISON. */
static void remove_contingents(BnBattleSide *side, BnId army)
{
    for (guint i = side->contingents->len; i-- > 0;)
        if (((BnBattleContingent *)side->contingents->pdata[i])->army_id == army)
            g_ptr_array_remove_index(side->contingents, i);
}

/* Removes the characters that joined the battle with `army`. If `store` is non-null, keeps those
 * that are still free and in that army. */
static void remove_characters(BnBattle *battle, BnRole role, BnId army, BnStore *store)
{
    GPtrArray *characters = battle->sides[role].characters;
    for (guint i = characters->len; i-- > 0;) {
        BnId id = ((BnBattleCharacter *)characters->pdata[i])->id;
        const BnCharacter *record = store ? bn_character_get(store, id) : nullptr;
        bool is_retained = record && record->army == army && record->status == BN_STATUS_FREE;
        if (id && !is_retained &&
            bn_metadata_get_number(battle, "character", id, "army", BN_MAX_ID) == army)
            g_ptr_array_remove_index(characters, i);
    }
}

/* Adds the free residents of the settlement to the side `role` if the garrison fights on it, and
 * otherwise removes them. Returns the number of characters added. */
static guint read_residents(BnDraft *draft, BnStore *store, BnRole role)
{
    BnBattleSide *side = &draft->battle->sides[role];
    BnId settlement = draft->sides[role].garrison ? draft->settlement : 0;

    for (guint i = side->characters->len; i-- > 0;) {
        BnId id = ((BnBattleCharacter *)side->characters->pdata[i])->id;
        const BnCharacter *record = bn_character_get(store, id);
        if (record && bn_metadata_get_number(draft->battle, "character", id, "resident", 1) &&
            (!settlement || bn_character_get_settlement(store, record) != settlement))
            g_ptr_array_remove_index(side->characters, i);
    }

    guint previous_count = side->characters->len;
    BN_FOREACH (BnCharacter, resident,
                settlement ? bn_settlement_list_residents(store, settlement) : g_ptr_array_new()) {
        if (resident->status != BN_STATUS_FREE ||
            find_character(&draft->battle->sides[bn_get_enemy_role(role)], resident->id))
            continue;
        read_character(draft->battle, role, store, resident);
        bn_metadata_set_number(draft->battle, "character", resident->id, "resident", 1);
    }
    return side->characters->len - previous_count;
}

static void read_garrison(BnDraft *draft, BnStore *store, BnRole role)
{
    BnBattleSide *side = &draft->battle->sides[role];
    const BnSettlement *settlement = bn_settlement_get(store, draft->settlement);
    remove_contingents(side, BN_GARRISON);
    if (!settlement || !draft->sides[role].garrison || settlement->garrison == 0)
        return;

    BnBattleContingent *entry = bn_side_add_contingent(side, nullptr, settlement->garrison);
    entry->owner_id = settlement->realm;
    entry->name = g_strdup_printf(_("Garrison of %s"), settlement->name);
    set_text(&entry->owner, bn_store_get_record_name(store, BN_REALM, settlement->realm));
}

static void read_settlement(BnDraft *draft, BnStore *store)
{
    const BnSettlement *settlement = bn_settlement_get(store, draft->settlement);
    if (draft->type == BN_BATTLE_ASSAULT)
        draft->battle->sides[BN_DEFENDER].castle =
            settlement ? (int)bn_settlement_get_wall_level(settlement) : 0;
    g_free(draft->settlement_fingerprint);
    draft->settlement_fingerprint = bn_draft_compute_settlement_fingerprint(draft, store);
}

/* Returns the mean morale of the armies of `side`, weighted by men, or BN_NO_MORALE if they have no
 * men. */
static int compute_mean_morale(const BnDraftSide *side)
{
    gint64 men = 0;
    gint64 sum = 0;
    for (guint i = 0; i < side->armies->len; i++) {
        men += bn_draft_get_army(side, i)->men;
        sum += bn_draft_get_army(side, i)->men * bn_draft_get_army(side, i)->morale;
    }
    return men ? (int)bn_scale_by_ratio(sum, 1, men) : BN_NO_MORALE;
}

/* Recomputes a side's baggage, morale and deployment after its armies change. A morale other than
 * `morale_before` was set by the GM, and is preserved. */
static void update_side_totals(BnDraft *draft, BnCampaign *campaign, BnRole role, int morale_before)
{
    const BnDraftSide *draft_side = &draft->sides[role];
    BnBattleSide *side = &draft->battle->sides[role];

    side->baggage = 0;
    for (guint i = 0; i < draft_side->armies->len; i++)
        side->baggage = MIN(side->baggage + bn_draft_get_army(draft_side, i)->baggage, BN_MAX_LOOT);
    if (bn_side_get_ratings(side)->morale == morale_before)
        bn_side_get_ratings(side)->morale = compute_mean_morale(draft_side);
    bn_side_rescale_deployment(bn_draft_get_rules(draft, campaign), side);
}

/* Returns a BnBattleContingent with only the id and the assignment of `source`. */
static void *copy_assignment(const void *source, void *)
{
    const BnBattleContingent *contingent = source;
    BnBattleContingent copy = {.id = contingent->id, .assignment = contingent->assignment};

    return g_memdup2(&copy, sizeof copy);
}

static void restore_assignments(BnBattleSide *side, const GPtrArray *previous)
{
    for (guint i = 0; i < previous->len; i++) {
        const BnBattleContingent *saved = previous->pdata[i];
        for (guint k = 0; saved->assignment && k < side->contingents->len; k++) {
            BnBattleContingent *contingent = side->contingents->pdata[k];
            if (contingent->id == saved->id)
                contingent->assignment = saved->assignment;
        }
    }
}

void bn_draft_read_side(BnDraft *draft, BnCampaign *campaign, BnRole role)
{
    BnStore *store = bn_campaign_get_store(campaign);
    GArray *armies = draft->sides[role].armies;
    BnBattleSide *side = &draft->battle->sides[role];
    int morale = compute_mean_morale(&draft->sides[role]);
    guint new_leader_count = 0;

    g_autoptr(GPtrArray) previous = g_ptr_array_copy(side->contingents, copy_assignment, nullptr);
    g_ptr_array_set_free_func(previous, g_free);
    g_ptr_array_set_size(side->contingents, 0);
    for (guint i = 0; i < armies->len;) {
        BnDraftArmy *entry = bn_draft_get_army(&draft->sides[role], i);
        remove_characters(draft->battle, role, entry->id, store);
        if (bn_army_get(store, entry->id)) {
            new_leader_count += read_army(draft->battle, role, store, entry);
            i++;
        } else {
            g_array_remove_index(armies, i);
        }
    }
    for (guint i = side->characters->len; i-- > 0;)
        if (bn_leader_is_unfit(store, side->characters->pdata[i]))
            g_ptr_array_remove_index(side->characters, i);
    read_garrison(draft, store, role);
    new_leader_count += read_residents(draft, store, role);
    restore_assignments(side, previous);
    read_settlement(draft, store);
    bn_side_assign_leaders(bn_draft_get_rules(draft, campaign), side, new_leader_count);
    update_side_totals(draft, campaign, role, morale);
}

/* ---- Editing the participants ---- */

bool bn_draft_add_army(BnDraft *draft, BnCampaign *campaign, BnRole role, BnId army, GError **error)
{
    BnStore *store = bn_campaign_get_store(campaign);
    BnDraftSide *side = &draft->sides[role];
    if (!bn_army_get(store, army))
        return bn_set_error(error, BN_ERROR_NOT_FOUND, _("There is no army #%s."),
                            bn_format_plain(army).text);
    if (bn_draft_find_army(draft, army, nullptr))
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is in this battle already."),
                            bn_store_get_record_name(store, BN_ARMY, army));

    int morale = compute_mean_morale(side);
    bn_draft_register_army(draft, role, army);
    guint new_leader_count =
        read_army(draft->battle, role, store, bn_draft_get_army(side, side->armies->len - 1));
    bn_side_assign_leaders(bn_draft_get_rules(draft, campaign), &draft->battle->sides[role],
                           new_leader_count);
    update_side_totals(draft, campaign, role, morale);
    return true;
}

void bn_draft_remove_army(BnDraft *draft, BnCampaign *campaign, BnId army)
{
    BnRole role;
    const BnDraftArmy *entry = bn_draft_find_army(draft, army, &role);
    if (!entry)
        return;

    BnDraftSide *side = &draft->sides[role];
    char **name = &draft->battle->sides[role].name;
    int morale = compute_mean_morale(side);
    bool is_named_after_army = g_strcmp0(*name, entry->name) == 0;
    g_array_remove_index(side->armies, (guint)(entry - bn_draft_get_army(side, 0)));
    if (side->armies->len > 0 && !side->garrison) {
        side->realm = bn_draft_get_army(side, 0)->realm;
        if (is_named_after_army)
            set_text(name, bn_draft_get_army(side, 0)->name);
    }
    remove_contingents(&draft->battle->sides[role], army);
    remove_characters(draft->battle, role, army, nullptr);
    update_side_totals(draft, campaign, role, morale);
    bn_draft_clear_stale_dice(draft, campaign);
}

void bn_draft_set_garrison(BnDraft *draft, BnCampaign *campaign, BnRole role, bool participates)
{
    BnStore *store = bn_campaign_get_store(campaign);
    draft->sides[role].garrison = participates;
    read_garrison(draft, store, role);
    bn_side_assign_leaders(bn_draft_get_rules(draft, campaign), &draft->battle->sides[role],
                           read_residents(draft, store, role));
    g_free(draft->settlement_fingerprint);
    draft->settlement_fingerprint = bn_draft_compute_settlement_fingerprint(draft, store);
    update_side_totals(draft, campaign, role, compute_mean_morale(&draft->sides[role]));
}

static void add_allies_in_county(GArray *allies, const BnDraft *draft, BnStore *store, BnRole role,
                                 BnId county)
{
    BN_FOREACH (BnArmy, army, bn_store_list_linked(store, BN_ARMY, "county", county))
        if (!army->scattered && !bn_draft_find_army(draft, army->id, nullptr) &&
            bn_are_realms_friendly(store, army->realm, draft->sides[role].realm) &&
            bn_army_count_men(store, army->id) > 0)
            g_array_append_val(allies, army->id);
}

GArray *bn_draft_list_allies(const BnDraft *draft, BnCampaign *campaign, BnRole role)
{
    BnStore *store = bn_campaign_get_store(campaign);
    GArray *allies = g_array_new(false, false, sizeof(BnId));
    if (!draft->county)
        return allies;

    add_allies_in_county(allies, draft, store, role, draft->county);
    BN_FOREACH (BnLink, link, bn_county_list_links(store, draft->county))
        add_allies_in_county(allies, draft, store, role,
                             bn_link_get_other_county(link, draft->county));
    return allies;
}

static bool should_auto_join(const BnDraft *draft, BnStore *store, BnRole role, const BnArmy *army)
{
    const BnDraftSide *side = &draft->sides[role];
    const BnSiege *siege = bn_siege_find_by_besieger(store, army->id);
    return army->county == draft->county && !army->settlement && !army->afloat &&
           !bn_are_realms_friendly(store, army->realm,
                                   draft->sides[bn_get_enemy_role(role)].realm) &&
           (!siege || siege == bn_siege_find_by_besieger(store, bn_draft_get_army(side, 0)->id));
}

void bn_draft_add_local_allies(BnDraft *draft, BnCampaign *campaign)
{
    BnStore *store = bn_campaign_get_store(campaign);
    for (BnRole role = BN_ATTACKER; draft->type == BN_BATTLE_FIELD && role < BN_N_SIDES; role++) {
        g_autoptr(GArray) allies = bn_draft_list_allies(draft, campaign, role);
        for (guint i = 0; i < allies->len; i++) {
            const BnArmy *army = bn_army_get(store, g_array_index(allies, BnId, i));
            /* Adding fails only for an army that has joined the attackers in this loop. */
            if (should_auto_join(draft, store, role, army))
                (void)bn_draft_add_army(draft, campaign, role, army->id, nullptr);
        }
        bn_side_apply_standing_deployments(campaign, &draft->battle->sides[role]);
    }
}

bool bn_draft_can_add_army(const BnDraft *draft, BnRole role, const BnArmy *army)
{
    return !bn_draft_find_army(draft, army->id, nullptr) &&
           army->realm != draft->sides[bn_get_enemy_role(role)].realm;
}

bool bn_draft_is_garrison_optional(const BnDraft *draft, BnRole role)
{
    return role == BN_ATTACKER &&
           (draft->type == BN_BATTLE_SALLY || draft->type == BN_BATTLE_RELIEF);
}

bool bn_draft_has_forces(const BnDraft *draft, const BnRuleset *rules)
{
    const BnBattleSide *sides = draft->battle->sides;

    return bn_side_count_men(rules, &sides[BN_ATTACKER]) > 0 &&
           (bn_side_count_men(rules, &sides[BN_DEFENDER]) > 0 || sides[BN_DEFENDER].castle > 0 ||
            draft->type == BN_BATTLE_ASSAULT);
}

bool bn_draft_get_scouted_range(const BnDraft *draft, BnStore *store, BnRole role, gint64 *low,
                                gint64 *high)
{
    const BnDraftSide *enemy = &draft->sides[bn_get_enemy_role(role)];
    const BnSettlement *settlement = bn_settlement_get(store, draft->settlement);

    *low = *high = enemy->garrison && settlement ? settlement->garrison : 0;
    for (guint i = 0; i < enemy->armies->len; i++) {
        const BnSighting *sighting = bn_sighting_find_latest(store, draft->sides[role].realm,
                                                             bn_draft_get_army(enemy, i)->id);
        if (!sighting)
            return false;
        *low += sighting->low;
        *high += sighting->high;
    }
    return enemy->armies->len > 0;
}

bool bn_draft_can_add_character(const BnDraft *draft, BnStore *store, BnRole role,
                                const BnCharacter *character)
{
    const BnBattleSide *sides = draft->battle->sides;
    return (character->status == BN_STATUS_FREE || draft->amends) &&
           (!character->realm ||
            bn_are_realms_friendly(store, character->realm, draft->sides[role].realm)) &&
           !find_character(&sides[BN_ATTACKER], character->id) &&
           !find_character(&sides[BN_DEFENDER], character->id);
}

void bn_draft_add_character(BnDraft *draft, BnCampaign *campaign, BnRole role, BnId character)
{
    BnStore *store = bn_campaign_get_store(campaign);
    BnBattleSide *side = &draft->battle->sides[role];
    const BnCharacter *record = bn_character_get(store, character);
    guint previous_count = side->characters->len;

    if (!record || find_character(&draft->battle->sides[bn_get_enemy_role(role)], character))
        return;
    read_character(draft->battle, role, store, record);
    bn_side_assign_leaders(bn_draft_get_rules(draft, campaign), side,
                           side->characters->len - previous_count);
}
