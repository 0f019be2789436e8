#include "exchange/maps/maps.h"

#include "base/error.h"
#include "base/text.h"
#include "exchange/maps/import-context.h"
#include "geo/polygon.h"

static void free_unit_mapping(gpointer data)
{
    BnUnitMapping *unit = data;
    g_free(unit->name);
    g_free(unit->kind);
    g_free(unit);
}

static void free_property_mapping(gpointer data)
{
    BnPropertyMapping *mapping = data;
    g_free(mapping->property);
    g_free(mapping->example);
    g_free(mapping);
}

const BnChoice bn_map_coordinates[] = {
    [BN_COORDINATES_GUESS] = {"automatic", N_("Automatic")},
    [BN_COORDINATES_DEGREES] = {"degrees", N_("Longitude and latitude")},
    [BN_COORDINATES_Y_UP] = {"y-up", N_("Plain, y upward")},
    [BN_COORDINATES_Y_DOWN] = {"y-down", N_("Plain, y downward")},
    [BN_COORDINATES_MERCATOR] = {"mercator", N_("Web Mercator")},
    {},
};

const BnChoice bn_map_layers[] = {
    [BN_LAYER_GUESS] = {"automatic", N_("Automatic")},
    [BN_LAYER_COUNTIES] = {"counties", N_("Counties")},
    [BN_LAYER_LAKES] = {"lakes", N_("Lakes")},
    [BN_LAYER_RIVERS] = {"rivers", N_("Rivers")},
    [BN_LAYER_LAND] = {"land", N_("Land in no county")},
    [BN_LAYER_ROADS] = {"roads", N_("Roads")},
    {},
};

BnMapOptions *bn_map_options_new(void)
{
    BnMapOptions *options = g_new0(BnMapOptions, 1);
    options->properties = g_ptr_array_new_with_free_func(g_free);
    options->units = g_ptr_array_new_with_free_func(free_unit_mapping);
    options->notes = g_ptr_array_new_with_free_func(g_free);
    options->column_choices = g_ptr_array_new_with_free_func(g_free);
    options->mappings = g_ptr_array_new_with_free_func(free_property_mapping);
    options->values = bn_value_mapper_new();
    options->unit_kinds = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return options;
}

void bn_map_options_free(BnMapOptions *options)
{
    if (!options)
        return;
    g_free(options->name_property);
    g_ptr_array_unref(options->properties);
    g_ptr_array_unref(options->units);
    g_ptr_array_unref(options->notes);
    g_ptr_array_unref(options->column_choices);
    g_ptr_array_unref(options->mappings);
    bn_value_mapper_free(options->values);
    g_hash_table_unref(options->unit_kinds);
    g_free(options);
}

bool bn_map_options_parse_value(BnMapOptions *options, const char *assignment, GError **error)
{
    if (!bn_value_mapper_parse_choice(options->values, assignment, error))
        return false;
    const char *equals = strrchr(assignment, '=');
    g_autofree char *unit = g_utf8_make_valid(assignment, equals - assignment);
    g_hash_table_insert(options->unit_kinds, bn_fold_text(unit), g_strstrip(g_strdup(equals + 1)));
    return true;
}

/* Returns the index of `key` in `choices`, or -1 with `error` set. */
void bn_map_add_note(const BnMapImportContext *context, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(context->options->notes, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

bool bn_map_check_vertices(guint n_vertices, GError **error)
{
    if (n_vertices > BN_MAX_VERTICES)
        return bn_set_error(error, BN_ERROR_LIMIT,
                            _("The map has more than %s vertices. Simplify it, and try again."),
                            bn_format_grouped(BN_MAX_VERTICES).text);
    return true;
}

static bool matches_prefix(GBytes *bytes, const char *pattern)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autofree char *prefix = g_strndup(size ? data : "", MIN(size, 4096));
    return g_regex_match_simple(pattern, prefix, G_REGEX_RAW, 0);
}

static bool is_azgaar_save(GBytes *bytes)
{
    return matches_prefix(bytes, "^[0-9.]+\\|File can be loaded in azgaar");
}

bool bn_map_is_supported_format(GBytes *bytes)
{
    /* Also match JSON after a comment or code fence, because the JSON error is more informative
     * than the table importer's. */
    return is_azgaar_save(bytes) ||
           matches_prefix(bytes,
                          "^(\xef\xbb\xbf)?((//|/\\*|```).*\n)*[\\s\\x1e]*(\\{|\\[\\s*[][{])");
}

static bool read_documents(const BnMapImportContext *context, const BnJson *documents,
                           GError **error)
{
    const BnJson *first = bn_json_get_first_child(documents);
    bool is_azgaar = !bn_json_get_member(first, "type") &&
                     (bn_json_get_member(first, "pack") || bn_json_get_member(first, "info"));
    context->options->is_geojson = !is_azgaar;
    return is_azgaar ? bn_azgaar_read(context, first, error)
                     : bn_geojson_read(context, documents, error);
}

static bool read_bytes(const BnMapImportContext *context, GBytes *bytes, GError **error)
{
    if (g_bytes_get_size(bytes) > BN_MAX_MAP_BYTES)
        return bn_set_error(error, BN_ERROR_LIMIT, _("A map may be up to %s MB."),
                            bn_format_grouped(BN_MAX_MAP_BYTES >> 20).text);
    if (is_azgaar_save(bytes))
        return bn_set_error(
            error, BN_ERROR_INVALID,
            _("This is Azgaar’s own save file. Open it in the Fantasy Map Generator, "
              "and export it as Full JSON."));
    g_autoptr(BnJsonTree) tree =
        bn_json_parse(bytes, bn_azgaar_is_member_required, context->job, error);
    return tree && read_documents(context, bn_json_tree_get_documents(tree), error) &&
           bn_job_report_progress(context->job, 1, error);
}

bool bn_map_import(BnCommand *command, GBytes *bytes, const char *source, BnMapOptions *options,
                   BnJob *job, GError **error)
{
    g_autoptr(BnMapOptions) defaults = options ? nullptr : bn_map_options_new();
    BnMapImportContext context = {command, options ? options : defaults, job, source};

    g_ptr_array_set_size(context.options->notes, 0);
    g_ptr_array_set_size(context.options->properties, 0);
    g_ptr_array_set_size(context.options->mappings, 0);
    context.options->required_option = BN_MAP_REQUIRES_NOTHING;
    if (read_bytes(&context, bytes, error))
        return true;
    g_prefix_error(error, "%s: ", source);
    return false;
}
