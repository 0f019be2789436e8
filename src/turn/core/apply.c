#include "turn/core/apply.h"

#include "commands/invocation-text.h"
#include "store/savepoint.h"
#include "turn/core/consent.h"
#include "turn/core/failure.h"
#include "turn/reader/authority.h"

const char *const bn_order_phase_labels[BN_ORDER_PHASE_COUNT] = {
    [BN_ORDER_PHASE_NONE] = N_("Other"),
    [BN_ORDER_PHASE_RELATIONS] = N_("Relations"),
    [BN_ORDER_PHASE_MONEY] = N_("Money"),
    [BN_ORDER_PHASE_RAISING] = N_("Raising troops"),
    [BN_ORDER_PHASE_REORGANISING] = N_("Reorganising"),
    [BN_ORDER_PHASE_SCOUTING] = N_("Scouting"),
    [BN_ORDER_PHASE_MOVEMENT] = N_("Movement"),
    [BN_ORDER_PHASE_SIEGES] = N_("Sieges"),
};

typedef enum : int {
    TASK_PENDING,
    TASK_SUCCEEDED,
    TASK_SKIPPED,    /* a trial did not execute it */
    TASK_UNRESOLVED, /* it names a record that a later phase may create */
    TASK_FAILED,
} TaskState;

typedef struct {
    const BnOrder *order;
    BnOrderPhase phase;
    guint32 realm_rank;
    TaskState state;
    char *message; /* for the player; nullable */
    char *gm_message;
} Task;

/* --- Savepoints */

typedef struct {
    BnSavepoint store;
    guint reconciled_count, log_count, warning_count;
} CommandSavepoint;

static CommandSavepoint begin_savepoint(BnCommand *command)
{
    bn_command_reconcile_writes(command);
    return (CommandSavepoint){bn_savepoint_begin(command->store), command->reconciled_count,
                              command->log_messages->len, command->warnings->len};
}

static void rollback_savepoint(BnCommand *command, CommandSavepoint savepoint)
{
    bn_savepoint_rollback(command->store, savepoint.store);
    command->reconciled_count = savepoint.reconciled_count;
    g_ptr_array_set_size(command->log_messages, (int)savepoint.log_count);
    g_ptr_array_set_size(command->warnings, (int)savepoint.warning_count);
}

/* --- One order */

/* Returns the log messages and warnings that `command` added since `savepoint`, one on each line,
 * and removes those warnings. The caller frees the result. */
static char *take_log(BnCommand *command, CommandSavepoint savepoint)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    for (guint i = savepoint.log_count; i < command->log_messages->len; i++)
        g_strv_builder_add(builder, command->log_messages->pdata[i]);
    for (guint i = savepoint.warning_count; i < command->warnings->len; i++)
        g_strv_builder_add(builder, command->warnings->pdata[i]);
    g_ptr_array_set_size(command->warnings, (int)savepoint.warning_count);

    g_auto(GStrv) lines = g_strv_builder_end(builder);
    return g_strjoinv("\n", lines);
}

/* Executes `invocation`, and returns its log. On failure, rolls it back and returns nullptr. */
static char *execute_atomically(BnCommand *command, BnInvocation *invocation, GError **error)
{
    g_autofree char *label = g_strdup(bn_command_get_label(command));
    CommandSavepoint savepoint = begin_savepoint(command);
    bool succeeded = bn_invocation_execute(command, invocation, error);

    bn_command_set_label(command, "%s", label);
    if (succeeded)
        bn_command_reconcile_writes(command);
    if (!succeeded || !bn_store_check_status(command->store, error)) {
        rollback_savepoint(command, savepoint);
        return nullptr;
    }
    bn_savepoint_release(command->store);
    return take_log(command, savepoint);
}

static void mark_applied(BnStore *store, const BnOrder *order, const char *log)
{
    BnOrder applied = *order;

    if (order->status != BN_ORDER_OK || order->outcome == BN_OUTCOME_FAILED)
        applied.message = nullptr;
    applied.status = BN_ORDER_OK;
    applied.outcome = BN_OUTCOME_APPLIED;
    applied.gm_message = log;
    bn_order_put(store, &applied);
}

/* Takes ownership of `message`. `gm_message` is nullable. */
static void fail_task(Task *task, TaskState state, char *message, const char *gm_message)
{
    g_free(task->message);
    task->message = message;
    task->state = state;
    g_free(task->gm_message);
    task->gm_message = g_strcmp0(message, gm_message) ? g_strdup(gm_message) : nullptr;
}

