#include "app/procedures/roll-form.h"
#include "app/procedures/rule-pages.h"
#include "app/rules/rules-window.h"
#include "app/session/feature.h"

static void show_dice_roller(BnSession *session)
{
    bn_show_roll_form(session, 0);
}

static void show_random_tables(BnSession *session)
{
    bn_rules_window_present_page(session, "random-tables");
}

static void show_procedures(BnSession *session)
{
    bn_rules_window_present_page(session, "procedures");
}

static const BnAction actions[] = {
    {"roll-dice", N_("Roll _Dice…"), show_dice_roller, .menu_location = BN_MENU_TOOLS},
    {"random-tables", N_("Random Tables"), show_random_tables, .menu_location = BN_MENU_NONE},
    {"procedures", N_("Procedures"), show_procedures, .menu_location = BN_MENU_NONE},
    {},
};

static const BnRulesPage rules_pages[] = {
    {"random-tables", N_("Random Tables"), 30, bn_random_tables_page_new},
    {"procedures", N_("Procedures"), 40, bn_procedures_page_new},
    {},
};

const BnFeature bn_procedure_feature = {actions, .rules_pages = rules_pages};
