#include "paint/layout-builder.h"

#include <math.h>

constexpr double MAX_LABELLED_REALM_WIDTH =
    1500.0; /* in pixels; at a higher zoom, county names identify the location */
constexpr double MAX_LABEL_ANGLE = G_PI / 8;
constexpr double LETTER_WIDTH_RATIO =
    0.7; /* approximate width of an uppercase letter divided by the font size */
constexpr double INFEASIBLE_COST = 1e6;

static const int font_sizes[] = {32, 26, 21, 17, 14, 12, 11};

typedef struct {
    BnText text;
    BnPoint position;
    double angle, width, cost;
} LabelCandidate;

/* Returns the number of bounding boxes of `candidate`. A rotated label is covered by a row of small
 * boxes. */
static guint count_boxes(const LabelCandidate *candidate)
{
    return candidate->angle == 0 ? 1 : (guint)ceil(candidate->width / candidate->text.size);
}

static BnPoint get_point_along_label(const LabelCandidate *candidate, double fraction)
{
    double distance = (fraction - 0.5) * candidate->width;
    return (BnPoint){candidate->position.x + distance * cos(candidate->angle),
                     candidate->position.y + distance * sin(candidate->angle)};
}

static BnBox get_segment_box(const LabelCandidate *candidate, guint index)
{
    double n = count_boxes(candidate);
    BnPoint ends[] = {get_point_along_label(candidate, index / n),
                      get_point_along_label(candidate, (index + 1) / n)};
    BnBox box = bn_box_from_points(ends, 2);
    double half_height = candidate->text.size * 0.42;
    return (BnBox){box.x0 - 2, box.y0 - half_height, box.x1 + 2, box.y1 + half_height};
}

/* A BnOverlapFunc. At low zoom a realm name may hide a minor settlement, which adds to the cost in
 * `data`. Returns true for any other overlap. */
static bool add_overlap_cost(BnLayoutBuilder *builder, guint item, gpointer data)
{
    if (builder->county_size > 110 || bn_layout_builder_is_essential_item(builder, item, nullptr))
        return true;
    /* The cost of hiding a settlement decreases as the number of visible counties increases. */
    *(double *)data +=
        (1.5 + bn_layout_builder_get_item(builder, item)->castle.rank) * builder->county_size / 70;
    return false;
}

static double compute_territory_cost(const BnLayoutBuilder *builder,
                                     const LabelCandidate *candidate, BnId realm)
{
    double cost = 0;
    for (int i = 0; i <= 4; i++) {
        BnPoint point =
            bn_point_scale(get_point_along_label(candidate, i / 4.0), 1 / builder->scale);
        const BnCountySnapshot *county = bn_snapshots_lookup(
            builder->scene->counties, bn_base_map_find_county_at(builder->scene->base_map, point));
        if (county && county->realm == realm)
            continue;
        if (i == 2)
            return INFEASIBLE_COST;
        cost += county && county->realm ? 2.5 : 0.7;
    }
    return cost;
}

static void evaluate_candidate(BnLayoutBuilder *builder, LabelCandidate candidate, BnId realm,
                               LabelCandidate *best)
{
    for (guint i = 0; i < count_boxes(&candidate) && candidate.cost < best->cost; i++)
        if (bn_layout_builder_find_overlap(builder, get_segment_box(&candidate, i),
                                           add_overlap_cost, &candidate.cost) >= 0)
            return;
    if (candidate.cost < best->cost)
        candidate.cost += compute_territory_cost(builder, &candidate, realm);
    if (candidate.cost < best->cost)
        *best = candidate;
}

static void evaluate_positions(BnLayoutBuilder *builder, const BnRegion *region,
                               const LabelCandidate *base_candidate, LabelCandidate *best)
{
    static const int offsets[] = {0, -1, 1, -2, 2, -3, 3, -4, 4};
    double xx = pow(cos(region->angle), 2), yy = 1 - xx;
    double length = region->length * builder->scale, breadth = region->breadth * builder->scale;
    BnPoint step = {sqrt(xx * length * length + yy * breadth * breadth) / 9,
                    sqrt(yy * length * length + xx * breadth * breadth) / 11};
    for (guint row = 0; row < G_N_ELEMENTS(offsets); row++) {
        for (guint column = 0; column < 5; column++) {
            LabelCandidate candidate = *base_candidate;
            candidate.position.x += offsets[column] * step.x;
            candidate.position.y += offsets[row] * step.y;
            candidate.cost += 0.35 * hypot(offsets[row], offsets[column]);
            if (candidate.cost < best->cost)
                evaluate_candidate(builder, candidate, region->id, best);
        }
    }
}

