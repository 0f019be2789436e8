#include "paint/arms.h"

#include "base/data.h"
#include "campaign/core/lookup.h"
#include "paint/canvas.h"

constexpr int URI_IMAGE_SIDE = 144;
/* The side of the square in which the shapes are defined, and the part of it that a charge fills.
 */
constexpr double SHAPE_UNITS = 100;
constexpr double CHARGE_SCALE = 0.64;

static const BnRgb outline_colour = BN_RGB(0x33281d);

GKeyFile *bn_arms_get_shapes(void)
{
    static GKeyFile *shapes;

    if (g_once_init_enter(&shapes)) {
        g_autoptr(GBytes) bytes = bn_data_load("arms/shapes.ini");
        GKeyFile *file = g_key_file_new();
        g_key_file_load_from_bytes(file, bytes, G_KEY_FILE_NONE, nullptr);
        g_once_init_leave(&shapes, file);
    }
    return shapes;
}

BnArms bn_realm_get_arms(BnStore *store, const BnRealm *realm)
{
    constexpr int DEFAULT_ORDINARY_COUNT = 9;
    constexpr int DEFAULT_CHARGE_COUNT = 20;
    const BnArms *stored = bn_find_first_linked(store, BN_ARMS, "realm", realm->id);
    if (stored)
        return *stored;

    /* Odd ids get an ordinary and even ids a charge, in a tincture that contrasts with the field.
     */
    BnId index = realm->id / 2;
    int tincture = bn_rgb_is_light(bn_rgb_parse(realm->colour)) ? BN_TINCTURE_BLACK
                   : index / DEFAULT_ORDINARY_COUNT % 2         ? BN_TINCTURE_GOLD
                                                                : BN_TINCTURE_WHITE;
    return (BnArms){
        .realm = realm->id,
        .division_tincture = BN_TINCTURE_BLUE,
        .ordinary = realm->id % 2 ? 1 + (int)(index % DEFAULT_ORDINARY_COUNT) : 0,
        .ordinary_tincture = realm->id % 2 ? tincture : BN_TINCTURE_RED,
        .charge = realm->id % 2 ? 0 : 1 + (int)((index + 1) % DEFAULT_CHARGE_COUNT),
        .charge_tincture = realm->id % 2 ? BN_TINCTURE_RED : tincture,
    };
}

BnArmsSnapshot *bn_arms_snapshot_new(const BnArms *arms, BnRgb realm_colour)
{
    BnArmsSnapshot *snapshot = g_atomic_rc_box_new(BnArmsSnapshot);
    bool has_image = arms->image && g_bytes_get_size(arms->image) > 0;
    const int parts[] = {arms->tincture,       arms->division,          arms->division_tincture,
                         arms->ordinary,       arms->ordinary_tincture, arms->charge,
                         arms->charge_tincture};

    *snapshot =
        (BnArmsSnapshot){arms->realm, has_image ? g_bytes_hash(arms->image) : 0, realm_colour,
                         *arms, has_image ? bn_map_image_new(arms->image) : nullptr};
    snapshot->design.image = nullptr;
    snapshot->hash = bn_hash_combine(snapshot->hash, bn_rgb_pack(realm_colour));
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        snapshot->hash = bn_hash_combine(snapshot->hash, (guint64)parts[i]);
    return snapshot;
}

BnArmsSnapshot *bn_arms_snapshot_new_for_realm(BnStore *store, const BnRealm *realm)
{
    BnArms arms = bn_realm_get_arms(store, realm);

    return bn_arms_snapshot_new(&arms, bn_rgb_parse(realm->colour));
}

static void clear_snapshot(gpointer snapshot)
{
    g_clear_pointer(&((BnArmsSnapshot *)snapshot)->image, bn_map_image_unref);
}

void bn_arms_snapshot_unref(BnArmsSnapshot *snapshot)
{
    g_atomic_rc_box_release_full(snapshot, clear_snapshot);
}

GPtrArray *bn_arms_snapshots_new(BnStore *realm_store, BnStore *arms_store)
{
    GPtrArray *snapshots = g_ptr_array_new_with_free_func((GDestroyNotify)bn_arms_snapshot_unref);

    BN_FOREACH (BnRealm, realm, bn_store_list_all(realm_store, BN_REALM))
        g_ptr_array_add(snapshots, bn_arms_snapshot_new_for_realm(arms_store, realm));
    return snapshots;
}

static BnRgb get_colour(const BnArmsSnapshot *snapshot, int tincture)
{
    static const BnRgb colours[] = {
        [BN_TINCTURE_GOLD] = BN_RGB(0xf4cd54),  [BN_TINCTURE_WHITE] = BN_RGB(0xfffdf6),
        [BN_TINCTURE_RED] = BN_RGB(0xbf2a25),   [BN_TINCTURE_BLUE] = BN_RGB(0x24559f),
        [BN_TINCTURE_GREEN] = BN_RGB(0x2a7a45), [BN_TINCTURE_PURPLE] = BN_RGB(0x74368a),
        [BN_TINCTURE_BLACK] = BN_RGB(0x241d17),
    };
    return tincture == BN_TINCTURE_REALM ? snapshot->realm_colour : colours[tincture];
}

