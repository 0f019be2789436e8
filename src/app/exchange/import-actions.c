/* Actions that open the import dialog for a file, the clipboard or a generated world. */
#include "app/exchange/exchange.h"
#include "app/exchange/import-dialog.h"
#include "app/widgets/background-task.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/files.h"
#include "commands/import-specs.h"

#include <string.h>

typedef struct {
    BnSession *session;
    const BnKind *kind;
    char *path;
    BnImport *import;
} ImportRequest;

static ImportRequest *request_new(BnSession *session, const BnKind *kind, const char *path)
{
    ImportRequest request = {g_object_ref(session), kind, g_strdup(path), nullptr};
    return g_memdup2(&request, sizeof request);
}

static void request_free(ImportRequest *request)
{
    g_object_unref(request->session);
    g_free(request->path);
    bn_import_free(request->import);
    g_free(request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ImportRequest, request_free)

/* Returns true if `session` has a window and is editable; shows a toast if it is not editable. The
 * preview uses the GM's campaign, so it must not appear in a player's view. */
static bool can_import(BnSession *session)
{
    if (!bn_session_is_editable(session))
        bn_session_show_text_toast(session, _("Go back to the GM’s view of today to import"));
    return bn_session_get_window(session) && bn_session_is_editable(session);
}

static bool read_file(BnJob *job, gpointer data, GError **error)
{
    ImportRequest *request = data;

    request->import = bn_import_open(request->path, error);
    return request->import && bn_job_report_progress(job, 1, error);
}

static void on_file_read(const GError *error, gpointer data)
{
    g_autoptr(ImportRequest) request = data;

    if (error)
        bn_session_show_error(request->session, _("This Cannot Be Imported"), error);
    else if (can_import(request->session))
        bn_import_dialog_present(request->session, g_steal_pointer(&request->import));
}

static void import_path(BnSession *session, const char *path)
{
    if (can_import(session))
        bn_background_task_start(bn_session_get_window(session), _("Reading the File"), nullptr,
                                 read_file, on_file_read, request_new(session, nullptr, path));
}

void bn_exchange_import_file(BnSession *session, GFile *file)
{
    if (g_file_peek_path(file))
        import_path(session, g_file_peek_path(file));
    else
        bn_session_show_text_toast(session, _("Copy the file to this computer first"));
}

static void on_file_selected(const char *path, gpointer data)
{
    g_autoptr(BnSession) session = data;

    if (path)
        import_path(session, path);
}

void bn_exchange_select_import_file(BnSession *session)
{
    const BnFileRequest request = {
        .title = _("Import"),
        .filter_name = _("Tables, workbooks, maps, rules and campaign XML"),
        .suffixes = "csv tsv txt md xlsx xlsm ods json geojson geojsons geojsonl xml png jpg jpeg "
                    "webp bmp svg",
    };

    bn_select_file_to_open(bn_session_get_window(session), &request, on_file_selected,
                           g_object_ref(session));
}

static void import_text(BnSession *session, const char *text, const BnKind *kind)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(GError) error = nullptr;
    g_autoptr(BnImport) import = bn_import_new(bytes, _("Pasted cells"), &error);
    const BnCsvTable *preferred_table = bn_csv_table_from_kind(kind);

    if (!import) {
        bn_session_show_error(session, _("This Cannot Be Imported"), error);
    } else if (can_import(session)) {
        import->pasted = true;
        import->table->table_hint = preferred_table && preferred_table->style != BN_ROWS_EXPORT_ONLY
                                        ? preferred_table
                                        : nullptr;
        bn_import_dialog_present(session, g_steal_pointer(&import));
    }
}

static void on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(ImportRequest) request = data;
    g_autofree char *text =
        gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, nullptr);

    if (text && *text)
        import_text(request->session, text, request->kind);
    else
        bn_session_show_text_toast(request->session,
                                   _("Copy some cells in a spreadsheet first, with their header"));
}

void bn_exchange_paste_table(BnSession *session, const BnKind *kind)
{
    gdk_clipboard_read_text_async(
        gtk_widget_get_clipboard(GTK_WIDGET(bn_session_get_window(session))), nullptr,
        on_clipboard_read, request_new(session, kind, nullptr));
}

void bn_exchange_generate_world(BnSession *session)
{
    const BnWorldOptions parameters = {bn_world_generate_seed(), BN_DEFAULT_COUNTY_COUNT,
                                       BN_DEFAULT_REALM_COUNT};

    if (can_import(session))
        bn_import_dialog_present(session, bn_import_new_generated(&parameters));
}

static void on_image_file_selected(const char *path, gpointer data)
{
    g_autoptr(BnSession) session = data;
    g_autoptr(GFile) file = path ? g_file_new_for_path(path) : nullptr;
    if (file)
        bn_exchange_import_file(session, file);
}

void bn_exchange_select_map_image(BnSession *session)
{
    bn_select_file_to_open(
        bn_session_get_window(session),
        &(BnFileRequest){_("Choose a Map Image"), _("Images"), .suffixes = "png jpg jpeg svg"},
        on_image_file_selected, g_object_ref(session));
}
