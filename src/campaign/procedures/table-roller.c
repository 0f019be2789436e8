#include "campaign/procedures/table-roller.h"

#include "base/error.h"
#include "campaign/procedures/roll-log.h"

struct BnTableRoller {
    BnCommand *command;
    BnTableRollOptions options;
    GHashTable *compiled_tables; /* maps BnRandomTable * to BnCompiledTable * */
};

/* A roll that a chain has yet to make. */
typedef struct {
    const BnRandomTable *table;
    BnSubject subject;
    BnOwnVisibility visibility; /* the most restrictive of the tables that lead to this roll */
} PendingRoll;

/* The state of one roll on one table. */
typedef struct {
    BnCommand *command;
    PendingRoll pending;
    BnTableRoll report;
    BnDiceStream stream;
    int substream_count;
    GError *text_error; /* the failure of a roll in the row's text */
} RollState;

static void clear_table_roll(gpointer data)
{
    BnTableRoll *roll = data;

    g_free(roll->event);
    g_free(roll->title);
    g_free(roll->dice);
    g_free(roll->outcome);
    g_free(roll->message);
}

GArray *bn_table_roll_array_new(void)
{
    GArray *rolls = g_array_new(false, false, sizeof(BnTableRoll));

    g_array_set_clear_func(rolls, clear_table_roll);
    return rolls;
}

char *bn_table_roll_describe(const BnTableRoll *roll)
{
    /* Translators: a random table and its subject, the number rolled, and the row's text. */
    return g_strdup_printf(_("%s, roll %s: %s"), roll->title, bn_format_plain(roll->result).text,
                           roll->outcome);
}

char *bn_table_roll_format_event(const char *chain_event, int number)
{
    return number == 1 ? g_strdup(chain_event) : g_strdup_printf("%s/%d", chain_event, number);
}

BnTableRoller *bn_table_roller_new(BnCommand *command, BnTableRollOptions options)
{
    BnTableRoller roller = {
        command, options,
        g_hash_table_new_full(nullptr, nullptr, nullptr, (GDestroyNotify)bn_compiled_table_free)};
    return g_memdup2(&roller, sizeof roller);
}

void bn_table_roller_free(BnTableRoller *roller)
{
    if (roller)
        g_hash_table_unref(roller->compiled_tables);
    g_free(roller);
}

static const BnCompiledTable *get_compiled_table(BnTableRoller *roller, const PendingRoll *pending,
                                                 GError **error)
{
    BnCompiledTable *compiled = g_hash_table_lookup(roller->compiled_tables, pending->table);
    if (compiled)
        return compiled;

    compiled = bn_random_table_compile(roller->command->campaign, pending->table,
                                       pending->subject.kind != nullptr, error);
    if (compiled)
        g_hash_table_insert(roller->compiled_tables, (gpointer)pending->table, compiled);
    return compiled;
}

/* Returns the next formula roll of `state`, which has its own dice. */
static BnFormulaRoll begin_formula_roll(RollState *state, const char *slot)
{
    return (BnFormulaRoll){state->report.event, slot, state->report.title,
                           bn_dice_stream_derive(&state->stream, state->substream_count++)};
}

/* Returns the result that `typed_result` denotes on `table`. A d10 shows 10 as "0", and percentile
 * dice show 100 as "00". */
static gint64 resolve_typed_result(const BnCompiledTable *table, gint64 typed_result)
{
    const char *dice = bn_formula_get_text(table->dice);

    if (typed_result || bn_compiled_table_find_row(table, 0))
        return typed_result;
    if (g_regex_match_simple("^ *1?d(100|%) *$", dice, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT))
        return 100;
    return g_regex_match_simple("^ *1?d10 *$", dice, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT) ? 10
                                                                                              : 0;
}

/* Sets the result of `state` to the one in `typed_results` (nullable), or else rolls the dice of
 * `table` and rounds their value to an integer. */
