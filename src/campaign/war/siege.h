/* Sieges, from the first day to the capture or the sack.
 *
 * As everywhere in campaign/war, a function that modifies the campaign takes an open command,
 * validates its id arguments, and fails with BN_ERROR_REFUSED where the GM may override the rule.
 */
#pragma once

#include "campaign/core/command.h"
#include "store/records/war.h"

/* --- Queries. A siege is "open" while it is ongoing, or has fallen and awaits the GM's decision.
 */

bool bn_siege_is_open(const BnSiege *siege);
/* Return the open siege of `settlement`, the siege in which `army` is a besieger, and the siege of
 * the settlement that `army` is in, respectively; nullptr if there is none. */
const BnSiege *bn_siege_find_by_settlement(BnStore *store, BnId settlement);
const BnSiege *bn_siege_find_by_besieger(BnStore *store, BnId army);
const BnSiege *bn_siege_find_by_defender(BnStore *store, BnId army);
/* Return new arrays of the store's BnArmy records: the besiegers of `siege`; and the armies
 * available to besiege `settlement` on the side of `realm` (if 0, of the strongest army that is not
 * friendly to the holder). */
GPtrArray *bn_siege_list_besiegers(BnStore *store, BnId siege);
GPtrArray *bn_siege_list_candidates(BnStore *store, BnId settlement, BnId realm);

/* Returns the castle level of `settlement`, or 0 if it is ruined. */
gint64 bn_settlement_get_wall_level(const BnSettlement *settlement);
/* Returns the number of men in the garrison of `settlement` and in the armies inside it. */
gint64 bn_settlement_count_defenders(BnStore *store, BnId settlement);
/* Returns the number of units that the pooled troops of `armies` (BnArmy) form. */
gint64 bn_armies_count_units(BnCampaign *campaign, const GPtrArray *armies);
/* Returns the minimum bn_armies_count_units() with which `armies` can maintain `siege`. */
gint64 bn_siege_get_required_units(BnCampaign *campaign, const BnSiege *siege,
                                   const GPtrArray *armies);

typedef struct {
    gint64 units, units_needed;
    gint64 besiegers, defenders;    /* numbers of men */
    gint64 remaining_stores_months; /* negative once the garrison starves */
    int starvation;                 /* modifier to the garrison's next disease roll */
    gint64 next_roll_day;
    gint64 fall_day;
    double progress; /* elapsed fraction of the days, 0 to 1; drawn as the ring on the map */
} BnSiegeState;

/* Returns the derived state of the open `siege`. The month counts are in the record itself. */
BnSiegeState bn_siege_compute_state(BnCampaign *campaign, const BnSiege *siege);
/* Returns only BnSiegeState.progress, which is cheap to compute. */
double bn_siege_get_progress(BnCampaign *campaign, const BnSiege *siege);

typedef struct {
    gint64 units, units_needed;
    gint64 months; /* remaining duration */
    gint64 fall_day;
    double defenders_lost,
        besiegers_lost; /* expected number of men dead or deserted by `fall_day` */
} BnSiegeForecast;

/* Returns the expected duration and losses if `armies` besiege `settlement` until it falls,
 * starting today or continuing its ongoing siege. */
BnSiegeForecast bn_siege_compute_forecast(BnCampaign *campaign, BnId settlement, const BnId *armies,
                                          guint n_armies);

/* --- Commands */

/* Fails if `armies` (BnArmy) cannot start a siege of `settlement`. bn_siege_start() checks this
 * only after it has declared war, so a caller that cannot roll back checks it first. */
[[nodiscard]] bool bn_siege_check_forces(BnCommand *command, const BnSettlement *settlement,
                                         const GPtrArray *armies, GError **error);
/* Starts a siege that has already lasted `elapsed_months` (usually 0), or reinforces the ongoing
 * one. If `n_armies` is 0, uses all candidates. An undefended settlement without walls falls
 * immediately. Returns the siege's id, or 0 on error. */
[[nodiscard]] BnId bn_siege_start(BnCommand *command, BnId settlement_id, const BnId *armies,
                                  guint n_armies, gint64 elapsed_months, GError **error);
/* Removes the army from the besiegers, which may break the siege. */
[[nodiscard]] bool bn_siege_withdraw_army(BnCommand *command, BnId army_id, GError **error);
[[nodiscard]] bool bn_siege_lift(BnCommand *command, BnId settlement, GError **error);
/* Sets the elapsed months of an ongoing siege, and its initial `stores` in months. */
[[nodiscard]] bool bn_siege_adjust(BnCommand *command, BnId settlement_id, gint64 elapsed_months,
                                   gint64 stores, GError **error);

/* Ends the ongoing siege with the fall of `settlement`, by surrender or by the GM's decision. */
[[nodiscard]] bool bn_siege_surrender(BnCommand *command, BnId settlement, GError **error);

/* Applies an assault won by `armies`, with or without a prior siege: the settlement falls, the
 * remaining defenders are captured, and the GM's decision is listed in Due Now. A lost sally or
 * relief needs no call, since a siege breaks when its besiegers are moved or have too few units.
 * Returns the siege's id, or 0 on failure. */
BnId bn_siege_apply_assault_victory(BnCommand *command, BnId settlement_id, const BnId *armies,
                                    guint n_armies);
/* Breaks the open siege of `settlement`, if any. Used when the besiegers are defeated but stay in
 * the county. */
void bn_siege_break(BnCommand *command, BnId settlement);
