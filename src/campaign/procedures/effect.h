/* An effect adds the value of a formula to a number field of a record, or of a record that it links
 * to. Procedures and the rows of random tables have effects. */
#pragma once

#include "campaign/core/command.h"
#include "campaign/formula/compile.h"
#include "campaign/procedures/dice-stream.h"
#include "campaign/procedures/subject.h"
#include "store/records/own-number.h"

constexpr int BN_EFFECT_MAX_LINKS = 4;

typedef struct {
    const BnField *links[BN_EFFECT_MAX_LINKS]; /* the path from the subject to the receiver */
    int link_count;
    const BnKind *kind; /* of the receiver */
    /* Exactly one of these two is set. */
    const BnField *field;
    const BnOwnField *own_field;
    BnFormula *formula;
} BnEffect;

/* Returns true if the texts `target` and `formula` describe an effect, valid or not. */
static inline bool bn_effect_is_defined(const char *target, const char *formula)
{
    return *target || *formula;
}

/* Compiles an effect on a subject of `kind`. `target` is a path such as "realm.treasury". Returns
 * nullptr on error. The result is valid until the next transaction. */
[[nodiscard]] BnEffect *bn_effect_compile(BnCampaign *campaign, const BnKind *kind,
                                          const char *target, const char *formula, GError **error);
void bn_effect_free(BnEffect *effect);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnEffect, bn_effect_free)

/* Returns the translated name of the field that `effect` changes. */
const char *bn_effect_get_field_label(const BnEffect *effect);
/* Returns the record that receives the effect on the subject `record`, or nullptr if a link of the
 * path is empty. */
const void *bn_effect_find_receiver(const BnEffect *effect, BnStore *store, const void *record);

/* Adds `amount` to the field of `receiver`, with `reason` in its ledger, and sets `amount` to the
 * actual change. A built-in field rounds to its precision and, unless it is a treasury, clamps to
 * its limits. */
[[nodiscard]] bool bn_effect_apply(const BnEffect *effect, BnCommand *command, const void *receiver,
                                   mpq_t amount, const char *reason, GError **error);

/* Formats `amount` with its sign, such as "+12.5". The caller frees the result. */
char *bn_effect_format_amount(const mpq_t amount);

typedef struct {
    char *path;  /* such as "realm.treasury" */
    char *label; /* translated, such as "Realm: Treasury" */
} BnEffectTarget;

/* Returns the BnEffectTargets of a subject of `kind` that are at most one link away. */
GArray *bn_effect_list_targets(BnStore *store, const BnKind *kind);
