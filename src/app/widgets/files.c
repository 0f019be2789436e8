#include "app/widgets/files.h"

#include "app/widgets/dialogs.h"
#include "campaign/core/campaign.h"

typedef struct {
    GtkWindow *parent;
    GtkFileChooserNative *chooser;
    BnFileSelectedCallback callback;
    gpointer data;
} ChooserState;

static bool would_replace_campaign(const ChooserState *state, const char *path)
{
    return gtk_file_chooser_get_action(GTK_FILE_CHOOSER(state->chooser)) ==
               GTK_FILE_CHOOSER_ACTION_SAVE &&
           g_str_has_suffix(path, BN_FILE_SUFFIX) && g_file_test(path, G_FILE_TEST_EXISTS);
}

static void finish_selection(ChooserState *state, const char *path)
{
    g_signal_handlers_disconnect_by_data(state->parent, state);
    g_signal_handlers_disconnect_by_data(state->chooser, state);
    gtk_native_dialog_hide(GTK_NATIVE_DIALOG(state->chooser));
    state->callback(path, state->data);
    g_object_unref(state->chooser);
    g_free(state);
}

static void on_response(ChooserState *state, int response)
{
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT
                                ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(state->chooser))
                                : nullptr;
    const char *path = file ? g_file_peek_path(file) : nullptr;
    if (file && !path) {
        bn_show_message(
            state->parent, _("Not on This Computer"),
            _("Banneret works with local files only. Choose a folder on this computer."));
    } else if (path && would_replace_campaign(state, path)) {
        bn_show_message(state->parent, _("That File Is a Campaign"),
                        _("Banneret never overwrites a campaign. Choose another name."));
        path = nullptr;
    }
    finish_selection(state, path);
}

static void on_parent_closed(ChooserState *state)
{
    finish_selection(state, nullptr);
}

static void add_filters(GtkFileChooser *chooser, const BnFileRequest *request)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    g_auto(GStrv) suffixes = g_strsplit(request->suffixes, " ", -1);
    gtk_file_filter_set_name(filter, request->filter_name);
    for (char **suffix = suffixes; *suffix; suffix++)
        gtk_file_filter_add_suffix(filter, *suffix);
    gtk_file_chooser_add_filter(chooser, filter);

    g_autoptr(GtkFileFilter) all_files_filter = gtk_file_filter_new();
    gtk_file_filter_set_name(all_files_filter, _("All files"));
    gtk_file_filter_add_pattern(all_files_filter, "*");
    gtk_file_chooser_add_filter(chooser, all_files_filter);
}

static void show_file_chooser(GtkWindow *parent, const BnFileRequest *request,
                              GtkFileChooserAction action, BnFileSelectedCallback callback,
                              gpointer data)
{
    ChooserState *state = g_new(ChooserState, 1);
    *state = (ChooserState){
        parent, gtk_file_chooser_native_new(request->title, parent, action, nullptr, nullptr),
        callback, data};
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(state->chooser);
    if (request->suffixes)
        add_filters(chooser, request);
    if (request->initial_directory) {
        g_autoptr(GFile) directory = g_file_new_for_path(request->initial_directory);
        gtk_file_chooser_set_current_folder(chooser, directory, nullptr);
    }
    if (request->name && action == GTK_FILE_CHOOSER_ACTION_SAVE) {
        g_autofree char *name = bn_sanitize_file_name(request->name);
        gtk_file_chooser_set_current_name(chooser, name);
    }
    g_signal_connect_swapped(chooser, "response", G_CALLBACK(on_response), state);
    g_signal_connect_swapped(parent, "unrealize", G_CALLBACK(on_parent_closed), state);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), true);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void bn_select_file_to_open(GtkWindow *parent, const BnFileRequest *request,
                            BnFileSelectedCallback callback, gpointer data)
{
    show_file_chooser(parent, request, GTK_FILE_CHOOSER_ACTION_OPEN, callback, data);
}

void bn_select_file_to_save(GtkWindow *parent, const BnFileRequest *request,
                            BnFileSelectedCallback callback, gpointer data)
{
    show_file_chooser(parent, request, GTK_FILE_CHOOSER_ACTION_SAVE, callback, data);
}

void bn_select_directory(GtkWindow *parent, const BnFileRequest *request,
                         BnFileSelectedCallback callback, gpointer data)
{
    show_file_chooser(parent, request, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, callback, data);
}

typedef struct {
    GtkWindow *parent;
    GBytes *bytes;
} SaveTask;

static void write_bytes(GtkWindow *parent, const char *path, GBytes *bytes)
{
    g_autoptr(GError) error = nullptr;
    gsize size = 0;
    const char *contents = g_bytes_get_data(bytes, &size);
    if (!g_file_set_contents(path, contents ? contents : "", (gssize)size, &error)) {
        bn_show_message(parent, _("The File Could Not Be Saved"), error->message);
        return;
    }
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *text = g_strdup_printf(_("Saved “%s”"), name);
    bn_show_toast(parent, text);
}

static void on_save_path_selected(const char *path, gpointer data)
{
    SaveTask *save_task = data;
    if (path)
        write_bytes(save_task->parent, path, save_task->bytes);
    g_bytes_unref(save_task->bytes);
    g_free(save_task);
}

void bn_save_bytes(GtkWindow *parent, const BnFileRequest *request, GBytes *bytes)
{
    SaveTask *save_task = g_new(SaveTask, 1);
    *save_task = (SaveTask){parent, g_bytes_ref(bytes)};
    bn_select_file_to_save(parent, request, on_save_path_selected, save_task);
}

char *bn_sanitize_file_name(const char *name)
{
    char *sanitized = g_strstrip(g_strdelimit(g_strdup(name), "/\\:*?\"<>|\n\r\t", '-'));
    if (sanitized[0] == '.')
        sanitized[0] = '-';
    return sanitized;
}
