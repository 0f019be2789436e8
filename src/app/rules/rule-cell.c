#include "app/rules/rule-cell.h"

#include "app/widgets/accessibility.h"
#include "app/widgets/number-field.h"
#include "app/widgets/tooltip.h"
#include "base/i18n.h"
#include "base/text.h"
#include "campaign/core/distance.h"
#include "exchange/house-rules.h"
#include "xml/ruleset-xml.h"

typedef struct {
    BnRuleCellSpec spec;
    GtkWidget *control; /* the focusable widget */
    bool invalid;
} Cell;

/* Returns the untranslated label of `field` in miles, or nullptr if it is not a distance. */
static const char *find_miles_label(const BnRuleField *field)
{
    static const char *const labels[][2] = {
        {"foot-km", N_("On foot (miles a day)")},
        {"mounted-km", N_("Mounted (miles a day)")},
        {"ship-km", N_("By ship (miles a day)")},
        {"unmapped-km", N_("Between neighbours with no shapes (miles)")},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(labels); i++)
        if (g_str_equal(field->name, labels[i][0]))
            return labels[i][1];
    return nullptr;
}

const char *bn_rule_field_get_label(const BnRuleField *field, bool uses_miles)
{
    return _(uses_miles && find_miles_label(field) ? find_miles_label(field) : field->label);
}

static void store_value(Cell *cell, int value)
{
    *bn_rule_get_number_pointer(cell->spec.row, cell->spec.field) = value;
    cell->spec.changed(cell->spec.data);
}

static void on_number_changed(BnNumberField *field, Cell *cell)
{
    cell->invalid = !bn_number_field_try_get_value(field, nullptr);
    store_value(cell, (int)bn_number_field_get_value(field));
}

static void on_flag_toggled(GtkCheckButton *button, Cell *cell)
{
    store_value(cell, gtk_check_button_get_active(button));
}

static void on_choice_selected(GtkDropDown *choice, GParamSpec *selected, Cell *cell)
{
    store_value(cell, (int)gtk_drop_down_get_selected(choice));
}

static void on_text_changed(GtkEditable *entry, Cell *cell)
{
    const BnRuleCellSpec *spec = &cell->spec;
    g_autoptr(GError) error = nullptr;

    cell->invalid = !bn_rule_set_text(spec->row, spec->field, gtk_editable_get_text(entry), &error);
    bn_error_label_set_message(gtk_widget_get_next_sibling(cell->control), cell->control,
                               error ? error->message : nullptr);
    if (spec->derives_key)
        bn_vocabulary_entry_derive_key(spec->row);
    spec->changed(spec->data);
}

static GtkWidget *create_number_control(Cell *cell, int value)
{
    const BnRuleField *field = cell->spec.field;
    BnNumberField *number = bn_number_field_new(_(field->label), field->min, field->max);

    if (cell->spec.uses_miles && find_miles_label(field))
        bn_number_field_set_format(number, &bn_km_as_miles_format);
    if (field->type == BN_RULE_BOUND)
        bn_number_field_allow_empty(number, field->open, _("any"));
    bn_number_field_set_value(number, value);
    cell->control = GTK_WIDGET(bn_number_field_get_entry(number));
    int width_chars = field->max > 100000 ? 9 : 5;
    g_object_set(cell->control, "width-chars", width_chars, "max-width-chars", width_chars,
                 "halign", GTK_ALIGN_START, nullptr);
    g_signal_connect(number, "changed", G_CALLBACK(on_number_changed), cell);
    return GTK_WIDGET(number);
}

static GtkWidget *create_flag_control(Cell *cell, int value)
{
    cell->control =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "active", value, "valign", GTK_ALIGN_CENTER, nullptr);
    g_signal_connect(cell->control, "toggled", G_CALLBACK(on_flag_toggled), cell);
    return cell->control;
}

static GtkWidget *create_choice_control(Cell *cell, int value)
{
    const BnRuleField *field = cell->spec.field;
    GtkStringList *labels = gtk_string_list_new(nullptr);

    for (int i = 0; i <= field->max; i++)
        gtk_string_list_append(labels, bn_choices_get_label(field->choices, i));
    cell->control = gtk_drop_down_new(G_LIST_MODEL(labels), nullptr);
    g_object_set(cell->control, "selected", value, "width-request", 170, "valign", GTK_ALIGN_CENTER,
                 nullptr);
    g_signal_connect(cell->control, "notify::selected", G_CALLBACK(on_choice_selected), cell);
    return cell->control;
}

/* Creates an entry for a text field. An empty value means the built-in name in the user's language,
 * which the entry shows as its placeholder. */
