/* Parses JSON into a compact tree that contains only the members accepted by a filter. */
#pragma once

#include "base/job.h"

constexpr int BN_JSON_MAX_DEPTH = 64;
constexpr int BN_JSON_MAX_VALUES = 16000000;

typedef enum : int {
    BN_JSON_NULL,
    BN_JSON_BOOLEAN,
    BN_JSON_NUMBER,
    BN_JSON_STRING,
    BN_JSON_ARRAY,
    BN_JSON_OBJECT,
} BnJsonType;

/* A JSON value. Its descendants follow it in memory. */
typedef struct {
    BnJsonType type;
    guint span;      /* the number of values in its subtree, including itself */
    const char *key; /* its key in the parent object; otherwise "" */
    union {
        double number;
        const char *text; /* valid UTF-8 */
        guint length;
    };
} BnJson;

typedef struct BnJsonTree BnJsonTree;

/* Returns true to keep a member. `path` holds the keys of its `depth` enclosing members, outermost
 * first, followed by its own key. */
typedef bool (*BnJsonFilter)(const char *const *path, guint depth);

/* Parses `bytes`, keeping the members that `filter` accepts. A syntax error message includes the
 * line number. */
[[nodiscard]] BnJsonTree *bn_json_parse(GBytes *bytes, BnJsonFilter filter, BnJob *job,
                                        GError **error);
void bn_json_tree_free(BnJsonTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnJsonTree, bn_json_tree_free)

/* Returns an array of the file's top-level values: one, unless the file has one value per line. */
const BnJson *bn_json_tree_get_documents(const BnJsonTree *tree);

/* All functions below accept nullptr or a value of another type, and then return nullptr, 0 or
 * `fallback`. */

const BnJson *bn_json_get_first_child(const BnJson *parent);
const BnJson *bn_json_get_next_child(const BnJson *parent, const BnJson *child);
#define BN_JSON_FOREACH(child, parent)                                                             \
    for (const BnJson *(child) = bn_json_get_first_child(parent); (child);                         \
         (child) = bn_json_get_next_child((parent), (child)))

guint bn_json_get_length(const BnJson *array);
const BnJson *bn_json_get_member(const BnJson *object, const char *key);
/* Returns the text of a string `value`. */
const char *bn_json_get_text(const BnJson *value, const char *fallback);
/* Returns `value` as a number if it is a finite number, a boolean or a numeric string. */
double bn_json_get_number(const BnJson *value, double fallback);
/* Like bn_json_get_number(), but returns -1 unless the number is from 0 to G_MAXINT. */
int bn_json_get_index(const BnJson *value);
/* Returns a string `value` without surrounding whitespace, or a formatted number, as new text;
 * nullptr if the result is empty. */
char *bn_json_format_value(const BnJson *value);