static bool roll_result(RollState *state, const BnCompiledTable *table, GHashTable *typed_results,
                        GError **error)
{
    BnFormula *dice = table->dice;
    const gint64 *typed_result =
        typed_results ? g_hash_table_lookup(typed_results, state->report.event) : nullptr;
    BnFormulaRoll roll = begin_formula_roll(state, "result");
    BnValue value;

    state->report.dice = g_strdup(bn_formula_get_text(dice));
    if (typed_result) {
        state->report.result = resolve_typed_result(table, *typed_result);
        bn_formula_roll_log(state->command, &roll, state->report.dice, state->report.result,
                            BN_LOGGED_MANUAL);
        return true;
    }
    /* A scale of 1 cannot overflow. */
    return bn_formula_roll_evaluate(state->command, roll, dice, state->pending.subject.record,
                                    &value, error) &&
           bn_rational_scale(value.number, 1, &state->report.result);
}

/* A GRegexEvalCallback that replaces dice with their value. It stops at an error. */
static gboolean replace_dice(const GMatchInfo *match, GString *text, gpointer data)
{
    RollState *state = data;
    g_autofree char *matched_text = g_match_info_fetch(match, 0);
    g_autoptr(GString) source = g_string_new(matched_text);
    BnValue value;

    g_string_replace(source, "×", "*", 0);
    g_strdelimit(source->str, "xX", '*');
    g_autoptr(BnFormula) formula = bn_campaign_compile_formula(
        state->command->campaign, nullptr, source->str,
        (BnFormulaOptions){BN_VALUE_NUMBER, .allows_dice = true}, &state->text_error);
    if (!formula || !bn_formula_roll_evaluate(state->command, begin_formula_roll(state, "text"),
                                              formula, nullptr, &value, &state->text_error))
        return true;
    g_string_append(text, bn_format_grouped(value.number.numerator).text);
    return false;
}

/* Returns `text` with dice such as "2d6+1" or "1d4 × 100" replaced by their values, or nullptr on
 * error. The caller frees the result. */
static char *roll_text(RollState *state, const char *text, GError **error)
{
    static GRegex *regex;

    if (g_once_init_enter(&regex))
        g_once_init_leave(&regex,
                          g_regex_new("\\b[0-9]*d[1-9][0-9]*(?: ?[-+*x×] ?(?:[0-9]*d)?[0-9]+)*\\b",
                                      G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT, nullptr));

    g_autofree char *rolled_text =
        g_regex_replace_eval(regex, text, -1, 0, G_REGEX_MATCH_DEFAULT, replace_dice, state, error);
    if (!state->text_error)
        return g_steal_pointer(&rolled_text);
    g_propagate_error(error, g_steal_pointer(&state->text_error));
    return nullptr;
}

/* Applies `effect` (nullable), and returns a description of the change, which may be empty. Returns
 * nullptr on error. The caller frees the result. */
static char *apply_effect(RollState *state, const BnEffect *effect, GError **error)
{
    BnStore *store = state->command->store;
    const void *record = state->pending.subject.record;
    const void *receiver = effect ? bn_effect_find_receiver(effect, store, record) : nullptr;
    if (!receiver)
        return g_strdup("");

    /* The receiver's realm reads the ledger, so it names only a table that this realm may know. */
    BnEntry entry = bn_roll_create_entry(store, state->pending.subject, state->pending.visibility);
    BnSubject receiver_subject = {effect->kind, receiver};
    bool is_table_known =
        entry.audience == BN_AUDIENCE_PUBLIC ||
        (entry.audience == BN_AUDIENCE_REALM &&
         entry.realm == bn_subject_get_linked_id(store, receiver_subject, BN_REALM));
    BN_OWN_NUMBER_VARIABLE(amount);
    BnValue value;
    if (!bn_formula_roll_evaluate(state->command, begin_formula_roll(state, "effect"),
                                  effect->formula, record, &value, error))
        return nullptr;
    mpq_set_si(amount, value.number.numerator, (unsigned long)value.number.denominator);
    if (!bn_effect_apply(effect, state->command, receiver, amount,
                         is_table_known ? state->pending.table->name : _("Changed by the GM"),
                         error))
        return nullptr;

    g_autofree char *amount_text = bn_effect_format_amount(amount);
    return g_strdup_printf("%s, %s %s", bn_subject_get_name(store, receiver_subject),
                           bn_effect_get_field_label(effect), amount_text);
}

/* The audience reads only the text of `row`, because the result and the effect may depend on hidden
 * fields. The GM's notes and the command's log message have both. */
