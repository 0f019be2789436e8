/* Map import. Each importer adds records to the campaign within an open command. To preview, run
 * the command and free it without committing; its writes show what would be added. */
#pragma once

#include "base/job.h"
#include "campaign/core/command.h"
#include "exchange/tables/value-mapper.h"

constexpr gsize BN_MAX_MAP_BYTES = (gsize)256 * 1024 * 1024;
constexpr int BN_MAX_MAP_REALMS = 5000;
constexpr int BN_MAX_MAP_COUNTIES = 50000;
constexpr int BN_MAX_MAP_SETTLEMENTS = 200000;

typedef enum : int {
    BN_COORDINATES_GUESS,    /* degrees, if the values are in range and the campaign's map is not
                                planar */
    BN_COORDINATES_DEGREES,  /* longitude and latitude */
    BN_COORDINATES_Y_UP,     /* planar with y up, as in a GIS */
    BN_COORDINATES_Y_DOWN,   /* planar with y down, as in an image */
    BN_COORDINATES_MERCATOR, /* Web Mercator metres, which a file's `crs` may also specify */
} BnCoordinates;

/* How the areas and lines of a GeoJSON file are imported, unless a feature has a `scenery`
 * property. */
typedef enum : int {
    BN_LAYER_GUESS, /* inferred from the file name and the features' properties; otherwise counties
                     */
    BN_LAYER_COUNTIES,
    BN_LAYER_LAKES,
    BN_LAYER_RIVERS,
    BN_LAYER_LAND, /* land that is in no county */
    BN_LAYER_ROADS,
} BnMapLayer;

/* The keys and labels of BnCoordinates and BnMapLayer, in order, and the fields that a property can
 * be mapped to. Each list ends with a nullptr key. */
extern const BnChoice bn_map_coordinates[], bn_map_layers[], bn_map_fields[];

/* One property of a GeoJSON file. */
typedef struct {
    char *property;
    char *example;     /* its first value */
    const char *field; /* a key of bn_map_fields, or nullptr if the property is ignored */
} BnPropertyMapping;

/* The option that the user must set to resolve a failed import, if any. */
typedef enum : int {
    BN_MAP_REQUIRES_NOTHING,
    BN_MAP_REQUIRES_LAYER,
    BN_MAP_REQUIRES_COORDINATES,
} BnMapRequiredOption;

/* The mapping of one unit type of an Azgaar world. */
typedef struct {
    char *name;
    char *kind; /* a unit kind's key; g_free() the old value when replacing it */
    gint64 men; /* the total over all regiments */
} BnUnitMapping;

/* The user's options and the importer's findings. The importer writes its inferred values here, so
 * a preview can display them, let the user change them, and import again with the same options. */
typedef struct {
    char *name_property;       /* GeoJSON: the property that holds names; nullptr to infer it */
    BnCoordinates coordinates; /* GeoJSON */
    GPtrArray *properties;     /* out, char *: the GeoJSON's properties */
    GPtrArray *units;          /* BnUnitMapping *: Azgaar */
    GPtrArray *notes; /* out, char *: messages about data that was repaired, renamed or omitted */
    BnMapLayer layer; /* GeoJSON */
    GPtrArray *column_choices; /* char *, "Property=field"; an empty field ignores the property */
    GPtrArray *mappings;       /* out, BnPropertyMapping * */
    BnValueMapper *values;     /* GeoJSON: terrains and settlement types */
    GHashTable
        *unit_kinds; /* Azgaar: maps a unit's folded name to a kind, for units not in `units` */
    BnMapRequiredOption required_option; /* out */
    bool is_geojson;                     /* out */
} BnMapOptions;

BnMapOptions *bn_map_options_new(void);
void bn_map_options_free(BnMapOptions *options);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnMapOptions, bn_map_options_free)

/* Parses `assignment`, such as "Swamp=marsh" or "drakes=mounted", as the mapping of a property
 * value or of an Azgaar unit. */
[[nodiscard]] bool bn_map_options_parse_value(BnMapOptions *options, const char *assignment,
                                              GError **error);

/* Imports a JSON map. For GeoJSON, areas become counties and points become settlements; an area
 * with the name of an existing county sets its shape. Azgaar's Full JSON requires a campaign with
 * no map or with the same world; its .map file and Minimal JSON are rejected with instructions.
 * `source` is the file name for messages. `options` and `job` are nullable. */
[[nodiscard]] bool bn_map_import(BnCommand *command, GBytes *bytes, const char *source,
                                 BnMapOptions *options, BnJob *job, GError **error);
/* Returns true if `bytes` start like JSON or an Azgaar .map file, and so belong to bn_map_import().
 */
bool bn_map_is_supported_format(GBytes *bytes);
