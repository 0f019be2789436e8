#include "paint/banners.h"
#include "paint/layout-builder.h"

#include <math.h>

constexpr double MIN_AREA_PER_BANNER =
    6000.0; /* in square pixels of land; with less, banners are drawn small */
constexpr int MAX_STACKS_ALWAYS_FULL_SIZE =
    16; /* up to this many stacks, banners are never drawn small */
constexpr int MAX_PENNANTS = 4;
constexpr double OVERFLOW_PENNANT_WIDTH = 40.0;

/* The armies at one location, which share a pole. */
typedef struct {
    const BnArmySnapshot **armies;
    guint n_armies;
    gint64 men;
    BnPoint position;
    guint n_pennants;
    guint first_item; /* index of the pole item; its pennants follow it */
    GArray
        *hidden_armies; /* BnId of its own or nearby armies that have no pennant; may be nullptr */
} ArmyStack;

typedef struct {
    BnLayoutBuilder *builder;
    bool small;
    GHashTable *stacks_by_pole; /* maps a pole's item index to its ArmyStack */
} LayoutContext;

static int compare_armies(gconstpointer left, gconstpointer right)
{
    const BnArmySnapshot *a = *(const BnArmySnapshot *const *)left,
                         *b = *(const BnArmySnapshot *const *)right;
    const gint64 keys[][2] = {{a->county, b->county},
                              {a->settlement, b->settlement},
                              {a->in_garrison, b->in_garrison},
                              {b->men, a->men},
                              {a->id, b->id}};
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;
    return 0;
}

static int compare_stacks(gconstpointer left, gconstpointer right)
{
    const ArmyStack *a = left, *b = right;
    return (a->men < b->men) - (a->men > b->men);
}

static void clear_stack(gpointer stack)
{
    g_clear_pointer(&((ArmyStack *)stack)->hidden_armies, g_array_unref);
}

/* Moves each realm's largest army to the front of `stack`, so that a full pole does not hide an
 * enemy. */
static void move_distinct_realms_to_front(ArmyStack *stack)
{
    for (guint i = 1, front_count = 1; i < stack->n_armies && front_count < MAX_PENNANTS; i++) {
        const BnArmySnapshot *army = stack->armies[i];
        guint match_index = 0;
        while (match_index < front_count && stack->armies[match_index]->realm != army->realm)
            match_index++;
        if (match_index < front_count)
            continue;
        for (guint j = i; j > front_count; j--)
            stack->armies[j] = stack->armies[j - 1];
        stack->armies[front_count++] = army;
    }
}

/* Returns the stacks of `armies`, largest first. `armies` must be sorted by compare_armies(). */
static GArray *group_into_stacks(const BnLayoutBuilder *builder, GPtrArray *armies)
{
    GArray *stacks = g_array_new(false, false, sizeof(ArmyStack));
    g_array_set_clear_func(stacks, clear_stack);
    for (guint i = 0; i < armies->len;) {
        const BnArmySnapshot *first = armies->pdata[i];
        ArmyStack stack = {.armies = (const BnArmySnapshot **)armies->pdata + i};
        for (; i < armies->len; i++, stack.n_armies++) {
            const BnArmySnapshot *army = armies->pdata[i];
            if (army->county != first->county || army->settlement != first->settlement ||
                army->in_garrison != first->in_garrison)
                break;
            stack.men += army->men;
        }
        if (!bn_scene_get_army_position(builder->scene, first->id, &stack.position))
            continue;
        stack.position = bn_point_scale(stack.position, builder->scale);
        if (stack.n_armies > MAX_PENNANTS)
            move_distinct_realms_to_front(&stack);
        stack.n_pennants = MIN(stack.n_armies, MAX_PENNANTS);
        g_array_append_val(stacks, stack);
    }
    g_array_sort(stacks, compare_stacks);
    return stacks;
}

static bool is_overflow_pennant(const ArmyStack *stack, guint pennant)
{
    return stack->n_armies > MAX_PENNANTS && pennant == MAX_PENNANTS - 1;
}

