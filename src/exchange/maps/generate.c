#include "exchange/maps/generate.h"
#include "campaign/geography/passages.h"
#include "exchange/maps/road-generator.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/core/accounting.h"
#include "campaign/fields/own-fields.h"
#include "exchange/maps/name-generator.h"
#include "exchange/maps/realm-partition.h"
#include "exchange/maps/record-factory.h"
#include "geo/curves.h"
#include "geo/heightmap.h"
#include "geo/partition.h"
#include "store/records/war.h"

#include <math.h>

constexpr int TREASURY_PER_COUNTY = 2000;
constexpr int RULER_LEVEL = 7;
constexpr int MEN_PER_TEMPLATE = 200;

/* Identifiers of the independent random streams derived from the seed. */
enum : int {
    RANDOM_STREAM_TOWN = -9,
    RANDOM_STREAM_LANGUAGE,
};

typedef struct {
    BnCommand *command;
    guint64 seed;
    guint n_sites, n_realms;
    BnHeightmap *heightmap;
    BnSite *sites;
    GPtrArray *polygons;
} World;

static void clear_world(World *world)
{
    bn_heightmap_free(world->heightmap);
    g_free(world->sites);
    g_clear_pointer(&world->polygons, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(World, clear_world)

static const char *get_terrain_at(const World *world, BnPoint position)
{
    BnPoint noise_position = {position.x / 170, position.y / 170};
    double height = bn_heightmap_get_height(world->heightmap, position);
    double ridge = MIN(height, 0.25) - fabs(bn_sample_noise(world->seed + 3, noise_position, 2));
    double moisture = bn_sample_noise(world->seed + 4, noise_position, 3);
    if (ridge > 0.09)
        return ridge > 0.18 ? "mountains" : "hills";
    if (moisture > 0.1)
        return height < 0.05 ? "marsh" : "forest";
    return moisture < -0.4 ? "desert" : "plains";
}

static bool generate_land(World *world, BnJob *job, GError **error)
{
    g_autoptr(BnPolygon) land = bn_heightmap_trace_land(world->heightmap, error);
    if (!land || !bn_job_report_progress(job, 0.2, error))
        return false;
    g_autoptr(GArray) seats = bn_heightmap_generate_seats(world->heightmap, world->n_sites);
    for (guint i = 0; i < world->n_sites; i++) {
        BnPoint seat = bn_point_snap(g_array_index(seats, BnPoint, i));
        world->sites[i] = (BnSite){seat, get_terrain_at(world, seat), -1, false};
    }
    world->polygons =
        bn_partition_land(land, (const BnPoint *)seats->data, world->n_sites, job, error);
    return world->polygons != nullptr;
}

static const char *select_settlement_type(const World *world, guint site)
{
    double random_value = bn_hash_to_fraction(world->seed, RANDOM_STREAM_TOWN, site);
    if (world->sites[site].is_capital)
        return "capital-city";
    if (!g_str_equal(world->sites[site].terrain, "plains"))
        random_value *= 1.5;
    return random_value < 0.15 ? "minor-city" : random_value < 0.6 ? "minor-settlement" : "village";
}

static guint get_language(const World *world, int realm)
{
    return (guint)(100 * bn_hash_to_fraction(world->seed, RANDOM_STREAM_LANGUAGE, 0)) +
           (guint)(realm + 1);
}

/* Gives `realm` its initial treasury and a ruler named `ruler`, so that it can go to war
 * immediately. */
static void add_treasury_and_ruler(BnCommand *command, BnId realm, const char *ruler)
{
    gint64 county_count = bn_store_count_linked(command->store, BN_COUNTY, "realm", realm);
    const BnRuleset *rules = bn_command_get_rules(command);
    /* TREASURY_PER_COUNTY is in shillings; in another currency it is a fifth of a castle level too.
     */
    gint64 per_county =
        *rules->money.currency ? rules->building.cost_per_level / 5 : TREASURY_PER_COUNTY;
    bn_accounting_adjust_treasury(command, realm, BN_MONEY(county_count * per_county),
                                  _("The world was generated"));
    bn_character_put(
        command->store,
        &(BnCharacter){.name = ruler,
                       .realm = realm,
                       .rank = bn_resolve_vocabulary_key(command, BN_VOCABULARY_RANKS, "king"),
                       .class =
                           bn_resolve_vocabulary_key(command, BN_VOCABULARY_CLASSES, "warrior"),
                       .level = RULER_LEVEL});
}

static void add_unit_templates(BnCommand *command)
{
    static const BnUnitTemplate troops[] = {
        {.name = N_("Spearmen"), .kind = "foot", .cost = BN_MONEY(1000)},
        {.name = N_("Horsemen"), .kind = "mounted", .cost = BN_MONEY(4000)},
        {.name = N_("Siege engines"), .kind = "artillery", .cost = BN_MONEY(6000)}};
    for (gsize i = 0; i < G_N_ELEMENTS(troops); i++) {
        BnUnitTemplate unit_template = troops[i];
        unit_template.name = _(unit_template.name);
        unit_template.kind =
            bn_resolve_vocabulary_key(command, BN_VOCABULARY_UNIT_KINDS, unit_template.kind);
        unit_template.men = MEN_PER_TEMPLATE;
        unit_template.hit_dice = 1;
        bn_unit_template_put(command->store, &unit_template);
    }
}

/* If counties have a writable number field named "Level", sets it in the county of `town` to the
 * town's castle level plus 1. */
static bool set_county_level(BnCommand *command, const BnSettlement *town, GError **error)
{
    const BnOwnField *field = bn_own_field_find(command->store, BN_COUNTY, "Level");

    return !field || field->type != BN_OWN_NUMBER || bn_own_field_is_computed(field) ||
           bn_own_field_set_value(command, field, town->county,
                                  bn_format_plain(town->castle + 1).text,
                                  _("The world was generated"), error);
}

static bool store_world(World *world, GError **error)
{
    BnCommand *command = world->command;
    g_autoptr(BnNameGenerator) name_generator = bn_name_generator_new(world->seed);
    g_autofree BnId *realms = g_new0(BnId, world->n_realms + 1);
    for (int i = 0; i < (int)world->n_realms; i++) {
        realms[i + 1] = bn_factory_create_realm(
            command, bn_name_generator_generate_realm_name(name_generator, get_language(world, i)),
            nullptr, error);
        if (!realms[i + 1])
            return false;
    }
    g_autoptr(BnLand) land = bn_land_new();
    g_autoptr(GArray) capitals = g_array_new(false, false, sizeof(BnId));
    g_autoptr(GArray) cities = g_array_new(false, false, sizeof(BnId));
    for (guint i = 0; i < world->n_sites; i++) {
        const BnSite *site = &world->sites[i];
        guint language = get_language(world, site->realm);
        BnId county = bn_factory_create_county(
            command, bn_name_generator_generate_toponym(name_generator, language),
            realms[site->realm + 1], site->terrain);
        bn_land_add(land, county, g_steal_pointer(&world->polygons->pdata[i]));
        const char *type = select_settlement_type(world, i);
        if (g_str_has_suffix(type, "-city"))
            g_array_append_val(site->is_capital ? capitals : cities, county);
        BnSettlement town = bn_factory_build_settlement(
            command, bn_name_generator_generate_toponym(name_generator, language), type, county,
            site->seat);
        bn_accounting_save_record(command, BN_SETTLEMENT, &town, _("The world was generated"));
        if (!set_county_level(command, &town, error))
            return false;
    }
    for (int i = 0; i < (int)world->n_realms; i++)
        add_treasury_and_ruler(
            command, realms[i + 1],
            bn_name_generator_generate_ruler_name(name_generator, get_language(world, i)));
    if (!bn_store_count_records(command->store, BN_UNIT_TEMPLATE))
        add_unit_templates(command);
    bn_factory_create_atlas(command, 1, "");
    bn_land_save(command, land);

    g_autoptr(GPtrArray) rivers = bn_heightmap_generate_rivers(world->heightmap);
    for (guint i = 0; i < rivers->len; i++)
        bn_land_add_scenery(command, BN_SCENERY_RIVER, nullptr, rivers->pdata[i],
                            bn_polygon_find_label_point(rivers->pdata[i]));
    bn_links_add_rivers(command->store, rivers);
    bn_generate_roads(command->store, capitals, cities);
    return true;
}

static bool check_options(const BnWorldOptions *options, GError **error)
{
    gint64 max_realms = MIN(options->counties, BN_MAX_GENERATED_REALMS);
    if (options->counties < 1 || options->counties > BN_MAX_GENERATED_COUNTIES)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("A world has from 1 to %s counties, not %s."),
                            bn_format_grouped(BN_MAX_GENERATED_COUNTIES).text,
                            bn_format_grouped(options->counties).text);
    if (options->realms < 0 || options->realms > max_realms)
        return bn_set_error(
            error, BN_ERROR_INVALID, _("This world has room for %s realms, not %s."),
            bn_format_grouped(max_realms).text, bn_format_grouped(options->realms).text);
    return true;
}

bool bn_world_generate(BnCommand *command, const BnWorldOptions *options, BnJob *job,
                       GError **error)
{
    if (!check_options(options, error) || !bn_require_no_map(command, error))
        return false;
    g_auto(World) world = {
        .command = command,
        .seed = options->seed,
        .n_sites = options->counties,
        .n_realms = options->realms,
        .heightmap = bn_heightmap_new(options->seed, options->counties),
        .sites = g_new0(BnSite, options->counties),
    };
    if (!bn_job_report_progress(job, 0.1, error) || !generate_land(&world, job, error))
        return false;
    bn_assign_sites_to_realms(world.sites, world.polygons, world.n_realms, world.seed);
    return bn_job_report_progress(job, 0.8, error) && store_world(&world, error) &&
           bn_job_report_progress(job, 1, error);
}
