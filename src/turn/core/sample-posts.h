/* The sample campaign with its players and waiting posts. */
#pragma once

#include "campaign/core/command.h"

/* Calls bn_sample_populate(), then reads the sample's thread into the first turn. */
[[nodiscard]] bool bn_sample_populate_with_posts(BnCommand *command, GError **error);
