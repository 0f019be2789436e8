/* Creates and updates a draft from the campaign's state. */
#include "base/error.h"
#include "base/text.h"
#include "campaign/battle/dice.h"
#include "campaign/battle/forces.h"
#include "campaign/battle/persistence.h"
#include "campaign/battle/staleness.h"
#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "campaign/war/siege.h"
#include "campaign/war/standing-deployment.h"
#include "rules/battle/system.h"
#include "rules/systems/flanks/deployment.h"
#include "rules/systems/ratings/data.h"

static void clear_army(gpointer data)
{
    BnDraftArmy *army = data;
    g_free(army->name);
    g_free(army->fingerprint);
}

BnDraft *bn_draft_new_from_battle(BnBattle *battle)
{
    BnDraft *draft = g_new0(BnDraft, 1);
    draft->battle = battle;
    draft->event = g_strdup("battle");
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        draft->sides[role].armies = g_array_new(false, false, sizeof(BnDraftArmy));
        g_array_set_clear_func(draft->sides[role].armies, clear_army);
    }
    return draft;
}

BnDraft *bn_draft_copy(const BnDraft *draft)
{
    BnDraft *copy = g_memdup2(draft, sizeof *draft);
    copy->battle = bn_battle_copy(draft->battle);
    copy->rules = draft->rules ? bn_ruleset_copy(draft->rules) : nullptr;
    copy->is_closed = false;
    copy->event = g_strdup(draft->event);
    copy->note = g_strdup(draft->note);
    copy->settlement_fingerprint = g_strdup(draft->settlement_fingerprint);
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        BnDraftSide *side = &copy->sides[role];
        side->armies = g_array_copy(side->armies);
        g_array_set_clear_func(side->armies, clear_army);
        for (guint i = 0; i < side->armies->len; i++) {
            BnDraftArmy *army = bn_draft_get_army(side, i);
            army->name = g_strdup(army->name);
            army->fingerprint = g_strdup(army->fingerprint);
        }
    }
    return copy;
}

void bn_draft_free(BnDraft *draft)
{
    if (!draft)
        return;
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++)
        g_array_unref(draft->sides[role].armies);
    g_clear_pointer(&draft->rules, bn_ruleset_free);
    bn_battle_free(draft->battle);
    g_free(draft->event);
    g_free(draft->note);
    g_free(draft->settlement_fingerprint);
    g_free(draft);
}

BnSystem bn_campaign_get_battle_system(BnCampaign *campaign)
{
    return (BnSystem)bn_campaign_get_settings(campaign)->system;
}

const BnRuleset *bn_draft_get_rules(const BnDraft *draft, BnCampaign *campaign)
{
    return draft->rules ? draft->rules : bn_campaign_get_rules(campaign);
}

const char *bn_draft_get_title(const BnDraft *draft)
{
    const char *name = draft->battle->name;

    return name && *name ? name : _("Battle");
}

/* ---- Participants ---- */

static BnId find_besieged_settlement(BnStore *store, BnId army)
{
    const BnSiege *siege = bn_siege_find_by_besieger(store, army);
    return siege ? siege->settlement : 0;
}

static void add_besiegers(BnDraft *draft, BnStore *store, BnRole role, BnId settlement)
{
    const BnSiege *siege = bn_siege_find_by_settlement(store, settlement);
    if (!siege)
        return;
    BN_FOREACH (BnArmy, army, bn_siege_list_besiegers(store, siege->id))
        bn_draft_register_army(draft, role, army->id);
}

static void add_garrison(BnDraft *draft, BnStore *store, BnRole role,
                         const BnSettlement *settlement)
{
    draft->sides[role].garrison = true;
    draft->sides[role].realm = settlement->realm;
    BN_FOREACH (BnArmy, army, bn_store_list_linked(store, BN_ARMY, "settlement", settlement->id))
        if (role == BN_DEFENDER || (!army->scattered && bn_army_count_men(store, army->id) > 0))
            bn_draft_register_army(draft, role, army->id);
}

static BnBattleType get_settlement_battle_type(BnStore *store, const BnArmy *attacker,
                                               const BnSettlement *settlement)
{
    if (!attacker || attacker->settlement == settlement->id)
        return BN_BATTLE_SALLY;
    return bn_siege_find_by_settlement(store, settlement->id) &&
                   bn_are_realms_friendly(store, attacker->realm, settlement->realm)
               ? BN_BATTLE_RELIEF
               : BN_BATTLE_ASSAULT;
}

/* Returns the settlement that `attacker` and `defender` fight over, or nullptr for a field battle.
 * Sets `type`. */
