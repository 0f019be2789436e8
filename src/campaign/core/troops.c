#include "campaign/core/troops.h"

#include "campaign/core/accounting.h"
#include "campaign/core/clock.h"

gint64 bn_army_count_men(BnStore *store, BnId army)
{
    gint64 men = 0;

    BN_FOREACH (BnContingent, troops, bn_store_list_linked(store, BN_CONTINGENT, "army", army))
        men += troops->men;
    return men;
}

gint64 bn_army_count_wounded(BnStore *store, BnId army)
{
    gint64 men = 0;

    BN_FOREACH (BnAbsence, absence, bn_store_list_linked(store, BN_ABSENCE, "army", army))
        men += absence->state == BN_ABSENCE_WOUNDED ? absence->men : 0;
    return men;
}

BnLevy bn_realm_compute_levy(BnCampaign *campaign, BnId realm)
{
    BnStore *store = bn_campaign_get_store(campaign);
    gint64 counties = bn_store_count_linked(store, BN_COUNTY, "realm", realm);
    BnLevy levy = {.due = counties * bn_campaign_get_rules(campaign)->levy.men_per_county};

    BN_FOREACH (BnContingent, troops, bn_store_list_linked(store, BN_CONTINGENT, "realm", realm))
        if (troops->source == BN_SOURCE_LEVY)
            levy.in_field += troops->men;
    BN_FOREACH (BnAbsence, absence, bn_store_list_linked(store, BN_ABSENCE, "realm", realm))
        if (absence->source == BN_SOURCE_LEVY)
            *(absence->state == BN_ABSENCE_WOUNDED ? &levy.wounded : &levy.captive) += absence->men;
    levy.available = MAX(0, levy.due - levy.in_field - levy.wounded - levy.captive);
    return levy;
}

bool bn_contingents_are_mergeable(const BnContingent *a, const BnContingent *b)
{
    return a->realm == b->realm && a->source == b->source && a->hit_dice == b->hit_dice &&
           a->rating == b->rating && a->men_per_unit == b->men_per_unit &&
           g_strcmp0(a->kind, b->kind) == 0 &&
           g_str_equal(a->name ? a->name : "", b->name ? b->name : "");
}

BnAbsence bn_contingent_to_absence(const BnContingent *troops)
{
    return (BnAbsence){
        .army = troops->army,
        .name = troops->name,
        .realm = troops->realm,
        .kind = troops->kind,
        .source = troops->source,
        .hit_dice = troops->hit_dice,
        .rating = troops->rating,
        .men_per_unit = troops->men_per_unit,
    };
}

BnContingent bn_absence_to_contingent(const BnAbsence *absence)
{
    return (BnContingent){
        .army = absence->army,
        .name = absence->name,
        .realm = absence->realm,
        .kind = absence->kind,
        .men = absence->men,
        .source = absence->source,
        .hit_dice = absence->hit_dice,
        .rating = absence->rating,
        .men_per_unit = absence->men_per_unit,
    };
}

/* merge_into_army() and subtract_men() leave logging to their callers, so that one event writes one
 * line. */
static BnId merge_into_army(BnStore *store, const BnContingent *troops)
{
    BnContingent merged = *troops;

    merged.id = 0;
    merged.hit_dice = MAX(1, troops->hit_dice);
    BN_FOREACH (BnContingent, existing,
                bn_store_list_linked(store, BN_CONTINGENT, "army", troops->army)) {
        if (bn_contingents_are_mergeable(existing, &merged) &&
            existing->men + troops->men <= BN_MAX_MEN) {
            merged.id = existing->id;
            merged.men += existing->men;
            break;
        }
    }
    return troops->men ? bn_contingent_put(store, &merged) : merged.id;
}

static void subtract_men(BnStore *store, const BnContingent *troops, gint64 men)
{
    BnContingent remaining = *troops;

    remaining.men -= men;
    if (remaining.men)
        bn_contingent_put(store, &remaining);
    else
        bn_store_delete(store, BN_CONTINGENT, troops->id);
}

BnId bn_troops_raise(BnCommand *command, const BnContingent *troops, const char *reason)
{
    BnMusterLine line = bn_accounting_get_men(BN_CONTINGENT, troops);

    line.reason = reason;
    bn_accounting_write_muster_line(command, &line);
    return merge_into_army(command->store, troops);
}

void bn_troops_dismiss(BnCommand *command, BnId contingent, gint64 men, const char *reason)
{
    const BnContingent *troops = bn_contingent_get(command->store, contingent);
    g_return_if_fail(troops && men >= 0 && men <= troops->men);

    bn_accounting_write_muster_line(
        command, &(BnMusterLine){
                     .realm = troops->realm, .army = troops->army, .fit = -men, .reason = reason});
    subtract_men(command->store, troops, men);
}

void bn_troops_transfer(BnCommand *command, BnId contingent, gint64 men, BnId army,
                        const char *reason)
{
    const BnContingent *troops = bn_contingent_get(command->store, contingent);
    g_return_if_fail(troops && men >= 0 && men <= troops->men);

    BnContingent moved = *troops;
    moved.army = army;
    moved.men = men;
    bn_troops_dismiss(command, contingent, men, reason);
    bn_troops_raise(command, &moved, reason);
}

static bool are_casualties_valid(const BnCasualties *casualties, gint64 men)
{
    return casualties->wounded >= 0 && casualties->dead >= 0 && casualties->captured >= 0 &&
           casualties->deserted >= 0 && bn_casualties_get_total(casualties) <= men;
}

