/* Accesses, compares and validates a ruleset's rows through their field descriptions. */
#include "rules/ruleset-fields.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "rules/dice/dice.h"

#include <string.h>

const BnRuleTable *bn_rule_table_find(const char *name)
{
    for (const BnRuleTable *table = bn_rule_tables; table->name; table++)
        if (g_str_equal(table->name, name))
            return table;
    return nullptr;
}

bool bn_rule_table_is_for_battles(const BnRuleTable *table)
{
    return table->part <= BN_PART_AFTERMATH || g_str_equal(table->name, "money");
}

static int *get_count_pointer(const BnRuleset *rules, const BnRuleTable *table)
{
    return G_STRUCT_MEMBER_P(rules, table->count_offset);
}

int bn_rule_count_rows(const BnRuleset *rules, const BnRuleTable *table)
{
    return table->shape == BN_RULES_SINGLE ? 1 : *get_count_pointer(rules, table);
}

void *bn_rule_get_row(const BnRuleset *rules, const BnRuleTable *table, int row)
{
    return G_STRUCT_MEMBER_P(rules, table->rows_offset + row * table->row_size);
}

int *bn_rule_get_number_pointer(const void *row, const BnRuleField *field)
{
    return G_STRUCT_MEMBER_P(row, field->offset);
}

char *bn_rule_get_text(const void *row, const BnRuleField *field)
{
    return G_STRUCT_MEMBER_P(row, field->offset);
}

bool bn_rule_is_text(const BnRuleField *field)
{
    return field->type == BN_RULE_KEY || field->type == BN_RULE_TEXT;
}

bool bn_rule_set_text(void *row, const BnRuleField *field, const char *text, GError **error)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(text));

    if (strlen(trimmed) >= BN_KEY_SIZE)
        return bn_set_error(error, BN_ERROR_LIMIT, _("“%s” is too long; the limit is %d bytes"),
                            text, BN_KEY_SIZE - 1);
    memset(bn_rule_get_text(row, field), 0, BN_KEY_SIZE);
    g_strlcpy(bn_rule_get_text(row, field), trimmed, BN_KEY_SIZE);
    return true;
}

void *bn_rule_add_row(BnRuleset *rules, const BnRuleTable *table)
{
    int *count = get_count_pointer(rules, table);

    if (table->shape == BN_RULES_SINGLE || *count == BN_MAX_ROWS)
        return nullptr;

    void *row = memset(bn_rule_get_row(rules, table, (*count)++), 0, table->row_size);
    for (const BnRuleField *field = table->fields; field->name; field++)
        if (!bn_rule_is_text(field))
            *bn_rule_get_number_pointer(row, field) =
                field->open ? field->open : MAX(field->min, 0);
    return row;
}

/* Returns the last of the first `n` rows that spans several rolls, or else the highest row. */
static BnRange *find_row_to_split(BnRuleset *rules, const BnRuleTable *table, int n)
{
    BnRange *highest = bn_rule_get_row(rules, table, 0);

    while (n-- > 0) {
        BnRange *range = bn_rule_get_row(rules, table, n);
        if (range->to > range->from)
            return range;
        highest = range->to > highest->to ? range : highest;
    }
    return highest;
}

void bn_rule_split_row(BnRuleset *rules, const BnRuleTable *table)
{
    int n = bn_rule_count_rows(rules, table);
    BnRange *added = bn_rule_add_row(rules, table);

    if (!added || n == 0)
        return;

    BnRange *split = find_row_to_split(rules, table, n);
    memcpy(added, split, table->row_size);
    if (split->to == BN_OPEN_HIGH)
        split->to = split->from == BN_OPEN_LOW ? 1 : split->from;
    else if (split->to > split->from)
        split->to--;
    else
        added->to++;
    added->from = split->to + 1;
}

