#include "paint/scene-snapshots.h"

#include "base/text.h"
#include "campaign/core/army-units.h"
#include "campaign/core/distance.h"
#include "campaign/core/garrison.h"
#include "campaign/core/troops.h"
#include "campaign/visibility/view.h"
#include "campaign/war/march.h"
#include "campaign/war/scouting.h"
#include "campaign/war/siege.h"
#include "rules/ruleset.h"

typedef struct {
    BnCampaign *campaign;
    BnStore *store;
    bool is_copy;
    const BnChanges *changes;
} ReadContext;

/* The army of a contingent or besieger, retained so that it is still known after that record is
 * deleted. */
typedef struct {
    BnId id;
    BnId army;
} ArmyLinkSnapshot;

static void *create_realm_snapshot(BnId id, gpointer data)
{
    const BnRealm *realm = bn_realm_get(((ReadContext *)data)->store, id);
    if (!realm)
        return nullptr;
    BnRealmSnapshot *snapshot = BN_SNAPSHOT_NEW(BnRealmSnapshot, realm->name);
    snapshot->colour = bn_rgb_parse(realm->colour);
    return snapshot;
}

static BnTerrainSymbol get_terrain_symbol(const char *terrain)
{
    static const char *const keys[] = {
        [BN_TERRAIN_SYMBOL_NONE] = "plains",         [BN_TERRAIN_SYMBOL_HILLS] = "hills",
        [BN_TERRAIN_SYMBOL_FOREST] = "forest",       [BN_TERRAIN_SYMBOL_MARSH] = "marsh",
        [BN_TERRAIN_SYMBOL_MOUNTAINS] = "mountains", [BN_TERRAIN_SYMBOL_DESERT] = "desert",
    };
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        if (g_str_equal(terrain, keys[i]))
            return (BnTerrainSymbol)i;
    return BN_TERRAIN_SYMBOL_NONE;
}

static void *create_county_snapshot(BnId id, gpointer data)
{
    const BnCounty *county = bn_county_get(((ReadContext *)data)->store, id);
    if (!county)
        return nullptr;
    BnCountySnapshot *snapshot = BN_SNAPSHOT_NEW(BnCountySnapshot, county->name);
    snapshot->realm = county->realm;
    snapshot->occupier = county->occupier == county->realm ? 0 : county->occupier;
    snapshot->is_ravaged = county->ravaged_until != 0;
    snapshot->position = (BnPoint){county->x, county->y};
    snapshot->terrain_symbol = get_terrain_symbol(county->terrain);
    return snapshot;
}

static BnSettlementRank get_settlement_rank(const BnRuleset *rules, const char *key)
{
    const BnSettlementType *type = bn_ruleset_find_settlement_type(rules, key);
    if (!type || type->level == 0)
        return BN_SETTLEMENT_RANK_VILLAGE;
    if (type->level < 4)
        return BN_SETTLEMENT_RANK_TOWN;
    return type->level < 8 ? BN_SETTLEMENT_RANK_CITY : BN_SETTLEMENT_RANK_CAPITAL;
}

static void *create_settlement_snapshot(BnId id, gpointer data)
{
    const ReadContext *context = data;
    const BnSettlement *settlement = bn_settlement_get(context->store, id);
    if (!settlement)
        return nullptr;
    BnSettlementSnapshot *snapshot = BN_SNAPSHOT_NEW(BnSettlementSnapshot, settlement->name);
    snapshot->county = settlement->county;
    snapshot->realm = settlement->realm;
    snapshot->position = (BnPoint){settlement->x, settlement->y};
    snapshot->has_position = settlement->placed;
    snapshot->ruined = settlement->ruined;
    snapshot->rank =
        get_settlement_rank(bn_campaign_get_rules(context->campaign), settlement->type);
    snapshot->castle_level = (int)settlement->castle;
    return snapshot;
}

/* Returns the banner text of `army`, which has `men` men. The caller frees it. */
static char *format_strength(const ReadContext *context, BnId army, gint64 men)
{
    if (!bn_view_is_detail_known(context->campaign, BN_ARMY, army, BN_DETAIL_FORCES))
        return bn_sighting_format_estimate(context->store, army);
    if (!bn_campaign_counts_units(context->campaign))
        return g_strdup(bn_format_grouped(men).text);

    gint64 units = bn_army_count_total_units(context->campaign, army);
    return g_strdup_printf("%s (%s)",
                           men && !units ? _("<1 unit") : bn_format_units(units, men).text,
                           bn_format_signed(bn_army_compute_rating(context->campaign, army)).text);
}