static const BnSettlement *find_contested_settlement(BnStore *store, const BnArmy *attacker,
                                                     const BnArmy *defender, BnBattleType *type)
{
    const BnSettlement *settlement = bn_settlement_get(store, defender->settlement);
    *type = settlement ? BN_BATTLE_ASSAULT : BN_BATTLE_FIELD;
    if (settlement)
        return settlement;

    settlement = bn_settlement_get(store, find_besieged_settlement(store, defender->id));
    if (!settlement || get_settlement_battle_type(store, attacker, settlement) == BN_BATTLE_ASSAULT)
        return nullptr;
    *type = get_settlement_battle_type(store, attacker, settlement);
    return settlement;
}

static void add_settlement_participants(BnDraft *draft, BnStore *store, BnId attacker,
                                        const BnSettlement *settlement)
{
    draft->settlement = settlement->id;
    draft->county = settlement->county;
    if (draft->type == BN_BATTLE_ASSAULT) {
        if (find_besieged_settlement(store, attacker) == settlement->id)
            add_besiegers(draft, store, BN_ATTACKER, settlement->id);
        add_garrison(draft, store, BN_DEFENDER, settlement);
        return;
    }
    add_besiegers(draft, store, BN_DEFENDER, settlement->id);
    if (draft->type == BN_BATTLE_SALLY)
        add_garrison(draft, store, BN_ATTACKER, settlement);
}

static bool add_participants(BnDraft *draft, BnStore *store, const BnEncounter *encounter,
                             GError **error)
{
    const BnArmy *attacker = bn_army_get(store, encounter->attacker);
    const BnArmy *defender = bn_army_get(store, encounter->defender);
    const BnSettlement *settlement = bn_settlement_get(store, encounter->settlement);
    if ((encounter->attacker && !attacker) || (defender ? !attacker : !settlement))
        return bn_set_error(
            error, BN_ERROR_NOT_FOUND,
            _("A battle needs an attacker, and an army or a settlement to attack."));
    if (attacker && attacker == defender)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s cannot attack itself."), attacker->name);

    if (attacker) {
        bn_draft_register_army(draft, BN_ATTACKER, attacker->id);
        draft->sides[BN_ATTACKER].realm = attacker->realm;
    }
    if (defender) {
        bn_draft_register_army(draft, BN_DEFENDER, defender->id);
        draft->county = defender->county ? defender->county : attacker->county;
        settlement = find_contested_settlement(store, attacker, defender, &draft->type);
    } else {
        draft->type = get_settlement_battle_type(store, attacker, settlement);
    }
    if (settlement)
        add_settlement_participants(draft, store, encounter->attacker, settlement);

    BnDraftSide *defenders = &draft->sides[BN_DEFENDER];
    if (defenders->garrison)
        return true;
    if (defenders->armies->len == 0)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("%s is not under siege, so it cannot sally."),
                            bn_store_get_record_name(store, BN_SETTLEMENT, draft->settlement));
    const BnArmy *first = bn_army_get(store, bn_draft_get_army(defenders, 0)->id);
    defenders->realm = first ? first->realm : 0;
    return true;
}

/* ---- Defaults ---- */

static char *format_battle_name(BnBattleType type, const char *location_name)
{
    if (!*location_name)
        return g_strdup(_("Battle"));
    switch (type) {
    case BN_BATTLE_ASSAULT:
        return bn_name_shorten(g_strdup_printf(_("Assault on %s"), location_name));
    case BN_BATTLE_SALLY:
        return bn_name_shorten(g_strdup_printf(_("Sally from %s"), location_name));
    case BN_BATTLE_RELIEF:
        return bn_name_shorten(g_strdup_printf(_("Relief of %s"), location_name));
    default:
        return bn_name_shorten(g_strdup_printf(_("Battle of %s"), location_name));
    }
}

static char *format_side_name(const BnDraft *draft, BnStore *store, BnRole role)
{
    const BnDraftSide *side = &draft->sides[role];
    if (side->garrison)
        return g_strdup_printf(_("Garrison of %s"),
                               bn_store_get_record_name(store, BN_SETTLEMENT, draft->settlement));
    return side->armies->len ? g_strdup(bn_draft_get_army(side, 0)->name) : nullptr;
}

/* Returns the default `can_retreat` of the side `role`. */
static bool get_default_can_retreat(const BnDraft *draft, BnCampaign *campaign, BnRole role)
{
    const BnDraftSide *side = &draft->sides[role];
    if (draft->type == BN_BATTLE_ASSAULT && role == BN_DEFENDER)
        return false;
    return !bn_battle_system_get(draft->battle->system)->retreat_requires_refuge ||
           side->garrison || side->armies->len == 0 ||
           bn_draft_find_refuge(draft, campaign, role, bn_draft_get_army(side, 0)).county != 0;
}

void bn_draft_reset_retreats(BnDraft *draft, BnCampaign *campaign)
{
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++)
        draft->battle->sides[role].can_retreat = get_default_can_retreat(draft, campaign, role);
}

