#include "app/map/map-command.h"
#include "app/map/tool.h"
#include "app/session/feature.h"
#include "commands/map-rules.h"
#include "commands/registry.h"

static bool has_image(BnSession *session)
{
    return bn_command_spec_is_available(bn_command_spec_find("image remove"),
                                        bn_session_get_source_campaign(session),
                                        (BnCommandTarget){});
}

static bool has_map(BnSession *session)
{
    return bn_target_has_map(bn_session_get_source_campaign(session), (BnCommandTarget){});
}

static bool is_selected_army_on_map(BnSession *session)
{
    return bn_army_is_on_map(bn_session_get_store(session), bn_session_get_selected_id(session));
}

static void start_selected_army_march(BnSession *session)
{
    bn_map_start_march(session, bn_session_get_selected_id(session));
}

static void remove_map_image(BnSession *session)
{
    bn_map_run_command(session,
                       (BnMapCommand){.invocation = bn_map_create_invocation("image remove", 0)});
}

static void activate_realm_brush(BnSession *session)
{
    bn_map_page_activate_tool(bn_map_page_show(session), &bn_realm_brush);
}

static void activate_passage_tool(BnSession *session)
{
    bn_map_page_activate_tool(bn_map_page_show(session), &bn_passage_tool);
}

static const BnAction actions[] = {
    {"map-march", N_("_March…"), start_selected_army_march, BN_MENU_PANEL_BUTTON, .kind = BN_ARMY,
     .is_applicable = is_selected_army_on_map},
    {"map-export", N_("Export _Map…"), bn_map_choose_export, BN_MENU_IMPORT_EXPORT,
     .is_applicable = has_map, .read_only = true},
    {"map-remove-image", N_("_Remove Map Image"), remove_map_image, BN_MENU_NONE,
     .is_applicable = has_image},
    {"map-paint", N_("_Paint Realms on the Map"), activate_realm_brush, BN_MENU_NONE,
     .is_applicable = has_map},
    {"map-passages", N_("R_oads, Rivers and Closed Borders"), activate_passage_tool, BN_MENU_NONE,
     .is_applicable = has_map},
    {0},
};

static const BnPage pages[] = {
    {"map", N_("Map"), "bn-map-symbolic", 10, .build = bn_map_page_new},
    {0},
};

const BnFeature bn_map_feature = {.actions = actions, .pages = pages};
