#include "app/exchange/import-preview.h"

#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"
#include "base/text.h"
#include "exchange/summary.h"

constexpr int IMAGE_HEIGHT = 300;
constexpr double DIMMED_OPACITY = 0.45;
constexpr int MAX_VISIBLE_NOTES = 4; /* further notes go in an expander row */

struct _BnImportPreview {
    AdwBin parent;
    GtkProgressBar *progress;
    GtkWidget *pages;
    AdwStatusPage *failure;
    GtkLabel *message;
    GtkWidget *result;
    GtkBox *groups;
};

G_DEFINE_FINAL_TYPE(BnImportPreview, bn_import_preview, ADW_TYPE_BIN)

static GtkWidget *create_row(GType type, const char *title, const char *subtitle)
{
    g_autofree char *title_markup = g_markup_escape_text(title, -1);
    g_autofree char *subtitle_markup = g_markup_escape_text(subtitle, -1);
    return g_object_new(type, "title", title_markup, "subtitle", subtitle_markup, nullptr);
}

static GtkWidget *create_message_row(const char *icon, const char *css_class, const char *text)
{
    GtkWidget *row = create_row(ADW_TYPE_ACTION_ROW, text, "");
    GtkWidget *image = gtk_image_new_from_icon_name(icon);

    gtk_widget_add_css_class(image, css_class);
    adw_action_row_add_prefix(ADW_ACTION_ROW(row), image);
    return row;
}

static AdwPreferencesGroup *add_group(BnImportPreview *self, const char *title)
{
    AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, nullptr);

    gtk_box_append(self->groups, GTK_WIDGET(group));
    return group;
}

static void add_messages(BnImportPreview *self, const BnDryRun *dry_run)
{
    if (dry_run->warnings->len + dry_run->notes->len == 0)
        return;

    AdwPreferencesGroup *group = add_group(self, _("Warnings and Notes"));
    GtkWidget *expander = nullptr;
    for (guint i = 0; i < dry_run->warnings->len; i++)
        adw_preferences_group_add(group, create_message_row("dialog-warning-symbolic", "warning",
                                                            dry_run->warnings->pdata[i]));
    for (guint i = 0; i < dry_run->notes->len; i++) {
        GtkWidget *row = create_message_row("dialog-information-symbolic", "dim-label",
                                            dry_run->notes->pdata[i]);
        if (i == MAX_VISIBLE_NOTES) {
            expander = create_row(ADW_TYPE_EXPANDER_ROW, _("More Notes"), "");
            adw_preferences_group_add(group, expander);
        }
        if (expander)
            adw_expander_row_add_row(ADW_EXPANDER_ROW(expander), row);
        else
            adw_preferences_group_add(group, row);
    }
}

static GtkWidget *create_detail_row(const BnSummaryDetail *detail)
{
    const char *const changes[] = {
        [BN_SUMMARY_ADDED] = C_("record", "New"),
        [BN_SUMMARY_CHANGED] = C_("record", "Changed"),
        [BN_SUMMARY_DELETED] = C_("record", "Deleted"),
    };
    const char *const css_classes[] = {"success", "accent", "error"};
    GtkWidget *row = create_row(ADW_TYPE_ACTION_ROW, detail->title, detail->text);
    GtkWidget *tag = gtk_label_new(changes[detail->change]);

    gtk_widget_add_css_class(tag, "caption-heading");
    gtk_widget_add_css_class(tag, css_classes[detail->change]);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), tag);
    return row;
}

/* Creates the detail rows on first expansion, because most rows are never expanded. */
static void on_expanded(AdwExpanderRow *row, GParamSpec *property, GArray *details)
{
    gint64 omitted_count =
        GPOINTER_TO_INT(g_object_get_data(G_OBJECT(row), "total")) - details->len;

    for (guint i = 0; i < details->len; i++)
        adw_expander_row_add_row(row,
                                 create_detail_row(&g_array_index(details, BnSummaryDetail, i)));
    if (omitted_count > 0) {
        g_autofree char *text =
            g_strdup_printf(bn_plural("and %s more", "and %s more", omitted_count),
                            bn_format_grouped(omitted_count).text);
        adw_expander_row_add_row(row, create_row(ADW_TYPE_ACTION_ROW, text, ""));
    }
    g_signal_handlers_disconnect_by_data(row, details);
}

