#include "app/war/date-bar.h"

#include "app/forms/change-subscription.h"
#include "app/widgets/accessibility.h"
#include "campaign/war/seasons.h"

constexpr int MAX_DATE_CHARS = 20;

#define BN_TYPE_DATE_BAR (bn_date_bar_get_type())
G_DECLARE_FINAL_TYPE(BnDateBar, bn_date_bar, BN, DATE_BAR, GtkBox)

struct _BnDateBar {
    GtkBox parent;
    BnSession *session;
    GtkWidget *date, *season, *paused, *advance;
};

G_DEFINE_FINAL_TYPE(BnDateBar, bn_date_bar, GTK_TYPE_BOX)

static void refresh_date(gpointer data)
{
    BnDateBar *self = data;
    BnCampaign *campaign = bn_session_get_campaign(self->session);
    const BnSettings *settings = bn_campaign_get_settings(campaign);
    bool editable = bn_session_is_editable(self->session);
    g_autofree char *date = bn_campaign_format_date(campaign, settings->today);
    gtk_label_set_text(GTK_LABEL(self->date), date);
    gtk_widget_set_tooltip_text(self->date, date);
    /* Ellipsize only a long date: the header bar shrinks an ellipsizing label to zero width before
     * it shrinks the page buttons. */
    gtk_label_set_ellipsize(GTK_LABEL(self->date), g_utf8_strlen(date, -1) > MAX_DATE_CHARS
                                                       ? PANGO_ELLIPSIZE_MIDDLE
                                                       : PANGO_ELLIPSIZE_NONE);
    gtk_label_set_width_chars(GTK_LABEL(self->date),
                              g_utf8_strlen(date, -1) > MAX_DATE_CHARS ? MAX_DATE_CHARS : -1);
    const char *season = bn_campaign_get_season_label(campaign);
    gtk_label_set_text(GTK_LABEL(self->season), season ? season : "");
    gtk_widget_set_visible(self->season, season != nullptr);
    gtk_widget_set_visible(self->paused, editable && settings->paused_at);
    gtk_widget_set_visible(self->advance, editable);
}

GtkWidget *bn_date_bar_new(BnSession *session)
{
    BnDateBar *self = g_object_new(BN_TYPE_DATE_BAR, nullptr);
    self->session = session;
    bn_subscribe_to_changes(self, session, BN_KINDS(BN_SETTINGS, BN_HOUSE_RULES), refresh_date,
                            self);
    return GTK_WIDGET(self);
}

static void bn_date_bar_class_init(BnDateBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/banneret/Banneret/war/date-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, BnDateBar, date);
    gtk_widget_class_bind_template_child(widget_class, BnDateBar, season);
    gtk_widget_class_bind_template_child(widget_class, BnDateBar, paused);
    gtk_widget_class_bind_template_child(widget_class, BnDateBar, advance);
}

static void bn_date_bar_init(BnDateBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bn_accessible_set_name(gtk_widget_get_last_child(self->advance), _("More ways to advance"));
}
