/* Exports the rendered map. */
#include "app/map/map-page.h"
#include "app/map/tool.h"
#include "app/widgets/background-task.h"
#include "app/widgets/files.h"
#include "paint/export.h"

typedef struct {
    BnSession *session;
    BnScene *scene;
    char *path, *title, *date;
} ExportTask;

static bool write_export(BnJob *job, gpointer data, GError **error)
{
    const ExportTask *task = data;
    BnMapFormat format;
    if (!bn_map_format_from_path(task->path, &format, error))
        return false;
    g_autoptr(GBytes) bytes = bn_map_export(
        task->scene, &(BnMapExportOptions){.title = task->title, .subtitle = task->date}, format,
        error);
    return bytes && bn_job_report_progress(job, 1, error) &&
           g_file_set_contents(task->path, g_bytes_get_data(bytes, nullptr),
                               (gssize)g_bytes_get_size(bytes), error);
}

static void on_export_finished(const GError *error, gpointer data)
{
    g_autofree ExportTask *task = data;
    g_autofree char *name = g_filename_display_basename(task->path);
    g_autofree char *message = g_strdup_printf(_("Saved “%s”"), name);
    if (error)
        bn_session_show_error(task->session, _("The Map Was Not Exported"), error);
    else
        bn_session_show_text_toast(task->session, message);
    g_object_unref(task->session);
    bn_scene_unref(task->scene);
    g_free(task->path);
    g_free(task->title);
    g_free(task->date);
}

static void on_export_path_selected(const char *path, gpointer data)
{
    g_autoptr(BnSession) session = data;
    if (!path)
        return;
    BnCampaign *displayed_campaign = bn_session_get_campaign(session);
    ExportTask *task = g_new(ExportTask, 1);
    *task = (ExportTask){
        g_object_ref(session), bn_scene_ref(bn_map_page_get_scene(bn_map_page_show(session))),
        g_strdup(path), g_strdup(bn_campaign_get_settings(displayed_campaign)->name),
        bn_campaign_format_date(displayed_campaign,
                                bn_campaign_get_current_day(displayed_campaign))};
    bn_background_task_start(bn_session_get_window(session), _("Exporting the Map"), nullptr,
                             write_export, on_export_finished, task);
}

void bn_map_choose_export(BnSession *session)
{
    g_autofree char *name = g_strconcat(
        bn_campaign_get_settings(bn_session_get_campaign(session))->name, ".png", nullptr);
    bn_select_file_to_save(bn_session_get_window(session),
                           &(BnFileRequest){_("Export the Map as PNG, SVG or PDF"),
                                            _("PNG, SVG and PDF files"), "png svg pdf",
                                            .name = name},
                           on_export_path_selected, g_object_ref(session));
}