const void *bn_rule_find_matching_row(const BnRuleset *other, const BnRuleTable *table,
                                      const void *row)
{
    for (int i = 0; i < bn_rule_count_rows(other, table); i++) {
        const void *candidate = bn_rule_get_row(other, table, i);
        if (table->shape == BN_RULES_SINGLE ||
            (table->shape == BN_RULES_BANDED
                 ? memcmp(candidate, row, sizeof(BnRange)) == 0
                 : g_str_equal(((const BnVocabularyEntry *)candidate)->key,
                               ((const BnVocabularyEntry *)row)->key)))
            return candidate;
    }
    return nullptr;
}

void bn_vocabulary_entry_derive_key(BnVocabularyEntry *word)
{
    g_autofree char *lower = g_utf8_strdown(word->label, -1);
    g_autoptr(GString) key = g_string_new(nullptr);
    bool needs_hyphen = false;

    /* Reserve space for a hyphen, a four-byte character and the NUL. */
    for (const char *cursor = lower; *cursor && key->len + 6 <= BN_KEY_SIZE;
         cursor = g_utf8_next_char(cursor)) {
        gunichar letter = g_utf8_get_char(cursor);
        bool is_key_character = g_unichar_isalnum(letter) || g_unichar_ismark(letter);
        if (is_key_character && needs_hyphen && key->len > 0)
            g_string_append_c(key, '-');
        if (is_key_character)
            g_string_append_unichar(key, letter);
        needs_hyphen = !is_key_character;
    }
    g_strlcpy(word->key, key->str, BN_KEY_SIZE);
}

void bn_rule_remove_row(BnRuleset *rules, const BnRuleTable *table, int row)
{
    int last = --*get_count_pointer(rules, table);

    memmove(bn_rule_get_row(rules, table, row), bn_rule_get_row(rules, table, row + 1),
            (last - row) * table->row_size);
    memset(bn_rule_get_row(rules, table, last), 0, table->row_size);
}

static gsize get_field_size(const BnRuleField *field)
{
    return bn_rule_is_text(field) ? BN_KEY_SIZE : sizeof(int);
}

void bn_rule_table_copy(BnRuleset *to, const BnRuleset *from, const BnRuleTable *table)
{
    if (table->shape == BN_RULES_SINGLE) {
        for (const BnRuleField *field = table->fields; field->name; field++)
            memcpy(bn_rule_get_text(to, field), bn_rule_get_text(from, field),
                   get_field_size(field));
        return;
    }
    *get_count_pointer(to, table) = *get_count_pointer(from, table);
    memcpy(bn_rule_get_row(to, table, 0), bn_rule_get_row(from, table, 0),
           BN_MAX_ROWS * table->row_size);
}

bool bn_rule_cells_equal(const void *a, const void *b, const BnRuleField *field)
{
    if (bn_rule_is_text(field))
        return g_str_equal(bn_rule_get_text(a, field), bn_rule_get_text(b, field));
    return *bn_rule_get_number_pointer(a, field) == *bn_rule_get_number_pointer(b, field);
}

bool bn_rule_table_equal(const BnRuleset *a, const BnRuleset *b, const BnRuleTable *table)
{
    if (bn_rule_count_rows(a, table) != bn_rule_count_rows(b, table))
        return false;
    for (int i = 0; i < bn_rule_count_rows(a, table); i++)
        for (const BnRuleField *field = table->fields; field->name; field++)
            if (!bn_rule_cells_equal(bn_rule_get_row(a, table, i), bn_rule_get_row(b, table, i),
                                     field))
                return false;
    return true;
}

bool bn_ruleset_equal(const BnRuleset *a, const BnRuleset *b)
{
    for (const BnRuleTable *table = bn_rule_tables; table->name; table++)
        if (!bn_rule_table_equal(a, b, table))
            return false;
    return true;
}

bool bn_rule_is_application_default(const BnRuleTable *table, const void *row,
                                    const BnRuleField *field)
{
    if (!field->application_default_rows || g_str_equal(field->application_default_rows, "*"))
        return field->application_default_rows != nullptr;

    g_auto(GStrv) keys = g_strsplit(field->application_default_rows, " ", -1);
    return table->shape == BN_RULES_KEYED &&
           g_strv_contains((const char *const *)keys, ((const BnVocabularyEntry *)row)->key);
}

