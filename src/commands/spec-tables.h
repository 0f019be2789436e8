/* The spec table of each subject, and the macros with which the tables are written. */
#pragma once

#include "campaign/war/validation.h"
#include "commands/availability.h"
#include "commands/invocation.h"
#include "rules/dice/dice.h"

extern const BnCommandSpec bn_movement_specs[], bn_army_specs[], bn_siege_specs[],
    bn_settlement_specs[], bn_county_specs[], bn_realm_specs[], bn_roll_specs[],
    bn_character_specs[], bn_time_specs[], bn_battle_specs[], bn_record_specs[],
    bn_audience_specs[], bn_import_specs[], bn_drawing_specs[], bn_map_specs[], bn_standing_specs[],
    bn_dice_specs[], bn_own_field_specs[], bn_modifier_specs[], bn_procedure_specs[],
    bn_preset_specs[], bn_arms_specs[], bn_raid_specs[], bn_rule_specs[], bn_turn_specs[],
    bn_dispatch_specs[];

/* Returns the nullptr-terminated list of these tables. The highest library, src/turn, defines it.
 */
const BnCommandSpec *const *bn_command_spec_get_tables(void);

/* These read an argument of the enclosing function's `invocation`. */
#define GET_NUMBER(name) bn_invocation_get_number(invocation, name)
#define GET_TEXT(name) bn_invocation_get_text(invocation, name)
#define HAS_ARGUMENT(name) bn_invocation_has_argument(invocation, name)

/* Defines the `execute` function `function`, which succeeds if `call` is nonzero. `call` may use
 * `command`, `invocation`, `subject` and `error`. */
#define DEFINE_EXECUTE(function, call)                                                             \
    static bool function(BnCommand *command, BnInvocation *invocation, GError **error)             \
    {                                                                                              \
        [[maybe_unused]] BnId subject = invocation->subject;                                       \
        return (call) != 0;                                                                        \
    }                                                                                              \
    static_assert(true)

/* A file-local BN_DEFINE_AVAILABILITY(). */
#define DEFINE_AVAILABILITY(...) static BN_DEFINE_AVAILABILITY(__VA_ARGS__) static_assert(true)

#define DIE_PARAMETER(label, ...)                                                                  \
    {BN_INTEGER_PARAMETER("die", label, 1, BN_D20),                                                \
     N_("Use this value for the d20 instead of rolling it"), .empty_label = N_("Roll"),            \
     __VA_ARGS__}

/* Lines that several examples share. */
#define EXAMPLE_MARCH "army march Fyrd --county Wiltshire"
#define EXAMPLE_SIEGE "siege start Wilton --army Host"
#define EXAMPLE_SURRENDER EXAMPLE_SIEGE, "siege surrender Wilton"
#define EXAMPLE_SACK EXAMPLE_SURRENDER, "siege sack Wilton --die 10"
#define EXAMPLE_FIGHT                                                                              \
    "army place Host --county Devon", "fight --attacker Host --defender Fyrd --system flanks"
#define EXAMPLE_CAPTURE "set character Alfred captor Danes", "set character Alfred status captured"
