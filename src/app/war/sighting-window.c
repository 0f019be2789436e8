#include "app/war/sighting-window.h"

#include "app/forms/change-subscription.h"
#include "app/forms/form.h"
#include "app/war/entry-report.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/summary.h"
#include "base/text.h"
#include "campaign/war/scouting.h"
#include "commands/registry.h"

#define BN_TYPE_SIGHTING_WINDOW (bn_sighting_window_get_type())
G_DECLARE_FINAL_TYPE(BnSightingWindow, bn_sighting_window, BN, SIGHTING_WINDOW, AdwWindow)

struct _BnSightingWindow {
    AdwWindow parent;
    BnSession *session;
    BnId id;
    GtkWidget *secrets, *figures, *slider_box;
    GtkRange *slider;
    GtkLabel *audience, *told;
};

G_DEFINE_FINAL_TYPE(BnSightingWindow, bn_sighting_window, ADW_TYPE_WINDOW)

static const BnSighting *get_sighting(BnSightingWindow *self)
{
    return bn_sighting_get(bn_session_get_store(self->session), self->id);
}

static void on_slider_value_changed(BnSightingWindow *self)
{
    BnInvocation *invocation = bn_invocation_new(bn_command_spec_find("sighting"), self->id);
    g_autofree char *merge_key = g_strconcat("slide-", bn_format_plain(self->id).text, nullptr);

    bn_invocation_set_number(invocation, "low", (gint64)gtk_range_get_value(self->slider));
    bn_session_run_command(self->session,
                           &(BnCommandRequest){.invocation = invocation,
                                               .merge_key = merge_key,
                                               .data = invocation,
                                               .free_data = (GDestroyNotify)bn_invocation_free,
                                               .parent = GTK_WINDOW(self),
                                               .quiet = true});
}

static void update_gm_details(BnSightingWindow *self, const BnSighting *sighting)
{
    g_autofree char *roll =
        g_strdup_printf("%s %s", bn_format_grouped(sighting->die).text,
                        sighting->modifier ? bn_format_signed(sighting->modifier).text : "");
    g_autofree char *accuracy =
        g_strdup_printf(_("%s%%"), bn_format_grouped(sighting->accuracy).text);
    g_autofree char *range = g_strdup_printf("%s–%s", bn_format_grouped(sighting->true_low).text,
                                             bn_format_grouped(sighting->true_high).text);
    bool has_report = sighting->outcome == BN_SIGHTING_REPORT;
    BnScoutRange offset_range = bn_sighting_get_low_bounds(sighting);

    bn_box_clear(GTK_BOX(self->figures));
    bn_summary_add_line(self->figures, sighting->typed ? _("Die, typed") : _("Die"),
                        g_strstrip(roll));
    bn_summary_add_line(self->figures, _("True number"), bn_format_grouped(sighting->men).text);
    if (has_report) {
        bn_summary_add_line(self->figures, _("Accuracy"), accuracy);
        bn_summary_add_line(self->figures, _("Range before rounding"), range);
    }
    gtk_widget_set_visible(self->slider_box, has_report && offset_range.low < offset_range.high);
    g_signal_handlers_block_by_func(self->slider, on_slider_value_changed, self);
    gtk_adjustment_configure(gtk_range_get_adjustment(self->slider), (double)sighting->true_low,
                             (double)offset_range.low, (double)offset_range.high,
                             (double)MAX(1, (gint64)((offset_range.high - offset_range.low) / 50)),
                             (double)MAX(1, (gint64)((offset_range.high - offset_range.low) / 5)),
                             0);
    g_signal_handlers_unblock_by_func(self->slider, on_slider_value_changed, self);
}

static void refresh_window(gpointer data)
{
    BnSightingWindow *self = data;
    BnStore *store = bn_session_get_store(self->session);
    const BnSighting *sighting = get_sighting(self);
    bool editable = bn_session_is_editable(self->session);
    gtk_widget_set_visible(self->secrets, sighting && editable);
    gtk_widget_set_sensitive(gtk_widget_get_parent(self->secrets), sighting != nullptr);
    if (!sighting)
        return;
    g_autofree char *told = bn_sighting_format_text(store, sighting);
    g_autofree char *audience = g_strdup_printf(
        _("What %s is told"), bn_store_get_record_name(store, BN_REALM, sighting->realm));
    gtk_label_set_text(self->told, told);
    gtk_label_set_text(self->audience, audience);
    if (editable)
        update_gm_details(self, sighting);
}

static void copy_report_text(GtkWidget *widget, const char *action, GVariant *parameter)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget),
                           gtk_label_get_text(BN_SIGHTING_WINDOW(widget)->told));
    bn_show_toast(GTK_WINDOW(widget), _("Copied"));
}

static void open_report(GtkWidget *widget, const char *action, GVariant *parameter)
{
    BnSightingWindow *self = BN_SIGHTING_WINDOW(widget);
    const BnSighting *sighting = get_sighting(self);
    if (sighting)
        bn_show_entry_report(self->session, GTK_WINDOW(self), sighting->entry,
                             _("Scouting Report"));
}

void bn_show_sighting(BnSession *session, BnId sighting)
{
    BnSightingWindow *self = g_object_new(BN_TYPE_SIGHTING_WINDOW, nullptr);
    self->session = session;
    self->id = sighting;
    g_signal_connect_swapped(self->slider, "value-changed", G_CALLBACK(on_slider_value_changed),
                             self);
    refresh_window(self);
    bn_subscribe_to_changes(self, session, BN_KINDS(BN_SIGHTING), refresh_window, self);
    bn_dialog_attach(GTK_WINDOW(self), bn_session_get_window(session));
    gtk_window_present(GTK_WINDOW(self));
}

static void bn_sighting_window_class_init(BnSightingWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_install_action(widget_class, "sighting.copy", nullptr, copy_report_text);
    gtk_widget_class_install_action(widget_class, "sighting.report", nullptr, open_report);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/banneret/Banneret/war/sighting.ui");
    gtk_widget_class_bind_template_child(widget_class, BnSightingWindow, secrets);
    gtk_widget_class_bind_template_child(widget_class, BnSightingWindow, figures);
    gtk_widget_class_bind_template_child(widget_class, BnSightingWindow, slider_box);
    gtk_widget_class_bind_template_child(widget_class, BnSightingWindow, slider);
    gtk_widget_class_bind_template_child(widget_class, BnSightingWindow, audience);
    gtk_widget_class_bind_template_child(widget_class, BnSightingWindow, told);
}

static void bn_sighting_window_init(BnSightingWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
