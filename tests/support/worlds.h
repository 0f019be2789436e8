/* The campaigns that the benchmarks use. Each is generated once and cached in the build directory.
 */
#pragma once

#include "campaign/time/advance.h"

/* Every world has these two armies, of unfriendly realms, in the same county. */
#define BENCH_ATTACKER "Red Host"
#define BENCH_DEFENDER "Blue Host"

constexpr int BENCH_N_WORLDS = 4;
/* The world names: the sample, the two Azgaar worlds and the long campaign. */
extern const char *const bench_worlds[BENCH_N_WORLDS];

/* Opens a temporary copy of the world `name`. Returns nullptr for an Azgaar world if
 * $BANNERET_BENCH_MAPS is unset. */
BnCampaign *bench_world_open(const char *name);

/* These two print a Markdown table with one column per world. bench_print_row() leaves zero values
 * blank and does not end the line. */
void bench_print_header(const char *title, bool with_target);
void bench_print_row(const char *name, const double *values);

void bench_advance_time(BnCommand *command, BnTimeUnit unit, gint64 count);
/* Orders `army` to march away from its county, for more than a month if the land extends that far.
 */
void bench_order_long_march(BnCommand *command, BnId army);
/* Splits `county` along a north-south line through its label point. */
void bench_split_county(BnCommand *command, BnId county);
