/* Describes the ruleset as tables of fields. Its XML, its validation and its editor all use this
 * description, so a new number needs a member of BnRuleset, a line in ruleset-fields.c, and a value
 * in data/rulesets/default.xml. */
#pragma once

#include "rules/ruleset.h"

typedef enum : int {
    BN_RULE_NUMBER,
    BN_RULE_FLAG,
    BN_RULE_CHOICE,
    BN_RULE_BOUND, /* a bound of a BnRange; the field's `open` value means unbounded */
    BN_RULE_KEY,   /* char[BN_KEY_SIZE] */
    BN_RULE_TEXT,  /* char[BN_KEY_SIZE], may be empty */
} BnRuleType;

typedef struct {
    const char *name;  /* the name in XML */
    const char *label; /* untranslated */
    BnRuleType type;
    gsize offset; /* byte offset within its row */
    int min;
    int max;
    /* The rows in which the default value is Banneret's own, because the published rules give none:
     * "*" for every row, or a space-separated list of row keys. */
    const char *application_default_rows;
    const BnChoices *choices;
    int open;
} BnRuleField;

typedef enum : int {
    BN_RULES_SINGLE, /* one row of separate numbers */
    BN_RULES_KEYED,  /* rows that start with a BnVocabularyEntry */
    BN_RULES_BANDED, /* rows that start with a BnRange */
} BnRuleShape;

typedef enum : int {
    BN_PART_RATINGS,
    BN_PART_FLANKS,
    BN_PART_AFTERMATH,
    BN_PART_REALMS,
    BN_PART_WAR,
    BN_N_PARTS,
} BnRulePart;

typedef struct {
    const char *name;  /* the name in XML */
    const char *title; /* untranslated */
    const char *help;  /* untranslated; may be nullptr */
    BnRulePart part;
    BnRuleShape shape;
    gsize count_offset;
    gsize rows_offset;
    gsize row_size;
    const BnRuleField *fields; /* terminated by a nullptr `name` */
} BnRuleTable;

/* All rule tables, terminated by a nullptr `name`. */
extern const BnRuleTable bn_rule_tables[];

const BnRuleTable *bn_rule_table_find(const char *name);
/* Returns true if a battle can depend on `table`. */
bool bn_rule_table_is_for_battles(const BnRuleTable *table);

int bn_rule_count_rows(const BnRuleset *rules, const BnRuleTable *table);
/* Like strchr(), these three return writable pointers into their const argument. */
void *bn_rule_get_row(const BnRuleset *rules, const BnRuleTable *table, int row);
int *bn_rule_get_number_pointer(const void *row, const BnRuleField *field);
char *bn_rule_get_text(const void *row, const BnRuleField *field);
bool bn_rule_is_text(const BnRuleField *field);
/* Sets `field` of `row` to the trimmed `text`. Fails if it does not fit in BN_KEY_SIZE bytes. */
[[nodiscard]] bool bn_rule_set_text(void *row, const BnRuleField *field, const char *text,
                                    GError **error);

/* Appends a row with the lowest valid non-negative values and returns it, or returns nullptr if
 * `table` is full. */
void *bn_rule_add_row(BnRuleset *rules, const BnRuleTable *table);
/* Appends a row to a banded table by splitting another, so that no roll's result changes. */
void bn_rule_split_row(BnRuleset *rules, const BnRuleTable *table);
/* Returns the row of `other` with the same key or range as `row`, or nullptr. */
const void *bn_rule_find_matching_row(const BnRuleset *other, const BnRuleTable *table,
                                      const void *row);
bool bn_rule_cells_equal(const void *a, const void *b, const BnRuleField *field);
/* Derives word->key from word->label: "War Elephants" becomes "war-elephants". */
void bn_vocabulary_entry_derive_key(BnVocabularyEntry *word);
void bn_rule_remove_row(BnRuleset *rules, const BnRuleTable *table, int row);
void bn_rule_table_copy(BnRuleset *to, const BnRuleset *from, const BnRuleTable *table);
bool bn_rule_table_equal(const BnRuleset *a, const BnRuleset *b, const BnRuleTable *table);
bool bn_ruleset_equal(const BnRuleset *a, const BnRuleset *b);

/* Returns true if the shipped value of `field` in `row` is Banneret's own default instead of a
 * published rule. */
bool bn_rule_is_application_default(const BnRuleTable *table, const void *row,
                                    const BnRuleField *field);

/* Fails if `table` has gaps, overlaps, duplicate keys or contradictory numbers. The message names
 * the table. Sets `invalid_row` (nullable) to the index of the invalid row, or -1. */
[[nodiscard]] bool bn_rule_table_check(const BnRuleset *rules, const BnRuleTable *table,
                                       int *invalid_row, GError **error);
[[nodiscard]] bool bn_ruleset_check(const BnRuleset *rules, GError **error);
