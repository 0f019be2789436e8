/* Fuzzes the parser of battle files. */
#include "fuzz/fuzz.h"
#include "xml/battle-xml.h"
#include "xml/ruleset-xml.h"

void fuzz_init_target(GPtrArray *seeds)
{
    g_auto(GStrv) battles = fuzz_generate_battles();

    for (char **battle = battles; *battle; battle++)
        fuzz_add_seed(seeds, *battle);
}

void fuzz_process_input(GBytes *input)
{
    FUZZ_ERROR;
    g_autoptr(BnBattle) battle =
        bn_battle_read(fuzz_get_text(input), fuzz_get_length(input), "battle.xml", nullptr, error);
    if (!FUZZ_TRY(battle))
        return;

    g_autofree char *draft = bn_battle_write(battle);
    g_autoptr(BnBattle) reloaded = bn_battle_read(draft, -1, "draft.xml", nullptr, error);
    g_assert_no_error(local_error);
    fuzz_resolve_battle(bn_ruleset_get_default(), reloaded);
}
