#include "app/forms/picker.h"

#include "app/forms/change-subscription.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"
#include "app/widgets/swatch.h"
#include "app/widgets/text-match.h"
#include "app/widgets/virtual-table.h"
#include "campaign/visibility/columns.h"

typedef struct {
    BnId id;
    char *key;
    BnId settlement; /* the settlement whose name is the key of this county option, or 0 */
} Option;

struct _BnPicker {
    AdwBin parent;
    BnSession *session;
    const BnKind *kind;
    char *name;
    char *none_label;
    char *prompt;
    BnRecordFilter filter;
    gpointer filter_data;
    BnId id;
    GArray *options;         /* Option, sorted; loaded when the list opens */
    GArray *visible_options; /* Option; each `key` is borrowed from `options` */
    GtkWidget *button, *swatch, *label, *search, *no_match_label;
    bool has_settlement_options; /* true if no settlement options remain to be loaded */
    BnVirtualTable *grid;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE(BnPicker, bn_picker, ADW_TYPE_BIN)

static char *get_title(BnPicker *self, BnId id)
{
    if (id && bn_store_get(bn_session_get_store(self->session), self->kind, id))
        return bn_record_format_title(bn_session_get_campaign(self->session), self->kind, id);
    return g_strdup(self->none_label ? self->none_label : _("Choose…"));
}

static void update_button(gpointer data)
{
    BnPicker *self = data;
    g_autofree char *title =
        !self->id && self->prompt ? g_strdup(self->prompt) : get_title(self, self->id);
    const char *colour =
        bn_record_get_colour(bn_session_get_store(self->session), self->kind, self->id);
    gtk_label_set_text(GTK_LABEL(self->label), title);
    (self->id ? gtk_widget_remove_css_class : gtk_widget_add_css_class)(self->label, "dim-label");
    bn_swatch_set_colour(BN_SWATCH(self->swatch), colour);
    gtk_widget_set_visible(self->swatch, colour != nullptr);
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_first_child(self->button)),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, title, -1);
}

/* --- Option list */

static void clear_option(gpointer option)
{
    g_free(((Option *)option)->key);
}

static int compare_options(gconstpointer a, gconstpointer b)
{
    return bn_search_key_compare(((const Option *)a)->key, ((const Option *)b)->key);
}

static void add_option(BnPicker *self, BnId id, const char *name, BnId settlement)
{
    Option option = {id, bn_search_key_from_text(name), settlement};
    g_array_append_val(self->options, option);
}

static void load_options(BnPicker *self)
{
    BnCampaign *campaign = bn_session_get_campaign(self->session);
    BnStore *store = bn_campaign_get_store(campaign);
    g_array_set_size(self->options, 0);
    BN_FOREACH (void, record, bn_store_list_all(store, self->kind)) {
        if (self->filter && !self->filter(campaign, record, self->filter_data))
            continue;
        BnId id = bn_record_get_id(record);
        g_autofree char *title = bn_record_format_title(campaign, self->kind, id);
        add_option(self, id, title, 0);
    }
    g_array_sort(self->options, compare_options);
    self->has_settlement_options = self->kind != BN_COUNTY;
}

/* Adds an option for each settlement of each listed county. The map gives settlement labels
 * priority over county labels, so a county must be searchable by its settlements' names. */
static void load_settlement_options(BnPicker *self)
{
    BnStore *store = bn_session_get_store(self->session);
    guint county_count = self->options->len;
    for (guint i = 0; i < county_count; i++) {
        BnId county = g_array_index(self->options, Option, i).id;
        BN_FOREACH (BnSettlement, settlement,
                    bn_store_list_linked(store, BN_SETTLEMENT, "county", county))
            if (!g_str_equal(settlement->name, bn_store_get_record_name(store, BN_COUNTY, county)))
                add_option(self, county, settlement->name, settlement->id);
    }
    self->has_settlement_options = true;
}

static void filter_options(BnPicker *self)
{
    const char *query = gtk_editable_get_text(GTK_EDITABLE(self->search));
    g_auto(GStrv) tokens = bn_search_split_terms(query);
    g_autofree char *query_key = bn_search_key_from_text(query);
    guint selected_row = GTK_INVALID_LIST_POSITION;
    if (*tokens && !self->has_settlement_options)
        load_settlement_options(self);
    g_array_set_size(self->visible_options, 0);
    if (self->none_label && !*tokens)
        g_array_append_vals(self->visible_options, &(Option){0}, 1);
    for (guint i = 0; i < self->options->len; i++) {
        const Option *option = &g_array_index(self->options, Option, i);
        if (!bn_search_key_matches(option->key, tokens) || (option->settlement && !*tokens))
            continue;
        /* Select the exact match: the query "Sussex" also matches "East Sussex". */
        if (*tokens ? g_str_equal(option->key, query_key) : option->id == self->id)
            selected_row = MIN(selected_row, self->visible_options->len);
        g_array_append_vals(self->visible_options, option, 1);
    }
    if (selected_row == GTK_INVALID_LIST_POSITION)
        selected_row = 0;
    bn_virtual_table_set_row_count(self->grid, self->visible_options->len);
    gtk_selection_model_select_item(bn_virtual_table_get_selection(self->grid), selected_row, true);
    bn_virtual_table_scroll_to_row(self->grid, selected_row);
    gtk_widget_set_visible(self->no_match_label, self->visible_options->len == 0);
}

