/* The GM's own fields, the ledger of those that are resources, and the records that hold the values
 * of unit kinds. own-values.h stores the values. */
#pragma once

#include "store/store.h"

typedef enum : int {
    BN_OWN_RECORD_REALM,
    BN_OWN_RECORD_COUNTY,
    BN_OWN_RECORD_SETTLEMENT,
    BN_OWN_RECORD_ARMY,
    BN_OWN_RECORD_CHARACTER,
    BN_OWN_RECORD_UNIT_KIND,
    BN_N_OWN_RECORDS,
} BnOwnRecordType;

typedef enum : int {
    BN_OWN_NUMBER,
    BN_OWN_TEXT,
    BN_OWN_FLAG,
    BN_OWN_CHOICE,
} BnOwnFieldType;

typedef enum : int {
    BN_OWN_VISIBILITY_GM,
    BN_OWN_VISIBILITY_OWNER, /* like BN_FIELD_PRIVATE */
    BN_OWN_VISIBILITY_PUBLIC,
} BnOwnVisibility;

/* The definition of a field. */
typedef struct BnOwnField {
    BnId id;
    BnOwnRecordType record;
    const char *name;
    BnOwnFieldType type;
    const char *formula; /* if not empty, the field is computed */
    BnOwnVisibility visibility;
    const char *choices; /* for BN_OWN_CHOICE: the allowed values, separated by commas */
    gboolean resource;   /* for BN_OWN_NUMBER: each change is logged as a BnResourceLine */
} BnOwnField;
BN_DECLARE_RECORD(BnOwnField, own_field)
#define BN_OWN_FIELD (&bn_own_field_kind)

/* One change of a resource. */
typedef struct {
    BnId id;
    gint64 date;
    BnId field;
    BnId realm;                               /* the holder, or else the holder's realm on `date` */
    BnId county, settlement, army, character; /* the holder if it is of that kind, otherwise 0 */
    const char *amount;                       /* a number in canonical form */
    const char *reason;
} BnResourceLine;
BN_DECLARE_RECORD(BnResourceLine, resource_line)
#define BN_RESOURCE_LINE (&bn_resource_line_kind)

/* Holds the own values of one unit kind of the ruleset. These records exist only while unit kinds
 * have an own field. */
typedef struct {
    BnId id;
    const char *name; /* the unit kind's key */
    const char *own_values;
} BnUnitKindRecord;
BN_DECLARE_RECORD(BnUnitKindRecord, unit_kind_record)
#define BN_UNIT_KIND_RECORD (&bn_unit_kind_record_kind)

/* The choices of a BnOwnRecordType, for other record tables too. */
extern const BnChoice bn_own_record_choices[];

const BnKind *bn_own_record_get_kind(BnOwnRecordType type);

/* Returns the kind of record that has `field`. */
static inline const BnKind *bn_own_field_get_kind(const BnOwnField *field)
{
    return bn_own_record_get_kind(field->record);
}

static inline bool bn_own_field_is_computed(const BnOwnField *field)
{
    return field->formula && *field->formula;
}

/* Returns the realm to which `record`, of a `kind` that can have own fields, belongs, or 0. */
BnId bn_own_record_get_realm(const BnKind *kind, const void *record);

/* Returns the own fields (BnOwnField) of `kind` in id order. `store` owns the array, which is valid
 * until a definition is written, or the next undo, redo or refresh. */
const GPtrArray *bn_own_field_list(BnStore *store, const BnKind *kind);
/* Returns the own field of `kind` that matches `name` as in bn_matches_keyword(), so that
 * "regency_points" finds "Regency Points", or nullptr. */
const BnOwnField *bn_own_field_find(BnStore *store, const BnKind *kind, const char *name);

extern const BnKind *const bn_own_field_kinds[];