static BnBox get_pennant_box(const LayoutContext *context, const ArmyStack *stack, guint pennant,
                             BnPoint pole_base)
{
    double height = context->small ? BN_SMALL_BANNER_HEIGHT : BN_BANNER_HEIGHT;
    double top = pole_base.y - (context->small ? 4 : 8) - (stack->n_pennants - pennant) * height;
    double width = is_overflow_pennant(stack, pennant)
                       ? OVERFLOW_PENNANT_WIDTH
                       : bn_banner_estimate_width(stack->armies[pennant]);
    return (BnBox){pole_base.x, top, pole_base.x + (context->small ? BN_SMALL_BANNER_WIDTH : width),
                   top + height};
}

static bool is_afloat(const ArmyStack *stack)
{
    return stack->armies[0]->afloat;
}

static BnBox get_pole_box(const LayoutContext *context, const ArmyStack *stack, BnPoint pole_base)
{
    double half_width = is_afloat(stack) && !context->small ? 11 : 2;
    return (BnBox){pole_base.x - half_width,
                   get_pennant_box(context, stack, 0, pole_base).y0 - (context->small ? 1 : 5),
                   pole_base.x + half_width, pole_base.y + 2};
}

static BnBox get_stack_box(const LayoutContext *context, const ArmyStack *stack, BnPoint pole_base)
{
    BnBox box = get_pole_box(context, stack, pole_base);
    for (guint i = 0; i < stack->n_pennants; i++)
        box = bn_box_get_union(box, get_pennant_box(context, stack, i, pole_base));
    return box;
}

static bool is_pole(BnLayoutBuilder *builder, guint item, gpointer data)
{
    return bn_layout_builder_get_item(builder, item)->type == BN_ITEM_POLE;
}

static bool is_in_own_county(const LayoutContext *context, const ArmyStack *stack,
                             BnPoint pole_base)
{
    const BnPolygon *outline =
        bn_base_map_get_outline(context->builder->scene->base_map, stack->armies[0]->county);
    return outline &&
           bn_polygon_contains(outline, bn_point_scale(pole_base, 1 / context->builder->scale));
}

static bool is_pole_or_name(BnLayoutBuilder *builder, guint item, gpointer data)
{
    return bn_layout_builder_get_item(builder, item)->type != BN_ITEM_CASTLE;
}

/* Searches along a spiral for a position at which `stack` overlaps no item that `is_blocking`
 * accepts (any item, if nullptr), and stores it in `pole_base`. Returns false if there is none. */
static bool find_free_position(const LayoutContext *context, const ArmyStack *stack,
                               BnOverlapFunc is_blocking, bool allow_other_county,
                               BnPoint *pole_base)
{
    BnLayoutBuilder *builder = context->builder;
    BnBox extent = get_stack_box(context, stack, (BnPoint){0, 0});
    BnPoint start = {stack->position.x - MIN(extent.x1 / 2, builder->county_size / 6),
                     stack->position.y};
    const BnLayoutItem *castle =
        bn_layout_builder_find_castle(builder, stack->armies[0]->settlement);
    /* A garrison's pole starts on top of the castle, and a besieger's pole beside it. */
    if (castle && stack->armies[0]->in_garrison)
        start = (BnPoint){castle->position.x, castle->box.y0 - 3};
    else if (castle)
        start = (BnPoint){castle->box.x1 - extent.x0 + 1, castle->box.y1};
    double step =
        context->small ? 4 : CLAMP(builder->county_size / 14, allow_other_county ? 5 : 3, 8);
    for (int i = 0; i < (context->small ? 10 : 48); i++) {
        BnPoint candidate = {round(start.x + step * sqrt(i) * cos(i * BN_GOLDEN_ANGLE)),
                             round(start.y + step * sqrt(i) * sin(i * BN_GOLDEN_ANGLE))};
        BnBox box = {candidate.x + extent.x0, candidate.y + extent.y0, candidate.x + extent.x1,
                     candidate.y + extent.y1};
        if ((!context->small || bn_layout_builder_find_overlap(builder, bn_box_expand(box, 9),
                                                               is_pole, nullptr) < 0) &&
            bn_layout_builder_find_overlap(builder, box, is_blocking, nullptr) < 0 &&
            (allow_other_county || castle || is_in_own_county(context, stack, candidate))) {
            *pole_base = candidate;
            return true;
        }
    }
    return false;
}

