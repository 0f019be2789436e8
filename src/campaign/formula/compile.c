#include "campaign/formula/compile.h"

#include "campaign/formula/derived-names.h"
#include "campaign/formula/field-names.h"
#include "campaign/formula/situation.h"
#include "store/cache.h"

void bn_schema_populate(BnSchema *schema, BnCampaign *campaign, const GPtrArray *own_fields)
{
    schema->campaign = campaign;
    schema->troop_classes = bn_schema_list_troop_classes(schema);
    bn_schema_add_own_fields(schema, own_fields);
    bn_schema_add_derived_names(schema);
    bn_schema_add_record_fields(schema);
    bn_schema_add_situation_names(schema);
}

static void *create_schema(BnStore *)
{
    return bn_schema_new();
}

BnSchema *bn_campaign_get_schema(BnCampaign *campaign)
{
    static const BnCacheType cache_type = {
        {BN_OWN_FIELD, BN_HOUSE_RULES}, create_schema, (GDestroyNotify)bn_schema_unref};
    BnStore *store = bn_campaign_get_store(campaign);
    BnSchema *schema = bn_store_get_cached(store, &cache_type);

    if (!schema->campaign) {
        g_autoptr(GPtrArray) own_fields = bn_store_list_all(store, BN_OWN_FIELD);
        bn_schema_populate(schema, campaign, own_fields);
    }
    return schema;
}

BnFormulaEnvironment bn_campaign_get_formula_environment(BnCampaign *campaign, const void *subject)
{
    return bn_schema_get_environment(bn_campaign_get_schema(campaign), subject);
}

BnFormula *bn_campaign_compile_formula(BnCampaign *campaign, const void *subject, const char *text,
                                       BnFormulaOptions options, GError **error)
{
    BnFormulaEnvironment environment = bn_campaign_get_formula_environment(campaign, subject);
    return bn_formula_compile(&environment, text, options, nullptr, error);
}
