#include "app/rules/rule-card.h"

#include "app/rules/rule-cell.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/number-field.h"
#include "base/i18n.h"
#include "exchange/house-rules.h"
#include "xml/ruleset-xml.h"

struct _BnRuleCard {
    GtkBox parent;
    GtkLabel *title;
    GtkLabel *help;
    GtkGrid *grid;
    GtkWidget *reset;
    GtkWidget *add;
    GtkWidget *problem;

    BnRuleset *rules;
    const BnRuleset *saved_rules;
    const BnRuleTable *table;
    GPtrArray *cells;
    bool uses_miles;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(BnRuleCard, bn_rule_card, GTK_TYPE_BOX)

static void refresh_card(BnRuleCard *self)
{
    g_autoptr(GError) error = nullptr;
    g_autofree char *message = nullptr;
    bool all_valid = true;

    for (guint i = 0; i < self->cells->len; i++)
        all_valid &= bn_rule_cell_refresh(self->cells->pdata[i]);
    if (!all_valid)
        message = g_strdup_printf(_("%s: a value is missing or wrong"), _(self->table->title));
    else if (!bn_rule_table_check(self->rules, self->table, nullptr, &error))
        message = g_strdup(error->message);
    bn_error_label_set_message(self->problem, nullptr, message);

    gtk_widget_action_set_enabled(
        GTK_WIDGET(self), "card.reset",
        !all_valid || !bn_rule_table_equal(self->rules, bn_ruleset_get_default(), self->table));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "card.add",
                                  bn_rule_count_rows(self->rules, self->table) < BN_MAX_ROWS);
}

static void on_cell_changed(gpointer self)
{
    refresh_card(self);
    g_signal_emit(self, changed_signal, 0);
}

static void attach_cell(BnRuleCard *self, int index, const BnRuleField *field, int column,
                        int grid_row)
{
    void *row = bn_rule_get_row(self->rules, self->table, index);
    bool is_new = self->table->shape == BN_RULES_KEYED &&
                  !bn_rule_find_matching_row(self->saved_rules, self->table, row) &&
                  !bn_rule_find_matching_row(bn_ruleset_get_default(), self->table, row);
    GtkWidget *cell = bn_rule_cell_new(&(BnRuleCellSpec){self->table, field, row, index, is_new,
                                                         on_cell_changed, self, self->uses_miles});

    if (self->table->shape == BN_RULES_SINGLE)
        gtk_widget_set_halign(cell, GTK_ALIGN_END);
    g_ptr_array_add(self->cells, cell);
    gtk_grid_attach(self->grid, cell, column, grid_row, 1, 1);
}

static GtkWidget *create_field_label(const BnRuleCard *self, const BnRuleField *field)
{
    return g_object_new(GTK_TYPE_LABEL, "label", bn_rule_field_get_label(field, self->uses_miles),
                        "xalign", 0.0, "wrap", true, nullptr);
}

static void populate_single_row(BnRuleCard *self)
{
    for (int i = 0; self->table->fields[i].name; i++) {
        GtkWidget *label = create_field_label(self, &self->table->fields[i]);
        gtk_widget_set_hexpand(label, true);
        gtk_grid_attach(self->grid, label, 0, i, 1, 1);
        attach_cell(self, 0, &self->table->fields[i], 1, i);
    }
}

static GtkWidget *create_remove_button(BnRuleCard *self, int index)
{
    g_autofree char *row_name = bn_rule_format_row_name(
        self->table, bn_rule_get_row(self->rules, self->table, index), index);
    g_autofree char *accessible_name =
        g_strdup_printf(_("Remove %s from %s"), row_name, _(self->table->title));
    GtkWidget *button = bn_icon_button_new("user-trash-symbolic", accessible_name);

    g_object_set(button, "hexpand", true, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_CENTER,
                 nullptr);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", index);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "card.remove");
    return button;
}

static void populate_rows(BnRuleCard *self)
{
    const BnRuleField *fields = self->table->fields;
    int column_count = 0;

    for (; fields[column_count].name; column_count++) {
        GtkWidget *heading = create_field_label(self, &fields[column_count]);
        g_object_set(heading, "max-width-chars", 12, "yalign", 1.0, nullptr);
        gtk_widget_add_css_class(heading, "rule-heading");
        gtk_grid_attach(self->grid, heading, column_count, 0, 1, 1);
    }
    for (int i = 0; i < bn_rule_count_rows(self->rules, self->table); i++) {
        for (int column = 0; column < column_count; column++)
            attach_cell(self, i, &fields[column], column, i + 1);
        gtk_grid_attach(self->grid, create_remove_button(self, i), column_count, i + 1, 1, 1);
    }
}

