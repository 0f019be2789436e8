#include "app/modifiers/modifier-text.h"

#include "campaign/formula/compile.h"

static const char *get_troop_class_label(BnCampaign *campaign, const char *key)
{
    const BnFormulaChoice *choice =
        bn_formula_find_choice(bn_campaign_get_schema(campaign)->troop_classes, key);
    return choice ? choice->label : key;
}

char *bn_modifier_format_conditions(BnCampaign *campaign, const BnConditionalModifier *modifier)
{
    const char *troops =
        *modifier->troops ? get_troop_class_label(campaign, modifier->troops) : _("Troops");
    if (!*modifier->troops && !*modifier->terrain && !*modifier->against)
        return g_strdup("");

    g_autofree char *subject =
        *modifier->against
            /* Translators: for example, Pikes against Cavalry */
            ? g_strdup_printf(_("%s against %s"), troops,
                              get_troop_class_label(campaign, modifier->against))
            : g_strdup(troops);
    if (!*modifier->terrain)
        return g_steal_pointer(&subject);
    /* Translators: for example, Cavalry in Marsh */
    return g_strdup_printf(C_("troops in terrain", "%s in %s"), subject,
                           bn_vocabulary_get_label_for_key(bn_campaign_get_rules(campaign),
                                                           BN_VOCABULARY_COUNTY_TERRAINS,
                                                           modifier->terrain));
}

char *bn_modifier_format_summary(BnCampaign *campaign, const BnConditionalModifier *modifier)
{
    g_autofree char *conditions = bn_modifier_format_conditions(campaign, modifier);
    GString *text = g_string_new(nullptr);
    gint64 constant;

    if (bn_parse_integer(modifier->formula, -BN_MAX_MODIFIER, BN_MAX_MODIFIER, &constant, nullptr))
        g_string_append(text, bn_format_signed(constant).text);
    else
        g_string_append(text, modifier->formula);
    if (modifier->activity == BN_ACTIVITY_MARCH)
        g_string_append(text, _(" percent of the speed"));
    if (modifier->per_unit)
        g_string_append(text, _(" for each unit"));
    if (*conditions && !g_str_equal(conditions, modifier->name))
        g_string_append_printf(text, " · %s", conditions);
    if (*modifier->condition)
        g_string_append_printf(text, _(" · if %s"), modifier->condition);
    return g_string_free(text, false);
}
