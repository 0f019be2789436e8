#include "geo/coverage.h"

#include "geo/gap-repair.h"
#include "geo/geos.h"
#include "geo/index.h"

#include <math.h>

BnLabelledPolygons *bn_labelled_polygons_new(void)
{
    BnLabelledPolygons *inputs = g_new0(BnLabelledPolygons, 1);
    inputs->polygons = bn_polygon_array_new(0);
    inputs->labels = g_array_new(false, false, sizeof(int));
    return inputs;
}

void bn_labelled_polygons_free(BnLabelledPolygons *inputs)
{
    g_ptr_array_unref(inputs->polygons);
    g_array_unref(inputs->labels);
    g_free(inputs);
}

void bn_labelled_polygons_add(BnLabelledPolygons *inputs, BnPolygon *polygon, int label)
{
    inputs->n_labels = MAX((int)inputs->n_labels, label + 1);
    if (!polygon)
        return;
    g_ptr_array_add(inputs->polygons, polygon);
    g_array_append_val(inputs->labels, label);
}

void bn_labelled_polygons_add_all(BnLabelledPolygons *inputs, const GPtrArray *polygons,
                                  int first_label)
{
    for (guint i = 0; i < polygons->len; i++)
        bn_labelled_polygons_add(inputs,
                                 polygons->pdata[i] ? bn_polygon_copy(polygons->pdata[i]) : nullptr,
                                 first_label + (int)i);
}

static int get_label(const BnLabelledPolygons *inputs, int input_index)
{
    return input_index < 0 ? BN_FACE_WATER : g_array_index(inputs->labels, int, input_index);
}

typedef struct {
    double area;
    BnPolygon *polygon;
    int label;
} SortEntry;

static int compare_areas(const void *a, const void *b)
{
    double difference = ((const SortEntry *)a)->area - ((const SortEntry *)b)->area;
    return (difference > 0) - (difference < 0);
}

void bn_labelled_polygons_sort(BnLabelledPolygons *inputs, guint first)
{
    g_autoptr(GArray) entries = g_array_new(false, false, sizeof(SortEntry));
    for (guint i = first; i < inputs->polygons->len; i++) {
        BnPolygon *polygon = inputs->polygons->pdata[i];
        SortEntry entry = {bn_polygon_get_area(polygon), polygon, get_label(inputs, (int)i)};
        g_array_append_val(entries, entry);
    }
    g_array_sort(entries, compare_areas);
    for (guint i = 0; i < entries->len; i++) {
        inputs->polygons->pdata[first + i] = g_array_index(entries, SortEntry, i).polygon;
        g_array_index(inputs->labels, int, first + i) = g_array_index(entries, SortEntry, i).label;
    }
}

/* Returns a new array with each label's size, the square root of its total area. */
static double *compute_label_sizes(const BnLabelledPolygons *inputs)
{
    double *sizes = g_new0(double, inputs->n_labels);
    for (guint i = 0; i < inputs->polygons->len; i++)
        if (get_label(inputs, (int)i) >= 0)
            sizes[get_label(inputs, (int)i)] +=
                fabs(bn_polygon_get_area(inputs->polygons->pdata[i]));
    for (guint label = 0; label < inputs->n_labels; label++)
        sizes[label] = sqrt(sizes[label]);
    return sizes;
}

/* Adds each border to `lines` once, except borders between polygons with the same label. */
static bool add_border_lines(const BnLabelledPolygons *inputs, int repair_mode, const double *sizes,
                             BnLines *lines, GError **error)
{
    g_autoptr(BnBorders) borders = bn_borders_new(inputs->polygons);
    for (guint i = 0; i < borders->n_borders; i++) {
        BnBorder *border = &borders->borders[i];
        bool is_shared = border->outer != BN_NO_SIDE;
        border->inner = get_label(inputs, border->inner);
        border->outer = get_label(inputs, border->outer);
        if (!is_shared || border->inner != border->outer)
            bn_lines_add(lines, border->points, border->n_points);
    }
    if (!bn_gaps_check_crossing_limit(borders, error))
        return false;
    if (repair_mode == BN_REPAIR_ALL)
        bn_gaps_add_bridges(borders, sizes, lines);
    return true;
}

GPtrArray *bn_coverage_build(const BnLabelledPolygons *inputs, int repair_mode, BnJob *job,
                             GError **error)
{
    g_autofree double *sizes = compute_label_sizes(inputs);
    g_autoptr(BnLines) lines = bn_lines_new();
    if (!add_border_lines(inputs, repair_mode, sizes, lines, error) ||
        !bn_job_report_progress(job, 0.4, error))
        return nullptr;
    g_autoptr(BnFaces) faces = bn_faces_new(lines, job, error);
    if (!faces || !bn_job_report_progress(job, 0.7, error))
        return nullptr;

    g_autoptr(BnIndex) index = bn_index_new_for_polygons(inputs->polygons);
    for (guint i = 0; i < faces->n_faces; i++)
        faces->labels[i] = get_label(
            inputs, bn_index_find_polygon_at(index, inputs->polygons, faces->interior_points[i]));
    bn_gaps_fill(faces, sizes, repair_mode);
    return bn_faces_join(faces, inputs->n_labels, error);
}

bool bn_polygon_is_valid(const BnPolygon *polygon)
{
    g_autoptr(GEOSGeometry) geometry = bn_geos_from_polygon(polygon);
    return GEOSisValid_r(bn_geos_get_context(), geometry) == 1;
}
