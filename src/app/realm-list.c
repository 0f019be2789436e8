#include "app/realm-list.h"

#include "app/forms/change-subscription.h"
#include "app/widgets/text-match.h"
#include "app/widgets/virtual-table.h"
#include "base/text.h"
#include "campaign/core/army-units.h"
#include "campaign/visibility/columns.h"

typedef struct {
    BnId id;
    gint64 men;
    guint county_count;
    char *name_key;
} RealmRow;

typedef struct {
    BnSession *session;
    BnVirtualTable *table;
    GArray *rows;
    GtkLabel *heading; /* of the column of troops; nullable */
} RealmList;

static void realm_row_clear(gpointer realm_row)
{
    g_free(((RealmRow *)realm_row)->name_key);
}

/* Orders by men, then by county count, both descending, then by name. */
static int compare_realm_rows(gconstpointer first, gconstpointer second)
{
    const RealmRow *a = first;
    const RealmRow *b = second;
    if (a->men != b->men)
        return a->men > b->men ? -1 : 1;
    if (a->county_count != b->county_count)
        return a->county_count > b->county_count ? -1 : 1;
    return bn_search_key_compare(a->name_key, b->name_key);
}

static char *get_cell_text(guint row, guint column, const char **colour, gpointer data)
{
    const RealmList *self = data;
    const RealmRow *realm_row = &g_array_index(self->rows, RealmRow, row);
    const BnRealm *realm = bn_realm_get(bn_session_get_store(self->session), realm_row->id);
    if (!realm)
        return nullptr;
    *colour = realm->colour;
    if (column == 0)
        return g_strdup(realm->name);
    if (!bn_are_realm_forces_known(bn_session_get_campaign(self->session), realm->id))
        return g_strdup("?");
    if (realm_row->men && bn_campaign_counts_units(bn_session_get_campaign(self->session)))
        return g_strdup(bn_format_grouped(
                            bn_realm_count_units(bn_session_get_campaign(self->session), realm->id))
                            .text);
    return realm_row->men ? g_strdup(bn_format_grouped(realm_row->men).text) : nullptr;
}

static void show_selection(gpointer data)
{
    const RealmList *self = data;
    BnId id = bn_session_get_selected_kind(self->session) == BN_REALM
                  ? bn_session_get_selected_id(self->session)
                  : 0;
    guint row = 0;
    while (row < self->rows->len && g_array_index(self->rows, RealmRow, row).id != id)
        row++;
    bn_virtual_table_select_row(self->table,
                                row < self->rows->len ? row : GTK_INVALID_LIST_POSITION);
}

static void update_heading(const RealmList *self)
{
    if (self->heading)
        gtk_label_set_text(self->heading,
                           bn_campaign_counts_units(bn_session_get_campaign(self->session))
                               ? _("Units")
                               : _("Men"));
}

static void reload_rows(gpointer data)
{
    RealmList *self = data;
    BnStore *store = bn_session_get_store(self->session);
    update_heading(self);
    g_array_set_size(self->rows, 0);
    BN_FOREACH (BnRealm, realm, bn_store_list_all(store, BN_REALM)) {
        RealmRow realm_row = {realm->id, 0,
                              bn_store_count_linked(store, BN_COUNTY, "realm", realm->id),
                              bn_search_key_from_text(realm->name)};
        BN_FOREACH (BnContingent, contingent,
                    bn_store_list_linked(store, BN_CONTINGENT, "realm", realm->id))
            realm_row.men += contingent->men;
        g_array_append_val(self->rows, realm_row);
    }
    g_array_sort(self->rows, compare_realm_rows);
    bn_virtual_table_set_row_count_incrementally(self->table, self->rows->len);
}

static void on_row_activated(const RealmList *self, guint row)
{
    BnId id = g_array_index(self->rows, RealmRow, row).id;
    if (bn_session_get_selected_kind(self->session) == BN_REALM &&
        bn_session_get_selected_id(self->session) == id)
        bn_session_reveal_record(self->session, BN_REALM, id);
    else
        bn_session_select_record(self->session, BN_REALM, id);
}

static void realm_list_free(gpointer data)
{
    g_array_unref(((RealmList *)data)->rows);
    g_free(data);
}

GtkWidget *bn_realm_list_new(BnSession *session)
{
    RealmList *self = g_new(RealmList, 1);
    *self = (RealmList){
        session,
        bn_virtual_table_new(_("Realms and their men"), GTK_SELECTION_SINGLE, get_cell_text, self),
        .rows = g_array_new(false, false, sizeof(RealmRow))};
    g_array_set_clear_func(self->rows, realm_row_clear);
    g_object_set_data_full(G_OBJECT(self->table), "realm-list", self, realm_list_free);
    bn_virtual_table_add_column(self->table, nullptr, 6, BN_COLUMN_SWATCH | BN_COLUMN_EXPAND);
    bn_virtual_table_add_column(self->table, nullptr, 8, BN_COLUMN_NUMERIC | BN_COLUMN_DIM);
    bn_virtual_table_use_list_style(self->table);
    g_signal_connect_swapped(self->table, "row-activated", G_CALLBACK(on_row_activated), self);
    bn_subscribe_to_changes(
        self->table, session,
        BN_KINDS(BN_REALM, BN_COUNTY, BN_CONTINGENT, BN_SETTINGS, BN_HOUSE_RULES), reload_rows,
        self);
    bn_subscribe_to_selection(self->table, session, show_selection, self);
    return GTK_WIDGET(self->table);
}

void bn_realm_list_set_heading(GtkWidget *list, GtkLabel *heading)
{
    RealmList *self = g_object_get_data(G_OBJECT(list), "realm-list");
    self->heading = heading;
    update_heading(self);
}
