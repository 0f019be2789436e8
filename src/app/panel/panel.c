#include "app/panel/panel.h"

#include "app/forms/change-subscription.h"
#include "app/forms/editor.h"
#include "app/panel/record-summary.h"
#include "app/session/actions.h"
#include "app/tables/tables.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"
#include "app/widgets/swatch.h"
#include "campaign/visibility/columns.h"

#define BN_TYPE_PANEL (bn_panel_get_type())
G_DECLARE_FINAL_TYPE(BnPanel, bn_panel, BN, PANEL, AdwBin)

struct _BnPanel {
    AdwBin parent;
    BnSession *session;
    const BnKind *kind; /* the displayed kind; BN_SETTINGS if no world record is selected */
    BnId id;
    GHashTable *editors; /* maps a kind to its BnEditor, created on first use */
    GtkWidget *scroller, *swatch, *eyebrow, *title, *subtitle, *more;
    GtkWidget *buttons, *sections, *details;
};

G_DEFINE_FINAL_TYPE(BnPanel, bn_panel, ADW_TYPE_BIN)

static void show_heading(BnPanel *self)
{
    BnCampaign *campaign = bn_session_get_campaign(self->session);
    const char *colour =
        bn_record_get_colour(bn_campaign_get_store(campaign), self->kind, self->id);
    g_autofree char *title = bn_record_format_title(campaign, self->kind, self->id);
    g_autofree char *subtitle = bn_record_summary_format_subtitle(campaign, self->kind, self->id);
    bn_swatch_set_colour(BN_SWATCH(self->swatch), colour);
    gtk_widget_set_visible(self->swatch, colour != nullptr);
    gtk_label_set_text(GTK_LABEL(self->eyebrow),
                       self->kind == BN_SETTINGS ? _("Campaign") : _(self->kind->label));
    gtk_label_set_text(GTK_LABEL(self->title), title);
    gtk_label_set_text(GTK_LABEL(self->subtitle), subtitle);
    gtk_widget_set_visible(self->subtitle, *subtitle != '\0');
    gtk_widget_set_visible(self->more, self->kind != BN_SETTINGS);
}

/* Shows and arranges the enabled buttons. They are not rebuilt, so that a focused button keeps the
 * focus after its command. */
static void show_buttons(BnPanel *self)
{
    int visible_count = 0;
    GtkLayoutManager *layout = gtk_widget_get_layout_manager(self->buttons);
    GtkLayoutChild *last_child = nullptr;
    for (GtkWidget *button = gtk_widget_get_first_child(self->buttons); button;
         button = gtk_widget_get_next_sibling(button)) {
        const BnAction *action = g_object_get_data(G_OBJECT(button), "action");
        gtk_widget_set_visible(button, bn_action_is_enabled(action, self->session));
        if (!gtk_widget_get_visible(button))
            continue;
        last_child = gtk_layout_manager_get_layout_child(layout, button);
        g_object_set(last_child, "column", visible_count % 2, "row", visible_count / 2,
                     "column-span", 1, nullptr);
        visible_count++;
    }
    if (visible_count % 2)
        g_object_set(last_child, "column-span", 2, nullptr);
    gtk_widget_set_visible(self->buttons, visible_count > 0);
}

static int compare_sections(gconstpointer a, gconstpointer b)
{
    return (*(const BnSection *const *)a)->order - (*(const BnSection *const *)b)->order;
}

GPtrArray *bn_list_sections(const BnKind *kind)
{
    GPtrArray *sections = g_ptr_array_new();
    for (const BnFeature *const *feature = bn_get_features(); *feature; feature++)
        for (const BnSection *section = (*feature)->sections; section && section->build; section++)
            if (section->kind == kind)
                g_ptr_array_add(sections, (gpointer)section);
    g_ptr_array_sort(sections, compare_sections);
    return sections;
}

static void add_sections(BnPanel *self, bool above_summary)
{
    g_autoptr(GPtrArray) sections = bn_list_sections(self->kind);
    for (guint i = 0; self->kind != BN_SETTINGS && i < sections->len; i++) {
        const BnSection *section = sections->pdata[i];
        GtkWidget *widget = (section->order < 0) == above_summary
                                ? section->build(self->session, self->id)
                                : nullptr;
        if (widget)
            gtk_box_append(GTK_BOX(self->sections), widget);
    }
}

