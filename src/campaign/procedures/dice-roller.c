#include "campaign/procedures/dice-roller.h"

#include "base/error.h"
#include "campaign/core/dice-log.h"
#include "campaign/procedures/roll-log.h"

typedef struct {
    BnDiceStream stream;
    const GArray *typed_dice; /* nullable */
    gint64 total;
    GError *error; /* the first typed value that exceeds its die */
} TypedDice;

/* A BnFormulaDice.roll for TypedDice. A typed value also advances the stream, so that the other
 * dice keep their values. */
static int roll_typed_die(int sides, gpointer data)
{
    TypedDice *dice = data;
    gint64 index = dice->stream.die_count;
    gint64 value = bn_dice_stream_roll(sides, &dice->stream);

    if (dice->typed_dice && index < dice->typed_dice->len)
        value = g_array_index(dice->typed_dice, gint64, index);
    if (!dice->error && (value < 1 || value > sides))
        dice->error = g_error_new(BN_ERROR, BN_ERROR_INVALID, _("A d%d cannot show %s."), sides,
                                  bn_format_plain(value).text);
    dice->total += value;
    return (int)CLAMP(value, 1, sides);
}

/* Returns a new event name for a roll of `kind` on `subject`. The caller frees it. */
static char *generate_event(BnCommand *command, const char *kind, BnSubject subject)
{
    g_autofree char *participant = g_strconcat(
        subject.kind ? subject.kind->name : "none", "-",
        bn_format_plain(bn_subject_get_dice_key(command->store, subject)).text, nullptr);
    return bn_generate_event_name(command->campaign, kind, participant);
}

static bool check_typed_count(const GArray *typed_values, gint64 roll_count, GError **error)
{
    return !typed_values || typed_values->len <= roll_count ||
           bn_set_error(error, BN_ERROR_INVALID,
                        _("More numbers were typed (%s) than there are rolls (%s)."),
                        bn_format_grouped(typed_values->len).text,
                        bn_format_grouped(roll_count).text);
}

bool bn_dice_roller_roll_formula(BnCommand *command, const BnDiceRequest *request, GError **error)
{
    g_autoptr(BnFormula) formula =
        bn_campaign_compile_formula(command->campaign, request->subject.kind, request->formula,
                                    (BnFormulaOptions){BN_VALUE_ANY, .allows_dice = true}, error);
    if (!formula)
        return false;

    /* Each audience has its own sequence, so a player's dice do not count the GM's secret rolls. */
    g_autofree char *kind = g_strdup_printf("roll-%d", request->visibility);
    g_autofree char *event = generate_event(command, kind, request->subject);
    TypedDice dice = {bn_dice_stream_from_event(command->campaign, event),
                      .typed_dice = request->typed_dice};
    BnValue value;
    g_autofree char *explanation = bn_formula_explain(
        formula, request->subject.record, &(BnFormulaDice){roll_typed_die, &dice}, &value, error);
    g_autoptr(GError) typed_error = dice.error;
    if (!explanation || !check_typed_count(request->typed_dice, dice.stream.die_count, error))
        return false;
    if (typed_error) {
        g_propagate_error(error, g_steal_pointer(&typed_error));
        return false;
    }

    bool is_typed = request->typed_dice && request->typed_dice->len;
    g_autofree char *title = bn_roll_format_title(
        command->store, request->purpose ? request->purpose : _("Dice"), request->subject);
    g_autofree char *value_text = bn_value_format(value);
    BnEntry entry = bn_roll_create_entry(command->store, request->subject, request->visibility);
    if (dice.stream.die_count)
        bn_formula_roll_log(command, &(BnFormulaRoll){event, "result", .title = title}, explanation,
                            dice.total, is_typed ? BN_LOGGED_MANUAL : BN_LOGGED_ROLLED);
    /* A formula names fields, and its explanation shows their values. Players may not know either.
     */
    g_autofree char *gm_notes = g_strconcat(request->formula, "\n", explanation, nullptr);
    if (entry.audience != BN_AUDIENCE_GM && bn_formula_get_references(formula)->len > 0) {
        entry.gm_notes = gm_notes;
        bn_command_add_chronicle_entry(command, &entry, "%s: %s", title, value_text);
    } else {
        bn_command_add_chronicle_entry(command, &entry, "%s: %s = %s", title, explanation,
                                       value_text);
    }
    return true;
}

bool bn_dice_roller_roll_table(BnCommand *command, const BnRandomTable *table, BnSubject subject,
                               const GArray *typed_results, GArray *rolls, GError **error)
{
    const BnKind *kind = bn_subject_type_get_kind(table->record);

    if (subject.kind && !bn_random_table_check_subject(table, subject.kind, error))
        return false;
    if (subject.kind && !bn_subject_get_linked_id(command->store, subject, kind))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("%s has no link to a record of the kind “%s”."),
                            bn_subject_get_name(command->store, subject), _(kind->label));

    g_autofree char *event_kind = g_strconcat("table-", bn_format_plain(table->id).text, nullptr);
    g_autofree char *event = generate_event(command, event_kind, subject);
    g_autoptr(GHashTable) results_by_event =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (guint i = 0; typed_results && i < typed_results->len; i++)
        g_hash_table_insert(results_by_event, bn_table_roll_format_event(event, (int)i + 1),
                            &g_array_index(typed_results, gint64, i));

    g_autoptr(BnTableRoller) roller =
        bn_table_roller_new(command, (BnTableRollOptions){results_by_event, rolls});
    return bn_table_roller_roll(roller, table, subject, event,
                                bn_dice_stream_from_event(command->campaign, event), error) &&
           check_typed_count(typed_results, rolls->len, error);
}