/* Prefers a position that hides a minor settlement to one outside the army's county, which would
 * misreport its location. */
static bool find_best_position(const LayoutContext *context, const ArmyStack *stack,
                               BnPoint *pole_base)
{
    if (!context->small &&
        (find_free_position(context, stack, nullptr, false, pole_base) ||
         find_free_position(context, stack, bn_layout_builder_is_essential_item, false, pole_base)))
        return true;
    return find_free_position(context, stack, bn_layout_builder_is_essential_item, true,
                              pole_base) ||
           find_free_position(context, stack, is_pole_or_name, true, pole_base) ||
           (g_hash_table_size(context->stacks_by_pole) == 0 &&
            find_free_position(context, stack, is_pole, true, pole_base));
}

static guint64 hash_army(const BnScene *scene, const BnArmySnapshot *army)
{
    guint64 hash = bn_hash_combine(g_str_hash(army->strength), (guint64)army->realm);
    const BnArmsSnapshot *arms = bn_snapshots_lookup(scene->arms, army->realm);
    hash = bn_hash_combine(hash, arms ? arms->hash : 0);
    return bn_hash_combine(bn_hash_combine(bn_hash_combine(hash, army->afloat), army->scattered),
                           army->in_garrison);
}

static void add_stack_items(LayoutContext *context, ArmyStack *stack, BnPoint pole_base)
{
    BnLayoutBuilder *builder = context->builder;
    BnLayoutItem pole = {BN_ITEM_POLE,
                         stack->armies[0]->id,
                         get_pole_box(context, stack, pole_base),
                         pole_base,
                         .hash = (guint64)is_afloat(stack),
                         .pole = {is_afloat(stack), context->small}};
    bn_layout_builder_clear_box(builder, get_stack_box(context, stack, pole_base));
    stack->first_item = bn_layout_builder_add_item(builder, &pole);
    bn_layout_builder_reserve_box(builder, get_stack_box(context, stack, pole_base),
                                  stack->first_item);
    g_hash_table_insert(context->stacks_by_pole, GUINT_TO_POINTER(stack->first_item), stack);
    for (guint i = 0; i < stack->n_pennants; i++) {
        BnLayoutItem pennant = {BN_ITEM_OVERFLOW,
                                .box = get_pennant_box(context, stack, i, pole_base),
                                .position = pole_base};
        if (!is_overflow_pennant(stack, i)) {
            pennant.type = BN_ITEM_BANNER;
            pennant.id = stack->armies[i]->id;
            pennant.hash = hash_army(builder->scene, stack->armies[i]);
        }
        bn_layout_builder_add_item(builder, &pennant);
    }
}

static void add_hidden_armies(ArmyStack *target_stack, const ArmyStack *stack, guint first_index)
{
    if (!target_stack->hidden_armies)
        target_stack->hidden_armies = g_array_new(false, false, sizeof(BnId));
    for (guint i = first_index; i < stack->n_armies; i++)
        g_array_append_val(target_stack->hidden_armies, stack->armies[i]->id);
}

static void lay_out_stack(LayoutContext *context, ArmyStack *stack)
{
    BnPoint pole_base = stack->position;
    if (find_best_position(context, stack, &pole_base)) {
        add_stack_items(context, stack, pole_base);
        if (stack->n_armies > MAX_PENNANTS)
            add_hidden_armies(stack, stack, MAX_PENNANTS - 1);
        return;
    }
    /* The first pole is always placed, so doubling the search radius terminates. */
    int pole_index = -1;
    for (int radius = 8; pole_index < 0; radius *= 2)
        pole_index = bn_layout_builder_find_overlap(
            context->builder, bn_box_expand(bn_box_from_points(&stack->position, 1), radius),
            is_pole, nullptr);
    add_hidden_armies(g_hash_table_lookup(context->stacks_by_pole, GINT_TO_POINTER(pole_index)),
                      stack, 0);
    stack->n_pennants = 0;
}

