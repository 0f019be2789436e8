/* Commands that raise, split, merge and disband armies. Functions that return an ID return 0 on
 * error. */
#pragma once

#include "campaign/core/command.h"
#include "store/records/war.h"

/* Fails with an overridable rule refusal if `army` is scattered. */
[[nodiscard]] bool bn_army_check_accepts_orders(BnCommand *command, const BnArmy *army,
                                                GError **error);
/* Fails with an overridable rule refusal if `army` is scattered or inside a besieged settlement. */
[[nodiscard]] bool bn_army_check_can_leave(BnCommand *command, const BnArmy *army, GError **error);

/* The destination of new troops. */
typedef struct {
    BnId realm;       /* the troops' owner; 0 for the army's realm */
    BnId army;        /* 0 creates an army, using `county` and `name` */
    BnId county;      /* 0 for the county of the realm's main settlement */
    const char *name; /* nullptr or "" generates a name */
} BnRecruits;

/* Musters `men` from the levy (0 for all available) as unit `kind` (nullptr for the ruleset's
 * first). Returns the army's ID. */
[[nodiscard]] BnId bn_muster_levy(BnCommand *command, const BnRecruits *destination, gint64 men,
                                  const char *kind, GError **error);
/* Hires `count` times the men of `unit_template`, paid for by their owner. Returns the army's ID.
 */
[[nodiscard]] BnId bn_hire_troops(BnCommand *command, const BnRecruits *destination,
                                  BnId unit_template, gint64 count, GError **error);

typedef struct {
    BnId contingent;
    gint64 men;
} BnContingentShare;

/* The troops, characters and baggage that leave `army`. */
typedef struct {
    BnId army;
    const BnContingentShare *shares;
    guint n_shares;
    const BnId *characters;
    guint n_characters;
    gint64 baggage;
} BnDetachment;

/* Returns a new array of BnContingentShare that divides `men` among the contingents of `army` in
 * proportion to their size. */
GArray *bn_army_apportion_men(BnStore *store, BnId army, gint64 men);
/* Like bn_army_apportion_men(), for `unit_count` whole units, which must not exceed those of
 * `army`. Each unit takes its share of its contingent's men. */
GArray *bn_army_apportion_units(BnCampaign *campaign, BnId army, gint64 unit_count);

/* Creates an army from `detachment` at the source army's location, outside its siege and with no
 * march. `name` is nullable. Returns the new army's ID. */
[[nodiscard]] BnId bn_army_split(BnCommand *command, const BnDetachment *detachment,
                                 const char *name, GError **error);
/* Transfers `detachment` to the friendly army `to` in the same county. The troops keep their owner.
 */
[[nodiscard]] bool bn_army_lend_troops(BnCommand *command, const BnDetachment *detachment, BnId to,
                                       GError **error);
/* Moves everything in `other` to `army`, including its wounded and its part in a siege, then
 * deletes `other`. */
[[nodiscard]] bool bn_army_merge(BnCommand *command, BnId army, BnId other, GError **error);
/* Returns true if `character` can join `army` as a leader: alive, not captured, not already with
 * it, and of a friendly realm or none. */
bool bn_character_can_lead(BnStore *store, const BnCharacter *character, const BnArmy *army);
/* Moves `character`, who must satisfy bn_character_can_lead(), to `army` from any location.
 * Entering or leaving a besieged settlement is refused. */
[[nodiscard]] bool bn_army_appoint_leader(BnCommand *command, BnId army, BnId character,
                                          GError **error);
/* Moves `army` into the friendly `settlement` in its county, or out of its garrison if `settlement`
 * is 0. */
[[nodiscard]] bool bn_army_set_garrison(BnCommand *command, BnId army, BnId settlement,
                                        GError **error);
/* Dismisses the men of `army`, distributes its loot by the suggested shares, and deletes it. */
[[nodiscard]] bool bn_army_disband(BnCommand *command, BnId army, GError **error);
/* Dismisses `men` from `contingent`. */
[[nodiscard]] bool bn_army_dismiss_men(BnCommand *command, BnId contingent, gint64 men,
                                       GError **error);
