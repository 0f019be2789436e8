#include "app/exchange/exchange.h"
#include "app/exchange/workbook-export.h"
#include "app/session/feature.h"
#include "commands/registry.h"

static void paste_table(BnSession *session)
{
    bn_exchange_paste_table(session, nullptr);
}

static void export_table(BnSession *session)
{
    bn_exchange_export_table(session, nullptr);
}

static bool can_generate(BnSession *session)
{
    return bn_command_spec_is_available(bn_command_spec_find("generate"),
                                        bn_session_get_campaign(session), (BnCommandTarget){});
}

static const BnAction actions[] = {
    {"map-choose-image", N_("Choose Map _Image…"), bn_exchange_select_map_image,
     .menu_location = BN_MENU_IMPORT_EXPORT},
    {"import", N_("_Import…"), bn_exchange_select_import_file, BN_MENU_IMPORT_EXPORT,
     .accel = "<Control>i"},
    {"paste-table", N_("_Paste from a Spreadsheet…"), paste_table,
     .menu_location = BN_MENU_IMPORT_EXPORT},
    {"generate-world", N_("_Generate a World…"), bn_exchange_generate_world, BN_MENU_IMPORT_EXPORT,
     .is_applicable = can_generate},
    {"export-table", N_("Export a _Table as CSV…"), export_table, BN_MENU_IMPORT_EXPORT,
     .read_only = true},
    {"export-workbook", N_("Export All Tables as a _Workbook…"), bn_exchange_export_workbook,
     BN_MENU_IMPORT_EXPORT, .read_only = true},
    {"export-campaign", N_("Export the Campaign as _XML…"), bn_exchange_export_campaign,
     BN_MENU_IMPORT_EXPORT, .read_only = true},
    {0},
};

extern const BnFeature bn_exchange_feature;
const BnFeature bn_exchange_feature = {.actions = actions};
