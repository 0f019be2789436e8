#include "geo/heightmap.h"

#include "geo/curves.h"
#include "geo/faces.h"

#include <math.h>

constexpr double COUNTY_KM = 40.0;
constexpr double LAND_FRACTION = 0.36;
constexpr double ASPECT_RATIO = 1.45;
constexpr double MIN_ISLAND_AREA = 0.012; /* as a fraction of a county's area */

/* Heights at the vertices of a square grid. The boundary is always below sea level. */
struct BnHeightmap {
    guint64 seed;
    int columns, rows;
    double step;
    float *heights;
};

static int count_vertices(const BnHeightmap *heightmap)
{
    return heightmap->columns * heightmap->rows;
}

static BnPoint get_vertex_position(const BnHeightmap *heightmap, int vertex)
{
    int row = vertex / heightmap->columns;
    return (BnPoint){vertex % heightmap->columns * heightmap->step, row * heightmap->step};
}

/* Returns the height before sea-level adjustment. `u` and `v` range from -1 to 1 across the map. */
static double compute_raw_height(guint64 seed, double u, double v, double scale, int octaves)
{
    BnPoint point = {u * ASPECT_RATIO * scale, v * scale};
    BnPoint warped = {point.x + 0.7 * bn_sample_noise(seed + 1, point, 2),
                      point.y + 0.7 * bn_sample_noise(seed + 2, point, 2)};
    /* The height falls off gradually with elliptical distance, and steeply near the map's edge. */
    double radial_falloff = u * u + v * v;
    double edge_falloff = MAX(MAX(fabs(u), fabs(v)) - 0.9, 0);
    return bn_sample_noise(seed, warped, octaves) - 0.1 * radial_falloff -
           0.4 * radial_falloff * radial_falloff - 100 * edge_falloff * edge_falloff;
}

static bool is_on_boundary(const BnHeightmap *heightmap, int vertex)
{
    int column = vertex % heightmap->columns;
    int row = vertex / heightmap->columns;
    return column == 0 || row == 0 || column == heightmap->columns - 1 ||
           row == heightmap->rows - 1;
}

static void set_sea_level(BnHeightmap *heightmap)
{
    float low = -3;
    float high = 1;
    for (int iteration = 0; iteration < 16; iteration++) {
        float level = (low + high) / 2;
        int land_count = 0;
        for (int i = 0; i < count_vertices(heightmap); i++)
            land_count += heightmap->heights[i] > level;
        *(land_count > LAND_FRACTION * count_vertices(heightmap) ? &low : &high) = level;
    }
    for (int i = 0; i < count_vertices(heightmap); i++)
        heightmap->heights[i] = is_on_boundary(heightmap, i) ? -1 : heightmap->heights[i] - low;
}

BnHeightmap *bn_heightmap_new(guint64 seed, guint n_counties)
{
    double height = COUNTY_KM * sqrt(n_counties / LAND_FRACTION / ASPECT_RATIO);
    BnHeightmap *heightmap = g_new(BnHeightmap, 1);
    heightmap->seed = seed;
    heightmap->rows = (int)MAX(300, 6.5 * height / COUNTY_KM);
    heightmap->columns = (int)(heightmap->rows * ASPECT_RATIO);
    heightmap->step = height / heightmap->rows;
    heightmap->heights = g_new0(float, count_vertices(heightmap));

    double scale = 1.5 + 0.2 * log(n_counties);
    int octaves = (int)log2(heightmap->rows / scale);
    for (int row = 0; row < heightmap->rows; row++)
        for (int column = 0; column < heightmap->columns; column++)
            heightmap->heights[row * heightmap->columns + column] =
                (float)compute_raw_height(seed, 2.0 * column / heightmap->columns - 1,
                                          2.0 * row / heightmap->rows - 1, scale, octaves);
    set_sea_level(heightmap);
    return heightmap;
}

