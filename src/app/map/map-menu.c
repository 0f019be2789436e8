#include "app/map/map-menu.h"

#include "app/map/descriptions.h"
#include "app/map/map-command.h"
#include "app/session/feature.h"
#include "app/widgets/dialogs.h"
#include "commands/point-arguments.h"

typedef struct {
    BnSession *session;
    const BnKind *kind;
    BnId county;
    BnPoint position;
} AddRecordRequest;

static void select_army(BnSession *session, BnTool *tool, BnId army)
{
    bn_session_select_record(session, BN_ARMY, army);
}

static void select_settlement(BnSession *session, BnTool *tool, BnId settlement)
{
    bn_session_select_record(session, BN_SETTLEMENT, settlement);
}

static void on_add_activated(const AddRecordRequest *request)
{
    bool is_army = request->kind == BN_ARMY;
    BnInvocation *invocation =
        bn_map_create_invocation(is_army ? "create army" : "create settlement", 0);

    if (is_army)
        bn_invocation_set_number(invocation, "county", request->county);
    else
        bn_invocation_append_point(invocation, "point", request->position, nullptr);
    bn_map_run_command(
        request->session,
        (BnMapCommand){invocation, .on_success = is_army ? select_army : select_settlement});
}

static void append_add_menu_item(GActionMap *actions, GMenu *menu, const char *label,
                                 const AddRecordRequest *request)
{
    g_autoptr(GSimpleAction) action = g_simple_action_new(request->kind->name, nullptr);
    AddRecordRequest *copy = g_memdup2(request, sizeof *request);
    g_object_set_data_full(G_OBJECT(action), "addition", copy, g_free);
    g_signal_connect_swapped(action, "activate", G_CALLBACK(on_add_activated), copy);
    g_action_map_add_action(actions, G_ACTION(action));
    g_autofree char *name = g_strconcat("add.", request->kind->name, nullptr);
    g_menu_append(menu, label, name);
}

void bn_map_menu_open(GtkPopoverMenu *popover, BnSession *session, BnMapView *view,
                      const BnMapHit *hit)
{
    g_autoptr(GMenu) menu = g_menu_new(), add_section = g_menu_new(),
                     general_section = g_menu_new();
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_autoptr(GMenuModel) selection_section = bn_selection_menu_new(session);
    AddRecordRequest request = {
        session, BN_ARMY, bn_map_hit_get_county(bn_map_view_get_scene(view), hit), hit->position};
    if (request.county && bn_session_is_editable(session)) {
        append_add_menu_item(G_ACTION_MAP(actions), add_section, _("New _Army Here"), &request);
        request.kind = BN_SETTLEMENT;
        request.county = hit->county;
        if (request.county)
            append_add_menu_item(G_ACTION_MAP(actions), add_section, _("New _Settlement Here"),
                                 &request);
    }
    g_menu_append(general_section, _("Show the _Whole Map"), "map.zoom(0)");
    g_menu_append_section(menu, nullptr, selection_section);
    g_menu_append_section(menu, nullptr, G_MENU_MODEL(add_section));
    g_menu_append_section(menu, nullptr, G_MENU_MODEL(general_section));

    BnPoint screen_point = bn_viewport_to_screen(bn_map_view_get_viewport(view), hit->position);
    gtk_widget_insert_action_group(GTK_WIDGET(popover), "add", G_ACTION_GROUP(actions));
    gtk_popover_menu_set_menu_model(popover, G_MENU_MODEL(menu));
    gtk_widget_set_halign(GTK_WIDGET(popover), GTK_ALIGN_START);
    gtk_popover_set_has_arrow(GTK_POPOVER(popover), false);
    gtk_popover_set_pointing_to(GTK_POPOVER(popover),
                                &(GdkRectangle){(int)screen_point.x, (int)screen_point.y, 1, 1});
    bn_menu_popup(GTK_POPOVER(popover));
}
