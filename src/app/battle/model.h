/* The battle that one dialog edits. Widgets modify the draft directly, then emit a signal:
 *
 * "changed" (): any value may have changed.
 * "reshaped" (): emitted before "changed" if troops, characters or modifiers were added or removed.
 */
#pragma once

#include "app/session/session.h"
#include "app/widgets/number-field.h"
#include "campaign/battle/draft.h"

#define BN_TYPE_BATTLE_MODEL (bn_battle_model_get_type())
G_DECLARE_FINAL_TYPE(BnBattleModel, bn_battle_model, BN, BATTLE_MODEL, GObject)

struct _BnBattleModel {
    GObject parent;
    BnSession *session; /* nullptr in a quick battle */
    BnDraft *draft;
    BnBattle *battle;         /* owned by `draft` */
    bool is_applied;          /* the battle has been applied, and is read-only */
    bool is_edited;           /* modified since it was opened */
    bool is_saved;            /* saved since it was opened */
    char *merge_key;          /* merges all of the dialog's commands into one undo step */
    char *save_error_message; /* why the last save failed, or nullptr */
    GError *validation_error; /* why the battle is invalid, or nullptr */
    BnResult *result;         /* nullptr until every die has a value */
    GError *resolve_error;    /* why `result` is nullptr for a valid battle */
    char *modifier_warning;   /* why a conditional modifier is left out, or nullptr */
    /* private */
    guint64 quick_seed;
    GPtrArray *fields;
};

/* Takes ownership of `draft`. */
BnBattleModel *bn_battle_model_new(BnSession *session, BnDraft *draft, bool is_applied);

/* Returns the campaign, or nullptr in a quick battle. */
BnCampaign *bn_battle_model_get_campaign(BnBattleModel *self);
const BnRuleset *bn_battle_model_get_rules(BnBattleModel *self);
guint64 bn_battle_model_get_seed(BnBattleModel *self);
/* Returns the colour of side `role` as "#rrggbb": its realm's colour, or a default for the role. */
const char *bn_battle_model_get_colour(BnBattleModel *self, BnRole role);

void bn_battle_model_emit_changed(BnBattleModel *self);
void bn_battle_model_emit_reshaped(BnBattleModel *self);
/* Calls `update(widget)` immediately and on each "changed" signal, until `widget` is destroyed. */
void bn_battle_model_subscribe(BnBattleModel *self, gpointer widget, GCallback update);

/* Registers `field` for validation: bn_battle_model_has_valid_fields() returns false while it
 * contains an invalid number. */
void bn_battle_model_register_field(BnBattleModel *self, BnNumberField *field);
bool bn_battle_model_has_valid_fields(BnBattleModel *self);
/* Returns a shallow copy of the battle with any rule refusal overridden, for computing odds. Its
 * pointers are borrowed from the model's battle. */
BnBattle bn_battle_model_get_overridden_battle(BnBattleModel *self);
/* bn_battle_model_has_forces() returns true if both sides have troops. bn_battle_model_can_fight()
 * also requires that there is no validation error. */
bool bn_battle_model_has_forces(BnBattleModel *self);
bool bn_battle_model_can_fight(BnBattleModel *self);
