#include "app/war/table-roll-list.h"

#include "app/war/box-children.h"
#include "app/widgets/number-field.h"
#include "app/widgets/summary.h"
#include "campaign/procedures/table-roller.h"
#include "commands/record-fields.h"

/* The value of an empty entry. */
constexpr gint64 NOT_TYPED = G_MININT64;
#define ROW_KEY "table-roll-row"

struct _BnTableRollList {
    GtkBox parent;
    GtkWidget *rows;
    /* Maps BnTableRoll.event to gint64 *. A result outlives its row, which may leave the preview.
     */
    GHashTable *typed_results;
};

typedef struct {
    char *event;
    GtkWidget *title, *outcome;
    BnNumberField *result;
} Row;

G_DEFINE_FINAL_TYPE(BnTableRollList, bn_table_roll_list, GTK_TYPE_BOX)

static void free_row(gpointer row)
{
    g_free(((Row *)row)->event);
    g_free(row);
}

static Row *get_row(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), ROW_KEY);
}

static void emit_changed(BnTableRollList *self)
{
    g_signal_emit_by_name(self, "changed");
}

/* `title` names the roll and its date. */
static GtkWidget *append_row(BnTableRollList *self, const char *event, const char *title)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, nullptr);
    const gint64 *typed_result = g_hash_table_lookup(self->typed_results, event);
    Row row = {g_strdup(event), bn_paragraph_new(title, "dim-label"), bn_paragraph_new("", nullptr),
               bn_number_field_new(title, -BN_MAX_TABLE_RESULT, BN_MAX_TABLE_RESULT)};

    bn_number_field_allow_empty(row.result, NOT_TYPED, _("Roll"));
    if (typed_result)
        bn_number_field_set_value(row.result, *typed_result);
    g_object_set(bn_number_field_get_entry(row.result), "width-chars", 5, "max-width-chars", 5,
                 nullptr);
    gtk_widget_set_valign(GTK_WIDGET(row.result), GTK_ALIGN_CENTER);
    gtk_widget_set_hexpand(row.outcome, true);
    g_signal_connect_swapped(row.result, "changed", G_CALLBACK(emit_changed), self);
    gtk_grid_attach(GTK_GRID(grid), row.title, 0, 0, 1, 1);
    gtk_grid_attach(GTK_GRID(grid), row.outcome, 0, 1, 1, 1);
    gtk_grid_attach(GTK_GRID(grid), GTK_WIDGET(row.result), 1, 0, 1, 2);
    g_object_set_data_full(G_OBJECT(grid), ROW_KEY, g_memdup2(&row, sizeof row), free_row);
    gtk_box_append(GTK_BOX(self->rows), grid);
    return grid;
}

void bn_table_roll_list_update(BnTableRollList *self, BnCampaign *campaign, const GArray *rolls,
                               guint max_count, GHashTable *shown_messages)
{
    /* A roll affects only later rolls, so the row being edited is among those that are reused. */
    GtkWidget *widget = gtk_widget_get_first_child(self->rows);

    for (guint i = 0; i < MIN(rolls->len, max_count); i++) {
        const BnTableRoll *roll = &g_array_index(rolls, BnTableRoll, i);
        g_autofree char *date = bn_campaign_format_date(campaign, roll->day);
        g_autofree char *title = g_strconcat(date, " · ", roll->title, nullptr);
        g_autofree char *outcome = g_strconcat(roll->dice, ": ", roll->outcome, nullptr);

        if (!widget || !g_str_equal(get_row(widget)->event, roll->event) ||
            !g_str_equal(gtk_label_get_text(GTK_LABEL(get_row(widget)->title)), title)) {
            bn_box_remove_from(self->rows, widget);
            widget = append_row(self, roll->event, title);
        }
        gtk_label_set_text(GTK_LABEL(get_row(widget)->outcome), outcome);
        gtk_entry_set_placeholder_text(bn_number_field_get_entry(get_row(widget)->result),
                                       bn_format_plain(roll->result).text);
        if (roll->message)
            g_hash_table_add(shown_messages, g_strdup(roll->message));
        widget = gtk_widget_get_next_sibling(widget);
    }
    bn_box_remove_from(self->rows, widget);
    gtk_widget_set_visible(GTK_WIDGET(self), rolls->len > 0);
}

bool bn_table_roll_list_collect(BnTableRollList *self, BnInvocation *invocation)
{
    bool is_valid = true;
    GHashTableIter iterator;
    gpointer event, typed_result;

    for (GtkWidget *widget = gtk_widget_get_first_child(self->rows); widget;
         widget = gtk_widget_get_next_sibling(widget)) {
        const Row *row = get_row(widget);
        gint64 result = NOT_TYPED;

        is_valid &= bn_number_field_try_get_value(row->result, &result);
        if (result == NOT_TYPED)
            g_hash_table_remove(self->typed_results, row->event);
        else
            g_hash_table_insert(self->typed_results, g_strdup(row->event),
                                g_memdup2(&result, sizeof result));
    }
    bn_invocation_unset(invocation, "table-roll");
    g_hash_table_iter_init(&iterator, self->typed_results);
    while (g_hash_table_iter_next(&iterator, &event, &typed_result))
        bn_invocation_append_assignment(invocation, "table-roll", event,
                                        bn_format_plain(*(gint64 *)typed_result).text);
    return is_valid;
}

BnTableRollList *bn_table_roll_list_new(void)
{
    return g_object_new(BN_TYPE_TABLE_ROLL_LIST, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                        8, "visible", false, nullptr);
}

static void bn_table_roll_list_finalize(GObject *object)
{
    g_hash_table_unref(BN_TABLE_ROLL_LIST(object)->typed_results);
    G_OBJECT_CLASS(bn_table_roll_list_parent_class)->finalize(object);
}

static void bn_table_roll_list_class_init(BnTableRollListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = bn_table_roll_list_finalize;
    g_signal_new("changed", BN_TYPE_TABLE_ROLL_LIST, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                 nullptr, G_TYPE_NONE, 0);
}

static void bn_table_roll_list_init(BnTableRollList *self)
{
    self->typed_results = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    self->rows = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    gtk_box_append(GTK_BOX(self), bn_label_new(_("Random tables"), "heading"));
    gtk_box_append(GTK_BOX(self), self->rows);
}
