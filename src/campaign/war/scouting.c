#include "campaign/war/scouting.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/core/dice-key.h"
#include "campaign/core/dice-log.h"
#include "campaign/core/entry-templates.h"
#include "campaign/core/lookup.h"
#include "campaign/core/realm-list.h"
#include "campaign/core/troops.h"
#include "campaign/war/army-names.h"
#include "campaign/war/siege.h"
#include "campaign/war/validation.h"
#include "xml/event-report.h"

G_STATIC_ASSERT((int)BN_SIGHTING_REPORT == (int)BN_SCOUTS_REPORT);

char *bn_sighting_format_text(BnStore *store, const BnSighting *sighting)
{
    const char *realm = bn_realm_get_display_name(store, sighting->realm);

    if (sighting->outcome == BN_SIGHTING_CAPTURED)
        return g_strdup_printf(_("The scouts that %s sent to %s are captured."), realm,
                               sighting->name);
    if (sighting->outcome == BN_SIGHTING_NO_NEWS)
        return g_strdup_printf(_("The scouts of %s bring no news of %s."), realm, sighting->name);
    if (sighting->low == sighting->high)
        return g_strdup_printf(bn_plural("The scouts of %s count %s man in %s.",
                                         "The scouts of %s count %s men in %s.", sighting->low),
                               realm, bn_format_grouped(sighting->low).text, sighting->name);
    return g_strdup_printf(_("The scouts of %s count between %s and %s men in %s."), realm,
                           bn_format_grouped(sighting->low).text,
                           bn_format_grouped(sighting->high).text, sighting->name);
}

const BnSighting *bn_sighting_find_latest(BnStore *store, BnId realm, BnId army)
{
    const BnSighting *latest = nullptr;

    BN_FOREACH (BnSighting, sighting, bn_store_list_linked(store, BN_SIGHTING, "army", army))
        if (sighting->realm == realm && sighting->outcome == BN_SIGHTING_REPORT)
            latest = sighting;
    return latest;
}

BnScoutRange bn_sighting_get_low_bounds(const BnSighting *sighting)
{
    return (BnScoutRange){sighting->men -
                              bn_scouts_get_margin(sighting->men, (int)sighting->accuracy),
                          sighting->men};
}

static void set_range(const BnRuleset *rules, BnSighting *sighting, gint64 offset)
{
    BnScoutRange span = bn_scouts_get_range(sighting->men, (int)sighting->accuracy, offset);
    BnScoutRange reported = bn_scouts_round_range(rules, span, (int)sighting->accuracy);

    sighting->true_low = span.low;
    sighting->true_high = span.high;
    sighting->low = reported.low;
    sighting->high = reported.high;
}

static BnId save_report(BnCommand *command, const BnSighting *sighting, BnId id)
{
    g_autofree char *date = bn_campaign_format_date(command->campaign, sighting->date);
    BnScoutingReport report = {
        .date = date,
        .location = bn_store_get_record_name(command->store, BN_COUNTY, sighting->county),
        .scout = bn_realm_get_display_name(command->store, sighting->realm),
        .target = sighting->name,
        .outcome = (BnScoutsOutcome)sighting->outcome,
        .low = sighting->low,
        .high = sighting->high,
    };
    g_autofree char *xml = bn_scouting_report_write(&report);

    report.for_gm = true;
    report.die = (BnDie){(int)sighting->die, sighting->typed ? BN_DIE_MANUAL : BN_DIE_ROLLED, 0};
    report.modifier = (int)sighting->modifier;
    report.accuracy_percent = (int)sighting->accuracy;
    report.men = sighting->men;
    g_autofree char *gm_xml = bn_scouting_report_write(&report);
    return bn_event_report_put(command->store, &(BnEventReport){id, xml, gm_xml});
}

/* Sets the scouting realm, the target, its county and its actual number of men in `sighting`. */
static bool resolve_target(BnStore *store, const BnScouting *scouting, BnSighting *sighting,
                           GError **error)
{
    const BnArmy *army = bn_army_get(store, scouting->army);
    const BnSettlement *settlement = bn_settlement_get(store, scouting->settlement);

    if (!bn_require_record(store, BN_REALM, scouting->realm, error) ||
        !(scouting->settlement && !scouting->army
              ? bn_require_record(store, BN_SETTLEMENT, scouting->settlement, error)
              : bn_require_record(store, BN_ARMY, scouting->army, error)))
        return false;
    sighting->realm = scouting->realm;
    sighting->army = army ? army->id : 0;
    sighting->settlement = army ? 0 : settlement->id;
    sighting->name = army ? army->name : settlement->name;
    sighting->county = army ? army->county : settlement->county;
    sighting->men = army ? bn_army_count_men(store, army->id)
                         : bn_settlement_count_defenders(store, settlement->id);
    return true;
}

/* Rolls the die of `scouting`, and sets the die, the outcome and the accuracy of `sighting`. The
 * target is identified by `target_type` and `target_key`. Returns the dice event's name, which the
 * caller frees. */
