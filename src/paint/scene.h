/* Everything that the map displays of a campaign at one moment. A scene is immutable and does not
 * reference the store, so any thread may paint it. A new scene shares unchanged data with the
 * previous one. */
#pragma once

#include "campaign/core/campaign.h"
#include "paint/arms.h"
#include "paint/base-map.h"
#include "paint/map-image.h"
#include "paint/palette.h"
#include "paint/passages.h"

/* The golden angle in radians. Its multiples never repeat a direction. */
constexpr double BN_GOLDEN_ANGLE = 2.39996323;

typedef struct {
    BnId id;
    BnRgb colour;
    char name[];
} BnRealmSnapshot;

typedef enum : int {
    BN_TERRAIN_SYMBOL_NONE,
    BN_TERRAIN_SYMBOL_HILLS,
    BN_TERRAIN_SYMBOL_FOREST,
    BN_TERRAIN_SYMBOL_MARSH,
    BN_TERRAIN_SYMBOL_MOUNTAINS,
    BN_TERRAIN_SYMBOL_DESERT,
} BnTerrainSymbol;

typedef struct {
    BnId id;
    BnId realm, occupier;
    bool is_ravaged;
    BnPoint position;
    BnTerrainSymbol terrain_symbol;
    char name[];
} BnCountySnapshot;

/* The size class of a settlement, derived from the initial castle level of its type. */
typedef enum : int {
    BN_SETTLEMENT_RANK_VILLAGE,
    BN_SETTLEMENT_RANK_TOWN,
    BN_SETTLEMENT_RANK_CITY,
    BN_SETTLEMENT_RANK_CAPITAL,
} BnSettlementRank;

typedef struct {
    BnId id;
    BnId county, realm;
    BnPoint position;
    bool has_position, ruined;
    BnSettlementRank rank;
    int castle_level;
    char name[];
} BnSettlementSnapshot;

typedef struct {
    BnId id;
    BnId county, realm;
    BnId settlement; /* the settlement that it garrisons or besieges */
    gint64 men;      /* 0 if unknown to the viewer */
    bool in_garrison, afloat, scattered;
    char strength[96]; /* display text, such as "3,400", "6 units (+9)" or "?" */
    char name[];
} BnArmySnapshot;

typedef struct {
    BnId id;
    BnId settlement;
    double progress; /* from 0 to 1 */
} BnSiegeSnapshot;

typedef struct {
    BnId id;
    BnId army;
    guint point_count;
    BnPoint points[]; /* the remaining route */
} BnMarchSnapshot;

typedef struct BnOwnershipLayer BnOwnershipLayer;

typedef struct {
    BnBaseMap *base_map;
    /* Snapshot tables; see paint/snapshots.h. */
    GPtrArray *realms, *counties, *settlements, *armies, *sieges, *marches;
    GPtrArray *arms;                            /* BnArmsSnapshot, by realm id */
    GPtrArray *passages[BN_PASSAGE_TYPE_COUNT]; /* open BnPolygons */
    double km_per_unit;
    bool uses_miles, counts_units; /* the campaign's distance unit, and its measure of troops */
    BnMapImage *image;             /* nullptr if the map has no image */
    BnId image_id;
    BnBox image_bounds;
    BnBox bounds; /* union of the counties and the image; empty if there is neither */
    /* private */
    GPtrArray *contingents, *besiegers, *leaders;
    BnOwnershipLayer *ownership;
} BnScene;

/* Creates a scene. `displayed_campaign` supplies the realms, counties, settlements, armies, sieges
 * and marches. `geometry_campaign` supplies the shapes, scenery and image. It is the same campaign,
 * or the GM's campaign if `displayed_campaign` is a fog-of-war or historical copy, which therefore
 * need not contain geometry. In such a copy, an army without contingents is drawn with its latest
 * scouted range, or else with a question mark. */
BnScene *bn_scene_new(BnCampaign *displayed_campaign, BnCampaign *geometry_campaign);
/* Returns a new scene that rereads only the records in `changes` and shares the rest with `old`. */
BnScene *bn_scene_update(const BnScene *old, BnCampaign *displayed_campaign,
                         BnCampaign *geometry_campaign, const BnChanges *changes);
BnScene *bn_scene_ref(const BnScene *scene);
void bn_scene_unref(BnScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnScene, bn_scene_unref)

static inline bool bn_scene_is_empty(const BnScene *scene)
{
    return scene->bounds.x1 <= scene->bounds.x0;
}

/* Returns the colour of `realm`, or grey if there is no such realm. */
BnRgb bn_scene_get_realm_colour(const BnScene *scene, BnId realm);

/* These two return one BnRegion per realm: the land that it owns, and the land of other realms that
 * it occupies. The arrays are computed on first use and owned by `scene`. */
const GPtrArray *bn_scene_get_owned_regions(const BnScene *scene);
const GPtrArray *bn_scene_get_occupied_regions(const BnScene *scene);
/* Returns the BnRegions of the ravaged counties, which are owned by `scene`. Their ids are no
 * realms. */
const GPtrArray *bn_scene_get_ravaged_regions(const BnScene *scene);

/* These three store a record's map position in `point`. They return false if it has none. */
bool bn_scene_get_county_position(const BnScene *scene, BnId county, BnPoint *point);
bool bn_scene_get_settlement_position(const BnScene *scene, BnId settlement, BnPoint *point);
bool bn_scene_get_army_position(const BnScene *scene, BnId army, BnPoint *point);
