#include "fuzz/fuzz.h"

#include "rules/battle/odds.h"
#include "support/battles.h"
#include "xml/battle-xml.h"
#include "xml/report.h"

constexpr int N_BATTLES = 8;

void fuzz_run_input(const void *data, gsize size)
{
    g_autoptr(GBytes) input = g_string_free_to_bytes(g_string_new_len(data, (gssize)size));
    fuzz_process_input(input);
}

void fuzz_add_seed(GPtrArray *seeds, const char *text)
{
    g_ptr_array_add(seeds, g_bytes_new(text, strlen(text)));
}

void fuzz_add_json_seed(GPtrArray *seeds, const char *text)
{
    g_autofree char *json = g_strdelimit(g_strdup(text), "'", '"');
    fuzz_add_seed(seeds, json);
}

const char *fuzz_get_text(GBytes *input)
{
    return g_bytes_get_data(input, nullptr);
}

gssize fuzz_get_length(GBytes *input)
{
    return (gssize)g_bytes_get_size(input);
}

bool fuzz_check_result(bool succeeded, GError **error)
{
    if (succeeded) {
        g_assert_no_error(*error);
    } else {
        g_assert_nonnull(*error);
        if (!*(*error)->message || !g_utf8_validate((*error)->message, -1, nullptr))
            g_error("a message that cannot be shown: %s", (*error)->message);
    }
    g_clear_error(error);
    return succeeded;
}

static char **generate_battle_xml(bool as_reports)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    char **texts = g_new0(char *, N_BATTLES + 1);

    for (int i = 0; i < N_BATTLES; i++) {
        g_autoptr(BnBattle) battle = test_create_random_battle(random, i % BN_N_SYSTEMS, 3000);
        g_autoptr(BnResult) result =
            as_reports || i >= N_BATTLES / 2 ? test_resolve_battle(nullptr, battle) : nullptr;
        texts[i] = as_reports ? bn_report_write(result) : bn_battle_write(battle);
    }
    return texts;
}

char **fuzz_generate_battles(void)
{
    return generate_battle_xml(false);
}

char **fuzz_generate_reports(void)
{
    return generate_battle_xml(true);
}

void fuzz_resolve_battle(const BnRuleset *rules, BnBattle *battle)
{
    FUZZ_ERROR;
    BnLosses losses[BN_N_SIDES];
    BnOdds odds;

    if (FUZZ_TRY(bn_battle_compute_odds(rules, battle, &odds, error)))
        g_assert_cmpfloat_with_epsilon(odds.chance[0] + odds.chance[1] + odds.chance[2], 1, 1e-9);
    FUZZ_TRY(bn_battle_compute_losses(rules, battle, losses, error));
    if (!FUZZ_TRY(bn_battle_roll_missing_dice(rules, battle, 1, "fuzz", error)))
        return;

    g_autoptr(BnResult) result = bn_battle_resolve(rules, battle, error);
    if (!FUZZ_TRY(result))
        return;

    g_autofree char *report = bn_report_write(result);
    (void)bn_report_verify(report, -1, "report.xml", error);
    g_assert_no_error(local_error);
}
