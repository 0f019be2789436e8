/* Exports one table as CSV, all tables as a workbook, or the campaign as XML. */
#include "app/exchange/exchange.h"
#include "app/exchange/workbook-export.h"
#include "app/widgets/background-task.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/files.h"
#include "base/file.h"
#include "base/text.h"
#include "campaign/file/open.h"
#include "exchange/campaign-xml/campaign-xml.h"
#include "exchange/tables/export.h"
#include "exchange/workbooks/export.h"

typedef struct {
    BnSession *session;
    const BnCsvTable *table; /* nullptr for the whole campaign */
    bool as_workbook;
    char *path;
    BnCampaign *campaign;
    BnJob *job;
    GBytes *bytes;
} ExportTask;

static bool write_export(FILE *out, gpointer data, GError **error)
{
    const ExportTask *export = data;
    if (!export->table)
        return bn_campaign_xml_export(export->campaign, out, export->job, error);

    g_autoptr(GBytes) csv = bn_table_export(export->campaign, export->table, export->job, error);
    if (csv) {
        /* Excel needs a byte-order mark to detect UTF-8. */
        fputs("\xEF\xBB\xBF", out);
        fwrite(g_bytes_get_data(csv, nullptr), 1, g_bytes_get_size(csv), out);
    }
    return csv != nullptr;
}

static GBytes *build_export(ExportTask *export, GError **error)
{
    return export->as_workbook ? bn_workbook_export(export->campaign, export->job, error)
                               : bn_file_capture_output(write_export, export, error);
}

static bool build_export_in_thread(BnJob *job, gpointer data, GError **error)
{
    ExportTask *export = data;
    g_autoptr(BnCampaign) campaign = bn_campaign_open(export->path, error);

    export->campaign = campaign;
    export->job = job;
    export->bytes = campaign ? build_export(export, error) : nullptr;
    return export->bytes != nullptr;
}

static void show_save_dialog(const ExportTask *export)
{
    const char *campaign_name =
        bn_campaign_get_settings(bn_session_get_campaign(export->session))->name;
    g_autofree char *name =
        export->table ? g_strdup_printf("%s %s.csv", campaign_name, export->table->kind->plural)
                      : g_strconcat(campaign_name, export->as_workbook ? ".xlsx" : ".xml", nullptr);
    BnFileRequest request = {
        .title = export->table ? _("Export a Table") : _("Export the Campaign"),
        .filter_name = export->table ? _("CSV tables") : _("XML files"),
        .suffixes = export->table ? "csv" : "xml",
        .name = name,
    };

    if (export->as_workbook)
        request = (BnFileRequest){_("Export All Tables"), _("Workbooks"), "xlsx", .name = name};
    bn_save_bytes(bn_session_get_window(export->session), &request, export->bytes);
}

static void on_exported(const GError *error, gpointer data)
{
    ExportTask *export = data;

    if (error)
        bn_session_show_error(export->session, _("Nothing Was Exported"), error);
    else if (bn_session_get_window(export->session))
        show_save_dialog(export);
    g_clear_pointer(&export->bytes, g_bytes_unref);
    g_object_unref(export->session);
    g_free(export->path);
    g_free(export);
}

static void start_export(BnSession *session, const BnCsvTable *table, bool as_workbook)
{
    ExportTask *export = g_new(ExportTask, 1);
    *export = (ExportTask){g_object_ref(session), table, as_workbook,
                           .path = g_strdup(bn_store_get_path(bn_session_get_store(session)))};
    if (export->path) {
        bn_background_task_start(bn_session_get_window(session), _("Exporting"), nullptr,
                                 build_export_in_thread, on_exported, export);
        return;
    }

    /* A player's view is an in-memory store, which a worker thread must not read. */
    g_autoptr(GError) error = nullptr;
    export->campaign = bn_session_get_campaign(session);
    export->bytes = build_export(export, &error);
    on_exported(error, export);
}

void bn_exchange_export_campaign(BnSession *session)
{
    start_export(session, nullptr, false);
}

void bn_exchange_export_workbook(BnSession *session)
{
    start_export(session, nullptr, true);
}

static void on_table_row_activated(GtkWidget *row, BnSession *session)
{
    const BnCsvTable *table = g_object_get_data(G_OBJECT(row), "table");

    gtk_window_destroy(GTK_WINDOW(gtk_widget_get_root(row)));
    start_export(session, table, false);
}

static void show_table_dialog(BnSession *session)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/banneret/Banneret/exchange/export-tables.ui");
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));

    for (const BnCsvTable *table = bn_get_csv_tables(); table->kind; table++) {
        if (!bn_table_is_in_use(bn_session_get_campaign(session), table))
            continue;

        const char *group = table->style == BN_ROWS_EXPORT_ONLY ? "play" : "world";
        AdwActionRow *row =
            g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", false, "title",
                         _(table->kind->plural_label), "activatable", true, nullptr);

        adw_action_row_add_suffix(row, gtk_image_new_from_icon_name("document-save-symbolic"));
        g_object_set_data(G_OBJECT(row), "table", (gpointer)table);
        g_signal_connect_object(row, "activated", G_CALLBACK(on_table_row_activated), session, 0);
        adw_preferences_group_add(ADW_PREFERENCES_GROUP(gtk_builder_get_object(builder, group)),
                                  GTK_WIDGET(row));
    }
    bn_dialog_attach(window, bn_session_get_window(session));
    gtk_window_present(window);
}

void bn_exchange_export_table(BnSession *session, const BnKind *kind)
{
    if (bn_csv_table_from_kind(kind))
        start_export(session, bn_csv_table_from_kind(kind), false);
    else
        show_table_dialog(session);
}

void bn_exchange_copy_records(BnSession *session, const BnKind *kind, const GArray *ids)
{
    const BnCsvTable *table = bn_csv_table_from_kind(kind);
    g_return_if_fail(table && table->kind == kind);

    g_autoptr(GError) error = nullptr;
    g_autoptr(GBytes) cells =
        bn_table_export_tsv(bn_session_get_campaign(session), table, ids, &error);
    if (!cells) {
        bn_session_show_error(session, _("Nothing Was Copied"), error);
        return;
    }

    g_autofree char *message =
        g_strdup_printf(bn_plural("Copied %s record", "Copied %s records", (gint64)ids->len),
                        bn_format_grouped(ids->len).text);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(bn_session_get_window(session))),
                           g_bytes_get_data(cells, nullptr));
    bn_session_show_text_toast(session, message);
}
