#include "app/welcome/create-campaign-task.h"

#include "app/widgets/background-task.h"
#include "app/widgets/files.h"

/* A name of this many characters, plus a copy number and the suffix, fits the 255-byte file name
 * limit. */
constexpr int MAX_NAME_CHARS = 55;

typedef struct {
    GStringChunk *strings;
    const char *path;
    BnCampaignOptions plan;
    BnCampaign *campaign; /* used only by the worker thread until it finishes */
    BnCampaignCreatedFunc callback;
    gpointer data;
} CreateTask;

char *bn_campaign_find_unused_path(const char *directory, const char *name)
{
    g_autofree char *safe_name = bn_sanitize_file_name(name);
    if (g_utf8_strlen(safe_name, -1) > MAX_NAME_CHARS)
        *g_utf8_offset_to_pointer(safe_name, MAX_NAME_CHARS) = '\0';
    for (int copy_number = 1;; copy_number++) {
        g_autofree char *file_name =
            copy_number == 1 ? g_strconcat(safe_name, BN_FILE_SUFFIX, nullptr)
                             : g_strdup_printf("%s (%d)" BN_FILE_SUFFIX, safe_name, copy_number);
        g_autofree char *path = g_build_filename(directory, file_name, nullptr);
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
}

static bool create_campaign(BnJob *job, gpointer data, GError **error)
{
    CreateTask *task = data;
    task->campaign = bn_campaign_create(task->path, &task->plan, error);
    return task->campaign != nullptr;
}

static void on_created(const GError *error, gpointer data)
{
    CreateTask *task = data;
    task->callback(task->campaign, error, task->data);
    g_string_chunk_free(task->strings);
    g_free(task);
}

static const char *copy_string(CreateTask *task, const char *text)
{
    return text ? g_string_chunk_insert(task->strings, text) : nullptr;
}

void bn_campaign_create_async(GtkWindow *parent, const char *title, const char *path,
                              const BnCampaignOptions *plan, BnJob *job,
                              BnCampaignCreatedFunc callback, gpointer data)
{
    CreateTask *task = g_new(CreateTask, 1);
    *task =
        (CreateTask){g_string_chunk_new(256), .plan = *plan, .callback = callback, .data = data};
    task->path = copy_string(task, path);
    task->plan.name = copy_string(task, plan->name);
    task->plan.calendar = copy_string(task, plan->calendar);
    task->plan.start_date = copy_string(task, plan->start_date);
    bn_background_task_start(parent, title, job, create_campaign, on_created, task);
}