static void run_task(BnCommand *command, Task *task, bool is_trial)
{
    const BnOrder *order = task->order;
    g_autoptr(GError) error = nullptr;
    g_autoptr(BnInvocation) invocation =
        bn_order_resolve(command->campaign, order->realm, order->invocation, &error);
    if (!invocation) {
        fail_task(task, TASK_UNRESOLVED, g_strdup(error->message), nullptr);
        return;
    }

    bool is_self_contained = bn_order_is_self_contained(command->store, order->realm, invocation);
    if (is_trial && !is_self_contained) {
        task->state = TASK_SKIPPED;
        return;
    }

    const BnOrder *consent = nullptr;
    if (bn_order_requires_consent(command->store, invocation)) {
        consent = bn_order_find_consent(command->campaign, order->turn, invocation);
        if (!consent) {
            fail_task(task, TASK_FAILED, g_strdup(_("It needs the same order from both realms.")),
                      nullptr);
            return;
        }
    }

    g_autofree char *log = execute_atomically(command, invocation, &error);
    if (!log) {
        /* A retry in a trial sees only a treasury that the realm's later orders have reduced. */
        if (is_trial && task->state == TASK_FAILED)
            return;
        fail_task(task, TASK_FAILED,
                  is_self_contained ? g_strdup(error->message)
                                    : bn_order_format_failure(command, order->realm, invocation),
                  error->message);
        return;
    }
    task->state = TASK_SUCCEEDED;
    mark_applied(command->store, order, log);
    if (consent)
        mark_applied(command->store, consent, log);
}

bool bn_order_apply(BnCommand *command, const BnOrder *order, GError **error)
{
    g_autoptr(BnInvocation) invocation =
        bn_order_resolve(command->campaign, order->realm, order->invocation, error);
    g_autofree char *log = invocation ? execute_atomically(command, invocation, error) : nullptr;

    if (log)
        mark_applied(command->store, order, log);
    return log != nullptr;
}

/* --- Scheduling */

static void clear_task(gpointer data)
{
    g_free(((Task *)data)->message);
    g_free(((Task *)data)->gm_message);
}

/* Returns a pseudorandom sort key, so that no realm has precedence in every turn. */
static guint32 compute_realm_rank(gint64 turn_number, BnId realm_id)
{
    guint32 seed[] = {(guint32)turn_number, (guint32)realm_id};
    g_autoptr(GRand) generator = g_rand_new_with_seed_array(seed, G_N_ELEMENTS(seed));

    return g_rand_int(generator);
}

static int compare_tasks(gconstpointer first, gconstpointer second)
{
    const Task *a = first, *b = second;

    if (a->phase != b->phase)
        return a->phase - b->phase;
    if (a->realm_rank != b->realm_rank)
        return a->realm_rank < b->realm_rank ? -1 : 1;
    if (a->order->realm != b->order->realm)
        return bn_compare_ids(&a->order->realm, &b->order->realm);
    return bn_compare_ids(&a->order->position, &b->order->position);
}

/* Returns the sorted Tasks of `realm_id`, or of every realm if it is 0. They are the pending orders
 * that are understood and, if `includes_refused`, those that a rule refused. */
static GArray *list_tasks(BnStore *store, BnId realm_id, bool includes_refused)
{
    const BnTurn *turn = bn_turn_get_open(store);
    GArray *tasks = g_array_new(false, false, sizeof(Task));

    g_array_set_clear_func(tasks, clear_task);
    BN_FOREACH (BnOrder, order, bn_order_list(store, turn ? turn->id : 0, realm_id)) {
        bool is_selected =
            order->status == BN_ORDER_OK || (includes_refused && order->status == BN_ORDER_REFUSED);
        if (!is_selected || order->outcome != BN_OUTCOME_PENDING || !*order->invocation)
            continue;
        g_autoptr(BnInvocation) invocation = bn_invocation_parse(order->invocation, nullptr);
        Task task = {.order = order,
                     .phase = invocation ? invocation->spec->order.phase : BN_ORDER_PHASE_NONE,
                     .realm_rank = compute_realm_rank(turn->number, order->realm)};
        g_array_append_val(tasks, task);
    }
    g_array_sort(tasks, compare_tasks);
    return tasks;
}

