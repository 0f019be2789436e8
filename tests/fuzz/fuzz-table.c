/* Fuzzes the import of CSV tables into a populated campaign. */
#include "exchange/tables/export.h"
#include "fuzz/fuzz.h"

static BnCampaign *campaign;

void fuzz_init_target(GPtrArray *seeds)
{
    campaign = fuzz_create_campaign();
    for (const BnCsvTable *table = bn_get_csv_tables(); table->style != BN_ROWS_EXPORT_ONLY;
         table++)
        g_ptr_array_add(seeds, bn_table_export(campaign, table, nullptr, nullptr));
    fuzz_add_seed(seeds,
                  "\xEF\xBB\xBFOur hosts\r\n\r\nName;Realm;County;Kind;Men;Source\r\n"
                  "Fyrd;wessex;Devon;Foot;\"1,500\";levy\r\n'=New;Picts;Fife;mounted;40;\r\n");
    fuzz_add_seed(seeds,
                  "name\tcounty\ttype\tcastle\tgarrison\nExeter\tDevon\tMinor City\t2\t90\n");
    fuzz_add_seed(seeds, ",Wessex,Danes\nWessex,x,Enemy\nDanes,Enemy,x\n");
    fuzz_add_seed(
        seeds, "# Hosts\n> | Realm | Archers | Knights |\n> |---|---|---|\n> | Wessex | 5 | |\n");
    fuzz_add_seed(seeds, "Army,Type,Units,Notes\nFyrd,Levy,1.5,\"Old\" men\n");
    fuzz_add_seed(seeds, "Id,Burg,Province,State,Population,Capital,Citadel,Walls\n"
                         "1,Bath,Devon,Wessex,900,,citadel,\n");
    fuzz_add_seed(seeds, "State,Id,Name,Cavalry,Fleet,Total\nWessex,0,1st Fleet,0,2,2\n");
}

void fuzz_process_input(GBytes *input)
{
    fuzz_import_input(campaign, input);
}
