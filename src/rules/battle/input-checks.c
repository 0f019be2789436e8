#include "rules/battle/input-checks.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"

bool bn_check_input_range(const char *label, gint64 value, gint64 min, gint64 max, GError **error)
{
    if (value >= min && value <= max)
        return true;
    return bn_set_error(error, BN_ERROR_INVALID, _("%s: %s is not between %s and %s"), _(label),
                        bn_format_grouped(value).text, bn_format_grouped(min).text,
                        bn_format_grouped(max).text);
}

bool bn_check_vocabulary_key(const BnRuleset *rules, BnVocabulary vocabulary, const char *key,
                             GError **error)
{
    return !key || !*key || bn_vocabulary_parse(rules, vocabulary, key, error);
}
