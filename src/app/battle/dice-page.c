/* The dialog's second step, with a row to roll, enter or reroll each die that the battle needs. */
#include "app/battle/dice-page.h"

#include "app/battle/controls.h"
#include "app/battle/system-panel.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"
#include "app/widgets/tooltip.h"
#include "base/text.h"

#define BN_TYPE_DICE_PAGE (bn_dice_page_get_type())
G_DECLARE_FINAL_TYPE(BnDicePage, bn_dice_page, BN, DICE_PAGE, AdwBin)

constexpr int N_STAGES = 2; /* combat and aftermath */

struct _BnDicePage {
    AdwBin parent;
    BnBattleModel *model;
    GtkGrid *grid;
    GtkWidget *stage_heading;
    GtkWidget *waiting;
    GtkBox *pursuit;
    GtkLabel *names[BN_N_SIDES];
    GtkBox *cards[N_STAGES][BN_N_SIDES + 1];
    /* Rows are reused across model changes, so that the die field being edited keeps the focus. */
    GHashTable *rows; /* slot name to DieRow */
    GPtrArray *slots; /* BnDieSlot; valid until the model next changes */
};

G_DEFINE_FINAL_TYPE(BnDicePage, bn_dice_page, ADW_TYPE_BIN)

typedef struct {
    BnDicePage *page;
    char *slot;
    GtkWidget *widget;
    GtkLabel *label;
    GtkLabel *caption;
    GtkLabel *origin;
    BnNumberField *field; /* nullptr for a survivor draw */
    GtkWidget *button;
    int displayed_value;
} DieRow;

static const BnDieSlot *find_slot(const BnDicePage *self, const char *name)
{
    for (guint i = 0; i < self->slots->len; i++)
        if (g_str_equal(((BnDieSlot *)self->slots->pdata[i])->slot, name))
            return self->slots->pdata[i];
    return nullptr;
}

static void on_field_changed(BnNumberField *field, DieRow *row)
{
    BnBattleModel *model = row->page->model;
    gint64 value = 0;
    bn_number_field_try_get_value(field, &value);
    row->displayed_value = (int)value;
    bn_draft_set_manual_die(model->draft, find_slot(row->page, row->slot), row->displayed_value);
    bn_battle_model_emit_changed(model);
}

/* Moves the focus to the next die with no value. If there is none, or this field is empty,
 * activates the default button. */
static void on_entry_activate(GtkEntry *entry, DieRow *row)
{
    BnDicePage *self = row->page;
    guint current_index = 0;
    g_ptr_array_find(self->slots, find_slot(self, row->slot), &current_index);
    for (guint i = 1; i < self->slots->len && row->displayed_value; i++) {
        const BnDieSlot *slot = self->slots->pdata[(current_index + i) % self->slots->len];
        const DieRow *next = g_hash_table_lookup(self->rows, slot->slot);
        if (next->field && !slot->die->value) {
            gtk_widget_grab_focus(GTK_WIDGET(bn_number_field_get_entry(next->field)));
            return;
        }
    }
    gtk_widget_activate_default(GTK_WIDGET(entry));
}

static void on_roll_clicked(GtkButton *button, DieRow *row)
{
    BnBattleModel *model = row->page->model;
    const BnDieSlot *slot = find_slot(row->page, row->slot);
    if (model->session)
        bn_draft_update_dice_source(model->draft, bn_battle_model_get_campaign(model));
    bn_draft_reroll_die(model->draft, slot, bn_battle_model_get_seed(model));
    bn_battle_model_emit_changed(model);
}

