#include "campaign/war/disease.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/core/dice-key.h"
#include "campaign/core/dice-log.h"
#include "campaign/core/entry-templates.h"
#include "campaign/core/lookup.h"
#include "campaign/core/troops.h"
#include "campaign/formula/modifiers.h"
#include "campaign/war/army-removal.h"
#include "campaign/war/crowding.h"
#include "campaign/war/march.h"
#include "campaign/war/siege.h"
#include "campaign/war/validation.h"
#include "rules/apportion.h"
#include "rules/logistics/fortress.h"
#include "xml/event-report.h"

G_STATIC_ASSERT((int)BN_CAUSE_WINTER == (int)BN_DISEASE_WINTER);

void bn_disease_roll_clear(BnDiseaseRoll *roll)
{
    g_clear_pointer(&roll->event, g_free);
    g_clear_pointer(&roll->title, g_free);
    g_clear_pointer(&roll->modifier_text, g_free);
}

BnForce bn_disease_select_force(BnStore *store, BnId army_id, BnId settlement)
{
    const BnArmy *army = bn_army_get(store, army_id);
    const BnSiege *siege = bn_siege_find_by_settlement(store, army ? army->settlement : settlement);

    if (siege)
        return (BnForce){BN_CAUSE_BESIEGED, 0, siege->settlement};
    if (!army)
        return (BnForce){BN_CAUSE_CALLED, 0, settlement};
    if (bn_army_is_at_sea(store, army))
        return (BnForce){BN_CAUSE_SHIPS, army_id, 0};
    return (BnForce){bn_find_first_linked(store, BN_CROWDING, "army", army_id) ? BN_CAUSE_LARGE_ARMY
                                                                               : BN_CAUSE_CALLED,
                     army_id, 0};
}

/* Returns a new array of the armies in `force`. */
static GPtrArray *list_force_armies(BnStore *store, const BnForce *force)
{
    const BnArmy *army = bn_army_get(store, force->army);
    const BnSiege *siege = bn_siege_find_by_settlement(store, force->settlement);

    if (force->settlement && force->cause != BN_CAUSE_BESIEGING)
        return bn_store_list_linked(store, BN_ARMY, "settlement", force->settlement);
    if (siege)
        return bn_siege_list_besiegers(store, siege->id);

    GPtrArray *armies = army && force->cause == BN_CAUSE_LARGE_ARMY ? bn_army_list_host(store, army)
                                                                    : g_ptr_array_new();
    if (army && !armies->len)
        g_ptr_array_add(armies, (gpointer)army);
    return armies;
}

/* Returns the settlement whose garrison is part of `force`, or nullptr. */
static const BnSettlement *get_garrison_settlement(BnStore *store, const BnForce *force)
{
    return force->cause == BN_CAUSE_BESIEGING ? nullptr
                                              : bn_settlement_get(store, force->settlement);
}

gint64 bn_force_count_men(BnStore *store, const BnForce *force)
{
    const BnSettlement *settlement = get_garrison_settlement(store, force);
    g_autoptr(GPtrArray) armies = list_force_armies(store, force);
    return (settlement ? settlement->garrison : 0) + bn_armies_count_men(store, armies);
}

char *bn_force_format_title(BnStore *store, const BnForce *force)
{
    if (force->settlement)
        return g_strdup_printf(force->cause == BN_CAUSE_BESIEGING ? _("The besiegers of %s")
                                                                  : _("The defenders of %s"),
                               bn_store_get_record_name(store, BN_SETTLEMENT, force->settlement));

    g_autoptr(GPtrArray) armies = list_force_armies(store, force);
    const char *name = bn_store_get_record_name(store, BN_ARMY, force->army);
    return armies->len > 1 ? g_strdup_printf(_("%s and the armies camped with it"), name)
                           : g_strdup(name);
}

bool bn_roll_options_check(const BnRollOptions *options, GError **error)
{
    return !options || (bn_war_check_die(options->die, options->modifier, error) &&
                        bn_war_check_die(options->wounded_die, 0, error));
}

/* Apportions `total` by the weights in `remaining`, and subtracts each share from its weight. The
 * caller frees the returned array of `count` shares. */
static gint64 *apportion_and_subtract(gint64 total, gint64 *remaining, guint count)
{
    gint64 *shares = g_new0(gint64, count);
    bn_apportion_total(total, remaining, count, shares);
    for (guint i = 0; i < count; i++)
        remaining[i] -= shares[i];
    return shares;
}

/* Distributes the losses of `roll` over the contingents and the garrison. The garrison is the last
 * element of each array. */