static char *get_cell_text(guint row, guint column, const char **colour, gpointer data)
{
    BnPicker *self = data;
    BnStore *store = bn_session_get_store(self->session);
    if (row >= self->visible_options->len)
        return nullptr;
    const Option *option = &g_array_index(self->visible_options, Option, row);
    if (column == 1)
        return option->settlement
                   ? g_strdup(bn_store_get_record_name(store, BN_SETTLEMENT, option->settlement))
                   : bn_record_get_qualifier(store, self->kind, option->id);
    *colour = bn_record_get_colour(store, self->kind, option->id);
    return get_title(self, option->id);
}

static void on_row_activated(BnPicker *self, guint row)
{
    BnId id = g_array_index(self->visible_options, Option, row).id;
    gtk_menu_button_popdown(GTK_MENU_BUTTON(self->button));
    if (id == self->id)
        return;
    bn_picker_set_id(self, id);
    g_signal_emit(self, picked_signal, 0);
}

static GtkWidget *create_popover(BnPicker *self)
{
    self->search = bn_accessible_set_name(gtk_search_entry_new(), _("Search the list"));
    self->grid = bn_virtual_table_new(self->name, GTK_SELECTION_SINGLE, get_cell_text, self);
    bn_virtual_table_add_column(self->grid, nullptr, 18, BN_COLUMN_SWATCH | BN_COLUMN_EXPAND);
    if (self->kind != BN_REALM)
        bn_virtual_table_add_column(self->grid, nullptr, 11, BN_COLUMN_DIM);
    bn_virtual_table_use_list_style(self->grid);
    bn_virtual_table_connect_search_entry(self->grid, GTK_SEARCH_ENTRY(self->search));
    gtk_widget_set_size_request(GTK_WIDGET(self->grid), -1, 250);
    g_signal_connect_swapped(self->grid, "row-activated", G_CALLBACK(on_row_activated), self);
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(filter_options), self);
    g_signal_connect_swapped(self->search, "stop-search", G_CALLBACK(gtk_menu_button_popdown),
                             self->button);

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_box_append(GTK_BOX(box), self->search);
    GtkWidget *list = g_object_new(GTK_TYPE_OVERLAY, "child", self->grid, nullptr);
    self->no_match_label = g_object_new(GTK_TYPE_LABEL, "label", _("Nothing found"), "halign",
                                        GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, nullptr);
    gtk_widget_add_css_class(self->no_match_label, "dim-label");
    gtk_overlay_add_overlay(GTK_OVERLAY(list), self->no_match_label);
    gtk_box_append(GTK_BOX(box), list);
    return g_object_new(GTK_TYPE_POPOVER, "child", box, "has-arrow", false, nullptr);
}

static void on_create_popup(GtkMenuButton *button, gpointer data)
{
    BnPicker *self = data;
    if (!self->grid)
        gtk_menu_button_set_popover(button, create_popover(self));
    load_options(self);
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    filter_options(self);
}

/* --- Widget */

BnPicker *bn_picker_new(BnSession *session, const BnKind *kind, const char *name)
{
    BnPicker *self = g_object_new(BN_TYPE_PICKER, "valign", GTK_ALIGN_CENTER, nullptr);
    self->session = g_object_ref(session);
    self->kind = kind;
    self->name = g_strdup(name);
    bn_accessible_set_name(self->button, name);
    update_button(self);
    bn_subscribe_to_changes(self, session, BN_KINDS(kind, BN_REALM), update_button, self);
    return self;
}

void bn_picker_allow_none(BnPicker *self, const char *label)
{
    g_free(self->none_label);
    self->none_label = g_strdup(label);
    update_button(self);
}

void bn_picker_set_prompt(BnPicker *self, const char *prompt)
{
    g_free(self->prompt);
    self->prompt = g_strdup(prompt);
    update_button(self);
}

void bn_picker_set_filter(BnPicker *self, BnRecordFilter filter, gpointer data)
{
    self->filter = filter;
    self->filter_data = data;
}

BnId bn_picker_get_id(BnPicker *self)
{
    return self->id;
}

void bn_picker_set_id(BnPicker *self, BnId id)
{
    self->id = id;
    update_button(self);
}

static void bn_picker_finalize(GObject *object)
{
    BnPicker *self = BN_PICKER(object);
    g_array_unref(self->options);
    g_array_unref(self->visible_options);
    g_free(self->name);
    g_free(self->none_label);
    g_free(self->prompt);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(bn_picker_parent_class)->finalize(object);
}

static void bn_picker_class_init(BnPickerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = bn_picker_finalize;
    picked_signal = g_signal_new("picked", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, nullptr,
                                 nullptr, nullptr, G_TYPE_NONE, 0);
}

static void bn_picker_init(BnPicker *self)
{
    self->options = g_array_new(false, false, sizeof(Option));
    g_array_set_clear_func(self->options, clear_option);
    self->visible_options = g_array_new(false, false, sizeof(Option));

    self->swatch = bn_swatch_new(nullptr);
    self->label = bn_label_new(nullptr, nullptr);
    g_object_set(self->label, "max-width-chars", 20, "width-chars", 6, "hexpand", true, nullptr);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(box), self->swatch);
    gtk_box_append(GTK_BOX(box), self->label);
    gtk_box_append(GTK_BOX(box), gtk_image_new_from_icon_name("pan-down-symbolic"));
    self->button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", box, "hexpand", false, nullptr);
    gtk_widget_add_css_class(self->button, "picker");
    /* GtkMenuButton centres the parent box of its child by default. */
    gtk_widget_set_halign(gtk_widget_get_parent(box), GTK_ALIGN_FILL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->button), on_create_popup, self,
                                          nullptr);
    adw_bin_set_child(ADW_BIN(self), self->button);
}
