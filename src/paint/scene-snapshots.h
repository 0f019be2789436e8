/* Private to src/paint: converts a campaign's records into a scene's snapshots. */
#pragma once

#include "paint/scene.h"

/* Fills the snapshot tables of `scene`. If `old` is nullptr, reads every record. */
void bn_scene_read_snapshots(BnScene *scene, const BnScene *old, BnCampaign *campaign, bool is_copy,
                             const BnChanges *changes);
