/* Private to src/rules: one pass through a battle, which rolls, lists or only reads its dice. */
#pragma once

#include "rules/battle/result.h"

typedef struct {
    const BnRuleset *rules;
    BnBattle *battle;
    BnResult *result;
    const char *event; /* if set, a missing die is rolled from `seed` */
    guint64 seed;
    GHashTable *overrides; /* maps a result value's key to its BnOverride */
    GError *error;         /* for the first die or override that is missing or out of range */
} BnResolver;

/* Declares that the battle needs the die in `slot`, and returns its value, or 0 if it has no valid
 * value. Takes ownership of the strings in `slot`. */
int bn_resolver_require_die(BnResolver *resolver, BnDieSlot slot);
/* Declares `result_value`, and returns its computed value or the GM's override. Takes ownership of
 * its strings. */
gint64 bn_resolver_declare_value(BnResolver *resolver, BnResultValue result_value);

/* These two return "attacker.NAME" and "Wessex: TEXT". The caller frees the result. */
char *bn_resolver_format_key(BnRole role, const char *name);
char *bn_resolver_format_label(const BnResolver *resolver, BnRole role, const char *text);

/* Returns an empty `counts` table for the two functions below. */
[[nodiscard]] GHashTable *bn_key_counts_new(void);
/* Returns a copy of `name`, with "#N" appended from its second occurrence in `counts`. */
[[nodiscard]] char *bn_make_unique_key(const char *name, GHashTable *counts);
/* Calls bn_make_unique_key() with the id of `character`, or with its name if it has no id. */
[[nodiscard]] char *bn_character_make_key(const BnBattleCharacter *character, GHashTable *counts);

/* Sets the winner to `computed_winner` or its override, and marks a loser that cannot retreat as
 * trapped. */
void bn_resolver_set_winner(BnResolver *resolver, BnRole computed_winner);

void bn_run_aftermath(BnResolver *resolver);