BnHeightmap *bn_heightmap_from_heights(int columns, int rows, float *heights)
{
    BnHeightmap *heightmap =
        g_memdup2(&(BnHeightmap){0, columns, rows, 1, heights}, sizeof(BnHeightmap));
    for (int i = 0; i < count_vertices(heightmap); i++)
        if (is_on_boundary(heightmap, i))
            heights[i] = -1;
    return heightmap;
}

void bn_heightmap_free(BnHeightmap *heightmap)
{
    g_free(heightmap->heights);
    g_free(heightmap);
}

double bn_heightmap_get_height(const BnHeightmap *heightmap, BnPoint point)
{
    double x = CLAMP(point.x / heightmap->step, 0, heightmap->columns - 1.001);
    double y = CLAMP(point.y / heightmap->step, 0, heightmap->rows - 1.001);
    const float *above = &heightmap->heights[(int)y * heightmap->columns + (int)x];
    const float *below = above + heightmap->columns;
    x -= floor(x);
    y -= floor(y);
    return (above[0] * (1 - x) + above[1] * x) * (1 - y) + (below[0] * (1 - x) + below[1] * x) * y;
}

/* Marching squares: adds to `lines` the coast segments in the cell whose top-left corner is
 * `vertex`. */
static void add_coast_segments(const BnHeightmap *heightmap, int vertex, BnLines *lines)
{
    int columns = heightmap->columns;
    const int sides[4][2] = {{0, 1}, {1, columns + 1}, {columns, columns + 1}, {0, columns}};
    BnPoint crossings[4];
    guint count = 0;
    for (int side = 0; side < 4; side++) {
        float a = heightmap->heights[vertex + sides[side][0]];
        float b = heightmap->heights[vertex + sides[side][1]];
        if ((a > 0) == (b > 0))
            continue;
        double fraction = CLAMP(a / (a - b), 0.05, 0.95);
        BnPoint from = get_vertex_position(heightmap, vertex + sides[side][0]);
        BnPoint to = get_vertex_position(heightmap, vertex + sides[side][1]);
        crossings[count++] =
            (BnPoint){from.x + (to.x - from.x) * fraction, from.y + (to.y - from.y) * fraction};
    }
    for (guint i = 0; i + 1 < count; i += 2)
        bn_lines_add(lines, &crossings[i], 2);
}

BnPolygon *bn_heightmap_trace_land(const BnHeightmap *heightmap, GError **error)
{
    g_autoptr(BnLines) lines = bn_lines_new();
    for (int vertex = 0; vertex < count_vertices(heightmap) - heightmap->columns; vertex++)
        if (vertex % heightmap->columns < heightmap->columns - 1)
            add_coast_segments(heightmap, vertex, lines);
    g_autoptr(BnFaces) faces = bn_faces_new(lines, nullptr, error);
    if (!faces)
        return nullptr;

    /* A small lake merges into the surrounding land. A small island has no adjacent land, so it is
     * omitted. */
    for (guint i = 0; i < faces->n_faces; i++) {
        const BnPolygon *face = faces->polygons->pdata[i];
        double relative_area = bn_polygon_get_area(face) / (COUNTY_KM * COUNTY_KM);
        bool is_land = bn_heightmap_get_height(heightmap, bn_polygon_find_label_point(face)) > 0;
        if (relative_area < (is_land ? MIN_ISLAND_AREA : 5 * MIN_ISLAND_AREA))
            faces->labels[i] = BN_FACE_UNASSIGNED;
        else if (is_land)
            faces->labels[i] = 0;
    }
    bn_faces_propagate_labels(faces);
    g_autoptr(GPtrArray) land = bn_faces_join(faces, 1, error);
    return land ? g_steal_pointer(&land->pdata[0]) : nullptr;
}

/* Returns true if all vertices within `cell_radius` rows and columns of `vertex` are land. */
static bool is_inland(const BnHeightmap *heightmap, int vertex, int cell_radius)
{
    int column = vertex % heightmap->columns;
    int row = vertex / heightmap->columns;
    if (MIN(column, row) < cell_radius || column + cell_radius >= heightmap->columns ||
        row + cell_radius >= heightmap->rows)
        return false;
    for (int row_offset = -cell_radius; row_offset <= cell_radius; row_offset++)
        for (int column_offset = -cell_radius; column_offset <= cell_radius; column_offset++)
            if (heightmap->heights[vertex + row_offset * heightmap->columns + column_offset] <= 0)
                return false;
    return true;
}

