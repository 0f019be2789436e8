#include "commands/spec.h"

#include <string.h>

const BnParameter *bn_command_spec_find_parameter(const BnCommandSpec *spec, const char *name)
{
    BN_FOREACH_PARAMETER (parameter, spec)
        if (g_str_equal(parameter->field.name, name))
            return parameter;
    return nullptr;
}

const char *bn_command_spec_get_verb(const BnCommandSpec *spec)
{
    const char *space = strchr(spec->name, ' ');
    return space ? space + 1 : nullptr;
}

const char *bn_command_spec_get_example(const BnCommandSpec *spec)
{
    return spec->example[g_strv_length((char **)spec->example) - 1];
}

bool bn_command_spec_is_available(const BnCommandSpec *spec, BnCampaign *campaign,
                                  BnCommandTarget target)
{
    if (target.kind && !bn_store_get(bn_campaign_get_store(campaign), target.kind, target.id))
        return false;
    return !spec->is_available || spec->is_available(campaign, target);
}