static char *roll_outcome(BnCommand *command, const BnScouting *scouting, const char *target_type,
                          gint64 target_key, BnSighting *sighting)
{
    g_autofree char *subject_key =
        g_strdup_printf("%s-%s-%s", bn_format_plain(sighting->realm).text, target_type,
                        bn_format_plain(target_key).text);
    char *event = bn_generate_event_name(command->campaign, "scouting", subject_key);
    g_autofree char *purpose =
        g_strdup_printf(_("%s scouts %s"),
                        bn_realm_get_display_name(command->store, sighting->realm), sighting->name);

    sighting->die = bn_roll_d20(command, event, "scouts", purpose, scouting->die);
    sighting->typed = scouting->die != 0;
    sighting->modifier = scouting->modifier;

    const BnScoutingRow *row = bn_ruleset_lookup_scouting(bn_command_get_rules(command),
                                                          sighting->die + sighting->modifier);
    sighting->outcome = (BnSightingOutcome)row->outcome;
    if (row->outcome == BN_SCOUTS_REPORT)
        sighting->accuracy = row->accuracy_percent;
    else
        sighting->county = 0;
    return event;
}

/* Sets the range of the successful `sighting`, at the offset that `slot` of `event` draws. */
static void draw_range(BnCommand *command, const char *event, const char *slot,
                       BnSighting *sighting)
{
    gint64 margin = bn_scouts_get_margin(sighting->men, (int)sighting->accuracy);

    set_range(bn_command_get_rules(command), sighting,
              (gint64)bn_dice_draw(bn_campaign_get_settings(command->campaign)->seed, event, slot,
                                   0, margin + 1));
}

/* Returns the name that the scouting realm is given for the target of `sighting`, or nullptr for
 * its current name. Failed scouting reveals no new name. The caller frees the result. */
static char *get_known_name(BnStore *store, const BnSighting *sighting)
{
    const BnArmy *army = bn_army_get(store, sighting->army);

    if (!army || army->realm == sighting->realm)
        return nullptr;
    if (sighting->outcome == BN_SIGHTING_REPORT)
        return bn_army_strip_name_number(army->name);

    const BnSighting *previous = bn_sighting_find_latest(store, sighting->realm, army->id);
    if (previous)
        return g_strdup(previous->name);
    return army->realm
               ? g_strdup_printf(_("an army of %s"), bn_realm_get_display_name(store, army->realm))
               : g_strdup(_("an army"));
}

/* Adds `entry`, whose realm is the captor, to tell it whose scouts it captured near
 * `location_name`.
 */
static void chronicle_capture(BnCommand *command, BnEntry entry, BnId scouting_realm,
                              const char *location_name)
{
    BnStore *store = command->store;
    if (!entry.realm || entry.realm == scouting_realm)
        return;

    g_autofree char *captor = bn_realm_list_from_ids(&entry.realm, 1);
    entry.audience = BN_AUDIENCE_REALM;
    entry.known_to = captor;
    entry.other_realm = scouting_realm;
    bn_command_add_chronicle_entry(command, &entry, _("%s captures scouts of %s near %s."),
                                   bn_realm_get_display_name(store, entry.realm),
                                   bn_realm_get_display_name(store, scouting_realm), location_name);
    /* Remove this entry's log message: the command's messages are forwarded to the scouting realm.
     */
    g_ptr_array_remove_index(command->log_messages, command->log_messages->len - 1);
}

/* Stores `sighting` with its chronicle entry and report, and returns its id. */
static BnId save_sighting(BnCommand *command, BnSighting sighting)
{
    g_autofree char *known_name = get_known_name(command->store, &sighting);
    if (known_name)
        sighting.name = known_name;

    g_autofree char *text = bn_sighting_format_text(command->store, &sighting);
    BnEntry entry = {.topic = BN_TOPIC_SCOUTING,
                     .audience = BN_AUDIENCE_REALM,
                     .realm = sighting.realm,
                     .county = sighting.county,
                     .settlement = sighting.settlement,
                     .report = save_report(command, &sighting, 0)};
    sighting.entry = bn_command_add_chronicle_entry(command, &entry, "%s", text);
    return bn_sighting_put(command->store, &sighting);
}

BnId bn_scout_target(BnCommand *command, const BnScouting *scouting, GError **error)
{
    BnStore *store = command->store;
    BnSighting sighting = {.date = bn_command_get_current_day(command)};

    if (!resolve_target(store, scouting, &sighting, error) ||
        !bn_war_check_die(scouting->die, scouting->modifier, error))
        return 0;

    const BnArmy *army = bn_army_get(store, sighting.army);
    g_autofree char *event =
        roll_outcome(command, scouting, army ? "army" : "place",
                     army ? bn_army_get_dice_key(store, army->id) : sighting.settlement, &sighting);
    if (sighting.outcome == BN_SIGHTING_REPORT)
        draw_range(command, event, "place", &sighting);

    BnId sighting_id = save_sighting(command, sighting);
    if (sighting.outcome == BN_SIGHTING_CAPTURED)
        chronicle_capture(
            command,
            army ? bn_make_army_entry(army, BN_TOPIC_SCOUTING)
                 : bn_make_settlement_entry(bn_settlement_get(store, sighting.settlement),
                                            BN_TOPIC_SCOUTING),
            sighting.realm, sighting.name);
    return sighting_id;
}