static void apply_casualties(BnCommand *command, const BnDiseaseRoll *roll, const char *reason)
{
    BnStore *store = command->store;
    const BnSettlement *settlement = get_garrison_settlement(store, &roll->force);
    g_autoptr(GPtrArray) troops = g_ptr_array_new();
    BN_FOREACH (BnArmy, army, list_force_armies(store, &roll->force))
        g_ptr_array_extend_and_steal(troops,
                                     bn_store_list_linked(store, BN_CONTINGENT, "army", army->id));

    guint n = troops->len + 1;
    g_autofree gint64 *men = g_new0(gint64, n);
    for (guint i = 0; i < troops->len; i++)
        men[i] = ((const BnContingent *)troops->pdata[i])->men;
    men[troops->len] = settlement ? settlement->garrison : 0;

    g_autofree gint64 *dead = apportion_and_subtract(roll->result.lost, men, n);
    g_autofree gint64 *deserted = apportion_and_subtract(roll->result.deserted, dead, n);
    g_autofree gint64 *wounded = apportion_and_subtract(roll->result.wounded, dead, n);
    for (guint i = 0; i < n; i++) {
        BnCasualties casualties = {.wounded = wounded[i], .dead = dead[i], .deserted = deserted[i]};
        if (casualties.wounded + casualties.dead + casualties.deserted == 0)
            continue;
        if (i < troops->len)
            bn_contingent_apply_casualties(command, bn_record_get_id(troops->pdata[i]), &casualties,
                                           reason);
        else
            bn_garrison_apply_casualties(command, roll->force.settlement, &casualties, reason);
    }
}

static void add_siege_losses(BnStore *store, const BnDiseaseRoll *roll)
{
    const BnForce *force = &roll->force;
    const BnSiege *siege = force->settlement ? bn_siege_find_by_settlement(store, force->settlement)
                                             : bn_siege_find_by_besieger(store, force->army);
    if (!siege)
        return;

    BnSiege updated = *siege;
    if (get_garrison_settlement(store, force))
        updated.defenders_lost += roll->result.lost;
    else
        updated.besiegers_lost += roll->result.lost;
    bn_siege_put(store, &updated);
}

static BnEntry make_force_entry(BnStore *store, const BnForce *force)
{
    const BnSettlement *settlement = bn_settlement_get(store, force->settlement);
    const BnSiege *siege = bn_siege_find_by_settlement(store, force->settlement);
    BnEntry entry = settlement
                        ? bn_make_settlement_entry(settlement, BN_TOPIC_DISEASE)
                        : bn_make_army_entry(bn_army_get(store, force->army), BN_TOPIC_DISEASE);

    entry.audience = BN_AUDIENCE_REALM;
    if (force->cause == BN_CAUSE_BESIEGING)
        entry.realm = siege ? siege->realm : 0;
    return entry;
}

static BnDie make_die(int value, int manual_value)
{
    return (BnDie){.value = value, .origin = manual_value ? BN_DIE_MANUAL : BN_DIE_ROLLED};
}

static BnId save_report(BnCommand *command, const BnDiseaseRoll *roll, const BnEntry *entry,
                        const GArray *terms)
{
    g_autofree char *date = bn_campaign_format_date(command->campaign, roll->day);
    BnDiseaseReport report = {
        .cause = (BnDiseaseCause)roll->force.cause,
        .date = date,
        .location = entry->settlement
                        ? bn_store_get_record_name(command->store, BN_SETTLEMENT, entry->settlement)
                        : bn_store_get_record_name(command->store, BN_COUNTY, entry->county),
        .force = roll->title,
        .men = roll->men,
        .die = make_die(roll->die, roll->options.die),
        .modifier = roll->options.modifier,
        .starvation = roll->starvation,
        .terms = terms,
        .percent = roll->result.percent,
        .lost = roll->result.lost,
        .deserted = roll->result.deserted,
        .wounded_die = make_die(roll->wounded_die, roll->options.wounded_die),
        .wounded_percent = roll->result.wounded_percent,
        .wounded = roll->result.wounded,
        .dead = roll->result.dead,
    };
    g_autofree char *xml = bn_disease_report_write(&report);
    return bn_event_report_put(command->store, &(BnEventReport){.xml = xml});
}

static char *format_outcome(const BnDiseaseRoll *roll)
{
    const BnAttrition *result = &roll->result;

    if (roll->options.waived)
        return g_strdup_printf(_("%s: the disease roll is waived."), roll->title);
    if (!result->lost)
        return g_strdup_printf(_("%s: nobody is lost to disease."), roll->title);
    if (result->deserted)
        return g_strdup_printf(
            _("%s: %s of %s are lost (%s dead, %s sick, %s deserted)."), roll->title,
            bn_format_grouped(result->lost).text, bn_format_grouped(roll->men).text,
            bn_format_grouped(result->dead).text, bn_format_grouped(result->wounded).text,
            bn_format_grouped(result->deserted).text);
    return g_strdup_printf(
        roll->starvation ? _("%s: hunger and disease strike %s of %s (%s dead, %s sick).")
                         : _("%s: disease strikes %s of %s (%s dead, %s sick)."),
        roll->title, bn_format_grouped(result->lost).text, bn_format_grouped(roll->men).text,
        bn_format_grouped(result->dead).text, bn_format_grouped(result->wounded).text);
}

