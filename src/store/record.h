/* Record metadata. Each kind of record is described once, by a table of fields, from which its SQL
 * schema, list columns, editor, CSV and XML are derived. A record is a plain struct whose first
 * member is `BnId id`. */
#pragma once

#include "base/i18n.h"
#include "base/money.h"
#include "rules/battle/battle.h"

#include <stddef.h>

typedef gint64 BnId; /* positive; 0 means no record */
typedef struct BnKind BnKind;

constexpr gint64 BN_MAX_ID = 1000000000000;
constexpr gint64 BN_MAX_MONEY = BN_MONEY(1000000000000000);
constexpr int BN_MAX_DAY = 1000000000;
constexpr gint64 BN_MAX_TIME = 250000000000;
constexpr double BN_MAX_COORDINATE = 1e12;

typedef enum : unsigned {
    BN_FIELD_INTEGER, /* gint64, from `min` to `max` */
    BN_FIELD_DAY,     /* gint64, a day number that is formatted with the calendar */
    BN_FIELD_REAL,    /* double, within BN_MAX_COORDINATE of 0 */
    BN_FIELD_FLAG,    /* gboolean */
    BN_FIELD_CHOICE,  /* an `enum : int` that indexes `choices`; stored as the choice's key */
    BN_FIELD_LINK,    /* BnId of a record of kind `target`, or 0 */
    BN_FIELD_TEXT, /* const char *, UTF-8; never nullptr in a stored record; nullptr is stored as ""
                    */
    BN_FIELD_COLOUR, /* text, "#rrggbb" */
    BN_FIELD_TERM,   /* text, a key of the ruleset's `vocabulary`, or "" */
    BN_FIELD_TERMS,  /* text, space-separated keys of the ruleset's `vocabulary` */
    BN_FIELD_BYTES,  /* GBytes *; never nullptr in a stored record; nullptr is stored as empty */
} BnFieldType;

typedef enum : int {
    BN_FIELD_REQUIRED = 1 << 0,  /* must not be empty */
    BN_FIELD_INTERNAL = 1 << 1,  /* maintained by commands; omitted from tables, forms and CSV */
    BN_FIELD_SECRET = 1 << 2,    /* visible only to the GM */
    BN_FIELD_MULTILINE = 1 << 3, /* multi-line text */
    BN_FIELD_CASCADE_DELETE =
        1 << 4, /* link whose record is deleted with its target; other links are cleared instead */
    BN_FIELD_WEAK_REFERENCE = 1 << 5, /* link in a log; keeps its value after the target is deleted,
                                         as ids are not reused */
    BN_FIELD_INDEXED =
        1 << 6, /* has an SQL index; implied for links that are not weak references */
    BN_FIELD_PRIVATE =
        1
        << 7, /* visible only to the record's realm and friendly realms; see campaign/visibility */
    BN_FIELD_MONEY = 1 << 12, /* an integer that is an amount in minor units; see base/money.h */
} BnFieldFlags;

typedef struct {
    const char *key;   /* nullptr terminates a list */
    const char *label; /* untranslated */
} BnChoice;

typedef struct {
    const char
        *name; /* name of the struct member and of the SQL column; nullptr terminates a table */
    gsize offset;
    const char *label; /* untranslated; nullptr for an internal field */
    BnFieldType type;
    unsigned flags;
    gint64 min, max;
    gint64 initial; /* default value of an integer, flag or choice in a new record */
    const BnKind *target;
    const BnChoice *choices;
    BnVocabulary vocabulary;
    const struct BnOwnField *own; /* nullptr if built in; see campaign/fields/descriptors.h */
} BnField;

/* Expands to a BnField's `name` and `offset`: {BN_MEMBER(BnArmy, name), N_("Name"), .type =
 * BN_FIELD_TEXT} */
#define BN_MEMBER(Type, member) #member, offsetof(Type, member)

