#include "campaign/formula/march-speed.h"

#include "campaign/formula/modifiers.h"

struct BnMarchSpeed {
    BnModifierSet *modifiers;
    BnSituation situation;
    GArray *troops;
    GHashTable *percents; /* by BnCounty */
};

BnMarchSpeed *bn_march_speed_new(BnCampaign *campaign, const BnArmy *army, GPtrArray *companions)
{
    BnModifierSet *modifiers = bn_modifier_set_new(campaign, BN_ACTIVITY_MARCH);
    if (!modifiers) {
        g_ptr_array_unref(companions);
        return nullptr;
    }

    BnMarchSpeed *speed = g_new(BnMarchSpeed, 1);
    speed->modifiers = modifiers;
    speed->troops = g_array_new(false, false, sizeof(BnTroops));
    speed->situation = bn_situation_from_army(campaign, army, speed->troops);
    speed->percents = g_hash_table_new(nullptr, nullptr);
    BN_FOREACH (BnArmy, companion, companions)
        if (companion->id != army->id)
            bn_troops_append_army(speed->troops, campaign, companion->id, 0);
    return speed;
}

void bn_march_speed_free(BnMarchSpeed *speed)
{
    if (!speed)
        return;
    bn_modifier_set_free(speed->modifiers);
    g_array_unref(speed->troops);
    g_hash_table_unref(speed->percents);
    g_free(speed);
}

static int evaluate_in_county(BnMarchSpeed *speed, const BnCounty *county, GArray *terms)
{
    speed->situation.county = county;
    return bn_modifier_set_evaluate(speed->modifiers, &speed->situation, terms);
}

int bn_march_speed_get_percent(BnMarchSpeed *speed, const BnCounty *county)
{
    int percent = GPOINTER_TO_INT(g_hash_table_lookup(speed->percents, county));

    if (!percent) {
        percent = 100 + evaluate_in_county(speed, county, nullptr);
        percent = CLAMP(percent, BN_MIN_SPEED_PERCENT, BN_MAX_SPEED_PERCENT);
        g_hash_table_insert(speed->percents, (gpointer)county, GINT_TO_POINTER(percent));
    }
    return percent;
}

static int compare_terms(gconstpointer a, gconstpointer b)
{
    const BnTerm *first = a, *second = b;
    int order = g_strcmp0(first->name, second->name);

    return order ? order : (int)(first->value - second->value);
}

char *bn_march_speed_describe_terms(BnMarchSpeed *speed, const GPtrArray *counties)
{
    g_autoptr(GArray) terms = g_array_new(false, false, sizeof(BnTerm));
    g_autoptr(GString) text = g_string_new(nullptr);
    guint count = 0;

    for (guint i = 0; i < counties->len; i++)
        evaluate_in_county(speed, counties->pdata[i], terms);
    g_array_sort(terms, compare_terms);
    for (guint i = 0; i < terms->len; i++) {
        const BnTerm *term = &g_array_index(terms, BnTerm, i);

        count++;
        if (i + 1 < terms->len && !compare_terms(term, term + 1))
            continue;
        /* Translators: for example, Mud: −50% speed in 2 counties */
        g_string_append_printf(
            text, ngettext("%s: %s%% speed in %u county", "%s: %s%% speed in %u counties", count),
            term->name, bn_format_signed(term->value).text, count);
        g_string_append_c(text, '\n');
        count = 0;
    }
    if (bn_modifier_set_get_warning(speed->modifiers))
        g_string_append(text, bn_modifier_set_get_warning(speed->modifiers));
    return text->len ? g_strdup(g_strchomp(text->str)) : nullptr;
}
