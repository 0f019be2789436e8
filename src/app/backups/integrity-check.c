#include "app/backups/integrity-check.h"

#include "app/session/restore.h"
#include "app/widgets/background-task.h"
#include "app/widgets/dialogs.h"
#include "base/error.h"
#include "campaign/file/open.h"
#include "campaign/integrity/integrity-check.h"

constexpr int MAX_PROBLEMS_SHOWN = 8;

typedef struct {
    GtkWindow *window; /* weak pointer */
    char *path;
    GPtrArray *problems;
    bool has_only_warnings; /* `problems` is from bn_check_list_warnings() */
} CheckTask;

static bool run_check_on_worker(BnJob *job, gpointer data, GError **error)
{
    CheckTask *task = data;
    g_autoptr(BnCampaign) campaign = bn_campaign_open(task->path, error);

    task->problems = campaign ? bn_check_integrity(campaign) : nullptr;
    task->has_only_warnings = campaign && !task->problems->len;
    if (task->has_only_warnings)
        g_ptr_array_extend_and_steal(task->problems, bn_check_list_warnings(campaign));
    return campaign && bn_job_report_progress(job, 1, error);
}

static void on_check_done(const GError *error, gpointer data)
{
    g_autofree CheckTask *task = data;
    g_autofree char *path = task->path;
    g_autoptr(GPtrArray) problems = task->problems;
    GtkWindow *window = task->window;

    g_clear_weak_pointer(&task->window);
    if (!window || g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    if (!error && !problems->len) {
        bn_show_toast(window,
                      _("No errors were found in the file, the troop totals or the money totals"));
        return;
    }

    g_autoptr(GString) text = g_string_new(error ? error->message : nullptr);
    for (guint i = 0; !error && i < MIN(problems->len, MAX_PROBLEMS_SHOWN); i++)
        g_string_append_printf(text, "%s%s", i ? "\n" : "", (const char *)problems->pdata[i]);
    if (!error && task->has_only_warnings) {
        bn_show_message(window, _("No errors were found in the file."), text->str);
        return;
    }

    g_autoptr(GError) corruption_error = g_error_new_literal(BN_ERROR, BN_ERROR_CORRUPT, text->str);
    bn_restore_show_error(window, _("The Campaign Has Errors"), path, corruption_error);
}

void bn_start_integrity_check(BnSession *session)
{
    CheckTask *task = g_new0(CheckTask, 1);

    g_set_weak_pointer(&task->window, bn_session_get_window(session));
    task->path = g_strdup(bn_store_get_path(bn_session_get_source_store(session)));
    bn_background_task_start(task->window, _("Checking the Campaign"), nullptr, run_check_on_worker,
                             on_check_done, task);
}
