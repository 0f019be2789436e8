#include "app/rules/rules-window.h"
#include "app/session/feature.h"
#include "base/i18n.h"

const BnFeature bn_rules_feature = {
    .actions =
        (const BnAction[]){
            {"house-rules", N_("House _Rules…"), bn_rules_window_present,
             .menu_location = BN_MENU_CAMPAIGN},
            {0},
        },
};
