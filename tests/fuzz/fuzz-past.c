/* Fuzzes the parser of the history's reverse deltas, which the time slider and the charts read. */
#include "fuzz/fuzz.h"
#include "store/records/past.h"
#include "support/fixture.h"

static BnCampaign *campaign;

void fuzz_init_target(GPtrArray *seeds)
{
    campaign = fuzz_create_campaign();
    BN_FOREACH (BnPastChange, change,
                bn_store_list_all(bn_campaign_get_store(campaign), BN_PAST_CHANGE))
        fuzz_add_seed(seeds, change->replaced);
    fuzz_add_seed(seeds, "county\t2\tname=Old%20Devon\trealm=2\tx=10.5\nrealm\t9\tname=Gone\t"
                         "colour=#102030\narmy\t1\tnew\n");
}

void fuzz_process_input(GBytes *input)
{
    g_autoptr(BnCommand) command = test_begin_command(campaign);

    bn_past_change_put(command->store,
                       &(BnPastChange){.date = bn_campaign_get_current_day(campaign),
                                       .replaced = fuzz_get_text(input)});
    if (bn_store_check_status(command->store, nullptr))
        fuzz_read_history(campaign);
}
