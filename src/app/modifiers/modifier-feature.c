/* The Modifiers page of the House Rules window. */
#include "app/forms/rule-list.h"
#include "app/modifiers/modifier-form.h"
#include "app/modifiers/modifier-text.h"
#include "app/session/feature.h"

static void fill_list(BnRuleList *list, BnSession *session)
{
    const BnChoice *activities = bn_kind_find_field(BN_MODIFIER, "activity")->choices;

    for (BnActivity activity = 0; activity < BN_N_ACTIVITIES; activity++) {
        bool has_group = false;

        BN_FOREACH (BnConditionalModifier, modifier,
                    bn_store_list_all(bn_session_get_store(session), BN_MODIFIER)) {
            if (modifier->activity != activity)
                continue;
            if (!has_group)
                bn_rule_list_add_group(list, _(activities[activity].label));
            has_group = true;

            g_autofree char *summary =
                bn_modifier_format_summary(bn_session_get_campaign(session), modifier);
            bn_rule_list_add_row(list, modifier->id, modifier->name, summary);
        }
    }
}

static GtkWidget *build_page(BnSession *session)
{
    static const BnRuleListConfig config = {
        BN_MODIFIER,
        N_("Modifiers"),
        N_("A modifier applies by itself to every battle, march or disease roll that meets its "
           "conditions, and is shown by its name."),
        N_("There are no modifiers yet. Add one such as “cavalry −1 for each unit in marsh” or "
           "“pikes +1 against cavalry”."),
        N_("_Add Modifier…"),
        fill_list,
        bn_show_modifier_form,
    };
    return bn_rule_list_new(session, &config);
}

static const BnRulesPage rules_pages[] = {{"modifiers", N_("Modifiers"), 20, build_page}, {}};

const BnFeature bn_modifier_feature = {.rules_pages = rules_pages};
