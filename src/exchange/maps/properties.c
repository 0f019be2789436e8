#include "exchange/maps/properties.h"

#include "base/data.h"
#include "base/error.h"
#include "base/text.h"
#include "store/records/land.h"

typedef enum : int {
    SHAPES, /* areas and lines */
    POINTS,
    GROUP_COUNT,
} FeatureGroup;

struct BnProperties {
    const BnMapImportContext *context;
    const BnGeoFile *file;
    GKeyFile *keywords;
    GHashTable *explicit_mappings; /* the BnPropertyMappings that the user has set explicitly */
    /* For each FeatureGroup, maps a field to a GPtrArray of its source properties. The first one
     * with a value is used. */
    GHashTable *sources[GROUP_COUNT];
    GStrv layer_properties;
    BnMapLayer layer;
};

const BnChoice bn_map_fields[] = {
    {"name", N_("Name")},
    {"realm", N_("Owner")},
    {"occupier", N_("Occupier")},
    {"terrain", N_("Terrain")},
    {"coastal", N_("Coastal")},
    {"type", N_("Type")},
    {"castle", N_("Castle level")},
    {"garrison", N_("Garrison")},
    {"ruined", N_("Ruined")},
    {"notes", N_("Public notes")},
    {"gm_notes", N_("GM notes")},
    {"scenery", N_("Scenery")},
    {},
};

void bn_properties_free(BnProperties *properties)
{
    g_key_file_unref(properties->keywords);
    g_hash_table_unref(properties->explicit_mappings);
    for (guint group = 0; group < GROUP_COUNT; group++)
        g_hash_table_unref(properties->sources[group]);
    g_strfreev(properties->layer_properties);
    g_free(properties);
}

bool bn_properties_has_keyword(const BnProperties *properties, const char *group, const char *key,
                               const char *text)
{
    g_auto(GStrv) keywords =
        g_key_file_get_string_list(properties->keywords, group, key, nullptr, nullptr);
    for (char **keyword = keywords; keyword && *keyword; keyword++)
        if (bn_matches_keyword(text, *keyword))
            return true;
    return false;
}

static FeatureGroup get_group(const BnGeoFeature *feature)
{
    return bn_geo_feature_has_role(feature, BN_PATH_POINT) &&
                   !bn_geo_feature_has_role(feature, BN_PATH_OUTER)
               ? POINTS
               : SHAPES;
}

static char *format_value(const BnJson *value)
{
    return value && value->type == BN_JSON_BOOLEAN ? g_strdup(value->number ? "true" : "false")
                                                   : bn_json_format_value(value);
}

char *bn_properties_get_text(const BnProperties *properties, const BnGeoFeature *feature,
                             const char *field)
{
    const GPtrArray *keys = g_hash_table_lookup(properties->sources[get_group(feature)], field);
    for (guint i = 0; keys && i < keys->len; i++) {
        char *text = format_value(bn_geo_feature_get_property(feature, keys->pdata[i]));
        if (text)
            return text;
    }
    return nullptr;
}

static BnPropertyMapping *find_mapping(const BnProperties *properties, const char *property)
{
    const GPtrArray *mappings = properties->context->options->mappings;
    BnPropertyMapping *similar = nullptr;
    for (guint i = 0; i < mappings->len; i++) {
        BnPropertyMapping *mapping = mappings->pdata[i];
        if (g_str_equal(mapping->property, property))
            return mapping;
        if (!similar && bn_matches_keyword(mapping->property, property))
            similar = mapping;
    }
    return similar;
}

static bool has_field(FeatureGroup group, const char *field)
{
    return g_str_equal(field, "scenery") ||
           bn_kind_find_field(group == POINTS ? BN_SETTLEMENT : BN_COUNTY, field);
}

static void add_source(BnProperties *properties, FeatureGroup group, const char *field,
                       BnPropertyMapping *mapping)
{
    GHashTable *sources = properties->sources[group];
    if (!g_hash_table_contains(sources, field))
        g_hash_table_insert(sources, (gpointer)field, g_ptr_array_new());
    g_ptr_array_add(g_hash_table_lookup(sources, field), mapping->property);
    mapping->field = field;
}

/* Returns the first value of `property` among the features of `group`, or nullptr. */
static const BnJson *find_value(const BnGeoFile *file, FeatureGroup group, const char *property)
{
    for (guint i = 0; i < file->features->len; i++) {
        const BnGeoFeature *feature = bn_geo_file_get_feature(file, i);
        const BnJson *value =
            get_group(feature) == group ? bn_geo_feature_get_property(feature, property) : nullptr;
        g_autofree char *text = format_value(value);
        if (text)
            return value;
    }
    return nullptr;
}

