#include "app/war/sieges-page.h"

#include "app/forms/change-subscription.h"
#include "app/session/record-link.h"
#include "app/war/box-children.h"
#include "app/war/siege-card.h"
#include "app/widgets/summary.h"
#include "base/text.h"
#include "campaign/visibility/columns.h"
#include "campaign/war/siege.h"

constexpr int CARDS_PER_PAGE = 10;

#define BN_TYPE_SIEGES_PAGE (bn_sieges_page_get_type())
G_DECLARE_FINAL_TYPE(BnSiegesPage, bn_sieges_page, BN, SIEGES_PAGE, AdwBin)

struct _BnSiegesPage {
    AdwBin parent;
    BnSession *session;
    guint max_count;
    GtkWidget *stack, *count, *start, *first_start, *cards, *past_group, *past, *more;
};

G_DEFINE_FINAL_TYPE(BnSiegesPage, bn_sieges_page, ADW_TYPE_BIN)

static gint64 get_remaining_months(const BnSiege *siege)
{
    return siege->status == BN_SIEGE_FALLEN ? -1 : siege->months_needed - siege->months;
}

static int compare_remaining_months(gconstpointer a, gconstpointer b)
{
    gint64 first = get_remaining_months(*(const BnSiege *const *)a);
    gint64 second = get_remaining_months(*(const BnSiege *const *)b);
    return (first > second) - (first < second);
}

static void update_cards(BnSiegesPage *self, const GPtrArray *open_sieges)
{
    GtkWidget *card = gtk_widget_get_first_child(self->cards);
    for (guint i = 0; i < MIN(open_sieges->len, self->max_count); i++) {
        if (!card) {
            card = bn_siege_card_new(self->session);
            gtk_box_append(GTK_BOX(self->cards), card);
        }
        bn_siege_card_set_siege(BN_SIEGE_CARD(card), bn_record_get_id(open_sieges->pdata[i]));
        card = gtk_widget_get_next_sibling(card);
    }
    bn_box_remove_from(self->cards, card);
}

static void update_past_sieges(BnSiegesPage *self, const GPtrArray *past)
{
    BnCampaign *campaign = bn_session_get_campaign(self->session);
    bn_box_clear(GTK_BOX(self->past));
    for (guint i = 0; i < MIN(past->len, self->max_count); i++) {
        const BnSiege *siege = past->pdata[past->len - 1 - i];
        const BnField *outcome_field =
            bn_kind_find_field(BN_SIEGE, siege->outcome ? "outcome" : "status");
        g_autofree char *outcome_text =
            bn_field_format_value(campaign, outcome_field, siege, BN_FORMAT_FOR_DISPLAY);
        g_autofree char *date = bn_campaign_format_date(campaign, siege->end_day);
        g_autofree char *details = g_strdup_printf(
            "%s · %s · %s",
            bn_store_get_record_name(bn_campaign_get_store(campaign), BN_REALM, siege->realm),
            outcome_text, date);
        bn_summary_add_record(self->past, self->session, BN_SETTLEMENT, siege->settlement, details);
    }
    gtk_widget_set_visible(self->past_group, past->len > 0);
}

static void refresh_page(gpointer data)
{
    BnSiegesPage *self = data;
    g_autoptr(GPtrArray) open_sieges = g_ptr_array_new();
    g_autoptr(GPtrArray) past = g_ptr_array_new();
    BN_FOREACH (BnSiege, siege, bn_store_list_all(bn_session_get_store(self->session), BN_SIEGE))
        g_ptr_array_add(bn_siege_is_open(siege) ? open_sieges : past, (gpointer)siege);
    g_ptr_array_sort(open_sieges, compare_remaining_months);
    update_cards(self, open_sieges);
    update_past_sieges(self, past);

    g_autofree char *count = g_strdup_printf(
        bn_plural("%s Siege in Progress", "%s Sieges in Progress", open_sieges->len),
        bn_format_grouped(open_sieges->len).text);
    gtk_label_set_text(GTK_LABEL(self->count),
                       open_sieges->len ? count : _("No Siege in Progress"));
    gtk_widget_set_visible(self->more, MAX(open_sieges->len, past->len) > self->max_count);
    gtk_widget_set_visible(self->start, bn_session_is_editable(self->session));
    gtk_widget_set_visible(self->first_start, bn_session_is_editable(self->session));
    gtk_stack_set_visible_child_name(GTK_STACK(self->stack),
                                     open_sieges->len || past->len ? "sieges" : "empty");
}

static void show_more_sieges(GtkWidget *widget, const char *action, GVariant *parameter)
{
    BN_SIEGES_PAGE(widget)->max_count += CARDS_PER_PAGE;
    refresh_page(widget);
}

GtkWidget *bn_sieges_page_new(BnSession *session)
{
    BnSiegesPage *self = g_object_new(BN_TYPE_SIEGES_PAGE, nullptr);
    self->session = session;
    bn_subscribe_to_changes(self, session,
                            BN_KINDS(BN_SIEGE, BN_BESIEGER, BN_SETTINGS, BN_HOUSE_RULES, BN_REALM,
                                     BN_SETTLEMENT, BN_ARMY, BN_CONTINGENT),
                            refresh_page, self);
    return GTK_WIDGET(self);
}

static void bn_sieges_page_class_init(BnSiegesPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_install_action(widget_class, "sieges.more", nullptr, show_more_sieges);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/banneret/Banneret/war/sieges-page.ui");
    gtk_widget_class_bind_template_child(widget_class, BnSiegesPage, stack);
    gtk_widget_class_bind_template_child(widget_class, BnSiegesPage, count);
    gtk_widget_class_bind_template_child(widget_class, BnSiegesPage, start);
    gtk_widget_class_bind_template_child(widget_class, BnSiegesPage, first_start);
    gtk_widget_class_bind_template_child(widget_class, BnSiegesPage, cards);
    gtk_widget_class_bind_template_child(widget_class, BnSiegesPage, past_group);
    gtk_widget_class_bind_template_child(widget_class, BnSiegesPage, past);
    gtk_widget_class_bind_template_child(widget_class, BnSiegesPage, more);
}

static void bn_sieges_page_init(BnSiegesPage *self)
{
    self->max_count = CARDS_PER_PAGE;
    gtk_widget_init_template(GTK_WIDGET(self));
}