static void rebuild_grid(BnRuleCard *self)
{
    g_ptr_array_set_size(self->cells, 0);
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self->grid)));)
        gtk_grid_remove(self->grid, child);
    (self->table->shape == BN_RULES_SINGLE ? populate_single_row : populate_rows)(self);
    refresh_card(self);
}

/* Rebuilds the grid and emits "changed". Rebuilding destroys the focused control, so the focus
 * moves to row `index`, or to the last row if `index` is out of range. */
static void rebuild_and_focus_row(BnRuleCard *self, int index)
{
    rebuild_grid(self);

    GtkWidget *cell =
        self->table->shape == BN_RULES_SINGLE
            ? gtk_grid_get_child_at(self->grid, 1, 0)
            : gtk_grid_get_child_at(self->grid, 0,
                                    MIN(index + 1, bn_rule_count_rows(self->rules, self->table)));
    if (!gtk_widget_child_focus(cell, GTK_DIR_TAB_FORWARD))
        gtk_widget_grab_focus(self->add);
    g_signal_emit(self, changed_signal, 0);
}

static void reset_table(GtkWidget *widget, const char *action, GVariant *parameter)
{
    BnRuleCard *self = BN_RULE_CARD(widget);

    bn_rule_table_copy(self->rules, bn_ruleset_get_default(), self->table);
    rebuild_and_focus_row(self, 0);
}

static void add_row(GtkWidget *widget, const char *action, GVariant *parameter)
{
    BnRuleCard *self = BN_RULE_CARD(widget);

    if (self->table->shape == BN_RULES_BANDED)
        bn_rule_split_row(self->rules, self->table);
    else
        bn_rule_add_row(self->rules, self->table);
    rebuild_and_focus_row(self, BN_MAX_ROWS);
}

static void remove_row(GtkWidget *widget, const char *action, GVariant *parameter)
{
    BnRuleCard *self = BN_RULE_CARD(widget);
    int index = g_variant_get_int32(parameter);

    bn_rule_remove_row(self->rules, self->table, index);
    rebuild_and_focus_row(self, index);
}

static void bn_rule_card_finalize(GObject *object)
{
    g_ptr_array_unref(BN_RULE_CARD(object)->cells);
    G_OBJECT_CLASS(bn_rule_card_parent_class)->finalize(object);
}

static void bn_rule_card_class_init(BnRuleCardClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = bn_rule_card_finalize;
    changed_signal = g_signal_new("changed", BN_TYPE_RULE_CARD, G_SIGNAL_RUN_LAST, 0, nullptr,
                                  nullptr, nullptr, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/banneret/Banneret/rules/rule-card.ui");
    gtk_widget_class_bind_template_child(widget, BnRuleCard, title);
    gtk_widget_class_bind_template_child(widget, BnRuleCard, help);
    gtk_widget_class_bind_template_child(widget, BnRuleCard, grid);
    gtk_widget_class_bind_template_child(widget, BnRuleCard, reset);
    gtk_widget_class_bind_template_child(widget, BnRuleCard, add);
    gtk_widget_class_bind_template_child(widget, BnRuleCard, problem);
    gtk_widget_class_install_action(widget, "card.reset", nullptr, reset_table);
    gtk_widget_class_install_action(widget, "card.add", nullptr, add_row);
    gtk_widget_class_install_action(widget, "card.remove", "i", remove_row);
}

static void bn_rule_card_init(BnRuleCard *self)
{
    self->cells = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}

BnRuleCard *bn_rule_card_new(BnRuleset *rules, const BnRuleset *saved_rules,
                             const BnRuleTable *table, bool uses_miles)
{
    BnRuleCard *self = g_object_new(BN_TYPE_RULE_CARD, nullptr);
    g_autofree char *reset_name = g_strdup_printf(_("Reset %s"), _(table->title));
    g_autofree char *add_name = g_strdup_printf(_("Add a row to %s"), _(table->title));

    self->rules = rules;
    self->saved_rules = saved_rules;
    self->table = table;
    self->uses_miles = uses_miles;
    gtk_label_set_text(self->title, _(table->title));
    g_object_set(self->help, "label", table->help ? _(table->help) : "", "visible",
                 table->help != nullptr, nullptr);
    bn_accessible_set_name(self->reset, reset_name);
    bn_accessible_set_name(self->add, add_name);
    gtk_widget_set_visible(self->add, table->shape != BN_RULES_SINGLE);
    rebuild_grid(self);
    return self;
}

const char *bn_rule_card_get_error_message(BnRuleCard *self)
{
    const char *text = gtk_label_get_text(GTK_LABEL(self->problem));
    return *text ? text : nullptr;
}