static int compare_army_names(gconstpointer a, gconstpointer b)
{
    return strcmp((*(const BnArmy *const *)a)->name, (*(const BnArmy *const *)b)->name);
}

/* Stores a copy of the successful `result` for each army of another realm in its county. They are
 * sorted by name, because the order of ids would reveal when they were raised. */
static void save_county_sightings(BnCommand *command, const char *event, const BnSighting *result)
{
    BnStore *store = command->store;
    GPtrArray *armies = bn_store_list_linked(store, BN_ARMY, "county", result->county);
    bool has_found_army = false;

    g_ptr_array_sort(armies, compare_army_names);
    BN_FOREACH (BnArmy, army, armies) {
        BnSighting sighting = *result;
        sighting.army = army->id;
        sighting.name = army->name;
        sighting.men = bn_army_count_men(store, army->id);
        if (army->realm == result->realm || !sighting.men)
            continue;

        g_autofree char *slot = g_strconcat(
            "place.", bn_format_plain(bn_army_get_dice_key(store, army->id)).text, nullptr);
        draw_range(command, event, slot, &sighting);
        save_sighting(command, sighting);
        has_found_army = true;
    }
    if (!has_found_army)
        bn_command_add_chronicle_entry(command,
                                       &(BnEntry){.topic = BN_TOPIC_SCOUTING,
                                                  .audience = BN_AUDIENCE_REALM,
                                                  .realm = result->realm,
                                                  .county = result->county},
                                       _("The scouts of %s find no foreign army in %s."),
                                       bn_realm_get_display_name(store, result->realm),
                                       result->name);
}

bool bn_scout_county(BnCommand *command, const BnScouting *scouting, BnId county_id, GError **error)
{
    const BnCounty *county = bn_require_record(command->store, BN_COUNTY, county_id, error);
    if (!county || !bn_require_record(command->store, BN_REALM, scouting->realm, error) ||
        !bn_war_check_die(scouting->die, scouting->modifier, error))
        return false;

    BnSighting result = {.date = bn_command_get_current_day(command),
                         .realm = scouting->realm,
                         .name = county->name,
                         .county = county_id};
    g_autofree char *event = roll_outcome(command, scouting, "county", county_id, &result);
    if (result.outcome == BN_SIGHTING_REPORT)
        save_county_sightings(command, event, &result);
    else
        save_sighting(command, result);
    if (result.outcome == BN_SIGHTING_CAPTURED)
        chronicle_capture(command,
                          (BnEntry){.topic = BN_TOPIC_SCOUTING,
                                    .realm = county->occupier ? county->occupier : county->realm,
                                    .county = county_id},
                          scouting->realm, county->name);
    return true;
}

bool bn_sighting_shift_range(BnCommand *command, BnId sighting, gint64 true_low, GError **error)
{
    const BnSighting *stored = bn_require_record(command->store, BN_SIGHTING, sighting, error);
    if (!stored)
        return false;
    if (stored->outcome != BN_SIGHTING_REPORT)
        return bn_set_error(error, BN_ERROR_INVALID, _("Those scouts reported no troop count."));

    BnScoutRange bounds = bn_sighting_get_low_bounds(stored);
    if (!bn_check_range(_("For the range to contain the true number, its start"), true_low,
                        bounds.low, bounds.high, error))
        return false;

    BnSighting shifted = *stored;
    set_range(bn_command_get_rules(command), &shifted, stored->men - true_low);
    bn_sighting_put(command->store, &shifted);

    const BnEntry *entry = bn_entry_get(command->store, stored->entry);
    if (entry) {
        g_autofree char *text = bn_sighting_format_text(command->store, stored);
        BnEntry rewritten = *entry;
        rewritten.text = text;
        rewritten.report = save_report(command, stored, entry->report);
        bn_entry_put(command->store, &rewritten);
    }
    return true;
}

char *bn_sighting_format_estimate(BnStore *store, BnId army)
{
    const BnSighting *latest = nullptr;
    BN_FOREACH (BnSighting, sighting, bn_store_list_linked(store, BN_SIGHTING, "army", army))
        if (sighting->outcome == BN_SIGHTING_REPORT && (!latest || sighting->date >= latest->date))
            latest = sighting;
    if (!latest)
        return g_strdup("?");
    if (latest->low == latest->high)
        return g_strconcat(bn_format_grouped(latest->low).text, "?", nullptr);
    return g_strconcat(bn_format_grouped(latest->low).text, "–",
                       bn_format_grouped(latest->high).text, nullptr);
}