static bool check_key(const BnRuleset *rules, const BnRuleTable *table, int row, GError **error)
{
    const BnVocabularyEntry *word = bn_rule_get_row(rules, table, row);

    if (bn_matches_keyword(word->key, ""))
        return bn_set_error(error, BN_ERROR_INVALID, _("row %d has no key; give it a name"),
                            row + 1);
    /* A character's skills are stored as a list of keys, so a key must not contain a separator. */
    if (strpbrk(word->key, " \t\r\n,;"))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("the key “%s” has a space or a separator in it; use hyphens"),
                            word->key);
    for (int i = 0; i < row; i++)
        if (bn_matches_keyword(word->key,
                               ((const BnVocabularyEntry *)bn_rule_get_row(rules, table, i))->key))
            return bn_set_error(error, BN_ERROR_INVALID, _("rows %d and %d both have the key “%s”"),
                                i + 1, row + 1, word->key);
    return true;
}

static bool check_range(const BnRuleset *rules, const BnRuleTable *table, int row, GError **error)
{
    const BnRange *range = bn_rule_get_row(rules, table, row);

    if (range->from > range->to)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("row %d has a reversed range, from %d to %d"), row + 1, range->from,
                            range->to);
    for (int i = 0; i < row; i++) {
        const BnRange *other = bn_rule_get_row(rules, table, i);
        int low = MAX(range->from, other->from);
        int high = MIN(range->to, other->to);
        if (low <= high)
            return bn_set_error(error, BN_ERROR_INVALID, _("rows %d and %d overlap at %d"), i + 1,
                                row + 1, CLAMP(1, low, high));
    }
    return true;
}

/* Fails unless the rows cover every value of a d20 and have no gap between them. */
static bool check_gaps(const BnRuleset *rules, const BnRuleTable *table, GError **error)
{
    int n = bn_rule_count_rows(rules, table);
    gint64 next = 1;
    gint64 last = BN_D20;

    for (int i = 0; i < n; i++) {
        const BnRange *range = bn_rule_get_row(rules, table, i);
        next = MIN(next, range->from);
        last = MAX(last, range->to);
    }
    while (next <= last) {
        gint64 expected_start = next;
        for (int i = 0; i < n; i++) {
            const BnRange *range = bn_rule_get_row(rules, table, i);
            if (range->from == expected_start)
                next = (gint64)range->to + 1;
        }
        if (next == expected_start)
            return bn_set_error(error, BN_ERROR_INVALID, _("there is a gap: no row covers %d"),
                                (int)expected_start);
    }
    return true;
}

static bool check_rows(const BnRuleset *rules, const BnRuleTable *table, int *invalid_row,
                       GError **error)
{
    if (table->shape == BN_RULES_SINGLE) {
        if (g_str_equal(table->name, "wounded") &&
            rules->wounded.min_percent > rules->wounded.max_percent)
            return bn_set_error(error, BN_ERROR_INVALID,
                                _("the minimum, %d%%, is above the maximum, %d%%"),
                                rules->wounded.min_percent, rules->wounded.max_percent);
        return true;
    }
    if (bn_rule_count_rows(rules, table) == 0)
        return bn_set_error(error, BN_ERROR_INVALID, _("the table needs at least one row"));

    bool keyed = table->shape == BN_RULES_KEYED;
    for (int row = 0; row < bn_rule_count_rows(rules, table); row++) {
        if (!(keyed ? check_key : check_range)(rules, table, row, error)) {
            *invalid_row = row;
            return false;
        }
    }
    return keyed || check_gaps(rules, table, error);
}

bool bn_rule_table_check(const BnRuleset *rules, const BnRuleTable *table, int *invalid_row,
                         GError **error)
{
    int row = -1;
    bool is_valid = check_rows(rules, table, &row, error);

    if (invalid_row)
        *invalid_row = row;
    if (!is_valid)
        g_prefix_error(error, "%s: ", _(table->title));
    return is_valid;
}

bool bn_ruleset_check(const BnRuleset *rules, GError **error)
{
    for (const BnRuleTable *table = bn_rule_tables; table->name; table++)
        if (!bn_rule_table_check(rules, table, nullptr, error))
            return false;
    return true;
}