typedef enum : int {
    /* Every read is a query. For tables that are large or grow with the campaign's age; by default,
     * a whole table is loaded on first use and cached. */
    BN_KIND_ON_DISK = 1 << 0,
    BN_KIND_NO_UNDO = 1 << 1, /* append-only rows that are too large for the undo stack */
    /* A table of the GM's own rules. It must have a `name` field. It is listed, imported and edited
     * like the world's tables. */
    BN_KIND_RULE_TABLE = 1 << 2,
} BnKindFlags;

struct BnKind {
    const char *name;   /* SQL table and XML element name, such as "army" */
    const char *plural; /* such as "armies" */
    const char *label;  /* untranslated */
    const char *plural_label;
    gsize size;
    const BnField *fields; /* every field except `id` */
    unsigned flags;
};

/* Returns the nullptr-terminated array of all kinds, in a fixed order. The store knows no
 * kind itself: records/kinds.c defines this function, so a program without it does not link. */
const BnKind *const *bn_kind_get_all(void);
/* Returns the kind whose name or plural matches the user input `name`, or nullptr. */
const BnKind *bn_kind_find(const char *name);
/* Returns the field that matches the user input `name` ("GM notes" matches gm_notes), or nullptr.
 */
const BnField *bn_kind_find_field(const BnKind *kind, const char *name);

static inline BnId bn_record_get_id(const void *record)
{
    return *(const BnId *)record;
}

/* A GCompareFunc for BnId. */
static inline int bn_compare_ids(gconstpointer a, gconstpointer b)
{
    return (*(const BnId *)a > *(const BnId *)b) - (*(const BnId *)a < *(const BnId *)b);
}

/* bn_record_new() returns a record with default values, and bn_record_copy() a deep copy. Both own
 * their text and bytes; free them with bn_record_free(). */
void *bn_record_new(const BnKind *kind);
void *bn_record_copy(const BnKind *kind, const void *record);
void bn_record_free(const BnKind *kind, void *record);
bool bn_record_equal(const BnKind *kind, const void *a, const void *b);

static inline bool bn_field_is_money(const BnField *field)
{
    return field->flags & BN_FIELD_MONEY;
}

/* Returns the text conversions for the numbers of `field`. */
static inline const BnNumberFormat *bn_field_get_number_format(const BnField *field)
{
    return bn_field_is_money(field) ? &bn_money_format : &bn_integer_format;
}

bool bn_field_is_text(const BnField *field);
bool bn_field_equal(const BnField *field, const void *a, const void *b);
/* Checks the value of `field` in `record` against the limits of the type and the field. Does not
 * check that a link's target exists. */
[[nodiscard]] bool bn_field_check(const BnField *field, const void *record, GError **error);

/* The "number" accessors handle integers, days, flags, choices and links. The getters never return
 * nullptr. The text and bytes setters copy their argument, so use them only on records from
 * bn_record_new() or bn_record_copy(). */
gint64 bn_field_get_number(const BnField *field, const void *record);
double bn_field_get_real(const BnField *field, const void *record);
const char *bn_field_get_text(const BnField *field, const void *record);
GBytes *bn_field_get_bytes(const BnField *field, const void *record);
void bn_field_set_number(const BnField *field, void *record, gint64 value);
void bn_field_set_real(const BnField *field, void *record, double value);
void bn_field_set_text(const BnField *field, void *record, const char *text);
void bn_field_set_bytes(const BnField *field, void *record, GBytes *bytes);
/* Returns the index of the choice whose key or label matches `input_text`, or -1. */
int bn_field_find_choice(const BnField *field, const char *input_text);

/* The maximum length of a `name` field, in characters. */
constexpr int BN_MAX_NAME_LENGTH = 200;
/* Takes ownership of a generated `name`, and returns it ellipsized to BN_MAX_NAME_LENGTH. The
 * caller frees the result. */
char *bn_name_shorten(char *name);
/* Fails with BN_ERROR_LIMIT if `name` is too long. The message starts with `label`. */
[[nodiscard]] bool bn_name_check_length(const char *name, const char *label, GError **error);
