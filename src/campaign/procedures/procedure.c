#include "campaign/procedures/procedure.h"

#include "base/error.h"
#include "campaign/procedures/roll-log.h"
#include "campaign/war/money.h"

#include <stdckdint.h>

/* The number of receivers that the GM's chronicle entry names. */
constexpr guint MAX_LISTED_RECEIVERS = 12;

/* Each has its own dice, so that correcting one formula leaves the dice of the others unchanged. */
typedef enum : int {
    STEP_CONDITION,
    STEP_FORMULA,
    STEP_TABLE,
} Step;

typedef struct {
    const void *record;
    mpq_t sum;
    /* Amounts with one denominator, not yet in `sum`, which is slower to add to. */
    gint64 pending_numerator, pending_denominator;
} Receiver;

typedef struct {
    const BnProcedure *procedure;
    const BnKind *kind;
    BnFormula *condition;       /* nullable */
    BnEffect *effect;           /* nullable */
    const BnRandomTable *table; /* nullable */
    /* The remaining members are set only while the procedure runs. */
    BnCommand *command;
    char *event;
    BnDiceStream stream;
    bool logs_each_roll;
    gint64 unlogged_die_count, unlogged_dice_total;
    GPtrArray *receivers;            /* Receiver, in order of first use */
    GHashTable *receivers_by_record; /* maps a record to its element of `receivers` */
    GPtrArray *table_subjects; /* the records that meet the condition, if there is a `table` */
} Run;

