#include "app/war/siege-card.h"

#include "app/session/actions.h"
#include "app/war/siege-text.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"
#include "app/widgets/swatch.h"
#include "base/text.h"

struct _BnSiegeCard {
    GtkBox parent;
    BnSession *session;
    BnId settlement;
    BnSwatch *swatch;
    GtkLabel *name, *sides, *months, *end, *units, *defenders, *stores, *disease;
    GtkProgressBar *progress;
    GtkWidget *open, *orders, *ongoing, *capture, *menu;
};

G_DEFINE_FINAL_TYPE(BnSiegeCard, bn_siege_card, GTK_TYPE_BOX)

static char *format_sides(BnStore *store, const BnSiege *siege, const BnSettlement *settlement)
{
    const char *besieger = bn_store_get_record_name(store, BN_REALM, siege->realm);
    BnFormattedNumber level = bn_format_grouped(bn_settlement_get_wall_level(settlement));
    if (!settlement->realm)
        return g_strdup_printf(_("Castle level %s · besieged by %s"), level.text, besieger);
    return g_strdup_printf(_("Castle level %s · held by %s · besieged by %s"), level.text,
                           bn_store_get_record_name(store, BN_REALM, settlement->realm), besieger);
}

void bn_siege_card_set_siege(BnSiegeCard *self, BnId id)
{
    BnStore *store = bn_session_get_store(self->session);
    const BnSiege *siege = bn_siege_get(store, id);
    const BnSettlement *settlement = siege ? bn_settlement_get(store, siege->settlement) : nullptr;
    if (!settlement)
        return;
    bool editable = bn_session_is_editable(self->session);
    g_auto(BnSiegeText) text = bn_siege_format_text(bn_session_get_campaign(self->session), siege);
    g_autofree char *sides = format_sides(store, siege, settlement);
    g_autofree char *title = g_strdup_printf(_("Siege of %s"), settlement->name);
    g_autofree char *menu_name = g_strdup_printf(_("More orders for %s"), settlement->name);

    self->settlement = settlement->id;
    bn_swatch_set_colour(self->swatch, bn_record_get_colour(store, BN_SETTLEMENT, settlement->id));
    gtk_label_set_text(self->name, settlement->name);
    gtk_label_set_text(self->sides, sides);
    gtk_label_set_text(self->months, text.months);
    gtk_label_set_text(self->end, text.end);
    gtk_label_set_text(self->units, text.units);
    gtk_label_set_text(self->defenders, text.defenders);
    gtk_label_set_text(self->stores, text.stores);
    gtk_label_set_text(self->disease, text.disease);
    (text.starving ? gtk_widget_add_css_class
                   : gtk_widget_remove_css_class)(GTK_WIDGET(self->stores), "error");
    gtk_progress_bar_set_fraction(self->progress, text.progress);
    bn_accessible_set_name(self->progress, text.months);
    bn_accessible_set_name(self->open, title);
    bn_accessible_set_name(self->menu, menu_name);
    gtk_widget_set_visible(self->orders, editable);
    gtk_widget_set_visible(self->ongoing, siege->status == BN_SIEGE_ONGOING);
    gtk_widget_set_visible(self->capture, siege->status == BN_SIEGE_FALLEN);
}

static void select_settlement(GtkWidget *widget, const char *action, GVariant *parameter)
{
    BnSiegeCard *self = BN_SIEGE_CARD(widget);
    bn_session_select_record(self->session, BN_SETTLEMENT, self->settlement);
}

/* Selects the settlement first, because the window's actions operate on the selection. */
static void activate_siege_action(GtkWidget *widget, const char *action, GVariant *parameter)
{
    select_settlement(widget, nullptr, nullptr);
    gtk_widget_activate_action(widget, g_variant_get_string(parameter, nullptr), nullptr);
}

static void fill_menu(GtkMenuButton *button, gpointer data)
{
    select_settlement(data, nullptr, nullptr);
    bn_more_menu_populate(button, BN_SIEGE_CARD(data)->session);
}

GtkWidget *bn_siege_card_new(BnSession *session)
{
    BnSiegeCard *self = g_object_new(BN_TYPE_SIEGE_CARD, nullptr);
    self->session = session;
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->menu), fill_menu, self, nullptr);
    return GTK_WIDGET(self);
}

static void bn_siege_card_class_init(BnSiegeCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_install_action(widget_class, "siege.select", nullptr, select_settlement);
    gtk_widget_class_install_action(widget_class, "siege.order", "s", activate_siege_action);
    g_type_ensure(BN_TYPE_SWATCH);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/banneret/Banneret/war/siege-card.ui");
#define BIND(child) gtk_widget_class_bind_template_child(widget_class, BnSiegeCard, child)
    BIND(swatch);
    BIND(name);
    BIND(sides);
    BIND(months);
    BIND(end);
    BIND(units);
    BIND(defenders);
    BIND(stores);
    BIND(disease);
    BIND(progress);
    BIND(open);
    BIND(orders);
    BIND(ongoing);
    BIND(capture);
    BIND(menu);
#undef BIND
}

static void bn_siege_card_init(BnSiegeCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
