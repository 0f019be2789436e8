/* The command that switches an optional rule on or off. */
#include "campaign/editing/edit.h"
#include "commands/spec-tables.h"
#include "rules/ruleset-fields.h"

/* Each key is the name of a ruleset table whose first field is the flag "enabled". */
static const BnChoice optional_rules[] = {{"seasons", N_("Seasons")}, {}};
static const BnChoice states[] = {{"off", N_("Off")}, {"on", N_("On")}, {}};

static bool switch_rule(BnCommand *command, BnInvocation *invocation, GError **error)
{
    const BnChoice *rule = &optional_rules[GET_NUMBER("rule")];
    g_autoptr(BnRuleset) rules = bn_ruleset_copy(bn_command_get_rules(command));
    int *enabled = bn_rule_get_number_pointer(rules, bn_rule_table_find(rule->key)->fields);

    if (*enabled == GET_NUMBER("state"))
        return true;
    *enabled = !*enabled;
    bn_command_add_chronicle_entry(
        command, &(BnEntry){.topic = BN_TOPIC_TIME, .audience = BN_AUDIENCE_PUBLIC},
        *enabled ? _("The rule “%s” is switched on.") : _("The rule “%s” is switched off."),
        _(rule->label));
    return bn_edit_replace_rules(command, rules, error);
}

const BnCommandSpec bn_rule_specs[] = {
    {"rule", N_("Switch an Optional Rule"), N_("Switches an optional rule on or off"),
     .parameters =
         BN_PARAMETERS({BN_CHOICE_PARAMETER("rule", N_("Rule"), optional_rules),
                        N_("The optional rule"), .flags = BN_PARAMETER_POSITIONAL},
                       {BN_CHOICE_PARAMETER("state", N_("State"), states),
                        N_("Whether the rule applies"), .flags = BN_PARAMETER_POSITIONAL}),
     .execute = switch_rule, .example = BN_EXAMPLE("rule seasons on")},
    {},
};