static void mark_disc(const BnHeightmap *heightmap, guint8 *is_excluded, int centre, double radius)
{
    int column = centre % heightmap->columns;
    int row = centre / heightmap->columns;
    int cell_radius = (int)radius;
    for (int y = MAX(row - cell_radius, 0); y <= MIN(row + cell_radius, heightmap->rows - 1); y++)
        for (int x = MAX(column - cell_radius, 0);
             x <= MIN(column + cell_radius, heightmap->columns - 1); x++)
            if ((x - column) * (x - column) + (y - row) * (y - row) <= radius * radius)
                is_excluded[y * heightmap->columns + x] = true;
}

/* Poisson-disc sampling: each accepted point excludes others from a disc. The radius shrinks in
 * each iteration until `n_seats` points are accepted. */
GArray *bn_heightmap_generate_seats(const BnHeightmap *heightmap, guint n_seats)
{
    g_autoptr(GArray) vertices = g_array_new(false, false, sizeof(int));
    GArray *seats = g_array_new(false, false, sizeof(BnPoint));
    double county_size = COUNTY_KM / heightmap->step;
    for (int iteration = 0; seats->len < n_seats; iteration++) {
        double radius = 0.85 * county_size * pow(0.9, iteration);
        g_autofree guint8 *is_excluded = g_new0(guint8, count_vertices(heightmap));
        for (guint i = 0; i < vertices->len; i++)
            mark_disc(heightmap, is_excluded, g_array_index(vertices, int, i), radius);
        for (gint64 attempt = 0; attempt < 40 * (gint64)n_seats && seats->len < n_seats;
             attempt++) {
            int vertex = (int)(bn_hash_to_fraction(heightmap->seed, iteration, attempt) *
                               count_vertices(heightmap));
            if (is_excluded[vertex] || !is_inland(heightmap, vertex, (int)MAX(1, radius / 7)))
                continue;
            mark_disc(heightmap, is_excluded, vertex, radius);
            /* Jitter the seat off the grid, because four cocircular seats produce a zero-length
             * border. */
            BnPoint seat = get_vertex_position(heightmap, vertex);
            seat.x += (bn_hash_to_fraction(heightmap->seed, vertex, -1) - 0.5) * heightmap->step;
            seat.y += (bn_hash_to_fraction(heightmap->seed, vertex, -2) - 0.5) * heightmap->step;
            g_array_append_val(vertices, vertex);
            g_array_append_val(seats, seat);
        }
    }
    return seats;
}

/* Priority-flood state. Vertices are flooded from the sea, lowest first; each drains to the vertex
 * from which it was flooded. */
typedef struct {
    const BnHeightmap *heightmap;
    GSequence *queue;
    int *downstream; /* the vertex that each vertex drains to; -1 for water; -2 until flooded */
    GArray *order;   /* int: the land vertices in flooding order */
} PriorityFlood;

