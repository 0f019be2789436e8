#include "exchange/maps/record-factory.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/editing/edit.h"
#include "exchange/maps/maps.h"

const char *bn_resolve_vocabulary_key(BnCommand *command, BnVocabulary vocabulary, const char *key)
{
    const BnRuleset *rules = bn_campaign_get_rules(command->campaign);
    return bn_vocabulary_get_key(rules, vocabulary,
                                 MAX(bn_vocabulary_find_index(rules, vocabulary, key), 0));
}

bool bn_require_no_map(BnCommand *command, GError **error)
{
    if (bn_land_has_shapes(command->store))
        return bn_set_error(
            error, BN_ERROR_INVALID,
            _("This campaign has a map already. A whole world needs a new campaign."));
    return true;
}

void bn_factory_create_atlas(BnCommand *command, double km_per_unit, const char *projection)
{
    BnAtlas atlas = bn_land_get_atlas(command->store);
    atlas.km_per_unit = km_per_unit;
    atlas.projection = projection;
    bn_atlas_put(command->store, &atlas);
}

BnId bn_factory_create_realm(BnCommand *command, const char *name, const char *colour,
                             GError **error)
{
    if (bn_store_count_records(command->store, BN_REALM) >= BN_MAX_MAP_REALMS)
        return bn_set_error(error, BN_ERROR_LIMIT, _("A map may have up to %s realms."),
                            bn_format_grouped(BN_MAX_MAP_REALMS).text);
    g_autoptr(BnEdit) edit = bn_edit_begin(command, BN_REALM, 0, error);
    if (!edit || !bn_edit_set_from_text(edit, "name", name, error))
        return 0;
    /* If `colour` is invalid, such as a hatch pattern, bn_edit_save() chooses one. */
    if (colour)
        (void)bn_edit_set_from_text(edit, "colour", colour, nullptr);
    return bn_edit_save(edit, error);
}

BnId bn_factory_create_county(BnCommand *command, const char *name, BnId realm, const char *terrain)
{
    BnCounty county = {
        .name = name,
        .realm = realm,
        .terrain = bn_resolve_vocabulary_key(command, BN_VOCABULARY_COUNTY_TERRAINS, terrain),
    };
    return bn_county_put(command->store, &county);
}

BnSettlement bn_factory_build_settlement(BnCommand *command, const char *name, const char *type,
                                         BnId county, BnPoint position)
{
    const BnSettlementType *settlement_type = bn_ruleset_find_settlement_type(
        bn_campaign_get_rules(command->campaign),
        bn_resolve_vocabulary_key(command, BN_VOCABULARY_SETTLEMENT_TYPES, type));
    const BnCounty *county_record = bn_county_get(command->store, county);
    return (BnSettlement){
        .name = name,
        .county = county,
        .realm = county_record ? county_record->realm : 0,
        .type = settlement_type->word.key,
        .castle = settlement_type->level,
        .garrison = settlement_type->garrison,
        .placed = true,
        .x = position.x,
        .y = position.y,
    };
}
