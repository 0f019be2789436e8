#include "app/forms/change-subscription.h"

typedef struct {
    GtkWidget *widget;
    BnSession *session; /* weak pointer */
    GPtrArray *kinds;   /* empty means all kinds */
    void (*refresh)(gpointer data);
    gpointer data;
    bool stale;
} Subscription;

static void refresh_if_stale(Subscription *subscription)
{
    if (!subscription->stale || !subscription->session ||
        !gtk_widget_get_mapped(subscription->widget))
        return;
    subscription->stale = false;
    subscription->refresh(subscription->data);
}

static void mark_stale(Subscription *subscription)
{
    subscription->stale = true;
    refresh_if_stale(subscription);
}

static void on_session_changed(Subscription *subscription, const BnChanges *changes)
{
    bool affected = subscription->kinds->len == 0;
    for (guint i = 0; i < subscription->kinds->len && !affected; i++)
        affected = bn_changes_has_kind(changes, subscription->kinds->pdata[i]);
    if (affected)
        mark_stale(subscription);
}

static void subscription_free(gpointer data, GClosure *closure)
{
    Subscription *subscription = data;
    if (subscription->session)
        g_signal_handlers_disconnect_by_data(subscription->session, subscription);
    g_clear_weak_pointer(&subscription->session);
    g_ptr_array_unref(subscription->kinds);
    g_free(subscription);
}

static Subscription *subscription_new(GtkWidget *widget, BnSession *session,
                                      void (*refresh)(gpointer), gpointer data)
{
    Subscription *subscription = g_new(Subscription, 1);
    *subscription = (Subscription){widget, nullptr, g_ptr_array_new(), refresh, data, true};
    g_set_weak_pointer(&subscription->session, session);
    g_signal_connect_swapped(session, "changed", G_CALLBACK(on_session_changed), subscription);
    g_signal_connect_data(widget, "map", G_CALLBACK(refresh_if_stale), subscription,
                          subscription_free, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    return subscription;
}

void bn_subscribe_to_changes(gpointer widget, BnSession *session, const BnKind *const *kinds,
                             void (*refresh)(gpointer data), gpointer data)
{
    Subscription *subscription = subscription_new(widget, session, refresh, data);
    for (; kinds && *kinds; kinds++)
        g_ptr_array_add(subscription->kinds, (gpointer)*kinds);
    refresh_if_stale(subscription);
}

void bn_subscribe_to_selection(gpointer widget, BnSession *session, void (*refresh)(gpointer data),
                               gpointer data)
{
    Subscription *subscription = subscription_new(widget, session, refresh, data);
    g_signal_connect_swapped(session, "selection-changed", G_CALLBACK(mark_stale), subscription);
    refresh_if_stale(subscription);
}
