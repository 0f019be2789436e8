#include "app/turn/realm-card.h"

#include "app/dispatch/dispatch-widgets.h"
#include "app/turn/order-row.h"
#include "app/turn/post-form.h"
#include "app/turn/turn-text.h"
#include "app/war/box-children.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"
#include "app/widgets/swatch.h"

constexpr guint ROWS_PER_PAGE = 30;

struct _BnRealmCard {
    GtkBox parent;
    BnSession *session;
    BnId realm, turn;
    bool is_open_turn, is_expanded;
    guint max_row_count;
    BnSwatch *swatch;
    GtkLabel *name, *state, *counts;
    GtkWidget *expander, *dispatch, *open_button, *paste_button, *rows, *more_button;
};

G_DEFINE_FINAL_TYPE(BnRealmCard, bn_realm_card, GTK_TYPE_BOX)

static bool is_unsettled(const BnOrder *order)
{
    return order->status == BN_ORDER_DOUBTFUL && order->outcome == BN_OUTCOME_PENDING;
}

static void free_order(gpointer order)
{
    bn_record_free(BN_ORDER, order);
}

/* Makes `row` (nullable) display `order`, replacing it if it differs. Returns the next row. */
static GtkWidget *update_row(BnRealmCard *self, GtkWidget *row, const BnOrder *order)
{
    if (row && bn_record_equal(BN_ORDER, g_object_get_data(G_OBJECT(row), "record"), order))
        return gtk_widget_get_next_sibling(row);

    GtkWidget *new_row = bn_order_row_new(self->session, order, self->is_open_turn);
    g_object_set_data_full(G_OBJECT(new_row), "record", bn_record_copy(BN_ORDER, order),
                           free_order);
    gtk_widget_insert_before(new_row, self->rows, row);
    /* Move the focus first, or GTK moves it to the top of the list, which then scrolls. */
    if (row && gtk_widget_get_focus_child(self->rows) == row && !bn_order_row_grab_focus(new_row))
        gtk_widget_grab_focus(self->expander);
    if (row)
        gtk_box_remove(GTK_BOX(self->rows), row);
    return gtk_widget_get_next_sibling(new_row);
}

static void update_rows(BnRealmCard *self)
{
    g_autoptr(GPtrArray) orders =
        bn_order_list(bn_session_get_store(self->session), self->turn, self->realm);
    GtkWidget *row = gtk_widget_get_first_child(self->rows);
    bool has_shown_doubtful = false;

    /* The first doubtful order is listed even if it is beyond the limit. */
    for (guint i = 0; self->is_expanded && i < orders->len; i++) {
        bool is_doubtful = is_unsettled(orders->pdata[i]);
        if (i < self->max_row_count || (is_doubtful && !has_shown_doubtful))
            row = update_row(self, row, orders->pdata[i]);
        has_shown_doubtful |= is_doubtful;
    }
    bn_box_remove_from(self->rows, row);
    gtk_widget_set_visible(self->more_button,
                           self->is_expanded && orders->len > self->max_row_count);
    gtk_accessible_update_state(GTK_ACCESSIBLE(self->expander), GTK_ACCESSIBLE_STATE_EXPANDED,
                                self->is_expanded, -1);
}

/* Takes ownership of `name`. */
static void set_button_name(GtkWidget *button, char *name)
{
    gtk_widget_set_tooltip_text(bn_accessible_set_name(button, name), name);
    g_free(name);
}

void bn_realm_card_update(BnRealmCard *self, const BnTurn *turn, const BnRealmTurn *entry)
{
    BnStore *store = bn_session_get_store(self->session);
    const char *name = bn_store_get_record_name(store, BN_REALM, self->realm);
    const BnChoice *state = &bn_post_states[entry->state];
    g_autofree char *counts = bn_format_order_counts(entry->counts);
    bool is_open_turn = !turn || !turn->closed;

    if (is_open_turn != self->is_open_turn)
        bn_box_clear(GTK_BOX(self->rows));
    self->turn = turn ? turn->id : 0;
    self->is_open_turn = is_open_turn;
    bn_swatch_set_colour(self->swatch, bn_record_get_colour(store, BN_REALM, self->realm));
    gtk_label_set_text(self->name, name);
    gtk_label_set_text(self->state, _(state->label));
    gtk_widget_set_css_classes(GTK_WIDGET(self->state),
                               (const char *[]){"turn-state", state->key, nullptr});
    gtk_label_set_text(self->counts, counts);
    set_button_name(self->expander, g_strdup_printf(_("Orders of %s"), name));
    set_button_name(self->open_button, g_strdup_printf(_("Open the Post of %s"), name));
    set_button_name(self->paste_button, g_strdup_printf(_("Paste the Post of %s"), name));
    gtk_widget_set_visible(self->paste_button, is_open_turn);
    gtk_widget_set_visible(self->dispatch, is_open_turn);
    update_rows(self);
}

GtkWidget *bn_realm_card_focus_doubtful_order(BnRealmCard *self)
{
    g_autoptr(GPtrArray) orders =
        bn_order_list(bn_session_get_store(self->session), self->turn, self->realm);
    if (!bn_orders_count(orders).pending[BN_ORDER_DOUBTFUL])
        return nullptr;

    self->is_expanded = true;
    update_rows(self);

    GtkWidget *row = gtk_widget_get_first_child(self->rows);
    while (!is_unsettled(g_object_get_data(G_OBJECT(row), "record")))
        row = gtk_widget_get_next_sibling(row);
    bn_order_row_grab_focus(row);
    return row;
}

static void on_action_activated(GtkWidget *widget, const char *action, GVariant *parameter)
{
    BnRealmCard *self = BN_REALM_CARD(widget);

    if (g_str_equal(action, "card.paste")) {
        bn_paste_post(widget, self->session, self->realm, nullptr);
    } else if (g_str_equal(action, "card.open")) {
        bn_show_stored_posts_dialog(self->session, self->turn, self->realm);
    } else {
        if (g_str_equal(action, "card.more"))
            self->max_row_count += ROWS_PER_PAGE;
        else
            self->is_expanded = !self->is_expanded;
        update_rows(self);
    }
}

BnRealmCard *bn_realm_card_new(BnSession *session, BnId realm_id, bool is_expanded)
{
    BnRealmCard *self = g_object_new(BN_TYPE_REALM_CARD, nullptr);

    self->session = session;
    self->realm = realm_id;
    self->is_expanded = is_expanded;
    adw_bin_set_child(ADW_BIN(self->dispatch), bn_dispatch_button_new(session, realm_id));
    return self;
}

BnId bn_realm_card_get_realm(BnRealmCard *self)
{
    return self->realm;
}

#define BIND(member) gtk_widget_class_bind_template_child(widget_class, BnRealmCard, member)

static void bn_realm_card_class_init(BnRealmCardClass *class)
{
    static const char *const actions[] = {"card.toggle", "card.more", "card.open", "card.paste"};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    g_type_ensure(BN_TYPE_SWATCH);
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(widget_class, actions[i], nullptr, on_action_activated);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/banneret/Banneret/turn/realm-card.ui");
    BIND(swatch);
    BIND(name);
    BIND(state);
    BIND(counts);
    BIND(expander);
    BIND(dispatch);
    BIND(open_button);
    BIND(paste_button);
    BIND(rows);
    BIND(more_button);
}

static void bn_realm_card_init(BnRealmCard *self)
{
    self->max_row_count = ROWS_PER_PAGE;
    gtk_widget_init_template(GTK_WIDGET(self));
}
