#include "turn/dispatch/page-shapes.h"

#include "base/text.h"
#include "paint/terrain.h"
#include "turn/dispatch/page-markup.h"

#include <math.h>

/* The resolution of the page's coordinates. Vertices that round to one point are merged, so the
 * size of the page does not grow with finer detail. */
constexpr double UNITS_PER_COUNTY = 200;
constexpr double MIN_UNITS_PER_MAP = 2000;
constexpr int MAX_IMAGE_SIDE = 3000;

static double get_longer_side(BnBox box)
{
    return MAX(box.x1 - box.x0, box.y1 - box.y0);
}

BnPagePoint bn_page_convert_point(const BnScene *scene, BnPoint point)
{
    double county_size = scene->base_map->county_size;
    double scale = MAX(county_size > 0 ? UNITS_PER_COUNTY / county_size : 0,
                       MIN_UNITS_PER_MAP / get_longer_side(scene->bounds));

    return (BnPagePoint){llround((point.x - scene->bounds.x0) * scale),
                         llround((point.y - scene->bounds.y0) * scale)};
}

/* Writes the `d` attribute of a path. */
typedef struct {
    GString *html;
    const BnScene *scene;
    BnPagePoint position;
} PathWriter;

/* The coordinates that follow the first pair of a relative moveto are relative linetos. */
static void add_point(PathWriter *writer, BnPoint map_point, bool starts_subpath)
{
    BnPagePoint point = bn_page_convert_point(writer->scene, map_point);
    gint64 offsets[] = {point.x - writer->position.x, point.y - writer->position.y};

    if (!starts_subpath && !offsets[0] && !offsets[1])
        return;
    if (starts_subpath)
        g_string_append_c(writer->html, 'm');
    for (gsize i = 0; i < G_N_ELEMENTS(offsets); i++) {
        if (offsets[i] >= 0)
            g_string_append_c(writer->html, ' ');
        g_string_append(writer->html, bn_format_plain(offsets[i]).text);
    }
    writer->position = point;
}

/* These two append the last attribute of a path element, and end the element. */
static void end_polygon_path(GString *html, const BnScene *scene, const BnPolygon *polygon)
{
    PathWriter writer = {g_string_append(html, " d=\""), scene, {}};

    for (guint ring = 0; ring < polygon->n_rings; ring++) {
        guint point_count;
        const BnPoint *points = bn_polygon_get_ring(polygon, ring, &point_count);

        for (guint i = 0; i < point_count + !polygon->open; i++)
            add_point(&writer, points[i % point_count], i == 0);
    }
    g_string_append(html, "\"/>\n");
}

static void end_region_path(GString *html, const BnScene *scene, const BnRegion *region)
{
    PathWriter writer = {g_string_append(html, " d=\""), scene, {}};

    for (guint i = 0; i < region->loops->len; i++) {
        const BnLoop *loop = &g_array_index(region->loops, BnLoop, i);

        for (guint j = 0; j < loop->n_borders; j++) {
            BnDirectedBorder edge =
                g_array_index(region->borders, BnDirectedBorder, loop->first + j);
            for (guint k = 0; k < edge.border->n_points; k++)
                add_point(&writer, bn_directed_border_get_point(edge, k), j == 0 && k == 0);
        }
    }
    g_string_append(html, "\"/>\n");
}

static bool append_image(GString *html, const BnScene *scene, GError **error)
{
    g_autoptr(GBytes) jpeg = bn_map_image_encode_jpeg(scene->image, MAX_IMAGE_SIDE, error);
    if (!jpeg)
        return false;

    BnBox bounds = scene->image_bounds;
    BnPagePoint start = bn_page_convert_point(scene, (BnPoint){bounds.x0, bounds.y0});
    BnPagePoint end = bn_page_convert_point(scene, (BnPoint){bounds.x1, bounds.y1});
    g_autofree char *data =
        g_base64_encode(g_bytes_get_data(jpeg, nullptr), g_bytes_get_size(jpeg));
    g_string_append_printf(
        html,
        "<image x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" preserveAspectRatio=\"none\" "
        "href=\"data:image/jpeg;base64,%s\"/>\n",
        bn_format_plain(start.x).text, bn_format_plain(start.y).text,
        bn_format_plain(end.x - start.x).text, bn_format_plain(end.y - start.y).text, data);
    return true;
}

