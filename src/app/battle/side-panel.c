/* The panel for one side on the Forces page. */
#include "app/battle/side-panel.h"

#include "app/battle/chart-widgets.h"
#include "app/battle/side-lists.h"
#include "app/battle/system-panel.h"
#include "app/forms/picker.h"
#include "app/widgets/number-field.h"
#include "app/widgets/summary.h"
#include "app/widgets/swatch.h"
#include "app/widgets/tooltip.h"
#include "base/text.h"
#include "campaign/battle/apply.h"

#define BN_TYPE_SIDE_PANEL (bn_side_panel_get_type())
G_DECLARE_FINAL_TYPE(BnSidePanel, bn_side_panel, BN, SIDE_PANEL, GtkBox)

typedef enum : int {
    TROOPS,
    LEADERS,
    MODIFIERS,
    PLACEMENTS,
    N_LISTS
} ListIndex;

struct _BnSidePanel {
    GtkBox parent;
    BnSideRef side_ref;
    GtkBox *title;
    GtkLabel *role;
    GtkLabel *strength;
    GtkBox *lists;
    GtkBox *conditions;
    struct {
        GtkWidget *add_control;
        GtkBox *rows;
    } list[N_LISTS];
};

G_DEFINE_FINAL_TYPE(BnSidePanel, bn_side_panel, GTK_TYPE_BOX)

static void (*const fill_functions[N_LISTS])(GtkBox *, BnSideRef) = {
    bn_fill_troops, bn_fill_leaders, bn_fill_modifiers, bn_fill_placements};

static int count_children(GtkBox *box)
{
    int count = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(box)); child;
         child = gtk_widget_get_next_sibling(child))
        count++;
    return count;
}

/* Rebuilds list `index`. The focus moves to a newly added row, or from a removed row to the list's
 * add control. */
static void rebuild_list(BnSidePanel *self, ListIndex index)
{
    GtkBox *rows = self->list[index].rows;
    GtkWidget *add_control = self->list[index].add_control;
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root ? gtk_root_get_focus(root) : nullptr;
    bool rows_have_focus = focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(rows));
    bool add_control_has_focus =
        focus && add_control && GTK_IS_BUTTON(focus) && !GTK_IS_TOGGLE_BUTTON(focus) &&
        (focus == add_control || gtk_widget_is_ancestor(focus, add_control));
    int old_count = count_children(rows);

    if (rows_have_focus &&
        !(add_control && gtk_widget_child_focus(add_control, GTK_DIR_TAB_FORWARD)))
        gtk_root_set_focus(root, nullptr);
    bn_box_clear(rows);
    fill_functions[index](rows, self->side_ref);
    if (add_control_has_focus && count_children(rows) > old_count)
        gtk_widget_child_focus(gtk_widget_get_last_child(GTK_WIDGET(rows)), GTK_DIR_TAB_FORWARD);
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(rows)),
                           count_children(rows) > 0 ||
                               (add_control && !self->side_ref.model->is_applied));
}

static void rebuild_lists(BnSidePanel *self)
{
    for (int i = 0; i < N_LISTS; i++)
        rebuild_list(self, i);
}

static void add_list(BnSidePanel *self, ListIndex index, const char *heading,
                     GtkWidget *add_control)
{
    GtkBox *section = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    GtkWidget *header = bn_row_new(bn_label_new(heading, "section-heading"), add_control, nullptr);
    gtk_widget_add_css_class(header, "battle-list-head");
    self->list[index].add_control = add_control;
    self->list[index].rows = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    gtk_box_append(section, header);
    gtk_box_append(section, GTK_WIDGET(self->list[index].rows));
    gtk_box_append(self->lists, GTK_WIDGET(section));
}

static void add_condition(BnSidePanel *self, const char *label, GtkWidget *control)
{
    gtk_box_append(self->conditions, bn_row_new(bn_label_new(label, nullptr), control, nullptr));
}

static void add_check(BnSidePanel *self, const char *label, gboolean *flag, const char *tooltip)
{
    GtkWidget *check = bn_bound_check_button_new(self->side_ref, label, flag);
    bn_set_tooltip(check, tooltip);
    gtk_box_append(self->conditions, check);
}

static void on_refuge_picked(BnPicker *picker, BnSidePanel *self)
{
    self->side_ref.model->draft->sides[self->side_ref.role].retreat_county =
        bn_picker_get_id(picker);
    bn_battle_model_emit_changed(self->side_ref.model);
}

/* Returns text such as "Winchester (nearest)". Declares the battle's wars in a preview, because
 * they determine the available refuges. */
static char *format_suggested_refuge(BnSideRef side_ref)
{
    g_autoptr(BnCommand) command = bn_session_begin_preview(side_ref.model->session, nullptr);
    BnCampaign *campaign = bn_battle_model_get_campaign(side_ref.model);
    BnStore *store = bn_campaign_get_store(campaign);
    BnDraft draft_copy = *side_ref.model->draft;
    const GArray *armies = draft_copy.sides[side_ref.role].armies;
    draft_copy.sides[side_ref.role].retreat_county = 0;
    bn_draft_preview_hostilities(command, &draft_copy);

    BnRefuge refuge = bn_draft_find_refuge(&draft_copy, campaign, side_ref.role,
                                           &g_array_index(armies, BnDraftArmy, 0));
    if (!refuge.county)
        return g_strdup(_("No retreat destination"));
    return g_strdup_printf(_("%s (nearest)"),
                           refuge.settlement
                               ? bn_store_get_record_name(store, BN_SETTLEMENT, refuge.settlement)
                               : bn_store_get_record_name(store, BN_COUNTY, refuge.county));
}

