/* Capture of fallen settlements, and occupation and cession of counties. */
#pragma once

#include "campaign/war/siege.h"

typedef struct {
    BnId settlement;
    bool sack;
    BnId army; /* its realm gets the settlement, and it gets the loot; 0 selects the leading army */
    int loot_die; /* manual die value, or 0 to roll */
} BnCapture;

/* Returns the loot per pip of the loot die if `realm` captures the settlement, or 0 if there is no
 * loot roll. */
gint64 bn_capture_get_loot_per_pip(BnCampaign *campaign, BnId settlement_id, BnId realm);
/* Transfers a fallen settlement to its captor, who also occupies or frees the county if no enemy
 * holds a castle there. Fails with BN_ERROR_REFUSED if the siege is still ongoing. */
[[nodiscard]] bool bn_settlement_capture(BnCommand *command, const BnCapture *capture,
                                         GError **error);

/* Sets `realm` as the county's occupier, or frees the county if `realm` is 0 or friendly to the
 * owner. Fails with BN_ERROR_REFUSED if an enemy holds a castle there. */
[[nodiscard]] bool bn_county_occupy(BnCommand *command, BnId county_id, BnId realm, GError **error);
/* Transfers the county, its levy and the previous owner's settlements in it to `realm`. */
[[nodiscard]] bool bn_county_cede(BnCommand *command, BnId county_id, BnId realm, GError **error);
