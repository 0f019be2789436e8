#include "xml/battle-names.h"

#include "rules/battle/modifiers.h"
#include "rules/battle/result.h"

const char *const bn_term_keys[] = {
    "units", "morale", "terrain", "popular-support", "home-ground", "castle",
    "class", "skill",  "rank",    "assassinated",    "modifier",    nullptr,
};

const BnChoices *bn_result_value_get_choices(const char *result_key)
{
    if (g_str_has_suffix(result_key, "winner"))
        return &bn_role_choices;
    if (g_str_has_suffix(result_key, ".fate"))
        return &bn_fate_choices;
    if (g_str_has_suffix(result_key, ".wound"))
        return &bn_wound_choices;
    return g_str_has_suffix(result_key, ".scattered") ? &bn_yes_no_choices : nullptr;
}

void bn_xml_put_result_value(BnXmlWriter *writer, const char *name, const char *result_key,
                             gint64 value)
{
    const BnChoices *choices = bn_result_value_get_choices(result_key);

    if (choices && value >= 0 && value < g_strv_length((char **)choices->keys))
        bn_xml_put_string(writer, name, choices->keys[value]);
    else
        bn_xml_put_string(writer, name,
                          bn_result_value_get_format(result_key)->format_plain(value).text);
}

void bn_xml_put_die(BnXmlWriter *writer, const char *name, BnDie die)
{
    g_autofree char *origin = g_strconcat(name, "-origin", nullptr);
    g_autofree char *rerolls = g_strconcat(name, "-rerolls", nullptr);

    bn_xml_put_nonzero(writer, name, die.value);
    if (die.value && die.origin != BN_DIE_MANUAL)
        bn_xml_put_string(writer, origin, bn_die_origin_keys[die.origin]);
    bn_xml_put_nonzero(writer, rerolls, die.rerolls);
}

void bn_xml_write_terms(BnXmlWriter *writer, const GArray *terms)
{
    for (guint i = 0; i < terms->len; i++) {
        const BnTerm *term = &g_array_index(terms, BnTerm, i);
        bn_xml_open_element(writer, "term");
        bn_xml_put_string(writer, "kind", bn_term_keys[term->kind]);
        bn_xml_put_string(writer, "key", term->key);
        bn_xml_put_string(writer, "name", term->name);
        if (term->count || term->kind == BN_TERM_MORALE || term->kind == BN_TERM_CLASS)
            bn_xml_put_integer(writer, "count", term->count);
        if (term->kind == BN_TERM_UNITS)
            bn_xml_put_integer(writer, "each", term->unit_rating);
        bn_xml_put_integer(writer, "value", term->value);
        bn_xml_close_element(writer);
    }
}
