#include "paint/scene.h"

#include "campaign/geography/shapes.h"
#include "paint/scene-snapshots.h"
#include "store/query.h"

#include <math.h>

/* Shared by the scenes that have the same base map and county table. */
struct BnOwnershipLayer {
    GPtrArray *owned, *occupied, *ravaged;
};

static bool read_image(const void *record, gpointer data)
{
    *(BnMapImage **)data = bn_map_image_new(((const BnImage *)record)->data);
    return false;
}

static void read_atlas(BnScene *scene, const BnScene *old, BnStore *store)
{
    BnAtlas atlas = bn_land_get_atlas(store);
    scene->km_per_unit = atlas.km_per_unit;
    scene->bounds = scene->base_map->bounds;
    if (!atlas.image || atlas.image_width <= 0 || atlas.image_height <= 0)
        return;
    /* Image records are append-only, so an id always identifies the same image. */
    if (old && old->image && old->image_id == atlas.image)
        scene->image = bn_map_image_ref(old->image);
    else
        bn_query_scan(store,
                      &(BnQuery){.kind = BN_IMAGE, .where = {{"id", BN_IS, .number = atlas.image}}},
                      read_image, (gpointer)&scene->image);
    if (!scene->image)
        return;
    scene->image_id = atlas.image;
    scene->image_bounds = (BnBox){atlas.image_x, atlas.image_y, atlas.image_x + atlas.image_width,
                                  atlas.image_y + atlas.image_height};
    scene->bounds = bn_box_get_union(scene->bounds, scene->image_bounds);
}

static void read_passages(BnScene *scene, const BnScene *old, BnStore *store,
                          const BnChanges *changes)
{
    bool is_unchanged =
        old && old->base_map == scene->base_map && !bn_changes_has_kind(changes, BN_LINK);

    for (BnPassageType type = 0; type < BN_PASSAGE_TYPE_COUNT; type++)
        scene->passages[type] = is_unchanged ? g_ptr_array_ref(old->passages[type])
                                             : bn_passages_new(store, scene->base_map, type);
}

BnScene *bn_scene_new(BnCampaign *displayed_campaign, BnCampaign *geometry_campaign)
{
    return bn_scene_update(nullptr, displayed_campaign, geometry_campaign, nullptr);
}

BnScene *bn_scene_update(const BnScene *old, BnCampaign *displayed_campaign,
                         BnCampaign *geometry_campaign, const BnChanges *changes)
{
    BnScene *scene = g_atomic_rc_box_new0(BnScene);
    scene->base_map = bn_base_map_update(old ? old->base_map : nullptr,
                                         bn_campaign_get_store(geometry_campaign), changes);
    read_atlas(scene, old, bn_campaign_get_store(geometry_campaign));
    read_passages(scene, old, bn_campaign_get_store(geometry_campaign), changes);
    bn_scene_read_snapshots(scene, old, displayed_campaign, displayed_campaign != geometry_campaign,
                            changes);
    bool has_same_arms = old && displayed_campaign == geometry_campaign &&
                         old->realms == scene->realms && !bn_changes_has_kind(changes, BN_ARMS);
    scene->arms = has_same_arms ? g_ptr_array_ref(old->arms)
                                : bn_arms_snapshots_new(bn_campaign_get_store(displayed_campaign),
                                                        bn_campaign_get_store(geometry_campaign));
    if (old && old->base_map == scene->base_map && old->counties == scene->counties)
        scene->ownership = g_atomic_rc_box_acquire(old->ownership);
    else
        scene->ownership = g_atomic_rc_box_new0(BnOwnershipLayer);
    return scene;
}

BnScene *bn_scene_ref(const BnScene *scene)
{
    return g_atomic_rc_box_acquire((gpointer)scene);
}

static void clear_ownership_layer(gpointer data)
{
    BnOwnershipLayer *ownership = data;
    g_clear_pointer(&ownership->owned, g_ptr_array_unref);
    g_clear_pointer(&ownership->occupied, g_ptr_array_unref);
    g_clear_pointer(&ownership->ravaged, g_ptr_array_unref);
}

