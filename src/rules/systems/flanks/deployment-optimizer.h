/* The deployment optimizer ("War Council"), which advises a GM who plays one of the sides. */
#pragma once

#include "rules/battle/odds.h"
#include "rules/systems/flanks/deployment.h"

typedef struct {
    gint64 men[BN_N_SECTIONS];
} BnDeployment;

/* Returns equally likely BnDeployment values for an enemy whose line has from `low` to `high` men:
 * several sizes across the range, each in the common formations. The caller unrefs the array. */
GArray *bn_optimizer_sample_deployments(gint64 low, gint64 high);

typedef struct {
    BnDeployment deployment;
    GArray *sections; /* BnSectionIndex, one for each of the side's characters */
    double chance;    /* the exact probability of winning with this deployment */
    /* False if a slightly better deployment may exist: against several enemy deployments, a large
     * army is searched in steps of under 1%, and with many leaders only the best are moved. */
    bool is_optimal;
} BnDeploymentSuggestion;

/* Returns the deployment of the men and leaders of `role` with the highest chance of winning a
 * flanks battle, against `enemy_deployments`, or against the enemy's current deployment if that is
 * nullptr. The enemy's bonuses are its current ones. The rearguard, modifiers and assassinated
 * leaders are not moved. Neither side needs a valid deployment yet; otherwise this fails as
 * bn_battle_validate() does. */
[[nodiscard]] BnDeploymentSuggestion *
bn_optimizer_suggest_deployment(const BnRuleset *rules, const BnBattle *battle, BnRole role,
                                const GArray *enemy_deployments, GError **error);
void bn_deployment_suggestion_apply(const BnDeploymentSuggestion *suggestion, BnBattleSide *side);
void bn_deployment_suggestion_free(BnDeploymentSuggestion *suggestion);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnDeploymentSuggestion, bn_deployment_suggestion_free)
