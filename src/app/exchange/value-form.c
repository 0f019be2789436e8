#include "app/exchange/value-form.h"

#include "app/widgets/accessibility.h"
#include "app/widgets/option-row.h"
#include "base/text.h"
#include "exchange/tables/cells.h"

static constexpr guint MAX_ROWS = 200;

/* One row. Its drop-down lists "Use the default", then `keys`, then, for a ruleset term, "Add to
 * the house rules". */
typedef struct {
    BnUnknownValue value; /* a copy, because a worker thread may be using the mapper */
    GPtrArray *keys;      /* interned strings */
    GtkDropDown *drop_down;
    guint applied_index;
} ValueRow;

struct _BnValueForm {
    AdwPreferencesGroup parent;
    GPtrArray *rows; /* elements are ValueRow * */
};

G_DEFINE_FINAL_TYPE(BnValueForm, bn_value_form, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

static void free_row(gpointer data)
{
    ValueRow *row = data;
    g_free(row->value.text);
    g_ptr_array_unref(row->keys);
    g_free(row);
}

static void emit_changed(BnValueForm *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void add_row(BnValueForm *self, const BnUnknownValue *value, const BnRuleset *rules)
{
    g_autoptr(GArray) choices = bn_value_domain_list_choices(value->domain, rules);
    GtkStringList *labels = gtk_string_list_new((const char *[]){_("Use the default"), nullptr});
    ValueRow *row = g_new(ValueRow, 1);

    *row = (ValueRow){*value, g_ptr_array_new(), nullptr, 0};
    row->value.text = g_strdup(value->text);
    for (guint i = 0; i < choices->len; i++) {
        const BnChoice *choice = &g_array_index(choices, BnChoice, i);
        gtk_string_list_append(labels, choice->label);
        g_ptr_array_add(row->keys, (gpointer)g_intern_string(choice->key));
        if (g_strcmp0(choice->key, value->key) == 0)
            row->applied_index = i + 1;
    }
    if (!value->domain.choice_field)
        gtk_string_list_append(labels, _("Add to the house rules"));
    if (value->origin == BN_VALUE_ADDED)
        row->applied_index = choices->len + 1;

    g_autofree char *title = bn_cell_truncate(value->text);
    /* Translators: what a value is, and how often a file has it, as in "Ranks, 3 times". */
    g_autofree char *subtitle = g_strdup_printf(
        bn_plural("%s, %s time", "%s, %s times", value->count),
        bn_value_domain_get_title(value->domain), bn_format_grouped(value->count).text);
    row->drop_down = GTK_DROP_DOWN(gtk_drop_down_new(G_LIST_MODEL(labels), nullptr));
    gtk_drop_down_set_selected(row->drop_down, row->applied_index);
    gtk_widget_set_size_request(GTK_WIDGET(row->drop_down), 190, -1);
    bn_accessible_set_name(row->drop_down, title);
    g_signal_connect_object(row->drop_down, "notify::selected", G_CALLBACK(emit_changed), self,
                            G_CONNECT_SWAPPED);
    bn_option_row_add(ADW_PREFERENCES_GROUP(self), title, subtitle, GTK_WIDGET(row->drop_down));
    g_ptr_array_add(self->rows, row);
}

static bool has_same_values(const BnValueForm *self, const GPtrArray *values)
{
    if (self->rows->len != MIN(values->len, MAX_ROWS))
        return false;
    for (guint i = 0; i < self->rows->len; i++) {
        const BnUnknownValue *displayed = &((const ValueRow *)self->rows->pdata[i])->value;
        const BnUnknownValue *value = values->pdata[i];
        if (!g_str_equal(displayed->text, value->text) || displayed->count != value->count ||
            bn_value_domain_get_name(displayed->domain) != bn_value_domain_get_name(value->domain))
            return false;
    }
    return true;
}

void bn_value_form_show_values(BnValueForm *self, const BnValueMapper *mapper,
                               const BnRuleset *rules)
{
    const GPtrArray *values = bn_value_mapper_get_unknown_values(mapper);

    /* Do not rebuild unchanged rows, which would lose the keyboard focus. */
    if (has_same_values(self, values))
        return;
    for (guint i = 0; i < self->rows->len; i++) {
        GtkWidget *drop_down = GTK_WIDGET(((ValueRow *)self->rows->pdata[i])->drop_down);
        adw_preferences_group_remove(ADW_PREFERENCES_GROUP(self),
                                     gtk_widget_get_ancestor(drop_down, GTK_TYPE_LIST_BOX_ROW));
    }
    g_ptr_array_set_size(self->rows, 0);
    for (guint i = 0; i < MIN(values->len, MAX_ROWS); i++)
        add_row(self, values->pdata[i], rules);
    gtk_widget_set_visible(GTK_WIDGET(self), values->len > 0);
}

void bn_value_form_apply_choices(BnValueForm *self, BnValueMapper *mapper)
{
    for (guint i = 0; i < self->rows->len; i++) {
        ValueRow *row = self->rows->pdata[i];
        guint index = gtk_drop_down_get_selected(row->drop_down);
        if (index == row->applied_index)
            continue;
        row->applied_index = index;
        if (index > row->keys->len)
            bn_value_mapper_choose_addition(mapper, &row->value);
        else
            bn_value_mapper_choose_key(mapper, &row->value,
                                       index ? row->keys->pdata[index - 1] : nullptr);
    }
}

BnValueForm *bn_value_form_new(void)
{
    return g_object_new(BN_TYPE_VALUE_FORM, "title", _("Unknown Values"), "description",
                        _("The campaign remembers your choices for the next import."), "visible",
                        false, nullptr);
}

static void bn_value_form_finalize(GObject *object)
{
    g_ptr_array_unref(BN_VALUE_FORM(object)->rows);
    G_OBJECT_CLASS(bn_value_form_parent_class)->finalize(object);
}

static void bn_value_form_class_init(BnValueFormClass *class)
{
    G_OBJECT_CLASS(class)->finalize = bn_value_form_finalize;
    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0,
                                  nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
}

static void bn_value_form_init(BnValueForm *self)
{
    self->rows = g_ptr_array_new_with_free_func(free_row);
}