/* Assigns the hidden armies of `stack` to its lowest pennant. */
static void assign_hidden_armies(BnLayoutBuilder *builder, const ArmyStack *stack)
{
    GArray *hidden_armies = builder->layout->hidden_armies;
    BnLayoutItem *lowest_pennant =
        bn_layout_builder_get_item(builder, stack->first_item + stack->n_pennants);
    lowest_pennant->range.first = hidden_armies->len;
    lowest_pennant->range.count = stack->hidden_armies->len;
    lowest_pennant->hash = bn_hash_combine(lowest_pennant->hash, lowest_pennant->range.count);
    g_array_append_vals(hidden_armies, stack->hidden_armies->data, stack->hidden_armies->len);
}

static void lay_out_arrow(BnLayoutBuilder *builder, const BnMarchSnapshot *march,
                          const BnPoint *pole_base)
{
    GArray *points = builder->layout->points;
    const BnArmySnapshot *army = bn_snapshots_lookup(builder->scene->armies, march->army);
    BnLayoutItem item = {BN_ITEM_ARROW, march->army, .range.first = points->len,
                         .hash =
                             bn_rgb_pack(bn_scene_get_realm_colour(builder->scene, army->realm))};
    g_array_append_vals(points, pole_base, 1);
    for (guint i = 0; i < march->point_count; i++) {
        BnPoint point = bn_point_scale(march->points[i], builder->scale);
        g_array_append_val(points, point);
        item.hash = bn_hash_combine_double(bn_hash_combine_double(item.hash, point.x), point.y);
    }
    item.position = *pole_base;
    item.range.count = points->len - item.range.first;
    item.box = bn_box_expand(
        bn_box_from_points(&g_array_index(points, BnPoint, item.range.first), item.range.count),
        BN_ARROW_MARGIN);
    bn_layout_builder_add_item(builder, &item);
}

/* Adds the march arrows. Each starts at the base of its army's pole. */
static void lay_out_arrows(BnLayoutBuilder *builder, const GArray *stacks)
{
    const BnScene *scene = builder->scene;
    g_autoptr(GHashTable) marches = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint i = 0; i < scene->marches->len; i++)
        g_hash_table_insert(marches, &((BnMarchSnapshot *)scene->marches->pdata[i])->army,
                            scene->marches->pdata[i]);
    for (guint s = 0; scene->marches->len && s < stacks->len; s++) {
        const ArmyStack *stack = &g_array_index(stacks, ArmyStack, s);
        for (guint i = 0; stack->n_pennants && i < stack->n_armies; i++) {
            const BnMarchSnapshot *march = g_hash_table_lookup(marches, &stack->armies[i]->id);
            BnPoint pole_base = bn_layout_builder_get_item(builder, stack->first_item)->position;
            if (march)
                lay_out_arrow(builder, march, &pole_base);
        }
    }
}

void bn_layout_builder_add_armies(BnLayoutBuilder *builder)
{
    g_autoptr(GPtrArray) armies = g_ptr_array_new();
    g_ptr_array_extend(armies, builder->scene->armies, nullptr, nullptr);
    g_ptr_array_sort(armies, compare_armies);
    g_autoptr(GArray) stacks = group_into_stacks(builder, armies);
    g_autoptr(GHashTable) stacks_by_pole = g_hash_table_new(nullptr, nullptr);
    LayoutContext context = {builder,
                             stacks->len > MAX_STACKS_ALWAYS_FULL_SIZE &&
                                 stacks->len * MIN_AREA_PER_BANNER > builder->land_area,
                             stacks_by_pole};
    /* At this zoom level, realm names have priority over exact army positions. */
    if (context.small)
        bn_layout_builder_add_realm_names(builder);
    for (guint i = 0; i < stacks->len; i++)
        lay_out_stack(&context, &g_array_index(stacks, ArmyStack, i));
    for (guint i = 0; i < stacks->len; i++)
        if (g_array_index(stacks, ArmyStack, i).hidden_armies)
            assign_hidden_armies(builder, &g_array_index(stacks, ArmyStack, i));
    lay_out_arrows(builder, stacks);
}
