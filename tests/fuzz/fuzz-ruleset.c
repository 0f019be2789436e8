/* Fuzzes the ruleset parser, and resolves battles under each ruleset that it accepts. */
#include "fuzz/fuzz.h"
#include "support/battles.h"
#include "xml/ruleset-xml.h"

void fuzz_init_target(GPtrArray *seeds)
{
    g_autofree char *default_xml = bn_ruleset_write(bn_ruleset_get_default());

    fuzz_add_seed(seeds, default_xml);
}

void fuzz_process_input(GBytes *input)
{
    FUZZ_ERROR;
    g_autoptr(BnRuleset) rules =
        bn_ruleset_read(fuzz_get_text(input), fuzz_get_length(input), "rules.xml", error);
    if (!FUZZ_TRY(rules))
        return;

    g_autofree char *stored = bn_ruleset_write(rules);
    g_autoptr(BnRuleset) reloaded = bn_ruleset_read(stored, -1, "stored.xml", error);
    g_assert_no_error(local_error);

    g_autoptr(GRand) random = g_rand_new_with_seed(g_bytes_hash(input));
    for (BnSystem system = 0; system < BN_N_SYSTEMS; system++) {
        g_autoptr(BnBattle) battle = test_create_random_battle(random, system, 30000000);
        fuzz_resolve_battle(reloaded, battle);
    }
}