static DieRow *create_row(BnDicePage *self, const BnDieSlot *slot)
{
    DieRow *row = g_new0(DieRow, 1);
    row->page = self;
    row->slot = g_strdup(slot->slot);
    row->label = GTK_LABEL(bn_label_new("", nullptr));
    row->origin = GTK_LABEL(bn_numeric_label_new("", "battle-caption"));
    row->button = bn_icon_button_new("bn-d20-symbolic", _("Roll"));
    row->caption = GTK_LABEL(bn_label_new("", "battle-caption"));
    GtkBox *label_box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "valign", GTK_ALIGN_CENTER, nullptr);
    gtk_box_append(label_box, GTK_WIDGET(row->label));
    gtk_box_append(label_box, GTK_WIDGET(row->caption));
    row->widget = bn_row_new(GTK_WIDGET(label_box), GTK_WIDGET(row->origin), nullptr);
    if (slot->sides == BN_D20) {
        row->field = bn_number_field_new(slot->label, 1, BN_D20);
        bn_number_field_allow_empty(row->field, 0, "d20");
        g_object_set(bn_number_field_get_entry(row->field), "xalign", 0.5, "activates-default",
                     false, "halign", GTK_ALIGN_END, nullptr);
        gtk_widget_add_css_class(GTK_WIDGET(row->field), "battle-die");
        gtk_widget_set_sensitive(GTK_WIDGET(row->field), !self->model->is_applied);
        gtk_box_append(GTK_BOX(row->widget), GTK_WIDGET(row->field));
        bn_battle_model_register_field(self->model, row->field);
        g_signal_connect(row->field, "changed", G_CALLBACK(on_field_changed), row);
        g_signal_connect(bn_number_field_get_entry(row->field), "activate",
                         G_CALLBACK(on_entry_activate), row);
    }
    /* Clicking the button does not take the focus, but Tab still reaches it. */
    g_object_set(row->button, "valign", GTK_ALIGN_CENTER, "visible", !self->model->is_applied,
                 "focus-on-click", false, nullptr);
    gtk_box_append(GTK_BOX(row->widget), row->button);
    g_signal_connect(row->button, "clicked", G_CALLBACK(on_roll_clicked), row);
    return row;
}

static void free_row(gpointer data)
{
    g_free(((DieRow *)data)->slot);
    g_free(data);
}

static const char *get_origin_label(const BnDieSlot *slot)
{
    if (!slot->die->value)
        return "";
    if (slot->die->origin == BN_DIE_MANUAL)
        return _("typed");
    if (slot->die->origin == BN_DIE_REROLLED)
        return _("rerolled");
    return slot->sides == BN_D20 ? _("rolled") : _("drawn");
}

/* Returns the label of `slot` without the side's name, which the column heading shows. The caller
 * frees it. */
static char *format_short_label(const BnBattle *battle, const BnDieSlot *slot)
{
    g_autofree char *prefix =
        slot->role == BN_NOBODY
            ? g_strdup("")
            : g_strconcat(bn_battle_get_side_name(battle, slot->role), ": ", nullptr);
    const char *text =
        g_str_has_prefix(slot->label, prefix) ? slot->label + strlen(prefix) : slot->label;
    char first_char[8] = {0};
    g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(text)), first_char);
    return *text ? g_strconcat(first_char, g_utf8_next_char(text), nullptr) : g_strdup("");
}

static void update_row(DieRow *row, const BnDieSlot *slot)
{
    g_autofree char *label = format_short_label(row->page->model->battle, slot);
    g_autofree char *action = slot->die->value ? g_strdup_printf(_("Reroll %s"), slot->label)
                                               : g_strdup_printf(_("Roll %s"), slot->label);
    const BnSystemPanel *panel = bn_battle_model_get_panel(row->page->model);
    g_autofree char *caption = panel->format_die_caption
                                   ? panel->format_die_caption(row->page->model, slot)
                                   : g_strdup("");
    gtk_label_set_text(row->label, label);
    gtk_label_set_text(row->caption, caption);
    gtk_widget_set_visible(GTK_WIDGET(row->caption), *caption != '\0');
    gtk_label_set_text(row->origin, get_origin_label(slot));
    gtk_button_set_icon_name(GTK_BUTTON(row->button),
                             slot->die->value ? "view-refresh-symbolic" : "bn-d20-symbolic");
    bn_set_tooltip(row->button, slot->die->value ? _("Roll again; the roll log keeps both")
                                                 : _("Roll this die"));
    bn_accessible_set_name(row->button, action);
    if (!row->field)
        return;
    bn_accessible_set_name(bn_number_field_get_entry(row->field), slot->label);
    if (row->displayed_value != slot->die->value)
        bn_number_field_set_value(row->field, slot->die->value);
    row->displayed_value = slot->die->value;
}

static gboolean remove_row_if_unused(gpointer slot, gpointer value, gpointer self)
{
    GtkWidget *widget = ((DieRow *)value)->widget;
    if (find_slot(self, slot))
        return false;
    gtk_box_remove(GTK_BOX(gtk_widget_get_parent(widget)), widget);
    return true;
}

