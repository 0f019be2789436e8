/* The three-way merge of a changed Azgaar world into an existing campaign. A value that changed
 * only in Azgaar is applied, one that changed only in play is kept, and one that changed in both is
 * kept and reported as a conflict. */
#pragma once

#include "exchange/maps/import-context.h"
#include "exchange/maps/snapshot.h"

typedef struct {
    const BnMapImportContext *context;
    BnCommand *command;
    BnStore *store;
    BnCampaign *world; /* the new export, imported into an in-memory campaign */
    const BnSnapshot *base;
    BnSnapshot *incoming;
    GHashTable *matches;      /* maps an incoming entry to its base entry */
    GHashTable *base_entries; /* maps "kind id" to the base entry with that campaign ID */
    GHashTable *campaign_ids; /* maps a record of `world` to its BnId * in the campaign */
    guint conflict_count;
} BnMerge;

/* Merges `world`, which `incoming` describes, into the campaign of `context`. Replaces the IDs in
 * `incoming` with the campaign's, so that it can be saved as the next base. */
[[nodiscard]] bool bn_merge_world(const BnMapImportContext *context, const BnSnapshot *base,
                                  BnCampaign *world, BnSnapshot *incoming, GError **error);

/* --- Private to the merge's source files */

void bn_merge_report_conflict(BnMerge *merge, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Returns the campaign ID of the new export's record `world_id`, or 0. */
BnId bn_merge_map_id(const BnMerge *merge, const BnKind *kind, BnId world_id);
/* Returns the base entry of the campaign's record `id`, or nullptr if no import created it. */
const BnSnapshotEntry *bn_merge_find_base(const BnMerge *merge, const BnKind *kind, BnId id);
/* Returns true if the record of `entry` exists and still has the values in `entry`. Always false if
 * the base is inferred. */
bool bn_merge_is_unmodified(const BnMerge *merge, const BnSnapshotEntry *entry);
/* Returns a new array of the base entries of `kind` that are missing from the new export. */
GPtrArray *bn_merge_list_removed(const BnMerge *merge, const BnKind *kind);

[[nodiscard]] bool bn_merge_shapes(BnMerge *merge, GError **error);
[[nodiscard]] bool bn_merge_relations(BnMerge *merge, GError **error);
/* Deletes the records that are missing from the new export, unless they were referenced or changed
 * in play. */
void bn_merge_removals(BnMerge *merge);