static void list_mappings(BnProperties *properties)
{
    BnMapOptions *options = properties->context->options;
    g_autoptr(GPtrArray) examples = bn_geo_file_list_properties(properties->file);
    for (guint i = 0; i < examples->len; i++) {
        const BnJson *example = examples->pdata[i];
        BnPropertyMapping mapping = {g_strdup(example->key), format_value(example), nullptr};
        g_ptr_array_add(options->mappings, g_memdup2(&mapping, sizeof mapping));
        g_ptr_array_add(options->properties, g_strdup(example->key));
    }
}

static const char *find_field(const BnProperties *properties, const char *text)
{
    for (const BnChoice *field = bn_map_fields; field->key; field++)
        if (bn_matches_keyword(text, field->key) || bn_matches_keyword(text, _(field->label)) ||
            bn_properties_has_keyword(properties, "fields", field->key, text))
            return field->key;
    return nullptr;
}

/* Applies `choice`, which has the form "Property=field". */
static bool apply_choice(BnProperties *properties, const char *choice, GError **error)
{
    const char *equals = strrchr(choice, '=');
    if (!equals)
        return bn_set_error(error, BN_ERROR_INVALID, _("“%s” is not of the form “Property=field”."),
                            choice);
    g_autofree char *property = g_strndup(choice, (gsize)(equals - choice));
    g_autofree char *field_text = g_strstrip(g_strdup(equals + 1));
    BnPropertyMapping *mapping = find_mapping(properties, property);
    if (!mapping)
        return bn_set_error(error, BN_ERROR_INVALID, _("No feature has the property “%s”."),
                            property);
    const char *field = *field_text ? find_field(properties, field_text) : nullptr;
    if (*field_text && !field) {
        g_autoptr(GString) keys = g_string_new(nullptr);
        for (const BnChoice *candidate = bn_map_fields; candidate->key; candidate++)
            g_string_append_printf(keys, "%s%s", keys->len ? ", " : "", candidate->key);
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("A map has no field “%s”. Its fields are: %s."), field_text,
                            keys->str);
    }
    g_hash_table_add(properties->explicit_mappings, mapping);
    for (guint group = 0; field && group < GROUP_COUNT; group++)
        if (has_field(group, field) && find_value(properties->file, group, mapping->property))
            add_source(properties, group, field, mapping);
    return true;
}

/* Returns true if `property` may be inferred as the name: it is not mapped explicitly and does not
 * clearly belong to another field. */
static bool is_name_candidate(const char *property, gpointer data)
{
    const BnProperties *properties = data;
    const char *field = find_field(properties, property);
    return !g_hash_table_contains(properties->explicit_mappings,
                                  find_mapping(properties, property)) &&
           (!field || g_str_equal(field, "name") ||
            bn_properties_has_keyword(properties, "realms", "ambiguous", property));
}

static bool map_names(BnProperties *properties, GError **error)
{
    BnMapOptions *options = properties->context->options;
    const char *names[GROUP_COUNT];
    for (guint group = 0; group < GROUP_COUNT; group++) {
        const GPtrArray *explicit_sources = g_hash_table_lookup(properties->sources[group], "name");
        unsigned roles =
            group == POINTS ? 1U << BN_PATH_POINT : 1U << BN_PATH_OUTER | 1U << BN_PATH_LINE;
        names[group] =
            explicit_sources
                ? explicit_sources->pdata[0]
                : bn_geo_file_guess_name_property(properties->file, roles, options->properties,
                                                  is_name_candidate, properties);
    }
    FeatureGroup main_group = names[SHAPES] || !names[POINTS] ? SHAPES : POINTS;
    if (!options->name_property)
        options->name_property = g_strdup(names[main_group]);
    else if (!find_mapping(properties, options->name_property))
        return bn_set_error(error, BN_ERROR_INVALID, _("No feature has the property “%s”."),
                            options->name_property);
    names[main_group] = options->name_property;
    for (guint group = 0; group < GROUP_COUNT; group++) {
        const char *const keys[] = {names[group], "name", "title", "label"};
        for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
            BnPropertyMapping *mapping = keys[i] ? find_mapping(properties, keys[i]) : nullptr;
            if (mapping &&
                (i == 0 || !g_hash_table_contains(properties->explicit_mappings, mapping)))
                add_source(properties, group, "name", mapping);
        }
    }
    return true;
}