/* Returns the sum of the conditional modifiers for `force`, and appends their BnTerms to `terms`.
 */
static int evaluate_modifiers(BnCommand *command, const BnForce *force, GArray *terms)
{
    g_autoptr(BnModifierSet) modifiers =
        bn_modifier_set_new(command->campaign, BN_ACTIVITY_DISEASE);
    if (!modifiers)
        return 0;

    BnStore *store = command->store;
    const BnSettlement *garrisoned = get_garrison_settlement(store, force);
    g_autoptr(GPtrArray) armies = list_force_armies(store, force);
    g_autoptr(GArray) troops = g_array_new(false, false, sizeof(BnTroops));
    BnEntry entry = make_force_entry(store, force);
    BnSituation situation = {bn_county_get(store, entry.county),
                             bn_settlement_get(store, force->settlement),
                             bn_realm_get(store, entry.realm),
                             bn_armies_find_strongest(store, armies),
                             troops,
                             .cause = force->cause};

    for (guint i = 0; i < armies->len; i++)
        bn_troops_append_army(troops, command->campaign, bn_record_get_id(armies->pdata[i]), 0);
    if (garrisoned)
        bn_troops_append_garrison(troops, bn_command_get_rules(command), garrisoned);

    int sum = bn_modifier_set_evaluate(modifiers, &situation, terms);
    if (bn_modifier_set_get_warning(modifiers))
        bn_command_add_warning(command, "%s", bn_modifier_set_get_warning(modifiers));
    return sum;
}

/* Returns `terms` (BnTerm) as one line, or nullptr if there are none. */
static char *format_terms(const GArray *terms)
{
    GString *text = g_string_new(nullptr);

    for (guint i = 0; i < terms->len; i++) {
        const BnTerm *term = &g_array_index(terms, BnTerm, i);
        g_string_append_printf(text, "%s%s %s", i ? " · " : "", term->name,
                               bn_format_signed(term->value).text);
    }
    return g_string_free(text, !terms->len);
}

/* Appends the BnTerms of the conditional modifiers to `terms`. */
static void roll_dice(BnCommand *command, BnDiseaseRoll *roll, GArray *terms)
{
    const BnRuleset *rules = bn_command_get_rules(command);
    bool desertion =
        roll->force.cause == BN_CAUSE_LARGE_ARMY || roll->force.cause == BN_CAUSE_SHIPS;
    g_autofree char *purpose = g_strdup_printf(_("%s: disease"), roll->title);

    roll->die = bn_roll_d20(command, roll->event, "disease", purpose, roll->options.die);
    gint64 total = roll->die + roll->options.modifier + roll->starvation +
                   evaluate_modifiers(command, &roll->force, terms);
    roll->modifier_text = format_terms(terms);
    if (bn_attrition_compute(rules, roll->men, total, 0, desertion).dead) {
        g_autofree char *wounded_purpose = g_strdup_printf(_("%s: sick and dead"), roll->title);
        roll->wounded_die = bn_roll_d20(command, roll->event, "wounded", wounded_purpose,
                                        roll->options.wounded_die);
    }
    roll->result = bn_attrition_compute(rules, roll->men, total, roll->wounded_die, desertion);
}

static void remove_army_if_empty(BnCommand *command, const BnArmy *army)
{
    if (bn_army_count_men(command->store, army->id) > 0)
        return;

    BnRefuge refuge = army->settlement
                          ? (BnRefuge){army->county, army->settlement}
                          : bn_refuge_find_nearest(command->campaign, army->realm, army->county, 0);
    BnEntry entry = bn_make_army_entry(army, BN_TOPIC_DISEASE);
    bn_command_add_chronicle_entry(command, &entry, _("%s has no fit men left, and is removed."),
                                   army->name);
    bn_army_remove_empty(command, army->id, refuge, 0, _("Disease"));
}