static void update_dice_rows(BnDicePage *self)
{
    BnBattleModel *model = self->model;
    GtkWidget *last_rows[N_STAGES][BN_N_SIDES + 1] = {0};
    g_clear_pointer(&self->slots, g_ptr_array_unref);
    self->slots = bn_battle_list_required_dice(bn_battle_model_get_rules(model), model->battle);
    g_hash_table_foreach_remove(self->rows, remove_row_if_unused, self);

    bool has_aftermath = false;
    for (guint i = 0; i < self->slots->len; i++) {
        const BnDieSlot *slot = self->slots->pdata[i];
        int stage = slot->aftermath ? 1 : 0;
        DieRow *row = g_hash_table_lookup(self->rows, slot->slot);
        if (!row) {
            row = create_row(self, slot);
            g_hash_table_insert(self->rows, row->slot, row);
            gtk_box_insert_child_after(self->cards[stage][slot->role], row->widget,
                                       last_rows[stage][slot->role]);
        }
        last_rows[stage][slot->role] = row->widget;
        has_aftermath |= slot->aftermath;
        update_row(row, slot);
    }

    for (int stage = 0; stage < N_STAGES; stage++)
        for (BnRole role = BN_ATTACKER; role <= BN_NOBODY; role++)
            gtk_widget_set_visible(GTK_WIDGET(self->cards[stage][role]),
                                   last_rows[stage][role] != nullptr);
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        gtk_label_set_text(self->names[role], bn_battle_get_side_name(model->battle, role));
        gtk_widget_set_visible(GTK_WIDGET(self->names[role]),
                               last_rows[0][role] || last_rows[1][role]);
    }
    bool may_pursue =
        find_slot(self, "pursuit") || (model->result && model->result->pursuit.possible);
    gtk_widget_set_visible(GTK_WIDGET(self->pursuit), may_pursue);
    gtk_widget_set_visible(self->stage_heading, has_aftermath || may_pursue);
    gtk_widget_set_visible(self->waiting, !has_aftermath && !model->result);
}

static void add_cards(BnDicePage *self)
{
    /* The row indexes in the grid of dice-page.ui. */
    static const int rows[N_STAGES][BN_N_SIDES + 1] = {{3, 3, 1}, {5, 5, 6}};
    for (int stage = 0; stage < N_STAGES; stage++)
        for (BnRole role = BN_ATTACKER; role <= BN_NOBODY; role++) {
            GtkWidget *card = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                           "spacing", 6, "valign", GTK_ALIGN_START, nullptr);
            gtk_widget_add_css_class(card, "card");
            gtk_widget_add_css_class(card, "battle-card");
            self->cards[stage][role] = GTK_BOX(card);
            gtk_grid_attach(self->grid, card, role == BN_NOBODY ? 1 : 2 * (int)role,
                            rows[stage][role], 2, 1);
        }
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        self->names[role] = GTK_LABEL(bn_label_new("", "battle-name"));
        gtk_grid_attach(self->grid, GTK_WIDGET(self->names[role]), 2 * (int)role, 2, 2, 1);
    }
}

GtkWidget *bn_dice_page_new(BnBattleModel *model)
{
    BnDicePage *self = g_object_new(BN_TYPE_DICE_PAGE, nullptr);
    BnSideRef both_sides = {model, BN_NOBODY};
    self->model = model;
    add_cards(self);
    gtk_box_append(self->pursuit, bn_bound_check_button_new(both_sides, _("The victor pursues"),
                                                            &model->battle->pursue));
    gtk_box_append(self->pursuit, bn_label_new(_("with a modifier of"), nullptr));
    gtk_box_append(self->pursuit, bn_bound_int_new(both_sides, _("Pursuit modifier"),
                                                   &model->battle->pursuit_modifier,
                                                   -BN_MAX_MODIFIER, BN_MAX_MODIFIER, 0));
    bn_battle_model_subscribe(model, self, G_CALLBACK(update_dice_rows));
    return GTK_WIDGET(self);
}

static void bn_dice_page_finalize(GObject *object)
{
    BnDicePage *self = BN_DICE_PAGE(object);
    g_hash_table_unref(self->rows);
    g_clear_pointer(&self->slots, g_ptr_array_unref);
    G_OBJECT_CLASS(bn_dice_page_parent_class)->finalize(object);
}

static void bn_dice_page_class_init(BnDicePageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = bn_dice_page_finalize;
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/banneret/Banneret/battle/dice-page.ui");
    gtk_widget_class_bind_template_child(widget, BnDicePage, grid);
    gtk_widget_class_bind_template_child(widget, BnDicePage, stage_heading);
    gtk_widget_class_bind_template_child(widget, BnDicePage, waiting);
    gtk_widget_class_bind_template_child(widget, BnDicePage, pursuit);
}

static void bn_dice_page_init(BnDicePage *self)
{
    self->rows = g_hash_table_new_full(g_str_hash, g_str_equal, nullptr, free_row);
    gtk_widget_init_template(GTK_WIDGET(self));
}
