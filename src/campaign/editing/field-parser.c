#include "campaign/editing/field-parser.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/fields/own-fields.h"

#include <pango/pango.h>
#include <string.h>

constexpr int MAX_YEAR_DISTANCE = 1000;

static bool parse_choice(const BnField *field, const char *text, gint64 *value, GError **error)
{
    *value = bn_field_find_choice(field, text);
    if (*value >= 0)
        return true;

    g_autoptr(GString) keys = g_string_new(nullptr);
    for (const BnChoice *choice = field->choices; choice->key; choice++)
        g_string_append_printf(keys, "%s%s", keys->len ? ", " : "", choice->key);
    return bn_set_error(error, BN_ERROR_INVALID, _("“%s” is not one of: %s"), text, keys->str);
}

static bool parse_link(BnCampaign *campaign, const BnField *field, const char *text, gint64 *value,
                       GError **error)
{
    /* A log line may refer to a deleted record. */
    if (field->flags & BN_FIELD_WEAK_REFERENCE && *text == '#')
        return bn_parse_integer(text + 1, 1, BN_MAX_ID, value, error);
    *value = *text ? bn_campaign_find_record(campaign, field->target, text, error) : 0;
    return *value || !*text;
}

/* A bare number is a year. It is rejected if far from the current year, because a spreadsheet may
 * export a date as days since 1900. */
static bool parse_day(BnCampaign *campaign, const char *text, gint64 *day, GError **error)
{
    const BnCalendar *calendar = bn_campaign_get_calendar(campaign);

    if (!bn_calendar_parse(calendar, text, day, error))
        return false;
    if (text[strspn(text, " 0123456789")] != '\0' ||
        ABS(*day - bn_campaign_get_current_day(campaign)) <=
            MAX_YEAR_DISTANCE * bn_calendar_get_year_length(calendar))
        return true;
    return bn_set_error(
        error, BN_ERROR_INVALID,
        _("“%s” could be a distant year or a spreadsheet’s date serial number; include "
          "the day and the month"),
        text);
}

static bool parse_number(BnCampaign *campaign, const BnField *field, const char *text,
                         gint64 *value, GError **error)
{
    switch (field->type) {
    case BN_FIELD_DAY:
        return parse_day(campaign, text, value, error);
    case BN_FIELD_FLAG: {
        gboolean flag = false;
        bool parsed = bn_parse_boolean(text, &flag, error);
        *value = flag;
        return parsed;
    }
    case BN_FIELD_CHOICE:
        return parse_choice(field, text, value, error);
    case BN_FIELD_LINK:
        return parse_link(campaign, field, text, value, error);
    default:
        return bn_field_get_number_format(field)->parse(text, field->min, field->max, value, error);
    }
}

static char *parse_colour(const char *text, GError **error)
{
    g_autofree char *hex_text = g_strconcat("#", text, nullptr);
    PangoColor colour;

    if (pango_color_parse(&colour, text) ||
        (strlen(text) == 6 && pango_color_parse(&colour, hex_text)))
        return g_strdup_printf("#%02x%02x%02x", colour.red >> 8, colour.green >> 8,
                               colour.blue >> 8);
    g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("“%s” is not a colour such as #c0392b"), text);
    return nullptr;
}

static bool add_term(const BnRuleset *rules, BnVocabulary vocabulary, const char *text,
                     GPtrArray *keys, GError **error)
{
    const char *key = bn_vocabulary_parse(rules, vocabulary, text, error);

    if (key && !g_ptr_array_find(keys, key, nullptr))
        g_ptr_array_add(keys, (gpointer)key);
    return key != nullptr;
}

/* A label may contain spaces, so a part is split at spaces only if it is not itself a term. */
static char *parse_terms(const BnRuleset *rules, BnVocabulary vocabulary, const char *text,
                         GError **error)
{
    g_auto(GStrv) parts = g_strsplit_set(text, ",;/+", -1);
    g_autoptr(GPtrArray) keys = g_ptr_array_new();

    for (char **part = parts; *part; part++) {
        if (add_term(rules, vocabulary, *part, keys, nullptr))
            continue;

        g_auto(GStrv) words = g_strsplit(*part, " ", -1);
        for (char **word = words; *word; word++)
            if (**word && !add_term(rules, vocabulary, *word, keys, error))
                return nullptr;
    }
    g_ptr_array_add(keys, nullptr);
    return g_strjoinv(" ", (char **)keys->pdata);
}

static char *parse_text(BnCampaign *campaign, const BnField *field, const char *text,
                        GError **error)
{
    if (!*text || field->type == BN_FIELD_TEXT)
        return g_strdup(text);
    if (field->type == BN_FIELD_COLOUR)
        return parse_colour(text, error);
    if (field->type == BN_FIELD_TERMS)
        return parse_terms(bn_campaign_get_rules(campaign), field->vocabulary, text, error);
    return g_strdup(
        bn_vocabulary_parse(bn_campaign_get_rules(campaign), field->vocabulary, text, error));
}

static bool parse_real(const BnField *field, void *record, const char *text, GError **error)
{
    char *end = nullptr;

    bn_field_set_real(field, record, g_ascii_strtod(text, &end));
    return !*end || bn_set_error(error, BN_ERROR_INVALID, _("“%s” is not a number"), text);
}

static bool parse_own_value(const BnOwnField *field, void *record, const char *text, GError **error)
{
    g_autofree char *value = bn_own_field_check_writable(field, error)
                                 ? bn_own_field_parse_value(field, text, error)
                                 : nullptr;
    if (value)
        bn_own_value_set_text(field, record, value);
    return value != nullptr;
}

bool bn_field_parse(BnCampaign *campaign, const BnField *field, void *record, const char *text,
                    GError **error)
{
    if (field->own)
        return parse_own_value(field->own, record, text, error);
    if (field->type == BN_FIELD_BYTES)
        return bn_set_error(error, BN_ERROR_INVALID, _("it cannot be entered as text"));
    if (field->type == BN_FIELD_REAL)
        return parse_real(field, record, text, error);
    if (bn_field_is_text(field)) {
        g_autofree char *value = parse_text(campaign, field, text, error);
        if (value)
            bn_field_set_text(field, record, value);
        return value != nullptr;
    }

    gint64 value = 0;
    if (!parse_number(campaign, field, text, &value, error))
        return false;
    bn_field_set_number(field, record, value);
    return true;
}