static int compare_heights(gconstpointer a, gconstpointer b, gpointer heights)
{
    float first = ((const float *)heights)[GPOINTER_TO_INT(a)];
    float second = ((const float *)heights)[GPOINTER_TO_INT(b)];
    return first != second ? (first > second) - (first < second)
                           : GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

static void flood_neighbours(PriorityFlood *flood, int vertex)
{
    const BnHeightmap *heightmap = flood->heightmap;
    for (int i = 0; i < 9; i++) {
        int next = vertex + (i / 3 - 1) * heightmap->columns + i % 3 - 1;
        if (next < 0 || next >= count_vertices(heightmap) || flood->downstream[next] != -2)
            continue;
        flood->downstream[next] = vertex;
        g_array_append_val(flood->order, next);
        g_sequence_insert_sorted(flood->queue, GINT_TO_POINTER(next), compare_heights,
                                 heightmap->heights);
    }
}

static void flood_heightmap(PriorityFlood *flood)
{
    const BnHeightmap *heightmap = flood->heightmap;
    for (int i = 0; i < count_vertices(heightmap); i++)
        flood->downstream[i] = heightmap->heights[i] > 0 ? -2 : -1;
    for (int i = 0; i < count_vertices(heightmap); i++)
        if (flood->downstream[i] == -1)
            flood_neighbours(flood, i);
    while (!g_sequence_is_empty(flood->queue)) {
        GSequenceIter *lowest = g_sequence_get_begin_iter(flood->queue);
        int vertex = GPOINTER_TO_INT(g_sequence_get(lowest));
        g_sequence_remove(lowest);
        flood_neighbours(flood, vertex);
    }
}

/* Returns the line from `source` downstream to the sea or an existing river, and marks it in
 * `is_river`. Returns nullptr if the line is too short. */
static BnPolygon *trace_river(const PriorityFlood *flood, guint8 *is_river, int source)
{
    g_autoptr(GArray) path = g_array_new(false, false, sizeof(BnPoint));
    int vertex = source;
    for (; flood->downstream[vertex] >= 0 && !is_river[vertex];
         vertex = flood->downstream[vertex]) {
        BnPoint point = get_vertex_position(flood->heightmap, vertex);
        g_array_append_val(path, point);
    }
    BnPoint mouth = get_vertex_position(flood->heightmap, vertex);
    g_array_append_val(path, mouth);
    if (path->len * flood->heightmap->step < COUNTY_KM || path->len < 15)
        return nullptr;
    for (int path_vertex = source; path_vertex != vertex;
         path_vertex = flood->downstream[path_vertex])
        is_river[path_vertex] = true;
    return bn_curve_smooth((const BnPoint *)path->data, path->len);
}

static BnHeightmap *downsample_heightmap(const BnHeightmap *heightmap, int factor)
{
    BnHeightmap *coarse = g_memdup2(heightmap, sizeof *heightmap);
    coarse->columns /= factor;
    coarse->rows /= factor;
    coarse->step *= factor;
    coarse->heights = g_new0(float, count_vertices(coarse));
    for (int i = 0; i < count_vertices(coarse); i++)
        coarse->heights[i] =
            is_on_boundary(coarse, i)
                ? -1
                : (float)bn_heightmap_get_height(heightmap, get_vertex_position(coarse, i));
    return coarse;
}

GPtrArray *bn_heightmap_generate_rivers(const BnHeightmap *heightmap)
{
    g_autoptr(BnHeightmap) coarse = downsample_heightmap(heightmap, heightmap->rows / 300);
    g_autoptr(GSequence) queue = g_sequence_new(nullptr);
    g_autoptr(GArray) order = g_array_new(false, false, sizeof(int));
    g_autofree int *downstream = g_new0(int, count_vertices(coarse));
    PriorityFlood flood = {coarse, queue, downstream, order};
    flood_heightmap(&flood);

    /* A river starts where at least this many vertices drain through one vertex. */
    const guint min_basin_size = 180;
    g_autofree guint *basin_sizes = g_new0(guint, count_vertices(coarse));
    g_autofree guint8 *has_inflow = g_new0(guint8, count_vertices(coarse));
    g_autofree guint8 *is_river = g_new0(guint8, count_vertices(coarse));
    GPtrArray *rivers = bn_polygon_array_new(0);
    for (guint i = order->len; i-- > 0;) {
        int vertex = g_array_index(order, int, i);
        basin_sizes[downstream[vertex]] += ++basin_sizes[vertex];
        if (basin_sizes[vertex] < min_basin_size)
            continue;
        has_inflow[downstream[vertex]] = true;
        BnPolygon *river = has_inflow[vertex] ? nullptr : trace_river(&flood, is_river, vertex);
        if (river)
            g_ptr_array_add(rivers, river);
    }
    return rivers;
}
