#include "paint/land-mask.h"

#include "base/error.h"
#include "geo/heightmap.h"

#include <math.h>

constexpr int SAMPLE_SIDE = 900; /* longer side of the resampled image, in pixels */
/* RGB distances. A pixel is water if it is close to the sample colour, or is reached from it
 * through a gradual gradient. */
constexpr int SAME_COLOUR_DISTANCE = 15;
constexpr int MAX_GRADIENT_STEP = 9;
constexpr int MAX_GRADIENT_DISTANCE = 70;
constexpr int JUMP_DISTANCE = 3; /* the fill crosses lines thinner than this many pixels */
constexpr int BLUR_RADIUS = 3;
constexpr int MIN_ISLAND_AREA = 50; /* in square pixels; a smaller ring is usually a bold letter */

typedef struct {
    int width, height;
    const guint32 *colours;
    float *values; /* 1 for land, -1 for water */
} LandMask;

static bool is_similar_colour(guint32 a, guint32 b, int distance)
{
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int difference = (int)(a >> shift & 0xff) - (int)(b >> shift & 0xff);
        sum += difference * difference;
    }
    return sum <= distance * distance;
}

static void flood_fill_water(const LandMask *mask, int start_index)
{
    static const int directions[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    g_autofree guint8 *visited = g_new0(guint8, (gsize)mask->width * (gsize)mask->height);
    g_autoptr(GArray) queue = g_array_new(false, false, sizeof(int));
    g_array_append_val(queue, start_index);
    for (guint queue_index = 0; queue_index < queue->len; queue_index++) {
        int source_index = g_array_index(queue, int, queue_index);
        mask->values[source_index] = -1;
        for (int i = 0; i < 8; i++) {
            int step_length = i < 4 ? 1 : JUMP_DISTANCE;
            int x = source_index % mask->width + directions[i % 4][0] * step_length;
            int y = source_index / mask->width + directions[i % 4][1] * step_length;
            int target_index = y * mask->width + x;
            if (x < 0 || y < 0 || x >= mask->width || y >= mask->height || visited[target_index])
                continue;
            guint32 colour = mask->colours[target_index];
            visited[target_index] =
                is_similar_colour(colour, mask->colours[start_index], SAME_COLOUR_DISTANCE) ||
                (step_length == 1 &&
                 is_similar_colour(colour, mask->colours[source_index], MAX_GRADIENT_STEP) &&
                 is_similar_colour(colour, mask->colours[start_index], MAX_GRADIENT_DISTANCE));
            if (visited[target_index])
                g_array_append_val(queue, target_index);
        }
    }
}

/* Returns a new array of the sliding-window sums along each row of `values`, transposed. */
static float *blur_rows_and_transpose(const float *values, int width, int height)
{
    float *sums = g_new0(float, (gsize)width *(gsize)height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            for (int step = -BLUR_RADIUS; step <= BLUR_RADIUS; step++)
                sums[x * height + y] += values[y * width + CLAMP(x + step, 0, width - 1)];
    return sums;
}

/* Returns a box-blurred copy of `mask`. Blurring smooths the coast, and removes text in the sea and
 * rivers on land. */
static float *blur_mask(const LandMask *mask)
{
    g_autofree float *transposed = blur_rows_and_transpose(mask->values, mask->width, mask->height);
    return blur_rows_and_transpose(transposed, mask->height, mask->width);
}

static BnPolygon *convert_to_map_polygon(const BnPolygon *traced, BnBox image_bounds, double scale)
{
    g_auto(BnPolygonBuilder) builder = {0};
    for (guint r = 0, n; r < traced->n_rings; r++) {
        const BnPoint *ring = bn_polygon_get_ring(traced, r, &n);
        if (fabs(bn_ring_get_signed_area(ring, n)) < MIN_ISLAND_AREA)
            continue;
        for (guint i = 0; i < n; i++)
            bn_polygon_builder_add(&builder,
                                   (BnPoint){image_bounds.x0 + (ring[i].x + 0.5) / scale,
                                             image_bounds.y0 + (ring[i].y + 0.5) / scale});
        bn_polygon_builder_end_ring(&builder, bn_ring_get_signed_area(ring, n) > 0 ? BN_RING_OUTER
                                                                                   : BN_RING_HOLE);
    }
    return bn_polygon_builder_finish(&builder);
}

static BnHeightmap *build_heightmap(const BnScene *scene, double scale, const BnPoint *sea_points,
                                    guint n_sea_points)
{
    BnBox image_bounds = scene->image_bounds;
    BnBox area = {0, 0, (image_bounds.x1 - image_bounds.x0) * scale,
                  (image_bounds.y1 - image_bounds.y0) * scale};
    LandMask mask = {.width = MAX((int)area.x1, 3), .height = MAX((int)area.y1, 3)};
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, mask.width, mask.height);
    cairo_t *cr = cairo_create(surface);
    bn_map_image_paint(scene->image, cr, area, area, 1);
    cairo_destroy(cr);
    cairo_surface_flush(surface);

    g_autofree float *mask_values = g_new0(float, (gsize)mask.width *(gsize)mask.height);
    for (int i = 0; i < mask.width * mask.height; i++)
        mask_values[i] = 1;
    mask.colours = (const guint32 *)cairo_image_surface_get_data(surface);
    mask.values = mask_values;
    for (guint i = 0; i < n_sea_points; i++) {
        double x = CLAMP((sea_points[i].x - image_bounds.x0) * scale, 0, mask.width - 1);
        double y = CLAMP((sea_points[i].y - image_bounds.y0) * scale, 0, mask.height - 1);
        flood_fill_water(&mask, (int)y * mask.width + (int)x);
    }
    cairo_surface_destroy(surface);
    return bn_heightmap_from_heights(mask.width, mask.height, blur_mask(&mask));
}

BnPolygon *bn_map_image_detect_land(const BnScene *scene, const BnPoint *sea_points,
                                    guint n_sea_points, GError **error)
{
    if (!scene->image) {
        bn_set_error(error, BN_ERROR_NOT_FOUND, _("This map has no image."));
        return nullptr;
    }
    BnBox image_bounds = scene->image_bounds;
    double scale =
        SAMPLE_SIDE / MAX(image_bounds.x1 - image_bounds.x0, image_bounds.y1 - image_bounds.y0);
    g_autoptr(BnHeightmap) heightmap = build_heightmap(scene, scale, sea_points, n_sea_points);
    g_autoptr(GError) cause = nullptr;
    g_autoptr(BnPolygon) traced = bn_heightmap_trace_land(heightmap, &cause);
    BnPolygon *land = traced ? convert_to_map_polygon(traced, image_bounds, scale) : nullptr;
    if (cause)
        g_propagate_error(error, g_steal_pointer(&cause));
    else if (!land)
        bn_set_error(
            error, BN_ERROR_INVALID,
            _("The whole image has the colour of that sea. Draw its coast with Draw Land or "
              "Water."));
    return land;
}
