/* The registry of all features. Their order determines the order of their menu items. */
#include "app/session/feature.h"

extern const BnFeature bn_window_feature;
extern const BnFeature bn_welcome_feature;
extern const BnFeature bn_settings_feature;
extern const BnFeature bn_search_feature;
extern const BnFeature bn_map_feature;
extern const BnFeature bn_battle_feature;
extern const BnFeature bn_war_feature;
extern const BnFeature bn_exchange_feature;
extern const BnFeature bn_rules_feature;
extern const BnFeature bn_turn_feature;
extern const BnFeature bn_standing_feature;
extern const BnFeature bn_dispatch_feature;
extern const BnFeature bn_own_field_feature;
extern const BnFeature bn_formula_feature;
extern const BnFeature bn_modifier_feature;
extern const BnFeature bn_procedure_feature;
extern const BnFeature bn_arms_feature;
extern const BnFeature bn_players_feature;
extern const BnFeature bn_history_feature;
extern const BnFeature bn_backups_feature;
extern const BnFeature bn_tables_feature;
extern const BnFeature bn_manual_feature;
extern const BnFeature bn_help_feature;

const BnFeature *const *bn_get_features(void)
{
    static const BnFeature *const features[] = {
        &bn_welcome_feature,   &bn_window_feature,  &bn_settings_feature, &bn_search_feature,
        &bn_map_feature,       &bn_battle_feature,  &bn_war_feature,      &bn_exchange_feature,
        &bn_rules_feature,     &bn_turn_feature,    &bn_standing_feature, &bn_dispatch_feature,
        &bn_own_field_feature, &bn_formula_feature, &bn_modifier_feature, &bn_procedure_feature,
        &bn_arms_feature,      &bn_players_feature, &bn_history_feature,  &bn_backups_feature,
        &bn_tables_feature,    &bn_manual_feature,  &bn_help_feature,     nullptr,
    };
    return features;
}
