#include "app/war/formatters.h"

#include "base/text.h"

char *bn_format_campaign_money(BnCampaign *campaign, gint64 amount)
{
    /* Translators: an amount and its currency, "1,500 shillings". */
    return g_strdup_printf(C_("money", "%s %s"), bn_money_format_grouped(amount).text,
                           bn_ruleset_get_currency(bn_campaign_get_rules(campaign)));
}

char *bn_format_men_count(gint64 men)
{
    return g_strdup_printf(bn_plural("%s man", "%s men", men), bn_format_grouped(men).text);
}

const char *bn_get_troops_label(BnCampaign *campaign, const char *name, const char *kind)
{
    if (*name)
        return name;
    return *kind ? bn_vocabulary_get_label_for_key(bn_campaign_get_rules(campaign),
                                                   BN_VOCABULARY_UNIT_KINDS, kind)
                 : _("Garrison");
}