/* An army that joins the battle can declare another war, and so change the refuge. */
static void update_refuge_hint(BnPicker *picker)
{
    BnSidePanel *self =
        BN_SIDE_PANEL(gtk_widget_get_ancestor(GTK_WIDGET(picker), BN_TYPE_SIDE_PANEL));
    if (!self || self->side_ref.model->draft->sides[self->side_ref.role].armies->len == 0)
        return;

    g_autofree char *hint = format_suggested_refuge(self->side_ref);
    bn_picker_allow_none(picker, hint);
}

static void add_refuge(BnSidePanel *self)
{
    BnBattleModel *model = self->side_ref.model;
    const BnDraftSide *side = &model->draft->sides[self->side_ref.role];
    if (model->is_applied || side->armies->len == 0)
        return;

    g_autofree char *name = bn_side_ref_format_name(self->side_ref, _("Retreats to"));
    g_autofree char *nearest = format_suggested_refuge(self->side_ref);
    BnPicker *picker = bn_picker_new(model->session, BN_COUNTY, name);
    bn_picker_allow_none(picker, nearest);
    bn_picker_set_id(picker, side->retreat_county);
    g_signal_connect(picker, "picked", G_CALLBACK(on_refuge_picked), self);
    g_signal_connect_object(model, "reshaped", G_CALLBACK(update_refuge_hint), picker,
                            G_CONNECT_SWAPPED);

    GtkWidget *check = gtk_widget_get_last_child(GTK_WIDGET(self->conditions));
    add_condition(self, _("Retreats to"), GTK_WIDGET(picker));
    g_object_bind_property(check, "active", gtk_widget_get_parent(GTK_WIDGET(picker)), "visible",
                           G_BINDING_SYNC_CREATE);
}

static void add_conditions(BnSidePanel *self)
{
    BnSideRef side_ref = self->side_ref;
    BnBattleSide *side = bn_side_ref_get_side(side_ref);
    const BnSystemPanel *panel = bn_battle_model_get_panel(side_ref.model);
    if (panel->append_conditions)
        panel->append_conditions(self->conditions, side_ref);
    add_condition(
        self, _("Castle level"),
        bn_bound_int_new(side_ref, _("Castle level"), &side->castle, 0, BN_MAX_CASTLE, 0));
    if (!side_ref.model->session) {
        GtkWidget *loot = bn_bound_number_new(side_ref, _("Loot"), &side->baggage, BN_MAX_LOOT);
        bn_number_field_set_format(BN_NUMBER_FIELD(loot), &bn_money_format);
        add_condition(self, _("Loot in its baggage"), loot);
    }
    add_check(self, _("Can retreat"), &side->can_retreat,
              _("A loser who cannot retreat is annihilated or taken captive"));
    add_refuge(self);
    add_check(self, _("No wounded roll"), &side->waive_wounded,
              _("All of this side’s casualties are dead"));
}

static void update_strength(BnSidePanel *self)
{
    BnBattleModel *model = self->side_ref.model;
    g_autofree char *text = bn_battle_model_get_panel(model)->format_strength(
        bn_battle_model_get_rules(model), bn_side_ref_get_side(self->side_ref));
    gtk_label_set_text(self->strength, text);
}

GtkWidget *bn_side_panel_new(BnSideRef side_ref)
{
    BnSidePanel *self = g_object_new(BN_TYPE_SIDE_PANEL, nullptr);
    self->side_ref = side_ref;
    gtk_box_prepend(GTK_BOX(self), bn_side_stripe_new(side_ref));
    gtk_label_set_text(self->role, bn_choices_get_label(&bn_role_choices, (int)side_ref.role));

    GtkWidget *swatch = bn_swatch_new(bn_battle_model_get_colour(side_ref.model, side_ref.role));
    GtkWidget *name =
        bn_bound_entry_new(side_ref, _("Name"), &bn_side_ref_get_side(side_ref)->name);
    gtk_widget_set_size_request(swatch, 22, 25);
    gtk_widget_set_hexpand(name, true);
    gtk_widget_add_css_class(name, "battle-name");
    gtk_box_append(self->title, swatch);
    gtk_box_append(self->title, name);

    add_list(self, TROOPS, side_ref.model->session ? _("Armies") : _("Troops"),
             bn_add_troops_control_new(side_ref));
    add_list(self, LEADERS, _("Leaders"), bn_add_leader_control_new(side_ref));
    add_list(self, MODIFIERS, _("Modifiers"), bn_add_modifier_control_new(side_ref));
    add_list(self, PLACEMENTS, _("Placement"), nullptr);
    add_conditions(self);
    rebuild_lists(self);
    g_signal_connect_object(side_ref.model, "reshaped", G_CALLBACK(rebuild_lists), self,
                            G_CONNECT_SWAPPED);
    bn_battle_model_subscribe(side_ref.model, self, G_CALLBACK(update_strength));
    return GTK_WIDGET(self);
}

static void bn_side_panel_class_init(BnSidePanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/banneret/Banneret/battle/side-panel.ui");
    gtk_widget_class_bind_template_child(widget, BnSidePanel, title);
    gtk_widget_class_bind_template_child(widget, BnSidePanel, role);
    gtk_widget_class_bind_template_child(widget, BnSidePanel, strength);
    gtk_widget_class_bind_template_child(widget, BnSidePanel, lists);
    gtk_widget_class_bind_template_child(widget, BnSidePanel, conditions);
}

static void bn_side_panel_init(BnSidePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
