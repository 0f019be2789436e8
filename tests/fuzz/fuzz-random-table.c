/* Fuzzes the reader of pasted random tables. Rolls each accepted table, and asserts that its text
 * form is accepted too. */
#include "campaign/procedures/dice-roller.h"
#include "exchange/random-table-text.h"
#include "fuzz/fuzz.h"
#include "support/fixture.h"

static BnCampaign *campaign;

void fuzz_init_target(GPtrArray *seeds)
{
    campaign = fuzz_create_campaign();
    fuzz_add_seed(seeds, "d20\tResult\tAdd to\tFormula\tThen roll\tTimes\n"
                         "1-3\tRaiders land with 2d6 ships\ttreasury\t-1d6\n"
                         "4-19\tA quiet season\n20\tAn eventful season\t\t\tEvents\t2\n");
    fuzz_add_seed(seeds, "d%,Omen\n01–50,\"Nothing, again\"\n51-00,1d4 x 100 crows\n");
    fuzz_add_seed(seeds, "| 2d6 | Weather |\n|---|---|\n| 4 or less | Storm |\n| 5+ | Fair |\n");
    fuzz_add_seed(seeds, "Plague\nFamine\nA comet\n");
}

void fuzz_process_input(GBytes *input)
{
    FUZZ_ERROR;
    BnRandomTable table = {.name = "Events", .dice = ""};
    g_autoptr(BnCommand) command = test_begin_command(campaign);
    g_autofree char *text = g_utf8_make_valid(fuzz_get_text(input), -1);
    BnId id = bn_random_table_read_text(command, &table, text, error);
    if (!FUZZ_TRY(id))
        return;

    g_autoptr(GPtrArray) realms = bn_store_list_all(command->store, BN_REALM);
    g_autoptr(GArray) rolls = bn_table_roll_array_new();
    FUZZ_TRY(bn_dice_roller_roll_table(command, bn_random_table_get(command->store, id),
                                       (BnSubject){BN_REALM, realms->pdata[0]}, nullptr, rolls,
                                       error));

    g_autofree char *written = bn_random_table_write_text(command->store, id);
    BnId reloaded_id =
        bn_random_table_read_text(command, bn_random_table_get(command->store, id), written, error);
    g_assert_no_error(local_error);
    g_assert_cmpint(reloaded_id, ==, id);
}
