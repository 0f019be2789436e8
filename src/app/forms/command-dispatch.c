#include "app/forms/command-dispatch.h"

#include "commands/registry.h"

static GtkWindow *find_modal_child(GtkWindow *parent)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        if (gtk_window_get_transient_for(window) == parent && gtk_window_get_modal(window) &&
            gtk_widget_get_visible(GTK_WIDGET(window)))
            return window;
    }
    return nullptr;
}

GtkWindow *bn_get_topmost_window(BnSession *session)
{
    GtkWindow *topmost = bn_session_get_window(session);
    for (GtkWindow *next; topmost && (next = find_modal_child(topmost));)
        topmost = next;
    return topmost;
}

const char *bn_get_selected_name(BnSession *session)
{
    return bn_store_get_record_name(bn_session_get_store(session),
                                    bn_session_get_selected_kind(session),
                                    bn_session_get_selected_id(session));
}

BnCommandTarget bn_get_selection_target(BnSession *session)
{
    return (BnCommandTarget){bn_session_get_selected_kind(session),
                             bn_session_get_selected_id(session)};
}

BnInvocation *bn_invocation_new_for_selection(BnSession *session, const char *command)
{
    return bn_invocation_new_with_defaults(bn_command_spec_find(command),
                                           bn_session_get_campaign(session),
                                           bn_get_selection_target(session));
}

void bn_run_invocation(BnSession *session, BnInvocation *invocation)
{
    bn_session_run_command(session,
                           &(BnCommandRequest){.invocation = invocation,
                                               .data = invocation,
                                               .free_data = (GDestroyNotify)bn_invocation_free,
                                               .parent = bn_get_topmost_window(session)});
}

void bn_run_named_command(BnSession *session, const char *command, BnId subject)
{
    bn_run_invocation(session, bn_invocation_new(bn_command_spec_find(command), subject));
}
