/* The names that formulas can use in a campaign, and what each one's value depends on. */
#pragma once

#include "campaign/core/campaign.h"
#include "rules/formula/formula.h"
#include "store/records/own-field.h"

typedef struct {
    BnCampaign *campaign;
    GHashTable *scopes; /* BnFormulaScope by subject: a BnKind, or another constant address */
    GStringChunk *strings;
    GArray *troop_classes; /* BnFormulaChoice */
} BnSchema;

typedef enum : int {
    BN_SECRECY_PUBLIC,
    BN_SECRECY_OWNER,
    BN_SECRECY_GM,
} BnSecrecy;

/* A kind of record, other than its own, whose changes can change a name's value. */
typedef struct {
    const BnKind *kind; /* nullptr if unused */
    /* The link from the changed record to the records that it affects; nullptr if it affects all.
     */
    const char *link;
} BnNameSource;

typedef struct {
    BnFormulaName base;
    BnSchema *schema;
    const BnKind *kind;   /* of the records that have the name; nullptr if they are not stored */
    const BnField *field; /* the member of `kind` that it reads; nullable */
    BnOwnField own_field; /* the own field that it reads, without its texts; its id is 0 if none */
    const BnKind *target_kind; /* of a link or a list */
    BnNameSource sources[3];
    bool depends_on_army; /* it also changes with the other contingents of a contingent's army */
    gint64 (*read_date)(const BnCalendar *calendar, gint64 day); /* for a part of the date */
    /* The arguments and the result of the latest call of `read_date`. */
    struct {
        const BnCalendar *calendar;
        gint64 day, value;
    } date_cache;
    BnSecrecy secrecy;
} BnSchemaName;

/* Returns a schema without names, as a GRcBox. */
BnSchema *bn_schema_new(void);
void bn_schema_unref(BnSchema *schema);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnSchema, bn_schema_unref)

/* Returns the scope of `subject`, and creates it if necessary. nullptr is the global scope. */
BnFormulaScope *bn_schema_get_scope(BnSchema *schema, const void *subject);
/* Returns the environment of a formula on `subject` (nullable). */
BnFormulaEnvironment bn_schema_get_environment(BnSchema *schema, const void *subject);
/* Adds a copy of `name` to the scope of `subject`, and takes ownership of its choices. Its label
 * is translated. */
BnSchemaName *bn_schema_add_name(BnSchema *schema, const void *subject, BnSchemaName name);

/* These return a new array of BnFormulaChoice, whose strings `schema` owns. */
GArray *bn_schema_list_choices(const BnChoices *choices);
GArray *bn_schema_list_vocabulary(BnSchema *schema, BnVocabulary vocabulary);
/* Appends copies of `key` and `label` to `choices`, which is created if it is nullptr. */
GArray *bn_schema_append_choice(BnSchema *schema, GArray *choices, const char *key,
                                const char *label);

static inline const BnSchemaName *bn_schema_name_from_base(const BnFormulaName *name)
{
    return (const BnSchemaName *)name;
}

static inline BnCampaign *bn_schema_name_get_campaign(const BnFormulaName *name)
{
    return bn_schema_name_from_base(name)->schema->campaign;
}

static inline BnStore *bn_schema_name_get_store(const BnFormulaName *name)
{
    return bn_campaign_get_store(bn_schema_name_get_campaign(name));
}

/* Defines the BnFormulaGetter `function`, whose value is `expression`. The expression can use
 * `name`, `argument`, and `record` as a pointer to `Type`. */
#define BN_DEFINE_GETTER(function, Type, expression)                                               \
    static bool function([[maybe_unused]] const BnFormulaName *name, const void *data,             \
                         [[maybe_unused]] const BnFormulaChoice *argument, BnValue *value,         \
                         GError **)                                                                \
    {                                                                                              \
        [[maybe_unused]] const Type *record = data;                                                \
        *value = (expression);                                                                     \
        return true;                                                                               \
    }
