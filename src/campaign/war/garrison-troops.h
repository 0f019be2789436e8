/* Adds contingents to a settlement's garrison; see campaign/core/garrison.h. */
#pragma once

#include "campaign/core/command.h"

/* Adds `troops` to the garrison of `settlement`, at no cost and outside the levy. Ignores the army,
 * realm and source of `troops`. Returns the id of the garrison army, or 0 on error. */
[[nodiscard]] BnId bn_garrison_add_troops(BnCommand *command, BnId settlement, BnContingent troops,
                                          GError **error);
