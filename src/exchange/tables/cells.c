#include "exchange/tables/cells.h"

#include "base/money.h"
#include "base/text.h"
#include "exchange/tables/csv.h"

#include <string.h>

bool bn_cell_is_dash(const char *cell)
{
    g_autofree char *text = bn_cell_trim_spaces(cell);
    return g_strv_contains((const char *const[]){"-", "–", "—", nullptr}, text);
}

char *bn_cell_normalize_number(const char *cell)
{
    g_autoptr(GString) stripped = g_string_new(nullptr);
    for (const char *c = cell; *c; c = g_utf8_next_char(c))
        if (g_unichar_type(g_utf8_get_char(c)) != G_UNICODE_CURRENCY_SYMBOL)
            g_string_append_unichar(stripped, g_utf8_get_char(c));

    g_autofree char *normalized = bn_cell_trim_spaces(stripped->str);
    if (*normalized == '(' && g_str_has_suffix(normalized, ")")) {
        normalized[0] = '-';
        normalized[strlen(normalized) - 1] = '\0';
    } else if (stripped->len == strlen(cell)) {
        return nullptr;
    }

    gint64 value;
    return bn_money_parse(normalized, G_MININT64, G_MAXINT64, &value, nullptr)
               ? g_steal_pointer(&normalized)
               : nullptr;
}

bool bn_cell_is_unknown(const char *cell)
{
    static const char *const placeholders[] = {"?", "??", "???", "n/a", "#n/a", "tbd", "tba"};

    if (bn_cell_is_blank(cell))
        return true;
    if (g_ascii_isdigit(*cell))
        return false;
    for (gsize i = 0; i < G_N_ELEMENTS(placeholders); i++)
        if (bn_matches_keyword(cell, placeholders[i]))
            return true;
    return false;
}

bool bn_cell_starts_with_number(const char *cell)
{
    while (*cell && !g_unichar_isalnum(g_utf8_get_char(cell)))
        cell = g_utf8_next_char(cell);
    return g_ascii_isdigit(*cell);
}

char *bn_cell_truncate(const char *cell)
{
    constexpr int max_characters = 60;
    g_autofree char *text = bn_cell_trim_spaces(cell);
    return bn_truncate_text(text, max_characters);
}
