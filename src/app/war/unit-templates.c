#include "app/war/unit-templates.h"

#include "app/forms/record-form.h"
#include "app/war/formatters.h"
#include "app/war/list-dialog.h"
#include "campaign/core/army-units.h"
#include "campaign/war/armies.h"
#include "rules/battle/units.h"

/* Returns text such as "1 unit, rating 2" for one purchase of `unit`. The caller frees it. */
static char *format_units_and_rating(BnCampaign *campaign, const BnUnitTemplate *unit)
{
    const BnRuleset *rules = bn_campaign_get_rules(campaign);
    const BnUnitKind *kind = bn_ruleset_find_unit_kind(rules, unit->kind);
    BnBattleContingent troops = {.kind = (char *)unit->kind,
                                 .men = unit->men,
                                 .hit_dice = (int)unit->hit_dice,
                                 .men_per_unit = unit->men_per_unit};

    return g_strdup_printf(
        _("%s, rating %s"), bn_format_units(bn_count_units(rules, &troops, 1), unit->men).text,
        bn_format_grouped(unit->rating || !kind ? unit->rating : kind->rating).text);
}

char *bn_format_unit_template(BnCampaign *campaign, const BnUnitTemplate *unit)
{
    g_autofree char *strength = bn_campaign_counts_units(campaign)
                                    ? format_units_and_rating(campaign, unit)
                                    : bn_format_men_count(unit->men);
    g_autofree char *cost = bn_format_campaign_money(campaign, unit->cost);
    return g_strdup_printf("%s · %s · %s", strength, bn_get_troops_label(campaign, "", unit->kind),
                           cost);
}

void bn_show_unit_template_dialog(BnSession *session, BnId id)
{
    bn_show_record_dialog(
        session, BN_UNIT_TEMPLATE, id, id ? _("Edit Unit Template") : _("Add Unit Template"),
        _("The cost is for that many men. A special rating of 0 uses the unit kind’s rating."));
}

static void delete_template(BnSession *session, BnId id)
{
    bn_run_delete_command(session, BN_UNIT_TEMPLATE, id);
}

static void list_templates(BnListDialog *list, BnSession *session, BnId unused)
{
    BN_FOREACH (BnUnitTemplate, unit,
                bn_store_list_all(bn_session_get_store(session), BN_UNIT_TEMPLATE)) {
        g_autofree char *subtitle = bn_format_unit_template(bn_session_get_campaign(session), unit);
        bn_list_dialog_add_row(list, unit->name, subtitle);
        bn_list_dialog_add_button(list, _("Edit…"), bn_show_unit_template_dialog, unit->id);
        bn_list_dialog_add_button(list, _("Delete"), delete_template, unit->id);
    }
}

void bn_show_unit_templates(BnSession *session)
{
    bn_list_dialog_present(
        session, &(BnListDialogConfig){_("Unit Templates"), _("No Unit Templates"),
                                       _("Add the troops that realms can hire, with their price."),
                                       list_templates, .add = bn_show_unit_template_dialog});
}
