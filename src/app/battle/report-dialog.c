#include "app/battle/report-dialog.h"

#include "app/widgets/dialogs.h"
#include "app/widgets/files.h"
#include "base/i18n.h"
#include "xml/render.h"

/* A label lays out its entire text, so the displayed text is limited. Copy and Save use the
 * full text. */
constexpr int MAX_DISPLAYED_CHARS = 100000;

#define BN_TYPE_REPORT_DIALOG (bn_report_dialog_get_type())
G_DECLARE_FINAL_TYPE(BnReportDialog, bn_report_dialog, BN, REPORT_DIALOG, AdwWindow)

struct _BnReportDialog {
    AdwWindow parent;
    char *xml;
    char *rendered; /* nullptr if the stylesheet failed */
    char **messages;
    guint message_index;
    GtkLabel *text_label;
    GtkCheckButton *discord;
    GtkWidget *pager;
    GtkLabel *page;
};

G_DEFINE_FINAL_TYPE(BnReportDialog, bn_report_dialog, ADW_TYPE_WINDOW)

/* These settings persist between dialogs, because a GM usually posts every report to the same site.
 */
static BnReportFormat selected_format = BN_REPORT_BBCODE;
static bool split_for_discord;

static const char *get_displayed_text(BnReportDialog *self)
{
    return self->messages && self->messages[0] ? self->messages[self->message_index]
                                               : self->rendered;
}

static void show_message(BnReportDialog *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    guint count = self->messages ? g_strv_length(self->messages) : 0;
    g_autofree char *page = g_strdup_printf(_("Message %u of %u"), self->message_index + 1, count);
    gtk_label_set_text(self->page, page);
    gtk_widget_set_visible(self->pager, count > 0);
    gtk_widget_action_set_enabled(widget, "report.previous", self->message_index > 0);
    gtk_widget_action_set_enabled(widget, "report.next", self->message_index + 1 < count);
    gtk_widget_action_set_enabled(widget, "report.copy", self->rendered != nullptr);
    gtk_widget_action_set_enabled(widget, "report.save", self->rendered != nullptr);
    if (!self->rendered)
        return;

    const char *text = get_displayed_text(self);
    bool is_truncated = g_utf8_strlen(text, -1) > MAX_DISPLAYED_CHARS;
    g_autofree char *head =
        is_truncated ? g_utf8_substring(text, 0, MAX_DISPLAYED_CHARS) : g_strdup(text);
    g_autofree char *displayed = g_strconcat(head, is_truncated ? "…" : "", nullptr);
    gtk_label_set_text(self->text_label, displayed);
}

static void render_report(BnReportDialog *self)
{
    g_autoptr(GError) error = nullptr;
    bool is_markdown = selected_format == BN_REPORT_MARKDOWN;
    split_for_discord = gtk_check_button_get_active(self->discord);
    g_free(self->rendered);
    g_clear_pointer(&self->messages, g_strfreev);
    self->message_index = 0;
    self->rendered = bn_report_render(self->xml, selected_format, &error);
    if (!self->rendered)
        gtk_label_set_text(self->text_label, error->message);
    else if (is_markdown && split_for_discord)
        self->messages = bn_report_split(self->rendered, BN_DISCORD_LIMIT);
    gtk_widget_set_visible(GTK_WIDGET(self->discord), is_markdown);
    show_message(self);
}

static void change_format(GSimpleAction *action, GVariant *key, gpointer self)
{
    if (!bn_report_format_parse(g_variant_get_string(key, nullptr), &selected_format, nullptr))
        return;
    g_simple_action_set_state(action, key);
    render_report(self);
}

static void change_page(GtkWidget *widget, const char *action, GVariant *parameter)
{
    BnReportDialog *self = BN_REPORT_DIALOG(widget);
    self->message_index += g_str_equal(action, "report.next") ? 1 : -1;
    show_message(self);
}

/* Copies the displayed text and advances to the next message, so that a split report can be copied
 * and pasted in sequence. */
static void copy_report(GtkWidget *widget, const char *action, GVariant *parameter)
{
    BnReportDialog *self = BN_REPORT_DIALOG(widget);
    bool has_multiple_messages = self->messages && g_strv_length(self->messages) > 1;
    g_autofree char *toast_text = g_strdup_printf(_("Copied message %u"), self->message_index + 1);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), get_displayed_text(self));
    bn_show_toast(GTK_WINDOW(self), has_multiple_messages ? toast_text : _("Copied"));
    if (has_multiple_messages && self->messages[self->message_index + 1])
        change_page(widget, "report.next", nullptr);
}

static void save_report(GtkWidget *widget, const char *action, GVariant *parameter)
{
    BnReportDialog *self = BN_REPORT_DIALOG(widget);
    const char *suffix = bn_report_format_get_extension(selected_format);
    g_autofree char *name =
        g_strconcat(gtk_window_get_title(GTK_WINDOW(self)), ".", suffix, nullptr);
    g_autoptr(GBytes) bytes = g_bytes_new(self->rendered, strlen(self->rendered));
    bn_save_bytes(GTK_WINDOW(self), &(BnFileRequest){.title = _("Save the Report"), .name = name},
                  bytes);
}

void bn_report_dialog_present(GtkWindow *parent, const char *title, const char *xml)
{
    static const GActionEntry format = {"format", nullptr, "s", "''", change_format, {0}};
    BnReportDialog *self = g_object_new(BN_TYPE_REPORT_DIALOG, "title", title, nullptr);
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    self->xml = g_strdup(xml);
    gtk_check_button_set_active(self->discord, split_for_discord);
    g_signal_connect_swapped(self->discord, "toggled", G_CALLBACK(render_report), self);
    g_action_map_add_action_entries(G_ACTION_MAP(group), &format, 1, self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "view", G_ACTION_GROUP(group));
    g_action_group_change_action_state(
        G_ACTION_GROUP(group), "format",
        g_variant_new_string(bn_report_format_choices.keys[selected_format]));
    bn_dialog_attach(GTK_WINDOW(self), parent);
    gtk_window_present(GTK_WINDOW(self));
}

static void bn_report_dialog_finalize(GObject *object)
{
    BnReportDialog *self = BN_REPORT_DIALOG(object);
    g_free(self->xml);
    g_free(self->rendered);
    g_strfreev(self->messages);
    G_OBJECT_CLASS(bn_report_dialog_parent_class)->finalize(object);
}

static void bn_report_dialog_class_init(BnReportDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = bn_report_dialog_finalize;
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_DIALOG);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/banneret/Banneret/battle/report-dialog.ui");
    gtk_widget_class_bind_template_child(widget, BnReportDialog, text_label);
    gtk_widget_class_bind_template_child(widget, BnReportDialog, discord);
    gtk_widget_class_bind_template_child(widget, BnReportDialog, pager);
    gtk_widget_class_bind_template_child(widget, BnReportDialog, page);
    gtk_widget_class_install_action(widget, "report.copy", nullptr, copy_report);
    gtk_widget_class_install_action(widget, "report.save", nullptr, save_report);
    gtk_widget_class_install_action(widget, "report.previous", nullptr, change_page);
    gtk_widget_class_install_action(widget, "report.next", nullptr, change_page);
}

static void bn_report_dialog_init(BnReportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