/* Returns true if `name` is a realm of the campaign or the owner of a feature in the file. */
static bool is_known_realm(const BnProperties *properties, const char *name)
{
    g_autoptr(GPtrArray) realms =
        bn_store_list_by_name(properties->context->command->store, BN_REALM, name);
    for (guint i = 0; realms->len == 0 && i < properties->file->features->len; i++) {
        const BnGeoFeature *feature = bn_geo_file_get_feature(properties->file, i);
        g_autofree char *owner = bn_properties_get_text(properties, feature, "realm");
        if (owner && bn_matches_keyword(owner, name))
            return true;
    }
    return realms->len > 0;
}

/* Returns true if `value` of `property`, a synonym of `field`, is plausible for that field. A
 * number is another program's ID or measurement, and a town's `state` may be "ruined". */
static bool is_plausible_source(const BnProperties *properties, FeatureGroup group,
                                const char *field, const char *property, const BnJson *value)
{
    const BnField *target = bn_kind_find_field(group == POINTS ? BN_SETTLEMENT : BN_COUNTY, field);
    if (target->type != BN_FIELD_LINK && target->type != BN_FIELD_TERM)
        return true;
    if (value->type != BN_JSON_STRING || bn_json_get_number(value, G_MAXDOUBLE) != G_MAXDOUBLE)
        return false;
    return group == SHAPES ||
           !bn_properties_has_keyword(properties, "realms", "ambiguous", property) ||
           is_known_realm(properties, value->text);
}

/* Maps `property` to `field` if it is suitable. Returns true if it did. */
static bool try_source(BnProperties *properties, FeatureGroup group, const char *field,
                       const char *property, bool is_synonym)
{
    BnPropertyMapping *mapping = find_mapping(properties, property);
    if (!mapping || g_hash_table_contains(properties->explicit_mappings, mapping) ||
        (is_synonym && mapping->field && mapping->field != field))
        return false;
    const BnJson *value = find_value(properties->file, group, mapping->property);
    if (!value || (is_synonym && !is_plausible_source(properties, group, field, property, value)))
        return false;
    add_source(properties, group, field, mapping);
    return true;
}

static void guess_field(BnProperties *properties, FeatureGroup group, const char *field)
{
    if (!has_field(group, field) || g_hash_table_contains(properties->sources[group], field))
        return;
    bool is_found = try_source(properties, group, field, field, false);
    if (g_str_equal(field, "realm"))
        is_found |= try_source(properties, group, field, "kingdom", false);
    g_auto(GStrv) keywords =
        g_key_file_get_string_list(properties->keywords, "fields", field, nullptr, nullptr);
    for (char **keyword = keywords; !is_found && keyword && *keyword; keyword++)
        is_found = try_source(properties, group, field, *keyword, true);
}

/* Returns the layer indicated by the keywords in `title`, or BN_LAYER_GUESS if there is none or a
 * keyword indicates counties. */
static BnMapLayer guess_layer(const BnProperties *properties, const char *title)
{
    g_auto(GStrv) keywords = g_str_tokenize_and_fold(title, nullptr, nullptr);
    BnMapLayer layer = BN_LAYER_GUESS;
    for (char **keyword = keywords; *keyword; keyword++) {
        if (bn_properties_has_keyword(properties, "layers", "counties", *keyword))
            return BN_LAYER_GUESS;
        if (bn_properties_has_keyword(properties, "layers", "lakes", *keyword))
            layer = BN_LAYER_LAKES;
        else if (!layer && bn_properties_has_keyword(properties, "layers", "rivers", *keyword))
            layer = BN_LAYER_RIVERS;
        else if (!layer && bn_properties_has_keyword(properties, "layers", "roads", *keyword))
            layer = BN_LAYER_ROADS;
    }
    return layer;
}

/* Returns true if the file's areas are probably counties, regardless of its name: the campaign has
 * no shapes yet, or most areas have the name of a county. */
static bool has_county_areas(const BnProperties *properties)
{
    BnStore *store = properties->context->command->store;
    guint area_count = 0, matching_name_count = 0;
    for (guint i = 0; i < properties->file->features->len; i++) {
        const BnGeoFeature *feature = bn_geo_file_get_feature(properties->file, i);
        if (!bn_geo_feature_has_role(feature, BN_PATH_OUTER))
            continue;
        g_autofree char *name = bn_properties_get_text(properties, feature, "name");
        g_autoptr(GPtrArray) counties = bn_store_list_by_name(store, BN_COUNTY, name ? name : "");
        area_count++;
        matching_name_count += counties->len > 0;
    }
    return area_count > 0 &&
           (!bn_store_count_records(store, BN_SHAPE) || 2 * matching_name_count > area_count);
}

