/* Battle fixtures for tests. Each function aborts the test on an error. */
#pragma once

#include "rules/battle/result.h"

#include <string.h>

/* Parses the battle file text `xml` under the default ruleset. */
BnBattle *test_parse_battle(const char *xml);
/* Rolls the missing dice of `battle` with seed 1, and resolves it. Uses the default ruleset if
 * `rules` is nullptr. */
BnResult *test_resolve_battle(const BnRuleset *rules, BnBattle *battle);
/* Returns a valid random battle with allies, leaders and every option, and with no dice rolled. */
BnBattle *test_create_random_battle(GRand *random, BnSystem system, int max_men);

/* Asserts that `xml` is valid against data/schemas/`schema`. */
void test_assert_schema_valid(const char *xml, const char *schema);

#define test_assert_contains(text, substring)                                                      \
    G_STMT_START                                                                                   \
    {                                                                                              \
        if (!strstr((text), (substring)))                                                          \
            g_test_fail_printf("%s: “%s” lacks “%s”", G_STRLOC, (text), (substring));              \
    }                                                                                              \
    G_STMT_END
