/* Fuzzes the import of the Full JSON export of Azgaar's Fantasy Map Generator. */
#include "exchange/maps/maps.h"
#include "fuzz/fuzz.h"

static BnCampaign *campaign, *populated_campaign;

void fuzz_init_target(GPtrArray *seeds)
{
    fuzz_add_json_seed(
        seeds,
        "{'info':{'version':'1.97.05'},\n"
        "'settings':{'distanceUnit':'mi','distanceScale':'2','populationRate':'1000','options':{"
        " 'military':[{'name':'spears','crew':1,'type':'melee'},{'name':'drakes','crew':'2','type':"
        " 'mounted'},{'name':'fleet','crew':100,'type':'naval'}]}},\n"
        "'notes':[{'legend':'\\udc25'}],\n"
        "'pack':{'vertices':[{'p':[0,0]},{'p':[0,10]},{'p':[10,0]},{'p':[10,10]},{'p':[20,0]},\n"
        " {'p':[20,10]},{'p':[30,0]},{'p':[30,10]},{'p':[40,0]},{'p':[40,10]},{'p':[50,0]},\n"
        " {'p':[50,10]}],\n"
        "'cells':[{'v':[0,1,3,2],'c':[1],'h':19},\n"
        " {'v':[2,3,5,4],'c':[0,2],'h':20,'biome':6,'state':1,'province':1},\n"
        " {'v':[4,6,7,5],'c':[1,3],'h':30,'biome':6,'state':1,'province':1},\n"
        " {'v':[6,7,9,8],'c':[2,4],'h':80,'state':'3','province':'3'},\n"
        " {'v':[8,9,11,10],'c':[3],'h':25,'state':0,'province':2}],\n"
        "'provinces':[0,{'i':1,'state':1,'name':'Aln'},{'i':2,'name':'Gone','removed':true},\n"
        " {'i':3,'state':3,'name':'Brae'}],\n"
        "'burgs':[{},{'i':1,'name':'Seat','cell':1,'x':12,'y':5,'state':1,'capital':1,'citadel':1,"
        "\n"
        "  'walls':1,'population':3},{'i':2,'name':'Lost','removed':true},\n"
        " {'i':3,'name':'Open','cell':3,'x':35,'y':5,'state':3,'population':'12.5'},\n"
        " {'i':4,'name':'Far','cell':4,'x':45,'y':5,'state':0,'population':0.2},\n"
        " {'i':5,'name':'Stilts','cell':0,'x':9,'y':5,'state':1,'walls':1,'population':0.2}],\n"
        "'states':[{'i':0,'name':'Neutrals','diplomacy':[['A war']]},\n"
        " {'i':1,'name':'Alnia','color':'#66c2a5','diplomacy':['x','x','x','Suzerain'],'military':["
        "  {'name':'1st','cell':2,'u':{'spears':800,'drakes':50},'n':0},\n"
        "  {'name':'Navy','cell':0,'x':5,'y':5,'u':{'fleet':3},'n':1}]},\n"
        " {'i':2,'name':'Fallen','removed':true,'military':[{'name':'Ghosts','u':{'spears':9}}]},\n"
        " {'i':3,'name':'Braeland','color':'url(#hatch3)','diplomacy':['x','Vassal','x','x']}]}}");
    campaign = fuzz_create_empty_campaign();

    /* Adds a seed in the current export format, which measures regiments in population points. */
    g_autoptr(GString) current_export =
        g_string_new_len(fuzz_get_text(seeds->pdata[0]), fuzz_get_length(seeds->pdata[0]));
    g_string_replace(current_export, "1.97.05\"}",
                     "1.165.0\",\"width\":50,\"height\":10},\"mapCoordinates\":{\"lonW\":0,"
                     "\"lonT\":5,\"latN\":1,\"latT\":1}",
                     1);
    g_string_replace(current_export, "\"spears\":800", "\"spears\":0.8", 1);
    fuzz_add_seed(seeds, current_export->str);

    /* Each input is also merged into a campaign that holds the first seed's world. */
    populated_campaign = fuzz_create_empty_campaign();
    g_autoptr(BnCommand) command = bn_command_begin(populated_campaign, "Import", 0, nullptr);
    bool is_imported =
        bn_map_import(command, seeds->pdata[0], "world.json", nullptr, nullptr, nullptr) &&
        bn_command_commit(command, nullptr);
    g_assert_true(is_imported);
}

void fuzz_process_input(GBytes *input)
{
    fuzz_import_input(campaign, input);
    fuzz_import_input(populated_campaign, input);
}
