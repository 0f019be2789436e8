/* Generates a world from a seed: land, counties, realms and settlements. */
#pragma once

#include "base/job.h"
#include "campaign/core/command.h"

constexpr int BN_MAX_GENERATED_COUNTIES = 20000;
constexpr int BN_MAX_GENERATED_REALMS = 500;

typedef struct {
    gint64 seed;
    gint64 counties; /* at least 1 */
    gint64 realms;   /* from 0 to `county_count` */
} BnWorldOptions;

/* Generates a world in a campaign that has no map. The result is deterministic for equal `options`.
 */
[[nodiscard]] bool bn_world_generate(BnCommand *command, const BnWorldOptions *options, BnJob *job,
                                     GError **error);