static void show_sections(BnPanel *self)
{
    bn_box_clear(GTK_BOX(self->sections));
    add_sections(self, true);
    bn_record_summary_populate(GTK_BOX(self->sections), self->session, self->kind, self->id);
    add_sections(self, false);
}

static void show_editor(BnPanel *self)
{
    bool needs_editor = bn_session_is_editable(self->session) && bn_table_get_page_name(self->kind);
    BnEditor *editor = needs_editor ? g_hash_table_lookup(self->editors, self->kind) : nullptr;
    if (needs_editor && !editor) {
        editor = bn_editor_new(self->session, self->kind);
        g_hash_table_insert(self->editors, (gpointer)self->kind, editor);
        gtk_box_append(GTK_BOX(self->details), GTK_WIDGET(editor));
    }
    for (GtkWidget *child = gtk_widget_get_first_child(self->details); child;
         child = gtk_widget_get_next_sibling(child))
        gtk_widget_set_visible(child, !BN_IS_EDITOR(child) || child == GTK_WIDGET(editor));
    gtk_widget_set_visible(self->details, needs_editor);
    if (editor)
        bn_editor_show_record(editor, self->id);
}

static void refresh_panel(gpointer data)
{
    BnPanel *self = data;
    const BnKind *kind = bn_session_get_selected_kind(self->session);
    BnId id = bn_session_get_selected_id(self->session);
    if (!bn_table_get_page_name(kind)) {
        kind = BN_SETTINGS;
        id = BN_SINGLETON_ID;
    }
    if (kind != self->kind)
        gtk_adjustment_set_value(
            gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)), 0);
    self->kind = kind;
    self->id = id;
    show_heading(self);
    show_buttons(self);
    show_sections(self);
    show_editor(self);
}

static void populate_menu(GtkMenuButton *button, gpointer session)
{
    bn_more_menu_populate(button, session);
}

static void add_buttons(BnPanel *self)
{
    for (guint i = 0; i < bn_get_actions()->len; i++) {
        BnAction *action = bn_get_actions()->pdata[i];
        if (action->menu_location != BN_MENU_PANEL_BUTTON)
            continue;
        g_autofree char *name = bn_action_format_detailed_name(action);
        g_autofree char *title = bn_action_format_title(action);
        GtkWidget *label =
            g_object_new(GTK_TYPE_LABEL, "label", title, "ellipsize", PANGO_ELLIPSIZE_END, nullptr);
        GtkWidget *button =
            g_object_new(GTK_TYPE_BUTTON, "child", label, "action-name", name, nullptr);
        g_object_set_data(G_OBJECT(button), "action", action);
        gtk_grid_attach(GTK_GRID(self->buttons), bn_accessible_set_name(button, title), 0, 0, 1, 1);
    }
}

GtkWidget *bn_panel_new(BnSession *session)
{
    BnPanel *self = g_object_new(BN_TYPE_PANEL, nullptr);
    self->session = g_object_ref(session);
    add_buttons(self);
    bn_menu_button_set_name(self->more, _("More Actions"));
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->more), populate_menu, session,
                                          nullptr);
    bn_subscribe_to_selection(self, session, refresh_panel, self);
    return GTK_WIDGET(self);
}

static void bn_panel_finalize(GObject *object)
{
    BnPanel *self = BN_PANEL(object);
    g_hash_table_unref(self->editors);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(bn_panel_parent_class)->finalize(object);
}

#define BIND(member) gtk_widget_class_bind_template_child(widget_class, BnPanel, member)

static void bn_panel_class_init(BnPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = bn_panel_finalize;
    g_type_ensure(BN_TYPE_SWATCH);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/banneret/Banneret/panel/panel.ui");
    BIND(scroller);
    BIND(swatch);
    BIND(eyebrow);
    BIND(title);
    BIND(subtitle);
    BIND(more);
    BIND(buttons);
    BIND(sections);
    BIND(details);
}

static void bn_panel_init(BnPanel *self)
{
    self->editors = g_hash_table_new(nullptr, nullptr);
    gtk_widget_init_template(GTK_WIDGET(self));
}
