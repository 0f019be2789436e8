/* Metadata of a viewer's copy: which values are withheld, and which record of the GM's campaign
 * each record corresponds to. Callers must query this module, and never derive visibility from
 * relations. In the GM's campaign every value is known. */
#pragma once

#include "campaign/core/campaign.h"

/* Values that are computed from other records. */
typedef enum : int {
    BN_DETAIL_FORCES,   /* the current men of a realm, army, settlement or besieged settlement */
    BN_DETAIL_ACCOUNTS, /* its levy, ledger and muster roll, and the series derived from them */
} BnDetailKind;

/* These return true if the value is the actual one, rather than the 0 or empty text that replaces a
 * withheld value. `id` is the record's ID in `campaign`. */
bool bn_view_is_field_known(BnCampaign *campaign, const BnKind *kind, BnId id,
                            const BnField *field);
bool bn_view_is_detail_known(BnCampaign *campaign, const BnKind *kind, BnId id,
                             BnDetailKind detail);

/* These translate between the IDs of the GM's campaign and those of `campaign`, for in-memory kinds
 * and battles. They return 0 for a record that is not in the view. */
BnId bn_view_get_id(BnCampaign *campaign, const BnKind *kind, BnId gm_id);
BnId bn_view_get_gm_id(BnCampaign *campaign, const BnKind *kind, BnId id);

/* --- For fog.c, which creates the marks */

/* A set of withheld values: a bit for each field of a kind by index, and one for each detail. */
typedef guint64 BnValueMask;
#define BN_FIELD_BIT(kind, field) ((BnValueMask)1 << ((field) - (kind)->fields))
#define BN_DETAIL_BIT(detail) ((BnValueMask)1 << (63 - (detail)))

typedef struct {
    BnId gm_id;
    BnId id;
    BnValueMask withheld;
} BnRecordMark;

typedef struct BnViewMarks BnViewMarks;

BnViewMarks *bn_view_marks_new(void);
void bn_view_marks_free(BnViewMarks *marks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnViewMarks, bn_view_marks_free)
/* Registers `kind`. `withheld` is the default mask for its records that have no mark. */
void bn_view_marks_add_kind(BnViewMarks *marks, const BnKind *kind, BnValueMask withheld,
                            bool preserves_ids);
/* Adds `mark`. `kind` must have been registered with bn_view_marks_add_kind(). */
void bn_view_marks_add(BnViewMarks *marks, const BnKind *kind, BnRecordMark mark);
/* Returns the mark of the GM's record `gm_id`, or nullptr. */
const BnRecordMark *bn_view_marks_find(const BnViewMarks *marks, const BnKind *kind, BnId gm_id);
const BnViewMarks *bn_view_get_marks(BnCampaign *view);
/* `view` takes ownership of `marks`. */
void bn_view_set_marks(BnCampaign *view, BnViewMarks *marks);