/* Stores the absences and the muster line for `casualties`. `origin` supplies the men's owner and
 * attributes. */
static void record_casualties(BnCommand *command, BnAbsence origin, const BnCasualties *casualties,
                              const char *reason)
{
    origin.battle = command->battle;
    if (casualties->wounded) {
        BnAbsence wounded = origin;
        BnDueDate due = casualties->due ? *casualties->due : bn_compute_wounded_due_date(command);

        wounded.state = BN_ABSENCE_WOUNDED;
        wounded.men = casualties->wounded;
        wounded.due_day = due.day;
        wounded.due_time = due.time;
        bn_absence_put(command->store, &wounded);
    }
    if (casualties->captured) {
        BnAbsence captives = origin;

        captives.state = BN_ABSENCE_CAPTIVE;
        captives.men = casualties->captured;
        captives.captor = casualties->captor;
        bn_absence_put(command->store, &captives);
    }
    bn_accounting_write_muster_line(command,
                                    &(BnMusterLine){.realm = origin.realm,
                                                    .army = origin.army,
                                                    .settlement = origin.settlement,
                                                    .fit = -bn_casualties_get_total(casualties),
                                                    .wounded = casualties->wounded,
                                                    .captive = casualties->captured,
                                                    .dead = casualties->dead,
                                                    .deserted = casualties->deserted,
                                                    .reason = reason});
}

void bn_contingent_apply_casualties(BnCommand *command, BnId contingent,
                                    const BnCasualties *casualties, const char *reason)
{
    const BnContingent *troops = bn_contingent_get(command->store, contingent);
    g_return_if_fail(troops && are_casualties_valid(casualties, troops->men));

    record_casualties(command, bn_contingent_to_absence(troops), casualties, reason);
    subtract_men(command->store, troops, bn_casualties_get_total(casualties));
}

static void add_to_garrison(BnStore *store, const BnSettlement *settlement, gint64 men)
{
    BnSettlement updated = *settlement;

    updated.garrison += men;
    bn_settlement_put(store, &updated);
}

void bn_garrison_apply_casualties(BnCommand *command, BnId settlement,
                                  const BnCasualties *casualties, const char *reason)
{
    const BnSettlement *settlement_record = bn_settlement_get(command->store, settlement);
    g_return_if_fail(settlement_record &&
                     are_casualties_valid(casualties, settlement_record->garrison));

    record_casualties(
        command,
        (BnAbsence){.settlement = settlement, .realm = settlement_record->realm, .hit_dice = 1},
        casualties, reason);
    add_to_garrison(command->store, settlement_record, -bn_casualties_get_total(casualties));
}

static BnContingent create_returning_contingent(BnCampaign *campaign, const BnAbsence *absence,
                                                BnId army)
{
    BnContingent troops = bn_absence_to_contingent(absence);

    troops.army = army;
    if (!*troops.kind)
        troops.kind =
            bn_vocabulary_get_key(bn_campaign_get_rules(campaign), BN_VOCABULARY_UNIT_KINDS, 0);
    return troops;
}

void bn_absence_remove_men(BnCommand *command, const BnAbsence *absence, gint64 men,
                           BnMusterLine outcome)
{
    BnAbsence remaining = *absence;

    remaining.men -= men;
    outcome.realm = absence->realm;
    outcome.army = absence->army;
    outcome.settlement = absence->settlement;
    *(absence->state == BN_ABSENCE_WOUNDED ? &outcome.wounded : &outcome.captive) = -men;
    bn_accounting_write_muster_line(command, &outcome);
    if (remaining.men)
        bn_absence_put(command->store, &remaining);
    else
        bn_store_delete(command->store, BN_ABSENCE, absence->id);
}

void bn_absence_return_men(BnCommand *command, BnId absence, gint64 men, BnId army,
                           const char *reason)
{
    BnStore *store = command->store;
    const BnAbsence *stored = bn_absence_get(store, absence);
    g_return_if_fail(stored && men >= 0 && men <= stored->men);

    const BnSettlement *settlement = bn_settlement_get(store, stored->settlement);
    BnContingent troops =
        create_returning_contingent(command->campaign, stored, army ? army : stored->army);
    BnMusterLine outcome = {.reason = reason};
    troops.men = men;
    if (troops.army && troops.army == stored->army && !stored->settlement) {
        merge_into_army(store, &troops);
        outcome.fit = men;
    } else if (troops.army) {
        bn_troops_raise(command, &troops, reason);
    } else if (settlement && settlement->realm == stored->realm) {
        add_to_garrison(store, settlement, men);
        outcome.fit = men;
    }
    bn_absence_remove_men(command, stored, men, outcome);
}

gint64 bn_armies_count_men(BnStore *store, const GPtrArray *armies)
{
    gint64 men = 0;
    for (guint i = 0; i < armies->len; i++)
        men += bn_army_count_men(store, bn_record_get_id(armies->pdata[i]));
    return men;
}

const BnArmy *bn_armies_find_strongest(BnStore *store, const GPtrArray *armies)
{
    const BnArmy *strongest = nullptr;
    gint64 max_men = -1;

    for (guint i = 0; i < armies->len; i++) {
        gint64 men = bn_army_count_men(store, bn_record_get_id(armies->pdata[i]));
        if (men > max_men) {
            max_men = men;
            strongest = armies->pdata[i];
        }
    }
    return strongest;
}