static bool apply_row(RollState *state, const BnCompiledRow *row, GError **error)
{
    BnCommand *command = state->command;
    BnTableRoll *report = &state->report;
    g_autofree char *text = roll_text(state, row->row->text, error);
    g_autofree char *change = text ? apply_effect(state, row->effect, error) : nullptr;
    if (!change)
        return false;

    report->outcome = *text && *change ? g_strdup_printf("%s (%s)", text, change)
                                       : g_strconcat(text, change, nullptr);
    if (!*report->outcome)
        return true;
    report->message = bn_table_roll_describe(report);

    BnEntry entry = bn_roll_create_entry(command->store, state->pending.subject,
                                         *text ? state->pending.visibility : BN_OWN_VISIBILITY_GM);
    entry.gm_notes = report->message;
    bn_command_add_chronicle_entry(command, &entry, "%s: %s", report->title, *text ? text : change);
    g_ptr_array_set_size(command->log_messages, (int)command->log_messages->len - 1);
    g_ptr_array_add(command->log_messages, g_strdup(report->message));
    return true;
}

/* Pushes `count` rolls on `table` (nullable) for the subject of `parent` onto `stack`. */
static void push_rolls(BnStore *store, GArray *stack, const PendingRoll *parent,
                       const BnRandomTable *table, gint64 count)
{
    if (!table)
        return;

    PendingRoll pending = {
        table, bn_subject_convert(store, parent->subject, bn_subject_type_get_kind(table->record)),
        MIN(parent->visibility, table->visibility)};
    if (parent->subject.kind && !pending.subject.kind)
        return;
    for (gint64 i = 0; i < count; i++)
        g_array_append_val(stack, pending);
}

/* Makes the roll of `state`, and pushes the rolls that its row causes onto `stack`. */
static bool make_roll(BnTableRoller *roller, RollState *state, GArray *stack, GError **error)
{
    BnStore *store = roller->command->store;
    const BnCompiledTable *table = get_compiled_table(roller, &state->pending, error);
    if (!table || !roll_result(state, table, roller->options.typed_results, error))
        return false;

    const BnCompiledRow *row = bn_compiled_table_find_row(table, state->report.result);
    if (!row) {
        state->report.outcome = g_strdup(_("No row has this number, so nothing happens."));
        return true;
    }
    if (!apply_row(state, row, error)) {
        g_prefix_error(error, _("Roll %s: "), row->row->name);
        return false;
    }
    push_rolls(store, stack, &state->pending, bn_random_table_get(store, row->row->next_table),
               row->row->times);
    return true;
}

bool bn_table_roller_roll(BnTableRoller *roller, const BnRandomTable *table, BnSubject subject,
                          const char *chain_event, BnDiceStream stream, GError **error)
{
    BnCommand *command = roller->command;
    g_autoptr(GArray) stack = g_array_new(false, false, sizeof(PendingRoll));

    push_rolls(command->store, stack, &(PendingRoll){table, subject, table->visibility}, table, 1);
    for (int number = 1; stack->len; number++) {
        PendingRoll pending = g_array_index(stack, PendingRoll, stack->len - 1);
        if (number > BN_MAX_CHAINED_ROLLS)
            return bn_set_error(error, BN_ERROR_LIMIT,
                                _("One roll on “%s” led to more than %d rolls. Give “%s” more rows "
                                  "that roll no further table."),
                                table->name, BN_MAX_CHAINED_ROLLS, pending.table->name);
        g_array_set_size(stack, stack->len - 1);

        RollState state = {
            command, pending,
            .report = {bn_table_roll_format_event(chain_event, number),
                       bn_roll_format_title(command->store, pending.table->name, pending.subject),
                       .day = bn_command_get_current_day(command)},
            .stream = bn_dice_stream_derive(&stream, number)};
        bool succeeded = make_roll(roller, &state, stack, error);
        if (succeeded && roller->options.rolls)
            g_array_append_val(roller->options.rolls, state.report);
        else
            clear_table_roll(&state.report);
        if (!succeeded) {
            g_prefix_error(error, _("Table “%s”: "), pending.table->name);
            return false;
        }
    }
    return true;
}