/* Adds the polygons of the shape `key` to the path. */
static void add_shape(cairo_t *cr, const char *key)
{
    g_auto(GStrv) polygons =
        g_key_file_get_string_list(bn_arms_get_shapes(), key, "polygons", nullptr, nullptr);

    for (char **polygon = polygons; polygon && *polygon; polygon++) {
        cairo_new_sub_path(cr);
        for (char *cursor = *polygon; *cursor;) {
            double x = g_ascii_strtod(cursor, &cursor);
            cairo_line_to(cr, x, g_ascii_strtod(cursor + 1, &cursor));
        }
        cairo_close_path(cr);
    }
}

static void paint_design(const BnArmsSnapshot *snapshot, cairo_t *cr, BnBox box)
{
    const BnArms *design = &snapshot->design;

    cairo_translate(cr, box.x0, box.y0);
    cairo_scale(cr, (box.x1 - box.x0) / SHAPE_UNITS, (box.y1 - box.y0) / SHAPE_UNITS);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    add_shape(cr, bn_divisions[design->division].key);
    bn_set_colour(cr, get_colour(snapshot, design->division_tincture), 1);
    cairo_fill(cr);
    add_shape(cr, bn_ordinaries[design->ordinary].key);
    bn_set_colour(cr, get_colour(snapshot, design->ordinary_tincture), 1);
    cairo_fill(cr);

    /* The outline keeps a charge visible on its own tincture. */
    cairo_translate(cr, SHAPE_UNITS * (1 - CHARGE_SCALE) / 2, SHAPE_UNITS * (1 - CHARGE_SCALE) / 3);
    cairo_scale(cr, CHARGE_SCALE, CHARGE_SCALE);
    add_shape(cr, bn_charges[design->charge].key);
    bn_set_colour(cr, outline_colour, 1);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, 3);
    cairo_stroke_preserve(cr);
    bn_set_colour(cr, get_colour(snapshot, design->charge_tincture), 1);
    cairo_fill(cr);
}

static bool paint_image(const BnArmsSnapshot *snapshot, cairo_t *cr, BnBox box)
{
    /* Pixels per unit: enough for a high-density screen, and for print. */
    constexpr double DENSITY = 3;

    return snapshot->image && bn_map_image_paint(snapshot->image, cr, box, box, DENSITY);
}

void bn_arms_snapshot_paint(const BnArmsSnapshot *snapshot, cairo_t *cr, BnBox box)
{
    cairo_save(cr);
    cairo_rectangle(cr, box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0);
    bn_set_colour(cr,
                  snapshot ? get_colour(snapshot, snapshot->image ? BN_TINCTURE_REALM
                                                                  : snapshot->design.tincture)
                           : bn_rgb_parse(""),
                  1);
    cairo_fill(cr);
    if (snapshot && !paint_image(snapshot, cr, box))
        paint_design(snapshot, cr, box);
    cairo_restore(cr);
}

static void add_shield_path(cairo_t *cr, BnBox box)
{
    double width = box.x1 - box.x0, height = box.y1 - box.y0, middle = box.x0 + width / 2;

    cairo_move_to(cr, box.x0, box.y0);
    cairo_line_to(cr, box.x1, box.y0);
    cairo_line_to(cr, box.x1, box.y0 + height / 2);
    cairo_curve_to(cr, box.x1, box.y0 + height * 0.8, middle + width / 5, box.y0 + height * 0.93,
                   middle, box.y1);
    cairo_curve_to(cr, middle - width / 5, box.y0 + height * 0.93, box.x0, box.y0 + height * 0.8,
                   box.x0, box.y0 + height / 2);
    cairo_close_path(cr);
}

void bn_arms_snapshot_paint_shield(const BnArmsSnapshot *snapshot, cairo_t *cr, BnBox box)
{
    double line_width = MAX(1, (box.y1 - box.y0) / 50), margin = (box.x1 - box.x0) * 0.06;
    BnBox shield =
        bn_box_expand((BnBox){box.x0 + margin, box.y0, box.x1 - margin, box.y1}, -line_width);

    if (paint_image(snapshot, cr, box))
        return;
    /* The light rim separates dark arms from a dark background. */
    add_shield_path(cr, shield);
    bn_stroke_path(cr, get_colour(snapshot, BN_TINCTURE_WHITE), 0.7, 2 * line_width);
    cairo_save(cr);
    add_shield_path(cr, shield);
    cairo_clip(cr);
    bn_arms_snapshot_paint(snapshot, cr, shield);
    cairo_restore(cr);
    add_shield_path(cr, shield);
    bn_stroke_path(cr, outline_colour, 1, line_width);
}

char *bn_arms_snapshot_encode_uri(const BnArmsSnapshot *snapshot)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, URI_IMAGE_SIDE, URI_IMAGE_SIDE);
    cairo_t *cr = cairo_create(surface);
    g_autoptr(GByteArray) png = g_byte_array_new();

    bn_arms_snapshot_paint_shield(snapshot, cr, (BnBox){0, 0, URI_IMAGE_SIDE, URI_IMAGE_SIDE});
    cairo_destroy(cr);
    cairo_surface_write_to_png_stream(surface, bn_cairo_append_bytes, png);
    cairo_surface_destroy(surface);

    g_autofree char *data = g_base64_encode(png->data, png->len);
    return g_strconcat("data:image/png;base64,", data, nullptr);
}
