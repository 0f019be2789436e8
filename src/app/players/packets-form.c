/* Export Packets: prompts for the start date of the news and an output directory, then writes the
 * packets on a worker thread. */
#include "app/forms/form.h"
#include "app/players/players.h"
#include "app/widgets/background-task.h"
#include "app/widgets/files.h"
#include "base/text.h"
#include "campaign/file/open.h"
#include "turn/dispatch/packets.h"

typedef struct {
    BnSession *session;
    GtkEditable *date_entry;
    GtkDropDown *format_row;
    BnPacketOptions options;
    char *path, *output_directory;
    guint file_count;
} ExportTask;

static bool write_packets(BnJob *job, gpointer data, GError **error)
{
    ExportTask *task = data;
    g_autoptr(BnCampaign) campaign = bn_campaign_open(task->path, error);
    if (!campaign)
        return false;

    g_autoptr(GPtrArray) names =
        bn_packets_write(campaign, task->output_directory, &task->options, job, error);
    task->file_count = names ? names->len : 0;
    return names != nullptr;
}

static void export_task_free(ExportTask *task)
{
    g_object_unref(task->session);
    g_free(task->path);
    g_free(task->output_directory);
    g_free(task);
}

static void on_packets_written(const GError *error, gpointer data)
{
    ExportTask *task = data;
    g_autofree char *directory_name = g_filename_display_basename(task->output_directory);
    g_autofree char *message = g_strdup_printf(
        bn_plural("Saved %s file in “%s”", "Saved %s files in “%s”", (gint64)task->file_count),
        bn_format_grouped(task->file_count).text, directory_name);

    if (!error)
        bn_session_show_text_toast(task->session, message);
    else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        bn_session_show_error(task->session, _("The Packets Were Not Exported"), error);
    export_task_free(task);
}

static void on_directory_selected(const char *directory, gpointer data)
{
    ExportTask *task = data;

    task->output_directory = g_strdup(directory);
    if (directory)
        bn_background_task_start(bn_session_get_window(task->session), _("Creating the Packets"),
                                 nullptr, write_packets, on_packets_written, task);
    else
        export_task_free(task);
}

static bool read_options(ExportTask *task, BnCampaign *campaign, GError **error)
{
    g_autofree char *input_text = g_strstrip(g_strdup(gtk_editable_get_text(task->date_entry)));
    guint format_index = gtk_drop_down_get_selected(task->format_row);

    /* The first choice is the default pair of formats. The others are in BnDispatchFormat order. */
    task->options.formats = format_index ? 1U << (format_index - 1) : BN_PACKETS_DEFAULT_FORMATS;
    task->options.has_start_day = *input_text != '\0';
    task->options.start_day = bn_news_get_default_start_day(campaign);
    return !task->options.has_start_day ||
           bn_packets_parse_start_day(campaign, input_text, &task->options.start_day, error);
}

static char *summarize_export(BnSession *session, gpointer data, GError **error)
{
    ExportTask *task = data;
    BnCampaign *campaign = bn_session_get_campaign(session);
    gint64 realm_count = bn_store_count_records(bn_session_get_store(session), BN_REALM);

    if (!read_options(task, campaign, error))
        return nullptr;

    g_autofree char *date = bn_campaign_format_date(campaign, task->options.start_day);
    if (!task->options.has_start_day)
        return g_strdup_printf(_("The news continues from the last packets in the folder that you "
                                 "choose. If it has none, the news starts on %s."),
                               date);
    return g_strdup_printf(bn_plural("The gazette and %s statement, with the news since %s.",
                                     "The gazette and %s statements, with the news since %s.",
                                     realm_count),
                           bn_format_grouped(realm_count).text, date);
}

static bool on_confirmed(BnSession *session, const GError *error, gpointer data)
{
    if (error)
        return false;

    const ExportTask *form_data = data;
    ExportTask task = {g_object_ref(session), .options = form_data->options,
                       .path = g_strdup(bn_store_get_path(bn_session_get_store(session)))};
    bn_select_directory(bn_session_get_window(session),
                        &(BnFileRequest){.title = _("Choose a Folder for the Packets")},
                        on_directory_selected, g_memdup2(&task, sizeof task));
    return false;
}

void bn_packets_form_present(BnSession *session)
{
    BnForm *form = bn_form_new(session, _("Export Packets"), _("_Export…"));
    ExportTask *task = g_new0(ExportTask, 1);
    const char *format_labels[BN_DISPATCH_FORMAT_COUNT + 2] = {_("HTML and PDF")};

    bn_form_set_description(form, _("Each realm gets a statement and a map with only what it "
                                    "knows. The gazette is for everyone."));
    for (int i = 0; i < BN_DISPATCH_FORMAT_COUNT; i++)
        format_labels[i + 1] = _(bn_dispatch_formats[i].label);
    task->format_row = bn_form_add_choice(form, _("Format"), format_labels, 0);
    task->date_entry = bn_form_add_text(form, _("News since"), "");
    g_object_set(task->date_entry, "placeholder-text", _("The last packets"), nullptr);
    bn_form_present(form,
                    &(BnCommandRequest){.data = task, .free_data = g_free, .done = on_confirmed},
                    summarize_export);
}
