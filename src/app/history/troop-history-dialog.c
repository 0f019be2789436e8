/* A dialog that lists the changes in the troop count of an army, realm or settlement. */

#include "app/history/history.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/virtual-table.h"
#include "base/text.h"
#include "campaign/history/series.h"
#include "campaign/visibility/columns.h"

enum : int {
    DATE,
    FORCE,
    REASON,
    CHANGE,
    WOUNDED,
    DEAD,
    CAPTIVE,
    DESERTED,
    TOTAL
};

typedef struct {
    BnSession *session;
    const BnKind *kind;
    GArray *entries; /* elements are BnTroopHistoryEntry */
} DialogState;

static void dialog_state_free(gpointer data)
{
    DialogState *state = data;

    g_array_unref(state->entries);
    g_free(state);
}

static char *format_change(gint64 change)
{
    return change ? g_strdup(bn_format_signed(change).text) : nullptr;
}

/* Returns the text of a cell. Rows are in reverse order, so that the current total is directly
 * below the title. */
static char *get_cell_text(guint row, guint column, const char **colour, gpointer data)
{
    const DialogState *state = data;
    BnCampaign *campaign = bn_session_get_campaign(state->session);
    BnTroopHistoryEntry entry =
        g_array_index(state->entries, BnTroopHistoryEntry, state->entries->len - 1 - row);
    const BnMusterLine *line = bn_muster_line_get(bn_campaign_get_store(campaign), entry.line);
    if (!line)
        return nullptr;

    const gint64 changes[] = {[CHANGE] = entry.fit,
                              [WOUNDED] = entry.wounded,
                              [DEAD] = entry.dead,
                              [CAPTIVE] = entry.captive,
                              [DESERTED] = entry.deserted};
    switch (column) {
    case DATE:
        return bn_campaign_format_date(campaign, line->date);
    case FORCE:
        return bn_field_format_value(
            campaign,
            bn_kind_find_field(BN_MUSTER_LINE, state->kind == BN_REALM ? "army" : "realm"), line,
            BN_FORMAT_FOR_DISPLAY);
    case REASON:
        return g_strdup(line->reason);
    case TOTAL:
        return g_strdup(bn_format_grouped(entry.total).text);
    default:
        return format_change(changes[column]);
    }
}

static const char *const status_labels[] = {N_("Fit"), N_("Wounded"), N_("Dead"), N_("Captive"),
                                            N_("Deserted")};

static void append_row(GString *text, DialogState *state, guint row)
{
    for (guint column = DATE; column <= TOTAL; column++) {
        g_autofree char *cell = get_cell_text(row, column, nullptr, state);
        if (!cell || !*cell)
            continue;

        g_string_append(text, column == DATE ? "\n" : " · ");
        if (column >= CHANGE)
            g_string_append_printf(
                text, "%s ", column == TOTAL ? _("Men after") : _(status_labels[column - CHANGE]));
        g_string_append(text, cell);
    }
}

/* Copies the rows to the clipboard, oldest first, so that they read as a running total. */
static void on_copy_clicked(GtkButton *button, DialogState *state)
{
    GtkWidget *widget = GTK_WIDGET(button);
    g_autoptr(GString) text =
        g_string_new(gtk_window_get_title(GTK_WINDOW(gtk_widget_get_root(widget))));

    for (guint row = state->entries->len; row > 0; row--)
        append_row(text, state, row - 1);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text->str);
    adw_toast_overlay_add_toast(
        ADW_TOAST_OVERLAY(gtk_widget_get_ancestor(widget, ADW_TYPE_TOAST_OVERLAY)),
        adw_toast_new(_("Copied")));
}

static GtkWidget *build_table(DialogState *state)
{
    BnVirtualTable *table =
        bn_virtual_table_new(_("Muster roll"), GTK_SELECTION_SINGLE, get_cell_text, state);

    bn_virtual_table_add_column(table, _("Date"), 14, BN_COLUMN_DIM);
    bn_virtual_table_add_column(table, state->kind == BN_REALM ? _("Army") : _("Owner"),
                                state->kind == BN_REALM ? 20 : 12, 0);
    bn_virtual_table_add_column(table, _("Reason"), 18, BN_COLUMN_EXPAND);
    for (gsize i = 0; i < G_N_ELEMENTS(status_labels); i++)
        bn_virtual_table_add_column(table, _(status_labels[i]), 6,
                                    BN_COLUMN_NUMERIC | (i ? BN_COLUMN_DIM : 0));
    bn_virtual_table_add_column(table, _("Men after"), 7, BN_COLUMN_NUMERIC);
    bn_virtual_table_set_row_count(table, state->entries->len);
    gtk_widget_set_vexpand(GTK_WIDGET(table), true);
    g_object_set_data_full(G_OBJECT(table), "sheet", state, dialog_state_free);
    return GTK_WIDGET(table);
}

void bn_show_troop_history(BnSession *session)
{
    const BnKind *kind = bn_session_get_selected_kind(session);
    BnId id = bn_session_get_selected_id(session);
    g_autoptr(GArray) entries =
        bn_compute_troop_history(bn_session_get_campaign(session), kind, id);

    if (!entries->len) {
        bn_session_show_text_toast(session, _("The muster roll shows no men there"));
        return;
    }

    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(BN_HISTORY_UI("reckoning"));
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    gint64 men = g_array_index(entries, BnTroopHistoryEntry, entries->len - 1).total;
    g_autofree char *title =
        g_strdup_printf(bn_plural("%s: Why %s Man?", "%s: Why %s Men?", men),
                        bn_store_get_record_name(bn_session_get_store(session), kind, id),
                        bn_format_grouped(men).text);
    DialogState *state = g_new(DialogState, 1);

    *state = (DialogState){session, kind, g_steal_pointer(&entries)};
    g_signal_connect(gtk_builder_get_object(builder, "copy"), "clicked",
                     G_CALLBACK(on_copy_clicked), state);
    gtk_window_set_title(window, title);
    gtk_box_append(GTK_BOX(gtk_builder_get_object(builder, "body")), build_table(state));
    bn_dialog_attach(window, bn_session_get_window(session));
    gtk_window_present(window);
}
