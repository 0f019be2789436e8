#include "app/tables/tables.h"

#include "app/forms/record-form.h"
#include "app/session/feature.h"
#include "app/tables/table-view.h"

static const BnTableInfo tables[] = {
    {BN_REALM, "realms", "bn-realm-symbolic", "new-realm", N_("New Realm…"), N_("Search realms"),
     N_("No Realms Yet"),
     N_("A realm owns counties, musters their levy and keeps a treasury. Add one for each "
        "player.")},
    {BN_COUNTY, "realms", "bn-county-symbolic", "new-county", N_("New County…"),
     N_("Search counties"), N_("No Counties Yet"),
     N_("Import a map, add counties one by one, or paste them from a spreadsheet.")},
    {BN_SETTLEMENT, "realms", "bn-settlement-symbolic", "new-settlement", N_("New Settlement…"),
     N_("Search settlements"), N_("No Settlements Yet"),
     N_("Villages, towns and cities are what armies besiege and loot.")},
    {BN_ARMY, "armies", "bn-host-symbolic", "new-army", N_("New Army…"), N_("Search armies"),
     N_("No Armies Yet"), N_("Add an army, or paste your troops from a spreadsheet.")},
    {BN_CHARACTER, "armies", "avatar-default-symbolic", "new-character", N_("New Character…"),
     N_("Search characters"), N_("No Characters Yet"),
     N_("Kings, lords and wizards add to the strength of the army that they ride with.")},
};

static const BnTableInfo *find_table_info(const BnKind *kind)
{
    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++)
        if (tables[i].kind == kind)
            return &tables[i];
    return nullptr;
}

const char *bn_table_get_page_name(const BnKind *kind)
{
    return find_table_info(kind) ? find_table_info(kind)->page : nullptr;
}

/* --- Pages. Each is a stack of tables, which are built when first shown. */

static GtkWidget *tabs_new(const char *page)
{
    GtkWidget *tabs = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(tabs, "linked");
    for (const BnTableInfo *info = tables; info < tables + G_N_ELEMENTS(tables); info++) {
        if (!g_str_equal(info->page, page))
            continue;
        GtkWidget *tab = gtk_toggle_button_new_with_label(_(info->kind->plural_label));
        gtk_actionable_set_action_target(GTK_ACTIONABLE(tab), "s", info->kind->name);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(tab), "tables.show");
        gtk_box_append(GTK_BOX(tabs), tab);
    }
    return tabs;
}

static void on_show_change_state(GSimpleAction *action, GVariant *name, GtkStack *stack)
{
    const BnTableInfo *info = find_table_info(bn_kind_find(g_variant_get_string(name, nullptr)));
    if (!info || !g_str_equal(info->page, gtk_widget_get_name(GTK_WIDGET(stack))))
        return;
    if (!gtk_stack_get_child_by_name(stack, info->kind->name)) {
        BnSession *session = g_object_get_data(G_OBJECT(stack), "session");
        gtk_stack_add_named(stack, bn_table_view_new(session, info, tabs_new(info->page)),
                            info->kind->name);
    }
    g_simple_action_set_state(action, name);
    gtk_stack_set_visible_child_name(stack, info->kind->name);
}

static void show_kind_table(GAction *action, const BnKind *kind)
{
    g_action_change_state(action, g_variant_new_string(kind->name));
}

static GtkWidget *page_new(BnSession *session, const BnKind *initial_kind)
{
    GtkWidget *stack = g_object_new(GTK_TYPE_STACK, "name", bn_table_get_page_name(initial_kind),
                                    "hhomogeneous", false, "vhomogeneous", false, nullptr);
    g_object_set_data(G_OBJECT(stack), "session", session);
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_autoptr(GSimpleAction) show =
        g_simple_action_new_stateful("show", G_VARIANT_TYPE_STRING, g_variant_new_string(""));
    g_signal_connect_object(show, "change-state", G_CALLBACK(on_show_change_state), stack, 0);
    g_signal_connect_object(session, "reveal", G_CALLBACK(show_kind_table), show,
                            G_CONNECT_SWAPPED);
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(show));
    gtk_widget_insert_action_group(stack, "tables", G_ACTION_GROUP(group));
    show_kind_table(G_ACTION(show), initial_kind);
    return stack;
}

static GtkWidget *realms_page_new(BnSession *session)
{
    return page_new(session, BN_REALM);
}

static GtkWidget *armies_page_new(BnSession *session)
{
    return page_new(session, BN_ARMY);
}

/* --- Actions */

static void create_realm(BnSession *session)
{
    bn_record_create(session, BN_REALM);
}

static void create_county(BnSession *session)
{
    bn_record_create(session, BN_COUNTY);
}

static void create_settlement(BnSession *session)
{
    bn_record_create(session, BN_SETTLEMENT);
}

static void create_army(BnSession *session)
{
    bn_record_create(session, BN_ARMY);
}

static void create_character(BnSession *session)
{
    bn_record_create(session, BN_CHARACTER);
}

static void add_contingent(BnSession *session)
{
    bn_contingent_edit(session, bn_session_get_selected_id(session), 0);
}

static bool can_reveal_on_map(BnSession *session)
{
    return find_table_info(bn_session_get_selected_kind(session)) && bn_session_has_map(session);
}

static void reveal_selection(BnSession *session)
{
    bn_session_reveal_record(session, bn_session_get_selected_kind(session),
                             bn_session_get_selected_id(session));
}

static void delete_selection(BnSession *session)
{
    bn_run_delete_command(session, bn_session_get_selected_kind(session),
                          bn_session_get_selected_id(session));
}

static const BnAction actions[] = {
    {"new-realm", N_("New Realm…"), create_realm, .menu_location = BN_MENU_NONE},
    {"new-county", N_("New County…"), create_county, .menu_location = BN_MENU_NONE},
    {"new-settlement", N_("New Settlement…"), create_settlement, .menu_location = BN_MENU_NONE},
    {"new-army", N_("New Army…"), create_army, .accel = "<Control><Shift>a"},
    {"new-character", N_("New Character…"), create_character, .menu_location = BN_MENU_NONE},
    {"add-contingent", N_("Add Contingent…"), add_contingent, .kind = BN_ARMY},
    {"reveal", N_("Show on the _Map"), reveal_selection, BN_MENU_PANEL_MORE,
     .is_applicable = can_reveal_on_map, .read_only = true},
    {"delete", N_("_Delete"), delete_selection, BN_MENU_PANEL_MORE, "Delete", .command = "delete"},
    {0},
};

static const BnPage pages[] = {
    {"realms", N_("Realms"), "bn-realm-symbolic", 20, .build = realms_page_new},
    {"armies", N_("Armies"), "bn-host-symbolic", 30, .build = armies_page_new},
    {0},
};

const BnFeature bn_tables_feature = {.actions = actions, .pages = pages};
