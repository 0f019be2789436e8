#include "campaign/formula/reconcile.h"

#include "campaign/formula/computed.h"
#include "campaign/formula/modifiers.h"
#include "campaign/formula/renaming.h"

void bn_formulas_reconcile_writes(BnCommand *command, guint first_write)
{
    GError *error = nullptr;

    if (bn_campaign_is_fogged(command->campaign) || !bn_store_check_status(command->store, nullptr))
        return;
    if (!bn_formulas_follow_definitions(command, first_write, &error) ||
        !bn_modifiers_check_writes(command, first_write, &error) ||
        !bn_computed_fields_update(command, first_write, &error))
        bn_store_take_error(command->store, error);
}