static AdwExpanderRow *create_summary_row(const BnSummary *summary)
{
    g_autofree char *counts = bn_summary_format_counts(summary);
    GtkWidget *row = create_row(ADW_TYPE_EXPANDER_ROW, _(summary->kind->plural_label), "");

    adw_expander_row_add_action(ADW_EXPANDER_ROW(row), gtk_label_new(counts));
    g_object_set_data(G_OBJECT(row), "total",
                      GINT_TO_POINTER(summary->added + summary->changed + summary->deleted));
    g_object_set_data_full(G_OBJECT(row), "details", g_array_ref(summary->details),
                           (GDestroyNotify)g_array_unref);
    g_signal_connect(row, "notify::expanded", G_CALLBACK(on_expanded), summary->details);
    return ADW_EXPANDER_ROW(row);
}

static void add_summaries(BnImportPreview *self, const BnDryRun *dry_run)
{
    AdwPreferencesGroup *group = add_group(self, _("What Will Change"));

    for (guint i = 0; i < dry_run->summaries->len; i++) {
        AdwExpanderRow *row = create_summary_row(dry_run->summaries->pdata[i]);
        adw_preferences_group_add(group, GTK_WIDGET(row));
        adw_expander_row_set_expanded(row, !dry_run->map_preview && dry_run->summaries->len <= 3);
    }
    if (dry_run->summaries->len == 0)
        adw_preferences_group_add(
            group, create_row(ADW_TYPE_ACTION_ROW,
                              dry_run->has_changes
                                  ? _("Only the campaign’s history and map")
                                  : _("Nothing: the campaign already contains all of this"),
                              ""));
}

static void add_map_image(BnImportPreview *self, GdkTexture *texture)
{
    GtkWidget *picture = g_object_new(GTK_TYPE_PICTURE, "paintable", texture, "height-request",
                                      IMAGE_HEIGHT, "content-fit", GTK_CONTENT_FIT_COVER,
                                      "overflow", GTK_OVERFLOW_HIDDEN, nullptr);

    gtk_widget_add_css_class(picture, "import-picture");
    gtk_box_append(self->groups, bn_accessible_set_name(picture, _("Map preview")));
}

static void show_page(BnImportPreview *self, gpointer page)
{
    for (GtkWidget *child = gtk_widget_get_first_child(self->pages); child;
         child = gtk_widget_get_next_sibling(child))
        gtk_widget_set_visible(child, child == page);
    gtk_widget_set_opacity(self->pages, 1);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), false);
}

void bn_import_preview_show_dry_run(BnImportPreview *self, const BnDryRun *dry_run)
{
    bool messages_first = !dry_run->map_preview || dry_run->warnings->len > 0;

    bn_box_clear(self->groups);
    if (messages_first)
        add_messages(self, dry_run);
    if (dry_run->map_preview)
        add_map_image(self, dry_run->map_preview);
    add_summaries(self, dry_run);
    if (!messages_first)
        add_messages(self, dry_run);
    show_page(self, self->result);
}

void bn_import_preview_show_failure(BnImportPreview *self, const char *icon, const char *title,
                                    const char *message)
{
    adw_status_page_set_icon_name(self->failure, icon);
    adw_status_page_set_title(self->failure, title);
    gtk_label_set_text(self->message, message);
    show_page(self, self->failure);
}

void bn_import_preview_show_progress(BnImportPreview *self, double fraction)
{
    gtk_widget_set_opacity(self->pages, DIMMED_OPACITY);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), true);
    gtk_progress_bar_set_fraction(self->progress, fraction);
}

static void bn_import_preview_class_init(BnImportPreviewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(
        widget, "/org/banneret/Banneret/exchange/import-preview.ui");
    gtk_widget_class_bind_template_child(widget, BnImportPreview, progress);
    gtk_widget_class_bind_template_child(widget, BnImportPreview, pages);
    gtk_widget_class_bind_template_child(widget, BnImportPreview, failure);
    gtk_widget_class_bind_template_child(widget, BnImportPreview, message);
    gtk_widget_class_bind_template_child(widget, BnImportPreview, result);
    gtk_widget_class_bind_template_child(widget, BnImportPreview, groups);
}

static void bn_import_preview_init(BnImportPreview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