static GtkWidget *create_text_control(Cell *cell)
{
    const BnRuleCellSpec *spec = &cell->spec;
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    const char *fallback = bn_ruleset_get_currency(bn_ruleset_get_default());
    BnVocabularyEntry unlabeled_row;

    if (spec->table->shape == BN_RULES_KEYED) {
        unlabeled_row = *(BnVocabularyEntry *)spec->row;
        *unlabeled_row.label = '\0';
        fallback = spec->derives_key ? "" : bn_vocabulary_entry_get_label(&unlabeled_row);
    }
    cell->control = g_object_new(GTK_TYPE_ENTRY, "text", bn_rule_get_text(spec->row, spec->field),
                                 "placeholder-text", fallback, "width-chars", 12, "max-width-chars",
                                 20, nullptr);
    gtk_widget_set_valign(box, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(box), cell->control);
    gtk_box_append(GTK_BOX(box), bn_error_label_new());
    g_signal_connect(cell->control, "changed", G_CALLBACK(on_text_changed), cell);
    return box;
}

static GtkWidget *create_control(Cell *cell)
{
    const BnRuleField *field = cell->spec.field;

    switch (field->type) {
    case BN_RULE_KEY:
        cell->control =
            g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, nullptr);
        gtk_widget_add_css_class(cell->control, "rule-key");
        return cell->control;
    case BN_RULE_TEXT:
        return create_text_control(cell);
    case BN_RULE_FLAG:
        return create_flag_control(cell, *bn_rule_get_number_pointer(cell->spec.row, field));
    case BN_RULE_CHOICE:
        return create_choice_control(cell, *bn_rule_get_number_pointer(cell->spec.row, field));
    default:
        return create_number_control(cell, *bn_rule_get_number_pointer(cell->spec.row, field));
    }
}

GtkWidget *bn_rule_cell_new(const BnRuleCellSpec *spec)
{
    Cell *cell = g_new0(Cell, 1);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);

    cell->spec = *spec;
    gtk_box_append(GTK_BOX(box), create_control(cell));
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "width-request", 14, nullptr));
    gtk_widget_add_css_class(gtk_widget_get_last_child(box), "rule-mark");
    g_object_set_data_full(G_OBJECT(box), "cell", cell, g_free);
    return box;
}

static char *describe_house_rule(const void *row, const BnRuleField *field)
{
    if (!row || bn_rule_is_text(field))
        return g_strdup(_("A house rule"));

    g_autofree char *default_text =
        find_miles_label(field)
            ? g_strdup_printf(_("%s km"),
                              bn_format_grouped(*bn_rule_get_number_pointer(row, field)).text)
            : bn_rule_format_value(row, field);
    return g_strdup_printf(_("A house rule; the standard is %s"), default_text);
}

static void update_indicator(GtkWidget *box, const BnRuleCellSpec *spec)
{
    GtkWidget *indicator = gtk_widget_get_last_child(box);
    const void *default_row =
        bn_rule_find_matching_row(bn_ruleset_get_default(), spec->table, spec->row);
    bool changed = !default_row || !bn_rule_cells_equal(default_row, spec->row, spec->field);
    bool is_application_default =
        !changed && bn_rule_is_application_default(spec->table, spec->row, spec->field);
    g_autofree char *description = nullptr;

    if (changed)
        description = describe_house_rule(default_row, spec->field);
    else if (is_application_default)
        description = g_strdup(_("Banneret’s default; the published rules give no value"));
    gtk_label_set_text(GTK_LABEL(indicator), changed ? "●" : is_application_default ? "◇" : "");
    bn_set_tooltip(box, description);
    bn_accessible_set_name(indicator, description ? description : "");
}

bool bn_rule_cell_refresh(GtkWidget *box)
{
    const Cell *cell = g_object_get_data(G_OBJECT(box), "cell");
    const BnRuleCellSpec *spec = &cell->spec;

    if (spec->field->type == BN_RULE_KEY) {
        gtk_label_set_text(GTK_LABEL(cell->control), bn_rule_get_text(spec->row, spec->field));
        return true;
    }

    const char *label = bn_rule_field_get_label(spec->field, spec->uses_miles);
    g_autofree char *row_name = bn_rule_format_row_name(spec->table, spec->row, spec->index);
    g_autofree char *accessible_name =
        spec->table->shape == BN_RULES_SINGLE
            ? g_strdup_printf("%s: %s", _(spec->table->title), label)
            : g_strdup_printf("%s, %s: %s", _(spec->table->title), row_name, label);
    bn_accessible_set_name(cell->control, accessible_name);
    update_indicator(box, spec);
    return !cell->invalid;
}