static void select_layer(BnProperties *properties)
{
    const BnMapImportContext *context = properties->context;
    properties->layer = context->options->layer;
    /* Areas with an owner are not lakes. */
    if (properties->layer || g_hash_table_contains(properties->sources[SHAPES], "realm"))
        return;
    properties->layer = guess_layer(properties, context->source);
    if (!properties->layer)
        properties->layer = guess_layer(properties, properties->file->name);
    if (properties->layer && has_county_areas(properties))
        properties->layer = BN_LAYER_GUESS;
}

/* Returns true if a property of `feature`, such as `natural` or `type`, has a keyword of the layer
 * `key`. */
static bool is_tagged_as(const BnProperties *properties, const BnGeoFeature *feature,
                         const char *key)
{
    for (char **property = properties->layer_properties; *property; property++) {
        const char *text =
            bn_json_get_text(bn_geo_feature_get_property(feature, *property), nullptr);
        if (text && bn_properties_has_keyword(properties, "layers", key, text))
            return true;
    }
    return false;
}

int bn_properties_get_scenery_type(const BnProperties *properties, const BnGeoFeature *feature)
{
    g_autofree char *text = bn_properties_get_text(properties, feature, "scenery");
    int type = text ? bn_field_find_choice(bn_kind_find_field(BN_SCENERY, "type"), text) : -1;
    BnMapLayer layer = properties->layer;
    if (type >= 0 || layer == BN_LAYER_COUNTIES || layer == BN_LAYER_ROADS)
        return type;
    if (bn_geo_feature_has_role(feature, BN_PATH_OUTER)) {
        if (layer == BN_LAYER_LAND)
            return BN_SCENERY_LAND;
        /* A river that is drawn as an area is also imported as a lake. */
        g_autofree char *owner = bn_properties_get_text(properties, feature, "realm");
        return layer || (!owner && is_tagged_as(properties, feature, "lakes")) ? BN_SCENERY_LAKE
                                                                               : -1;
    }
    bool is_river = bn_geo_feature_has_role(feature, BN_PATH_LINE) &&
                    (layer == BN_LAYER_RIVERS || layer == BN_LAYER_LAKES ||
                     is_tagged_as(properties, feature, "rivers"));
    return is_river ? BN_SCENERY_RIVER : -1;
}

void bn_properties_unmap_all_except_names(BnProperties *properties)
{
    const GPtrArray *mappings = properties->context->options->mappings;
    for (guint i = 0; i < mappings->len; i++) {
        BnPropertyMapping *mapping = mappings->pdata[i];
        if (g_strcmp0(mapping->field, "name") != 0 && g_strcmp0(mapping->field, "scenery") != 0)
            mapping->field = nullptr;
    }
}

BnProperties *bn_properties_new(const BnMapImportContext *context, const BnGeoFile *file,
                                GError **error)
{
    g_autoptr(BnProperties) properties = g_new0(BnProperties, 1);
    properties->context = context;
    properties->file = file;
    properties->explicit_mappings = g_hash_table_new(nullptr, nullptr);
    for (guint group = 0; group < GROUP_COUNT; group++)
        properties->sources[group] = g_hash_table_new_full(g_str_hash, g_str_equal, nullptr,
                                                           (GDestroyNotify)g_ptr_array_unref);
    properties->keywords = g_key_file_new();
    g_autoptr(GBytes) bytes = bn_data_load("imports/properties.ini");
    if (!g_key_file_load_from_bytes(properties->keywords, bytes, G_KEY_FILE_NONE, error))
        return nullptr;
    properties->layer_properties =
        g_key_file_get_string_list(properties->keywords, "layers", "properties", nullptr, nullptr);

    list_mappings(properties);
    const GPtrArray *choices = context->options->column_choices;
    for (guint i = 0; i < choices->len; i++)
        if (!apply_choice(properties, choices->pdata[i], error))
            return nullptr;
    if (!map_names(properties, error))
        return nullptr;
    for (guint group = 0; group < GROUP_COUNT; group++)
        for (const BnChoice *field = bn_map_fields + 1; field->key; field++)
            guess_field(properties, group, field->key);
    select_layer(properties);
    return g_steal_pointer(&properties);
}

bool bn_properties_is_road(const BnProperties *properties, const BnGeoFeature *feature)
{
    return bn_geo_feature_has_role(feature, BN_PATH_LINE) &&
           !is_tagged_as(properties, feature, "rivers") &&
           (properties->layer == BN_LAYER_ROADS || is_tagged_as(properties, feature, "roads"));
}
