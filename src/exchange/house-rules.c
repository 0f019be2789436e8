#include "exchange/house-rules.h"

#include "base/i18n.h"
#include "base/text.h"
#include "campaign/editing/edit.h"
#include "xml/ruleset-xml.h"

char *bn_rule_format_row_name(const BnRuleTable *table, const void *row, int index)
{
    if (table->shape == BN_RULES_KEYED && *bn_vocabulary_entry_get_label(row))
        return g_strdup(bn_vocabulary_entry_get_label(row));
    return g_strdup_printf(_("Row %d"), index + 1);
}

char *bn_rule_format_value(const void *row, const BnRuleField *field)
{
    if (bn_rule_is_text(field))
        return g_strdup(*bn_rule_get_text(row, field) ? bn_rule_get_text(row, field) : "—");

    int value = *bn_rule_get_number_pointer(row, field);
    if (field->type == BN_RULE_FLAG)
        return g_strdup(value ? _("Yes") : _("No"));
    if (field->type == BN_RULE_CHOICE)
        return g_strdup(bn_choices_get_label(field->choices, value));
    return g_strdup(field->type == BN_RULE_BOUND && value == field->open
                        ? _("any")
                        : bn_format_grouped(value).text);
}

static char *format_row_location(const BnRuleTable *table, const void *row, int index)
{
    if (table->shape == BN_RULES_SINGLE)
        return g_strdup(_(table->title));

    g_autofree char *name = bn_rule_format_row_name(table, row, index);
    return g_strjoin(", ", _(table->title), name, nullptr);
}

static void describe_row(const BnRuleTable *table, const char *location, const void *before,
                         const void *after, GPtrArray *lines)
{
    for (const BnRuleField *field = table->fields; field->name; field++) {
        if (bn_rule_cells_equal(before, after, field))
            continue;
        g_autofree char *old_text = bn_rule_format_value(before, field);
        g_autofree char *new_text = bn_rule_format_value(after, field);
        g_ptr_array_add(lines, g_strdup_printf("%s, %s: %s → %s", location, _(field->label),
                                               old_text, new_text));
    }
}

/* Returns the row of `other` that corresponds to `row`, or nullptr. Keyed rows are matched by key,
 * and other rows by `index`. */
static const void *find_matching_row(const BnRuleset *other, const BnRuleTable *table,
                                     const void *row, int index)
{
    if (table->shape == BN_RULES_KEYED)
        return bn_rule_find_matching_row(other, table, row);
    return index < bn_rule_count_rows(other, table) ? bn_rule_get_row(other, table, index)
                                                    : nullptr;
}

static void describe_table(const BnRuleTable *table, const BnRuleset *before,
                           const BnRuleset *after, GPtrArray *lines)
{
    guint n_lines = lines->len;

    for (int i = 0; i < bn_rule_count_rows(after, table); i++) {
        const void *row = bn_rule_get_row(after, table, i);
        const void *old_row = find_matching_row(before, table, row, i);
        g_autofree char *location = format_row_location(table, row, i);
        if (old_row)
            describe_row(table, location, old_row, row, lines);
        else
            g_ptr_array_add(lines, g_strdup_printf(_("%s: added"), location));
    }
    for (int i = 0; i < bn_rule_count_rows(before, table); i++) {
        const void *row = bn_rule_get_row(before, table, i);
        g_autofree char *location = format_row_location(table, row, i);
        if (!find_matching_row(after, table, row, i))
            g_ptr_array_add(lines, g_strdup_printf(_("%s: removed"), location));
    }
    if (lines->len == n_lines)
        g_ptr_array_add(lines, g_strdup_printf(_("%s: in another order"), _(table->title)));
}

void bn_rules_describe_changes(const BnRuleset *before, const BnRuleset *after, GPtrArray *lines)
{
    for (const BnRuleTable *table = bn_rule_tables; table->name; table++)
        if (!bn_rule_table_equal(before, after, table))
            describe_table(table, before, after, lines);
}

bool bn_rules_import(BnCommand *command, GBytes *bytes, const char *source, GPtrArray *notes,
                     GError **error)
{
    gsize size;
    const char *text = g_bytes_get_data(bytes, &size);
    g_autoptr(BnRuleset) rules = bn_ruleset_read(text, (gssize)size, source, error);
    if (!rules)
        return false;

    const BnRuleset *current_rules = bn_campaign_get_rules(command->campaign);
    bn_rules_describe_changes(current_rules, rules, notes);
    return bn_ruleset_equal(current_rules, rules) || bn_edit_replace_rules(command, rules, error);
}
