/* The state of an Azgaar world import. */
#pragma once

#include "exchange/maps/cells.h"
#include "exchange/maps/snapshot.h"
#include "geo/index.h"

typedef struct {
    const BnMapImportContext *context;
    BnCommand *command;
    const BnJson *info, *settings, *pack, *extent;
    BnSnapshot *snapshot; /* receives an entry for each added record */
    BnCells *cells;
    GHashTable *realms; /* maps a state's number to its BnRealm */
    BnLand *land;       /* indexed by BnCell.county */
    BnIndex *index;
} BnAzgaarWorld;

/* Returns true if the export's version is at least `major`.`minor`; false if it has no version. */
bool bn_azgaar_has_version(const BnAzgaarWorld *world, int major, int minor);
/* Adds the world of the export `root` to the campaign of `context`, which must have no map. Returns
 * the snapshot of the new records, or nullptr on error. */
[[nodiscard]] BnSnapshot *bn_azgaar_add_world(const BnMapImportContext *context, const BnJson *root,
                                              GError **error);
/* Adds a note if land cells of the export `root` have a custom biome. */
void bn_azgaar_note_custom_biomes(const BnMapImportContext *context, const BnJson *root);
/* Fails, with a message that says how to export correctly, if `root` has no usable shapes. */
[[nodiscard]] bool bn_azgaar_check_export(const BnJson *root, GError **error);

/* Returns false if `record` is the placeholder that starts each Azgaar list, or a deleted entry,
 * which Azgaar keeps in the list. */
bool bn_azgaar_is_live(const BnJson *record);
/* Returns the ID of the realm for the state `number`, or 0. */
BnId bn_azgaar_find_realm(const BnAzgaarWorld *world, const BnJson *number);
/* Returns the county that contains the cell of `record` (a burg or regiment), or otherwise the
 * nearest county. */
BnId bn_azgaar_find_county(const BnAzgaarWorld *world, const BnJson *record);

[[nodiscard]] bool bn_azgaar_read_armies(const BnAzgaarWorld *world, GError **error);