/* Executes or defers `roll`, whose `force`, `event`, `starvation` and `options` must be set. */
static void execute_roll(BnCommand *command, BnDiseaseRoll *roll)
{
    BnStore *store = command->store;

    roll->day = bn_command_get_current_day(command);
    roll->title = bn_force_format_title(store, &roll->force);
    roll->men = bn_force_count_men(store, &roll->force);
    if (roll->options.deferred && !roll->options.waived) {
        bn_owed_roll_put(store,
                         &(BnOwedRoll){0, roll->day, roll->force.cause, roll->force.army,
                                       roll->force.settlement, roll->starvation, roll->event});
        return;
    }

    g_autoptr(GPtrArray) nonempty_armies = g_ptr_array_new();
    BN_FOREACH (BnArmy, army, list_force_armies(store, &roll->force))
        if (bn_army_count_men(store, army->id) > 0)
            g_ptr_array_add(nonempty_armies, (gpointer)army);

    g_autoptr(GArray) terms = g_array_new(false, false, sizeof(BnTerm));
    if (!roll->options.waived)
        roll_dice(command, roll, terms);
    if (roll->result.lost) {
        apply_casualties(command, roll, roll->starvation ? _("Hunger and disease") : _("Disease"));
        add_siege_losses(store, roll);
    }

    g_autofree char *text = format_outcome(roll);
    BnEntry entry = make_force_entry(store, &roll->force);
    entry.report = save_report(command, roll, &entry, terms);
    roll->entry = bn_command_add_chronicle_entry(command, &entry, "%s", text);
    for (guint i = 0; i < nonempty_armies->len; i++)
        remove_army_if_empty(command, nonempty_armies->pdata[i]);
}

static void init_roll(BnCommand *command, const BnForce *force, BnDiseaseRoll *roll)
{
    const BnSiege *siege = bn_siege_find_by_settlement(command->store, force->settlement);
    g_autofree char *subject_key = g_strdup_printf(
        "%s-%s-%s", bn_kind_find_field(BN_OWED_ROLL, "cause")->choices[force->cause].key,
        force->settlement ? "place" : "army",
        bn_format_plain(force->settlement ? force->settlement
                                          : bn_army_get_dice_key(command->store, force->army))
            .text);

    roll->force = *force;
    roll->force.army = force->settlement ? 0 : force->army;
    roll->event = bn_generate_event_name(command->campaign, "disease", subject_key);
    if (siege && force->cause == BN_CAUSE_BESIEGED)
        roll->starvation = bn_starvation_get_modifier(
            bn_command_get_rules(command),
            bn_calendar_count_whole_months(bn_campaign_get_calendar(command->campaign),
                                           siege->start_day, bn_command_get_current_day(command)),
            siege->stores);
}

bool bn_disease_perform_monthly_roll(BnCommand *command, const BnForce *force,
                                     GHashTable *options_by_event, BnDiseaseRoll *roll)
{
    if (!bn_force_count_men(command->store, force))
        return false;
    init_roll(command, force, roll);

    const BnRollOptions *options =
        options_by_event ? g_hash_table_lookup(options_by_event, roll->event) : nullptr;
    if (options)
        roll->options = *options;
    execute_roll(command, roll);
    return true;
}

static bool check_force(BnStore *store, const BnForce *force, GError **error)
{
    return force->settlement
               ? bn_require_record(store, BN_SETTLEMENT, force->settlement, error) != nullptr
               : bn_require_record(store, BN_ARMY, force->army, error) != nullptr;
}

bool bn_disease_perform_roll(BnCommand *command, const BnForce *force, const BnRollOptions *options,
                             BnDiseaseRoll *roll, GError **error)
{
    g_auto(BnDiseaseRoll) local_roll = {0};
    BnDiseaseRoll *result = roll ? roll : &local_roll;

    if (!check_force(command->store, force, error) || !bn_roll_options_check(options, error))
        return false;
    if (!bn_force_count_men(command->store, force)) {
        g_autofree char *title = bn_force_format_title(command->store, force);
        return bn_set_error(error, BN_ERROR_INVALID, _("%s: there are no men to roll for."), title);
    }
    init_roll(command, force, result);
    result->options = options ? *options : (BnRollOptions){0};
    execute_roll(command, result);
    return true;
}

bool bn_disease_resolve_owed_roll(BnCommand *command, BnId owed_roll_id,
                                  const BnRollOptions *options, BnDiseaseRoll *roll, GError **error)
{
    g_auto(BnDiseaseRoll) local_roll = {0};
    BnDiseaseRoll *result = roll ? roll : &local_roll;
    const BnOwedRoll *owed_roll =
        bn_require_record(command->store, BN_OWED_ROLL, owed_roll_id, error);
    if (!owed_roll)
        return false;

    result->force = (BnForce){owed_roll->cause, owed_roll->army, owed_roll->settlement};
    if (!check_force(command->store, &result->force, error) ||
        !bn_roll_options_check(options, error))
        return false;
    result->event = g_strdup(owed_roll->event);
    result->starvation = (int)owed_roll->starvation;
    result->options = options ? *options : (BnRollOptions){0};
    result->options.deferred = false;
    bn_store_delete(command->store, BN_OWED_ROLL, owed_roll_id);
    execute_roll(command, result);
    return true;
}
