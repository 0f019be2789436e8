#include "app/battle/system-panel.h"

const BnSystemPanel *bn_battle_model_get_panel(const BnBattleModel *model)
{
    static const BnSystemPanel *const panels[] = {
        [BN_SYSTEM_FLANKS] = &bn_flanks_panel,
        [BN_SYSTEM_RATINGS] = &bn_ratings_panel,
    };
    static_assert(G_N_ELEMENTS(panels) == BN_N_SYSTEMS);

    return panels[model->battle->system];
}