static void clear_scene(gpointer data)
{
    BnScene *scene = data;
    GPtrArray *tables[] = {scene->realms,      scene->counties,  scene->settlements,
                           scene->armies,      scene->sieges,    scene->marches,
                           scene->contingents, scene->besiegers, scene->arms};
    if (scene->leaders)
        g_ptr_array_unref(scene->leaders);
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++)
        g_ptr_array_unref(tables[i]);
    for (BnPassageType type = 0; type < BN_PASSAGE_TYPE_COUNT; type++)
        g_ptr_array_unref(scene->passages[type]);
    g_atomic_rc_box_release_full(scene->ownership, clear_ownership_layer);
    g_clear_pointer(&scene->image, bn_map_image_unref);
    bn_base_map_unref(scene->base_map);
}

void bn_scene_unref(BnScene *scene)
{
    g_atomic_rc_box_release_full(scene, clear_scene);
}

BnRgb bn_scene_get_realm_colour(const BnScene *scene, BnId realm)
{
    const BnRealmSnapshot *snapshot = bn_snapshots_lookup(scene->realms, realm);
    return snapshot ? snapshot->colour : bn_rgb_parse("");
}

static BnId get_owner_key(const BnCountySnapshot *county)
{
    return county->realm;
}

static BnId get_occupier_key(const BnCountySnapshot *county)
{
    return county->occupier;
}

static BnId get_ravaged_key(const BnCountySnapshot *county)
{
    return county->is_ravaged;
}

static const GPtrArray *get_or_compute_regions(const BnScene *scene, GPtrArray **regions,
                                               BnId (*get_key)(const BnCountySnapshot *))
{
    if (g_once_init_enter(regions)) {
        const GPtrArray *shapes = scene->base_map->county_shapes;
        g_autofree BnId *keys = g_new0(BnId, shapes->len);
        for (guint i = 0; i < shapes->len; i++) {
            const BnCountySnapshot *county =
                bn_snapshots_lookup(scene->counties, bn_record_get_id(shapes->pdata[i]));
            if (county)
                keys[i] = get_key(county);
        }
        g_once_init_leave(regions, bn_regions_new(scene->base_map->borders, keys));
    }
    return *regions;
}

const GPtrArray *bn_scene_get_owned_regions(const BnScene *scene)
{
    return get_or_compute_regions(scene, &scene->ownership->owned, get_owner_key);
}

const GPtrArray *bn_scene_get_occupied_regions(const BnScene *scene)
{
    return get_or_compute_regions(scene, &scene->ownership->occupied, get_occupier_key);
}

const GPtrArray *bn_scene_get_ravaged_regions(const BnScene *scene)
{
    return get_or_compute_regions(scene, &scene->ownership->ravaged, get_ravaged_key);
}

bool bn_scene_get_county_position(const BnScene *scene, BnId county, BnPoint *point)
{
    const BnCountySnapshot *snapshot = bn_snapshots_lookup(scene->counties, county);
    if (!snapshot || !bn_base_map_get_outline(scene->base_map, county))
        return false;
    *point = snapshot->position;
    return true;
}

bool bn_scene_get_settlement_position(const BnScene *scene, BnId settlement, BnPoint *point)
{
    const BnSettlementSnapshot *snapshot = bn_snapshots_lookup(scene->settlements, settlement);
    if (!snapshot)
        return false;
    if (snapshot->has_position) {
        *point = snapshot->position;
        return !bn_scene_is_empty(scene);
    }
    if (!bn_scene_get_county_position(scene, snapshot->county, point))
        return false;
    /* Offset each settlement from the county's point at an angle derived from its id, so that
     * several do not coincide. */
    const BnMapShape *shape = bn_snapshots_lookup(scene->base_map->county_shapes, snapshot->county);
    double radius = 0.7 * bn_polygon_get_distance(shape->polygon, *point);
    point->x += radius * cos((double)settlement * BN_GOLDEN_ANGLE);
    point->y += radius * sin((double)settlement * BN_GOLDEN_ANGLE);
    return true;
}

bool bn_scene_get_army_position(const BnScene *scene, BnId army, BnPoint *point)
{
    const BnArmySnapshot *snapshot = bn_snapshots_lookup(scene->armies, army);
    return snapshot && (bn_scene_get_settlement_position(scene, snapshot->settlement, point) ||
                        bn_scene_get_county_position(scene, snapshot->county, point));
}