/* Runs the unfinished tasks of `phase` and the unresolved ones of earlier phases. Returns true if
 * one succeeded. */
static bool run_pass(BnCommand *command, GArray *tasks, BnOrderPhase phase, bool is_trial)
{
    bool has_progressed = false;

    for (guint i = 0; i < tasks->len && g_array_index(tasks, Task, i).phase <= phase; i++) {
        Task *task = &g_array_index(tasks, Task, i);
        if (task->order->outcome == BN_OUTCOME_APPLIED)
            task->state = TASK_SUCCEEDED;
        if (task->state == TASK_SUCCEEDED || task->state == TASK_SKIPPED ||
            (task->phase < phase && task->state != TASK_UNRESOLVED))
            continue;
        run_task(command, task, is_trial);
        has_progressed |= task->state == TASK_SUCCEEDED;
    }
    return has_progressed;
}

/* A phase is repeated while it progresses, so that the sequence of the realms does not decide
 * whether an order succeeds. */
static void run_tasks(BnCommand *command, GArray *tasks, bool is_trial)
{
    const char *override_note = g_steal_pointer(&command->override_note);

    for (BnOrderPhase phase = BN_ORDER_PHASE_NONE; phase < BN_ORDER_PHASE_COUNT; phase++)
        while (run_pass(command, tasks, phase, is_trial))
            continue;
    command->override_note = override_note;
}

/* Runs the pending orders of `realm_id`, including refused ones, and rolls them back. Returns their
 * Tasks. */
static GArray *run_trial(BnCommand *command, BnId realm_id)
{
    GArray *tasks = list_tasks(command->store, realm_id, true);
    if (!tasks->len)
        return tasks;

    CommandSavepoint savepoint = begin_savepoint(command);
    run_tasks(command, tasks, true);
    rollback_savepoint(command, savepoint);
    return tasks;
}

/* Makes each refused order of `realm_id` doubtful that the rules allow now, for example after a
 * payment. It cannot be doubtful when it is read: the reply would disclose another realm's post. */
static void reopen_refused_orders(BnCommand *command, BnId realm_id)
{
    g_autoptr(GArray) tasks = run_trial(command, realm_id);

    for (guint i = 0; i < tasks->len; i++) {
        const Task *task = &g_array_index(tasks, Task, i);
        BnOrder order = *task->order;
        if (task->state != TASK_SUCCEEDED)
            continue;

        g_autofree char *readings = g_strconcat(order.text, "\n", order.invocation, nullptr);
        order.status = BN_ORDER_DOUBTFUL;
        order.readings = readings;
        order.message = _("The rules refused this when it was posted, but they allow it now.");
        bn_order_put(command->store, &order);
    }
}

GArray *bn_turn_apply_orders(BnCommand *command)
{
    g_autoptr(GArray) tasks = list_tasks(command->store, 0, false);
    GArray *schedule = g_array_new(false, false, sizeof(BnScheduledOrder));

    run_tasks(command, tasks, false);
    for (guint i = 0; i < tasks->len; i++) {
        const Task *task = &g_array_index(tasks, Task, i);
        BnOrder order = *task->order;

        if (order.outcome != BN_OUTCOME_APPLIED) {
            order.outcome = BN_OUTCOME_FAILED;
            order.message = task->message;
            order.gm_message = task->gm_message;
            bn_order_put(command->store, &order);
        }
        g_array_append_vals(schedule, &(BnScheduledOrder){order.id, task->phase}, 1);
    }
    BN_FOREACH (BnRealm, realm, bn_store_list_all(command->store, BN_REALM))
        reopen_refused_orders(command, realm->id);
    return schedule;
}

void bn_turn_check_orders(BnCommand *command, BnId realm_id)
{
    g_autoptr(GArray) tasks = run_trial(command, realm_id);

    for (guint i = 0; i < tasks->len; i++) {
        const Task *task = &g_array_index(tasks, Task, i);
        BnOrder order = *task->order;
        bool is_refused = task->state == TASK_FAILED;

        if (!is_refused && order.status == BN_ORDER_OK)
            continue;
        order.status = is_refused ? BN_ORDER_REFUSED : BN_ORDER_OK;
        order.message = is_refused ? task->message : nullptr;
        bn_order_put(command->store, &order);
    }
}