void bn_draft_set_system(BnDraft *draft, BnCampaign *campaign, BnSystem system)
{
    BnBattle *battle = draft->battle;
    gboolean is_default[BN_N_SIDES] = {false, false};
    for (BnRole role = BN_ATTACKER; campaign && role < BN_N_SIDES; role++)
        is_default[role] =
            battle->sides[role].can_retreat == get_default_can_retreat(draft, campaign, role);
    battle->system = system;
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        const BnRuleset *rules = bn_draft_get_rules(draft, campaign);
        BnBattleSide *side = &battle->sides[role];
        if (is_default[role])
            side->can_retreat = get_default_can_retreat(draft, campaign, role);
        if (!bn_side_is_fully_deployed(rules, side))
            bn_side_deploy_thirds(rules, side);
    }
}

/* Sets the battle's location and home-ground flags. Also names the battle after the location,
 * unless the GM has renamed it. */
static void set_location_defaults(BnDraft *draft, BnStore *store)
{
    BnBattle *battle = draft->battle;
    const BnCounty *county = bn_county_get(store, draft->county);
    const char *location_name =
        draft->settlement ? bn_store_get_record_name(store, BN_SETTLEMENT, draft->settlement)
                          : bn_store_get_record_name(store, BN_COUNTY, draft->county);
    g_autofree char *default_name =
        format_battle_name(draft->type, battle->location ? battle->location : "");
    if (!battle->name || g_str_equal(battle->name, default_name)) {
        g_free(battle->name);
        battle->name = format_battle_name(draft->type, location_name);
    }
    g_free(battle->location);
    battle->location = *location_name ? g_strdup(location_name) : nullptr;
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++)
        bn_side_get_ratings(&battle->sides[role])->home_ground =
            county && county->realm && county->realm == draft->sides[role].realm;
}

BnDraft *bn_draft_new(BnCampaign *campaign, const BnEncounter *encounter, BnSystem system,
                      GError **error)
{
    BnStore *store = bn_campaign_get_store(campaign);
    g_autoptr(BnDraft) draft = bn_draft_new_from_battle(bn_battle_new(system));
    if (!add_participants(draft, store, encounter, error))
        return nullptr;

    BnBattle *battle = draft->battle;
    set_location_defaults(draft, store);
    battle->date = bn_campaign_format_date(campaign, bn_campaign_get_current_day(campaign));
    bn_battle_get_flanks(battle)->cap_lifted = draft->type == BN_BATTLE_ASSAULT;
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        BnBattleSide *side = &battle->sides[role];
        bn_draft_read_side(draft, campaign, role);
        side->name = format_side_name(draft, store, role);
        bn_side_apply_standing_deployments(campaign, side);
    }
    bn_draft_reset_retreats(draft, campaign);
    bn_draft_assign_event(draft, campaign);
    return g_steal_pointer(&draft);
}

/* Moves a field battle to the defender's current county. For other types, updates the defenders to
 * the armies now inside or besieging the settlement. */
static void update_defenders(BnDraft *draft, BnCampaign *campaign)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnDraftSide *side = &draft->sides[BN_DEFENDER];
    for (guint i = side->armies->len; draft->settlement && i-- > 0;) {
        const BnDraftArmy *draft_army = bn_draft_get_army(side, i);
        const BnArmy *army = bn_army_get(store, draft_army->id);
        if (army && army->county != draft_army->county && army->county != draft->county)
            bn_draft_remove_army(draft, campaign, army->id);
    }
    BN_FOREACH (BnArmy, army, bn_draft_list_required_defenders(draft, store))
        bn_draft_register_army(draft, BN_DEFENDER, army->id);

    const BnDraftArmy *draft_army = side->armies->len ? bn_draft_get_army(side, 0) : nullptr;
    const BnArmy *first = draft_army ? bn_army_get(store, draft_army->id) : nullptr;
    if (!draft->settlement && first && first->county && first->county != draft_army->county) {
        draft->county = first->county;
        set_location_defaults(draft, store);
    }
}

void bn_draft_reload_armies(BnDraft *draft, BnCampaign *campaign)
{
    const BnSettlement *settlement =
        bn_settlement_get(bn_campaign_get_store(campaign), draft->settlement);
    update_defenders(draft, campaign);
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        BnDraftSide *side = &draft->sides[role];
        bn_draft_read_side(draft, campaign, role);
        if (settlement && side->garrison)
            side->realm = settlement->realm;
        else if (side->armies->len > 0)
            side->realm = bn_draft_get_army(side, 0)->realm;
    }
}

bool bn_redeploy_stored_drafts(BnCommand *command, BnId army_id, GError **error)
{
    BN_FOREACH (BnStoredBattle, row, bn_list_drafts(command->store)) {
        g_autoptr(BnDraft) draft =
            row->amends ? nullptr : bn_draft_load(command->campaign, row->id, nullptr);
        BnRole role;
        if (!draft || !bn_draft_find_army(draft, army_id, &role) || bn_draft_has_dice(draft))
            continue;

        bn_side_apply_standing_deployments(command->campaign, &draft->battle->sides[role]);
        if (!bn_draft_save(command, draft, error))
            return false;
    }
    return true;
}
