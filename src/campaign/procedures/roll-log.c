#include "campaign/procedures/roll-log.h"

#include "campaign/core/dice-log.h"

void bn_formula_roll_log(BnCommand *command, const BnFormulaRoll *roll, const char *detail,
                         gint64 dice_total, BnRollOrigin origin)
{
    g_autofree char *purpose = g_strconcat(roll->title, ": ", detail, nullptr);

    bn_dice_log_append(command, &(BnLoggedRoll){.event = roll->event,
                                                .slot = roll->slot,
                                                .purpose = purpose,
                                                .value = CLAMP(dice_total, 0, G_MAXINT),
                                                .origin = origin});
}

bool bn_formula_roll_evaluate(BnCommand *command, BnFormulaRoll roll, BnFormula *formula,
                              const void *record, BnValue *value, GError **error)
{
    g_autofree char *explanation = bn_formula_explain(
        formula, record, &(BnFormulaDice){bn_dice_stream_roll, &roll.stream}, value, error);

    if (explanation && roll.stream.die_count)
        bn_formula_roll_log(command, &roll, explanation, roll.stream.total, BN_LOGGED_ROLLED);
    return explanation != nullptr;
}

char *bn_roll_format_title(BnStore *store, const char *name, BnSubject subject)
{
    return subject.kind ? g_strconcat(name, ", ", bn_subject_get_name(store, subject), nullptr)
                        : g_strdup(name);
}

BnEntry bn_roll_create_entry(BnStore *store, BnSubject subject, BnOwnVisibility visibility)
{
    bool is_public_record = !subject.kind || subject.kind == BN_REALM ||
                            subject.kind == BN_COUNTY || subject.kind == BN_SETTLEMENT;
    BnEntry entry = {.topic = BN_TOPIC_NOTE,
                     .realm = bn_subject_get_linked_id(store, subject, BN_REALM)};

    if (is_public_record) {
        entry.county = bn_subject_get_linked_id(store, subject, BN_COUNTY);
        entry.settlement = bn_subject_get_linked_id(store, subject, BN_SETTLEMENT);
    } else if (subject.kind == BN_ARMY) {
        entry.army = bn_record_get_id(subject.record);
    }
    if (visibility == BN_OWN_VISIBILITY_PUBLIC && is_public_record)
        entry.audience = BN_AUDIENCE_PUBLIC;
    else if (visibility != BN_OWN_VISIBILITY_GM && entry.realm)
        entry.audience = BN_AUDIENCE_REALM;
    return entry;
}
