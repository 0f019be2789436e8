#include "commands/spec-tables.h"

const BnCommandSpec *const *bn_command_spec_get_tables(void)
{
    static const BnCommandSpec *const tables[] = {
        bn_time_specs,       bn_movement_specs,  bn_army_specs,    bn_siege_specs,
        bn_settlement_specs, bn_county_specs,    bn_realm_specs,   bn_roll_specs,
        bn_character_specs,  bn_battle_specs,    bn_record_specs,  bn_rule_specs,
        bn_audience_specs,   bn_import_specs,    bn_drawing_specs, bn_map_specs,
        bn_standing_specs,   bn_raid_specs,      bn_dice_specs,    bn_own_field_specs,
        bn_modifier_specs,   bn_procedure_specs, bn_preset_specs,  bn_arms_specs,
        bn_turn_specs,       bn_dispatch_specs,  nullptr};
    return tables;
}
