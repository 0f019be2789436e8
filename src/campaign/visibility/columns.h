/* Formats record values as text, and defines the table columns of each record kind. */
#pragma once

#include "campaign/fields/descriptors.h"
#include "campaign/visibility/view.h"

typedef enum : int {
    BN_FORMAT_FOR_DISPLAY, /* translated labels and grouped numbers */
    BN_FORMAT_FOR_FILE, /* keys and plain digits, independent of the locale; a link to a record with
                           an ambiguous name is "#id". bn_edit_set_from_text() parses this format.
                         */
} BnFormatStyle;

/* A table column: a non-internal field, or a number computed from other records (such as a realm's
 * `counties` and `levy`, a county's `neighbours`, or an army's `men` and `wounded`). */
typedef struct {
    const char *name;
    const char *label;    /* untranslated */
    const BnField *field; /* nullptr for a computed column, which is read-only */
    gint64 (*compute)(BnCampaign *campaign, BnId id);
    const BnKind *kind;
    bool is_private; /* a computed column that the viewer sees only if `detail` is known */
    BnDetailKind detail;
} BnColumn;

/* Returns the built-in columns of `kind`, without the id, terminated by a nullptr `name`. The array
 * is never freed. */
const BnColumn *bn_kind_get_columns(const BnKind *kind);
/* Like bn_kind_get_columns(), followed by the own fields of `campaign`. The result is a different
 * pointer if and only if a definition differs. */
const BnColumn *bn_campaign_get_columns(BnCampaign *campaign, const BnKind *kind);
/* Returns the translated label of `column`. */
const char *bn_column_get_label(const BnColumn *column);
/* Returns true if `column` sorts by bn_column_get_approximation() instead of by its text. */
bool bn_column_is_numeric(const BnColumn *column);
/* Returns the value of a numeric or flag `column`, for sorting and drawing. */
double bn_column_get_approximation(BnCampaign *campaign, const BnColumn *column,
                                   const void *record);
/* `column` must be built in. */
gint64 bn_column_get_number(BnCampaign *campaign, const BnColumn *column, const void *record);
/* Returns true if the viewer knows BN_DETAIL_FORCES of `realm`. An army has its own visibility
 * flag, which may differ. */
bool bn_are_realm_forces_known(BnCampaign *campaign, BnId realm);
/* Returns true if the viewer knows the value of `column` in `record`, and false if it is a
 * placeholder 0 for a hidden value. */
bool bn_column_is_known(BnCampaign *campaign, const BnColumn *column, const void *record);
/* These three return a string that the caller frees. bn_column_format_value() formats a hidden
 * value as "?" or a scouted range, or as "" for BN_FORMAT_FOR_FILE. */
char *bn_column_format_value(BnCampaign *campaign, const BnColumn *column, const void *record,
                             BnFormatStyle style);
char *bn_field_format_value(BnCampaign *campaign, const BnField *field, const void *record,
                            BnFormatStyle style);
/* Returns the record's name, or its kind and id if it has no name. */
char *bn_record_format_title(BnCampaign *campaign, const BnKind *kind, BnId id);

/* Returns the allowed values of a choice, term or terms `field` as a new BnChoice array with
 * translated labels. The strings are valid as long as the campaign's rules are. */
GArray *bn_field_list_options(BnCampaign *campaign, const BnField *field);