static void append_scenery(GString *html, const BnScene *scene, BnSceneryType type,
                           const char *css_class)
{
    BN_FOREACH (BnMapShape, shape, g_ptr_array_ref(scene->base_map->scenery)) {
        if (shape->type == type && shape->polygon) {
            bn_html_append(html, "<path class=\"%s\"", css_class);
            end_polygon_path(html, scene, shape->polygon);
        }
    }
}

static void append_counties(GString *html, const BnScene *scene)
{
    const BnPalette *palette = bn_palette_get_default(false);

    BN_FOREACH (BnCountySnapshot, county, g_ptr_array_ref(scene->counties)) {
        const BnPolygon *outline = bn_base_map_get_outline(scene->base_map, county->id);
        if (!outline)
            continue;

        BnRgb fill =
            county->realm
                ? bn_compute_realm_tint(palette, bn_scene_get_realm_colour(scene, county->realm))
                : palette->land;
        g_string_append_printf(html, "<path class=\"county\" data-county=\"%s\" fill=\"#%06x\"",
                               bn_format_plain(county->id).text, bn_rgb_pack(fill));
        end_polygon_path(html, scene, outline);
    }
}

static void append_regions(GString *html, const BnScene *scene, const GPtrArray *regions,
                           const char *css_class)
{
    for (guint i = 0; i < regions->len; i++) {
        const BnRegion *region = regions->pdata[i];

        bn_html_append(html, "<path class=\"%s\" color=\"#%06x\"", css_class,
                       bn_rgb_pack(bn_scene_get_realm_colour(scene, region->id)));
        end_region_path(html, scene, region);
    }
}

static void append_passages(GString *html, const BnScene *scene)
{
    static const char *const css_classes[] = {[BN_PASSAGE_RIVER] = "border-river",
                                              [BN_PASSAGE_CLOSED] = "closed",
                                              [BN_PASSAGE_ROAD] = "road"};

    for (BnPassageType type = 0; type < BN_PASSAGE_TYPE_COUNT; type++) {
        BN_FOREACH (BnPolygon, line, g_ptr_array_ref(scene->passages[type])) {
            bn_html_append(html, "<path class=\"%s\"", css_classes[type]);
            end_polygon_path(html, scene, line);
        }
    }
}

static void append_marches(GString *html, const BnScene *scene)
{
    BN_FOREACH (BnMarchSnapshot, march, g_ptr_array_ref(scene->marches)) {
        PathWriter writer = {g_string_append(html, "<path class=\"march\" d=\""), scene, {}};

        for (guint i = 0; i < march->point_count; i++)
            add_point(&writer, march->points[i], i == 0);
        g_string_append(html, "\"/>\n");
    }
}

bool bn_page_append_shapes(GString *html, const BnScene *scene, GError **error)
{
    BnPagePoint size = bn_page_convert_point(scene, (BnPoint){scene->bounds.x1, scene->bounds.y1});

    bn_html_append(html, "<svg role=\"img\" aria-label=\"%s\" viewBox=\"0 0 %s %s\">\n", _("Map"),
                   bn_format_plain(size.x).text, bn_format_plain(size.y).text);
    if (scene->image && !append_image(html, scene, error))
        return false;
    if (!scene->image)
        append_scenery(html, scene, BN_SCENERY_LAND, "land");
    append_counties(html, scene);
    append_scenery(html, scene, BN_SCENERY_LAKE, "lake");
    append_scenery(html, scene, BN_SCENERY_RIVER, "river");
    append_regions(html, scene, bn_scene_get_ravaged_regions(scene), "ravaged");
    append_regions(html, scene, bn_scene_get_occupied_regions(scene), "occupied");
    append_regions(html, scene, bn_scene_get_owned_regions(scene), "realm");
    append_passages(html, scene);
    append_marches(html, scene);
    g_string_append(html, "<path class=\"selection\"/><g class=\"orders\"></g></svg>\n");
    return true;
}