static void *create_army_snapshot(BnId id, gpointer data)
{
    const ReadContext *context = data;
    const BnArmy *army = bn_army_get(context->store, id);
    if (!army || bn_army_is_garrison(context->store, army))
        return nullptr;
    BnArmySnapshot *snapshot = BN_SNAPSHOT_NEW(BnArmySnapshot, army->name);
    snapshot->county = army->county;
    snapshot->realm = army->realm;
    const BnSiege *siege = bn_siege_find_by_besieger(context->store, id);
    snapshot->settlement = siege ? siege->settlement : army->settlement;
    snapshot->in_garrison = army->settlement != 0;
    snapshot->men = bn_army_count_men(context->store, id);
    snapshot->afloat = army->afloat;
    snapshot->scattered = army->scattered;
    g_autofree char *strength = format_strength(context, id, snapshot->men);
    g_utf8_strncpy(snapshot->strength, strength, sizeof snapshot->strength / 4 - 1);
    return snapshot;
}

static ArmyLinkSnapshot *create_army_link_snapshot(BnId army)
{
    ArmyLinkSnapshot *snapshot = g_atomic_rc_box_new(ArmyLinkSnapshot);
    snapshot->army = army;
    return snapshot;
}

static void *create_contingent_snapshot(BnId id, gpointer data)
{
    const BnContingent *contingent = bn_contingent_get(((ReadContext *)data)->store, id);
    return contingent ? create_army_link_snapshot(contingent->army) : nullptr;
}

static void *create_leader_snapshot(BnId id, gpointer data)
{
    const BnCharacter *leader = bn_character_get(((ReadContext *)data)->store, id);
    return leader && leader->army ? create_army_link_snapshot(leader->army) : nullptr;
}

static void *create_besieger_snapshot(BnId id, gpointer data)
{
    const BnBesieger *besieger = bn_besieger_get(((ReadContext *)data)->store, id);
    return besieger ? create_army_link_snapshot(besieger->army) : nullptr;
}

static void *create_siege_snapshot(BnId id, gpointer data)
{
    const ReadContext *context = data;
    const BnSiege *siege = bn_siege_get(context->store, id);
    if (!siege || !bn_siege_is_open(siege))
        return nullptr;
    BnSiegeSnapshot *snapshot = g_atomic_rc_box_new(BnSiegeSnapshot);
    snapshot->settlement = siege->settlement;
    snapshot->progress = bn_siege_get_progress(context->campaign, siege);
    return snapshot;
}

static void *create_march_snapshot(BnId id, gpointer data)
{
    const ReadContext *context = data;
    const BnMarch *march = bn_march_get(context->store, id);
    if (!march)
        return nullptr;
    g_autoptr(GArray) steps = bn_march_list_remaining_steps(context->campaign, march);
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(BnPoint));
    bn_route_append_points(points, context->store, steps);
    BnMarchSnapshot *snapshot =
        g_atomic_rc_box_alloc(sizeof(BnMarchSnapshot) + points->len * sizeof(BnPoint));
    snapshot->army = march->army;
    snapshot->point_count = points->len;
    for (guint i = 0; i < points->len; i++)
        snapshot->points[i] = g_array_index(points, BnPoint, i);
    return snapshot;
}

/* Returns the ids of `kind` to read: the changed ids, or all ids if `old` is nullptr. */
static GArray *list_ids(const ReadContext *context, const GPtrArray *old, const BnKind *kind)
{
    GArray *ids = g_array_new(false, false, sizeof(BnId));
    if (old) {
        g_autoptr(GArray) changed = bn_changes_list_ids(context->changes, kind);
        return g_array_append_vals(ids, changed->data, changed->len);
    }
    g_autoptr(GPtrArray) records = bn_store_list_all(context->store, kind);
    for (guint i = 0; i < records->len; i++)
        g_array_append_vals(ids, records->pdata[i], 1);
    return ids;
}

static GPtrArray *read_table(ReadContext *context, GPtrArray *old, const BnKind *kind,
                             BnSnapshotFunc create_snapshot)
{
    g_autoptr(GArray) ids = list_ids(context, old, kind);
    return bn_snapshots_update(old, ids, create_snapshot, context, g_atomic_rc_box_release);
}

