/* The parts of the battle dialog in which the battle systems differ. A function that returns `char
 * *` returns new translated text. */
#pragma once

#include "app/battle/controls.h"
#include "rules/battle/odds.h"

typedef struct {
    /* ---- The Forces step ---- */

    const char *empty_hint; /* untranslated; shown while a side has no forces */
    bool has_optimizer;     /* the War Council can suggest a deployment */
    /* Creates the panel between the two sides. */
    GtkWidget *(*create_panel)(BnBattleModel *model);
    /* Optional: creates a control that follows the battle's name. */
    GtkWidget *(*create_option)(BnBattleModel *model);
    char *(*format_strength)(const BnRuleset *rules, const BnBattleSide *side);
    char *(*format_likely_losses)(const BnLosses *losses);
    char *(*format_mean_loss)(const BnLosses *losses);

    /* ---- A side's panel ---- */

    /* Optional: these append the system's rows to the side's conditions and placements. */
    void (*append_conditions)(GtkBox *box, BnSideRef side_ref);
    void (*append_placements)(GtkBox *box, BnSideRef side_ref);
    /* Optional, for a quick battle: creates the button that adds troops, appends the system's rows
     * to the item of `troops`, and updates the side after its troops have changed. */
    GtkWidget *(*create_add_troops_button)(BnSideRef side_ref);
    void (*append_troop_rows)(GtkBox *item, BnSideRef side_ref, BnBattleContingent *troops);
    void (*on_troops_changed)(BnSideRef side_ref);
    char *(*describe_leader)(const BnRuleset *rules, const BnBattleCharacter *character);
    /* Optional: creates the drop-down for the position of a campaign's `character`. */
    GtkWidget *(*create_leader_drop_down)(BnSideRef side_ref, BnBattleCharacter *character);
    /* Appends the rows that edit a `character` who is not in the campaign. */
    void (*append_leader_rows)(GtkBox *item, BnSideRef side_ref, BnBattleCharacter *character);
    /* Creates the widget that shows or sets what `modifier` applies to. */
    GtkWidget *(*create_modifier_scope)(BnSideRef side_ref, BnModifier *modifier);

    /* ---- The Roll and Result steps ---- */

    /* Optional: returns the caption of the die in `slot`, which may be "". */
    char *(*format_die_caption)(BnBattleModel *model, const BnDieSlot *slot);
    /* Returns a sentence with each side's name and formatted loss. */
    char *(*format_losses)(const char *attacker, const char *attacker_lost, const char *defender,
                           const char *defender_lost);
    /* Optional: returns the heading of the calculation. */
    char *(*format_total)(const BnResult *result);
    /* Appends the calculation of the losses of `role` to `column`. */
    void (*append_calculation)(GtkBox *column, const BnResult *result, BnRole role);
} BnSystemPanel;

extern const BnSystemPanel bn_flanks_panel, bn_ratings_panel;

/* Returns the table for the current system of the battle in `model`. */
const BnSystemPanel *bn_battle_model_get_panel(const BnBattleModel *model);