static void clear_run(Run *run)
{
    g_clear_pointer(&run->condition, bn_formula_free);
    bn_effect_free(run->effect);
    g_free(run->event);
    g_clear_pointer(&run->receivers, g_ptr_array_unref);
    g_clear_pointer(&run->receivers_by_record, g_hash_table_unref);
    g_clear_pointer(&run->table_subjects, g_ptr_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, clear_run)

/* --- Compilation */

static bool compile_procedure(Run *run, BnCampaign *campaign, GError **error)
{
    const BnProcedure *procedure = run->procedure;

    run->kind = bn_subject_type_get_kind(procedure->record);
    run->table = bn_random_table_get(bn_campaign_get_store(campaign), procedure->random_table);
    if (*procedure->condition) {
        run->condition = bn_campaign_compile_formula(
            campaign, run->kind, procedure->condition,
            (BnFormulaOptions){BN_VALUE_FLAG, .allows_dice = true}, error);
        if (!run->condition) {
            g_prefix_error(error, "%s: ", _("Condition"));
            return false;
        }
    }
    if (run->table && !bn_random_table_check_subject(run->table, run->kind, error))
        return false;
    if (!bn_effect_is_defined(procedure->target, procedure->formula))
        return run->table ||
               bn_set_error(error, BN_ERROR_INVALID,
                            _("A procedure needs a formula to add, or a table to roll."));
    run->effect =
        bn_effect_compile(campaign, run->kind, procedure->target, procedure->formula, error);
    return run->effect != nullptr;
}

bool bn_procedure_check(BnCampaign *campaign, const BnProcedure *procedure, GError **error)
{
    g_auto(Run) run = {.procedure = procedure};
    return compile_procedure(&run, campaign, error);
}

gint64 bn_procedure_get_next_day(BnCampaign *campaign, const BnProcedure *procedure, gint64 after)
{
    return procedure->paused
               ? G_MAXINT64
               : bn_schedule_get_next_day(campaign, procedure->since, procedure->months, after);
}

/* --- Evaluation */

static BnDiceStream get_stream(const Run *run, const void *record, Step step)
{
    BnDiceStream step_stream = bn_dice_stream_derive(&run->stream, step);
    return bn_dice_stream_derive(
        &step_stream, bn_subject_get_dice_key(run->command->store, (BnSubject){run->kind, record}));
}

static bool evaluate_step(Run *run, BnFormula *formula, const void *record, Step step,
                          BnValue *value, GError **error)
{
    if (!bn_formula_has_dice(formula))
        return bn_formula_evaluate(formula, record, nullptr, value, error);

    BnDiceStream stream = get_stream(run, record, step);
    if (run->logs_each_roll) {
        g_autofree char *title = bn_roll_format_title(run->command->store, run->procedure->name,
                                                      (BnSubject){run->kind, record});
        BnFormulaRoll roll = {run->event, step == STEP_CONDITION ? "condition" : "formula", title,
                              stream};
        return bn_formula_roll_evaluate(run->command, roll, formula, record, value, error);
    }

    bool succeeded = bn_formula_evaluate(
        formula, record, &(BnFormulaDice){bn_dice_stream_roll, &stream}, value, error);
    run->unlogged_die_count += stream.die_count;
    run->unlogged_dice_total += stream.total;
    return succeeded;
}

static void free_receiver(gpointer receiver)
{
    mpq_clear(((Receiver *)receiver)->sum);
    g_free(receiver);
}

/* Moves the pending amounts of `receiver` to its sum. */
static void flush_pending_amounts(Receiver *receiver)
{
    BN_OWN_NUMBER_VARIABLE(pending);

    mpq_set_si(pending, receiver->pending_numerator, (unsigned long)receiver->pending_denominator);
    mpq_canonicalize(pending);
    mpq_add(receiver->sum, receiver->sum, pending);
    receiver->pending_numerator = 0;
}

static void add_to_sum(Run *run, const void *record, BnRational amount)
{
    Receiver *receiver = g_hash_table_lookup(run->receivers_by_record, record);
    if (!receiver) {
        receiver = g_new(Receiver, 1);
        *receiver = (Receiver){record, .pending_denominator = 1};
        mpq_init(receiver->sum);
        g_ptr_array_add(run->receivers, receiver);
        g_hash_table_insert(run->receivers_by_record, (gpointer)record, receiver);
    }

    gint64 numerator;
    if (receiver->pending_denominator % amount.denominator == 0 &&
        !ckd_mul(&numerator, amount.numerator,
                 receiver->pending_denominator / amount.denominator) &&
        !ckd_add(&numerator, numerator, receiver->pending_numerator)) {
        receiver->pending_numerator = numerator;
        return;
    }
    if (receiver->pending_numerator)
        flush_pending_amounts(receiver);
    receiver->pending_numerator = amount.numerator;
    receiver->pending_denominator = amount.denominator;
}

static bool evaluate_record(Run *run, const void *record, GError **error)
{
    const void *receiver =
        run->effect ? bn_effect_find_receiver(run->effect, run->command->store, record) : nullptr;
    BnValue value = bn_value_from_flag(true);

    if (!receiver && !run->table)
        return true;
    if (run->condition &&
        !evaluate_step(run, run->condition, record, STEP_CONDITION, &value, error))
        return false;
    if (!bn_value_is_true(value))
        return true;
    if (run->table)
        g_ptr_array_add(run->table_subjects, (gpointer)record);
    if (!receiver)
        return true;
    if (!evaluate_step(run, run->effect->formula, record, STEP_FORMULA, &value, error))
        return false;
    add_to_sum(run, receiver, value.number);
    return true;
}

/* Prefixes `error` with the name of `record`, and returns false. */
static bool prefix_record_error(const Run *run, const void *record, GError **error)
{
    g_prefix_error(
        error, "%s: ", bn_subject_get_name(run->command->store, (BnSubject){run->kind, record}));
    return false;
}

static GPtrArray *list_records(const Run *run)
{
    BnStore *store = run->command->store;
    BnId realm_id = run->procedure->realm;

    if (!realm_id)
        return bn_store_list_all(store, run->kind);
    if (run->kind != BN_REALM)
        return bn_store_list_linked(store, run->kind, "realm", realm_id);

    GPtrArray *realms = g_ptr_array_new();
    if (bn_realm_get(store, realm_id))
        g_ptr_array_add(realms, (gpointer)bn_realm_get(store, realm_id));
    return realms;
}

static bool evaluate_records(Run *run, GError **error)
{
    g_autoptr(GPtrArray) records = list_records(run);

    run->logs_each_roll = records->len <= BN_MAX_ITEMISED_RECORDS;
    BN_FOREACH (void, record, g_ptr_array_ref(records))
        if (!evaluate_record(run, record, error))
            return prefix_record_error(run, record, error);
    if (!run->unlogged_die_count)
        return true;

    g_autofree char *detail = g_strdup_printf(
        bn_plural("the sum of %s die", "the sum of %s dice", run->unlogged_die_count),
        bn_format_grouped(run->unlogged_die_count).text);
    bn_formula_roll_log(run->command,
                        &(BnFormulaRoll){run->event, "sum", .title = run->procedure->name}, detail,
                        run->unlogged_dice_total, BN_LOGGED_ROLLED);
    return true;
}

/* --- Writes */

static void append_sum(GString *text, const char *label, const mpq_t sum)
{
    g_autofree char *amount = bn_effect_format_amount(sum);
    g_string_append_printf(text, "%s%s %s", text->len ? ", " : "", label, amount);
}

/* Adds each sum to its receiver, and lists the sums in one chronicle entry for the GM. */
static bool apply_sums(Run *run, GError **error)
{
    BnCommand *command = run->command;
    g_autoptr(GString) text = g_string_new(nullptr);
    BN_OWN_NUMBER_VARIABLE(unlisted_sum);
    guint changed_count = 0;

    for (guint i = 0; i < run->receivers->len; i++) {
        Receiver *receiver = run->receivers->pdata[i];

        flush_pending_amounts(receiver);
        if (!bn_effect_apply(run->effect, command, receiver->record, receiver->sum,
                             run->procedure->name, error))
            return false;
        if (!mpq_sgn(receiver->sum))
            continue;
        if (++changed_count > MAX_LISTED_RECEIVERS)
            mpq_add(unlisted_sum, unlisted_sum, receiver->sum);
        else
            append_sum(text,
                       bn_subject_get_name(command->store,
                                           (BnSubject){run->effect->kind, receiver->record}),
                       receiver->sum);
    }
    if (changed_count > MAX_LISTED_RECEIVERS) {
        gint64 unlisted_count = changed_count - MAX_LISTED_RECEIVERS;
        g_autofree char *label = g_strdup_printf(bn_plural("%s other", "%s others", unlisted_count),
                                                 bn_format_grouped(unlisted_count).text);
        append_sum(text, label, unlisted_sum);
    }
    if (changed_count)
        bn_command_add_chronicle_entry(command, &(BnEntry){.topic = BN_TOPIC_TIME}, "%s (%s): %s",
                                       run->procedure->name, bn_effect_get_field_label(run->effect),
                                       text->str);
    return true;
}

static bool roll_tables(Run *run, BnTableRollOptions options, GError **error)
{
    g_autoptr(BnTableRoller) roller = bn_table_roller_new(run->command, options);

    for (guint i = 0; i < run->table_subjects->len; i++) {
        const void *record = run->table_subjects->pdata[i];
        g_autofree char *event =
            g_strjoin("/", run->event, bn_format_plain(bn_record_get_id(record)).text, nullptr);
        if (!bn_table_roller_roll(roller, run->table, (BnSubject){run->kind, record}, event,
                                  get_stream(run, record, STEP_TABLE), error))
            return prefix_record_error(run, record, error);
    }
    return true;
}

bool bn_procedure_run(BnCommand *command, const BnProcedure *procedure, BnTableRollOptions options,
                      GError **error)
{
    gint64 today = bn_command_get_current_day(command);
    g_auto(Run) run = {
        procedure,
        .command = command,
        .event = g_strjoin("/", "procedure", bn_format_plain(procedure->id).text,
                           bn_format_plain(today).text, nullptr),
        .receivers = g_ptr_array_new_with_free_func(free_receiver),
        .receivers_by_record = g_hash_table_new(nullptr, nullptr),
        .table_subjects = g_ptr_array_new(),
    };

    run.stream = bn_dice_stream_from_event(command->campaign, run.event);
    if (compile_procedure(&run, command->campaign, error) && evaluate_records(&run, error) &&
        apply_sums(&run, error) && roll_tables(&run, options, error))
        return true;

    g_autofree char *date = bn_campaign_format_date(command->campaign, today);
    g_prefix_error(error, _("The procedure “%s” fails on %s: "), procedure->name, date);
    return false;
}