static void append_linked_army_ids(GArray *armies, const ReadContext *context, const BnKind *kind,
                                   const GPtrArray *old_table, const GPtrArray *new_table)
{
    g_autoptr(GArray) ids = bn_changes_list_ids(context->changes, kind);
    for (guint i = 0; i < 2 * ids->len; i++) {
        const ArmyLinkSnapshot *snapshot =
            bn_snapshots_lookup(i % 2 ? new_table : old_table, g_array_index(ids, BnId, i / 2));
        if (snapshot)
            g_array_append_val(armies, snapshot->army);
    }
}

/* Appends the garrison armies of the changed settlements, which get a banner if the holder changes.
 */
static void append_garrison_army_ids(GArray *armies, const ReadContext *context)
{
    g_autoptr(GArray) ids = bn_changes_list_ids(context->changes, BN_SETTLEMENT);
    for (guint i = 0; i < ids->len; i++)
        BN_FOREACH (BnArmy, army,
                    bn_store_list_linked(context->store, BN_ARMY, "settlement",
                                         g_array_index(ids, BnId, i)))
            if (army->garrison)
                g_array_append_val(armies, army->id);
}

/* Returns the updated army table. An army is reread if it changed, or if a contingent, besieger or
 * rated leader that it has or had changed. */
static GPtrArray *read_armies(ReadContext *context, const BnScene *scene, const BnScene *old)
{
    /* Only a copy displays sightings. There are too few to track individually, so a change rereads
     * all armies. */
    bool sightings_changed =
        old->armies && context->is_copy && bn_changes_has_kind(context->changes, BN_SIGHTING);
    GPtrArray *armies = sightings_changed ? nullptr : old->armies;
    g_autoptr(GArray) ids = list_ids(context, armies, BN_ARMY);
    if (armies) {
        append_linked_army_ids(ids, context, BN_CONTINGENT, old->contingents, scene->contingents);
        append_linked_army_ids(ids, context, BN_BESIEGER, old->besiegers, scene->besiegers);
        if (scene->leaders)
            append_linked_army_ids(ids, context, BN_CHARACTER, old->leaders, scene->leaders);
        append_garrison_army_ids(ids, context);
        bn_ids_sort(ids);
    }
    return bn_snapshots_update(armies, ids, create_army_snapshot, context, g_atomic_rc_box_release);
}

void bn_scene_read_snapshots(BnScene *scene, const BnScene *old, BnCampaign *campaign, bool is_copy,
                             const BnChanges *changes)
{
    static const BnScene empty_scene = {0};
    scene->uses_miles = bn_campaign_uses_miles(campaign);
    scene->counts_units = bn_campaign_counts_units(campaign);
    if (!old || old->counts_units != scene->counts_units ||
        bn_changes_has_kind(changes, BN_HOUSE_RULES))
        old = &empty_scene;
    ReadContext context = {campaign, bn_campaign_get_store(campaign), is_copy, changes};
    scene->realms = read_table(&context, old->realms, BN_REALM, create_realm_snapshot);
    scene->counties = read_table(&context, old->counties, BN_COUNTY, create_county_snapshot);
    scene->settlements =
        read_table(&context, old->settlements, BN_SETTLEMENT, create_settlement_snapshot);
    scene->contingents =
        read_table(&context, old->contingents, BN_CONTINGENT, create_contingent_snapshot);
    scene->besiegers = read_table(&context, old->besiegers, BN_BESIEGER, create_besieger_snapshot);
    if (scene->counts_units)
        scene->leaders = read_table(&context, old->leaders, BN_CHARACTER, create_leader_snapshot);
    scene->armies = read_armies(&context, scene, old);
    /* Siege and march progress depends on the date, which is stored in the settings record. */
    if (old != &empty_scene && bn_changes_has_kind(changes, BN_SETTINGS))
        old = &empty_scene;
    scene->sieges = read_table(&context, old->sieges, BN_SIEGE, create_siege_snapshot);
    if (old != &empty_scene && bn_changes_has_kind(changes, BN_COUNTY))
        old = &empty_scene;
    scene->marches = read_table(&context, old->marches, BN_MARCH, create_march_snapshot);
}