/* Returns the label angle: along the main axis of an elongated `region`, or 0 if that is too steep
 * to read. */
static double compute_label_angle(const BnRegion *region)
{
    if (region->length < 1.7 * region->breadth || fabs(region->angle) < 0.12 ||
        fabs(region->angle) > 0.95)
        return 0;
    return round(CLAMP(region->angle, -MAX_LABEL_ANGLE, MAX_LABEL_ANGLE) * 10) / 10;
}

static LabelCandidate find_best_candidate(BnLayoutBuilder *builder, const BnRegion *region,
                                          const char *name)
{
    double angle = compute_label_angle(region), relative_angle = region->angle - angle;
    double available_width = builder->scale / hypot(cos(relative_angle) / region->length,
                                                    sin(relative_angle) / region->breadth);
    double letter_count = (double)g_utf8_strlen(name, -1);
    double max_font_size = sqrt(region->area) * builder->scale / 5;
    LabelCandidate best = {.cost = 7};
    double shrink_steps = 0;
    for (guint i = 0; i < G_N_ELEMENTS(font_sizes) && shrink_steps < 4; i++) {
        int size = font_sizes[i];
        bool is_min_size = i + 1 == G_N_ELEMENTS(font_sizes);
        double letter_spacing = available_width * 0.8 / letter_count - size * LETTER_WIDTH_RATIO;
        if (is_min_size ? letter_count * size * LETTER_WIDTH_RATIO > available_width * 1.9
                        : letter_spacing < size * 0.08 || size > max_font_size)
            continue;
        LabelCandidate base_candidate = {
            .text = {name, BN_FACE_REALM, size,
                     (int)CLAMP(letter_spacing, 1, size * (0.6 - 0.13 * shrink_steps))},
            .position = bn_point_scale(region->centre, builder->scale),
            .angle = angle,
            .cost = 0.8 * shrink_steps};
        shrink_steps++;
        if (base_candidate.cost >= best.cost)
            break;
        base_candidate.width =
            bn_text_cache_measure_width(builder->text_cache, &base_candidate.text);
        evaluate_positions(builder, region, &base_candidate, &best);
    }
    return best;
}

static void label_realm(BnLayoutBuilder *builder, const BnRegion *region)
{
    const BnRealmSnapshot *realm = bn_snapshots_lookup(builder->scene->realms, region->id);
    if (!realm || !realm->name[0] || region->breadth <= 0 ||
        sqrt(region->area) * builder->scale > MAX_LABELLED_REALM_WIDTH)
        return;
    LabelCandidate best = find_best_candidate(builder, region, realm->name);
    if (!best.text.text)
        return;
    BnLayoutItem item = {BN_ITEM_NAME,
                         realm->id,
                         BN_BOX_EMPTY,
                         best.position,
                         bn_rgb_pack(realm->colour),
                         .name = {best.text, best.angle}};
    for (guint i = 0; i < count_boxes(&best); i++) {
        item.box = bn_box_get_union(item.box, get_segment_box(&best, i));
        bn_layout_builder_clear_box(builder, get_segment_box(&best, i));
    }
    guint index = bn_layout_builder_add_item(builder, &item);
    for (guint i = 0; i < count_boxes(&best); i++)
        bn_layout_builder_reserve_box(builder, get_segment_box(&best, i), index);
}

void bn_layout_builder_add_realm_names(BnLayoutBuilder *builder)
{
    if (builder->realm_names_added)
        return;
    builder->realm_names_added = true;
    BnBox search_bounds =
        bn_box_scale(bn_box_expand(builder->layout->area, 200), 1 / builder->scale);
    g_autoptr(GPtrArray) regions =
        bn_regions_list_by_area(bn_scene_get_owned_regions(builder->scene), search_bounds);
    for (guint i = 0; i < regions->len; i++)
        label_realm(builder, regions->pdata[i]);
}
