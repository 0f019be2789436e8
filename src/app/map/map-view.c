#include "app/map/map-view.h"

#include "app/map/accessible-proxies.h"
#include "app/map/tiles.h"
#include "app/map/view-input.h"
#include "paint/paint.h"

#include <adwaita.h>
#include <math.h>

constexpr int PROXY_UPDATE_DELAY_MS = 40;
constexpr double REVEAL_COUNTY_WIDTH = 56.0; /* in pixels */
constexpr double REVEAL_MARGIN = 48.0;
/* The drawable area of a campaign that has no map yet. */
#define EMPTY_MAP_BOUNDS ((BnBox){0, 0, 1000, 700})

struct _BnMapView {
    GtkWidget parent;
    BnScene *scene;
    BnViewport viewport;
    bool auto_fit; /* whether the viewport is refitted on resize */
    BnBox fit_box; /* the area that is fitted; the whole map if it has no width */
    BnTiles *tiles;
    BnTextCache *text_cache;
    BnViewInput input;
    void (*paint)(gpointer data, GtkSnapshot *snapshot); /* of the listener; nullable */
    BnId accessible_county;
    guint proxy_timeout_id;
    struct {
        gboolean pending, zoom_in;
        BnBox box;
    } reveal; /* deferred to the next allocation, because a selection may open the side panel */
    struct {
        GskRenderNode *node;
        guint64 key;
    } scale_bar;
    gint64 frame_start;
    bool frame_drawn;
};

G_DEFINE_FINAL_TYPE(BnMapView, bn_map_view, GTK_TYPE_WIDGET)

static const BnPalette *get_current_palette(void)
{
    AdwStyleManager *style = adw_style_manager_get_default();
    bool dark = adw_style_manager_get_dark(style);
    return adw_style_manager_get_high_contrast(style) ? bn_palette_get_high_contrast(dark)
                                                      : bn_palette_get_default(dark);
}

static bool is_ready(BnMapView *self)
{
    return self->scene && self->viewport.scale > 0;
}

static void update_accessible_proxies(gpointer data)
{
    BnMapView *self = data;
    self->proxy_timeout_id = 0;
    if (bn_tiles_is_up_to_date(self->tiles))
        bn_accessible_proxies_update(GTK_WIDGET(self), bn_map_view_get_layout(self),
                                     &self->viewport, self->accessible_county);
}

/* Queues a redraw. The accessible proxies are widgets and too expensive to move on every frame, so
 * their update is debounced. */
static void queue_redraw(gpointer data)
{
    BnMapView *self = data;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_clear_handle_id(&self->proxy_timeout_id, g_source_remove);
    self->proxy_timeout_id =
        g_timeout_add_once(PROXY_UPDATE_DELAY_MS, update_accessible_proxies, self);
}

static void request_tiles(BnMapView *self)
{
    bn_tiles_request(self->tiles, self->scene, &self->viewport,
                     gtk_widget_get_scale_factor(GTK_WIDGET(self)), get_current_palette());
}

static void refresh_view(BnMapView *self)
{
    if (is_ready(self) && gtk_widget_get_mapped(GTK_WIDGET(self)))
        request_tiles(self);
    queue_redraw(self);
}

/* --- Panning and zooming */

void bn_map_view_disable_auto_fit(BnMapView *self)
{
    self->auto_fit = false;
}

void bn_map_view_pan(BnMapView *self, double dx, double dy)
{
    if (!is_ready(self) || (dx == 0 && dy == 0))
        return;
    self->auto_fit = false;
    bn_viewport_pan(&self->viewport, dx, dy);
    queue_redraw(self);
}

void bn_map_view_zoom(BnMapView *self, double factor, BnPoint screen_point)
{
    self->auto_fit = false;
    if (is_ready(self) && bn_viewport_zoom(&self->viewport, factor, screen_point))
        queue_redraw(self);
}

void bn_map_view_zoom_by_steps(BnMapView *self, double steps)
{
    bn_map_view_zoom(self, pow(BN_ZOOM_STEP, steps),
                     (BnPoint){self->viewport.width / 2, self->viewport.height / 2});
}

void bn_map_view_fit(BnMapView *self)
{
    self->auto_fit = true;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void bn_map_view_fit_box(BnMapView *self, BnBox box)
{
    self->fit_box = box;
    bn_map_view_fit(self);
}

void bn_map_view_reveal(BnMapView *self, BnBox box, bool zoom_in)
{
    self->reveal.pending = true;
    self->reveal.box = box;
    self->reveal.zoom_in = zoom_in;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void apply_pending_reveal(BnMapView *self)
{
    BnViewport *viewport = &self->viewport, fitted = *viewport;
    BnBox box = self->reveal.box;
    double old_scale = viewport->scale, scale = old_scale;
    if (self->reveal.zoom_in && viewport->county_size > 0 &&
        scale * viewport->county_size < REVEAL_COUNTY_WIDTH / 2)
        scale = REVEAL_COUNTY_WIDTH / viewport->county_size;
    bn_viewport_fit(&fitted, box);
    scale = MIN(scale, fitted.scale);
    double margin = box.x1 > box.x0 ? 0 : REVEAL_MARGIN;
    if (scale != old_scale ||
        !bn_viewport_is_point_visible(viewport, (BnPoint){box.x0, box.y0}, margin) ||
        !bn_viewport_is_point_visible(viewport, (BnPoint){box.x1, box.y1}, margin)) {
        viewport->scale = scale;
        bn_viewport_centre_on_point(viewport, bn_box_get_centre(box));
        self->auto_fit = false;
    }
    self->reveal.pending = false;
}

/* --- Accessors and hit testing */

void bn_map_view_set_scene(BnMapView *self, const BnScene *scene)
{
    g_autoptr(BnScene) old_scene = self->scene;
    self->scene = bn_scene_ref(scene);
    bool empty = bn_scene_is_empty(scene);
    self->viewport.bounds = empty ? EMPTY_MAP_BOUNDS : scene->bounds;
    self->viewport.county_size = scene->base_map->county_size;
    /* Fit a newly loaded map, but keep the viewport when the first county is drawn on an empty map.
     */
    bool is_new_map =
        (!old_scene || bn_scene_is_empty(old_scene)) && scene->base_map->county_shapes->len != 1;
    bool is_outside_viewport =
        is_ready(self) &&
        !bn_box_overlaps(bn_box_scale(self->viewport.bounds, self->viewport.scale),
                         bn_viewport_get_visible_area(&self->viewport));
    if (self->auto_fit || (is_new_map && !empty) || is_outside_viewport)
        bn_map_view_fit(self);
    else
        refresh_view(self);
}

void bn_map_view_set_listener(BnMapView *self, const BnMapListener *listener, gpointer data)
{
    self->paint = listener ? listener->paint : nullptr;
    self->input.listener = listener && listener->hover ? listener : nullptr;
    self->input.data = data;
}

void bn_map_view_set_accessible_county(BnMapView *self, BnId county)
{
    self->accessible_county = county;
    queue_redraw(self);
}

const BnScene *bn_map_view_get_scene(BnMapView *self)
{
    return self->scene;
}

const BnViewport *bn_map_view_get_viewport(BnMapView *self)
{
    return &self->viewport;
}

const BnMapLayout *bn_map_view_get_layout(BnMapView *self)
{
    const BnMapLayout *layout = bn_tiles_get_layout(self->tiles);
    return layout && layout->scale == self->viewport.scale ? layout : nullptr;
}

BnCanvas bn_map_view_get_canvas(BnMapView *self)
{
    if (!self->text_cache)
        self->text_cache = bn_text_cache_new();
    return (BnCanvas){.scene = self->scene,
                      .palette = get_current_palette(),
                      .text_cache = self->text_cache,
                      .scale = self->viewport.scale,
                      .density = gtk_widget_get_scale_factor(GTK_WIDGET(self)),
                      .area = bn_viewport_get_visible_area(&self->viewport)};
}

BnMapHit bn_map_view_hit_test(BnMapView *self, BnPoint screen_point)
{
    BnMapHit hit = {0};
    if (!is_ready(self))
        return hit;
    hit.position = bn_viewport_to_map(&self->viewport, screen_point);
    hit.county = bn_base_map_find_county_at(self->scene->base_map, hit.position);
    const BnMapLayout *layout = bn_tiles_get_layout(self->tiles);
    const BnLayoutItem *item =
        layout ? bn_layout_hit_test(layout, bn_point_scale(hit.position, layout->scale)) : nullptr;
    if (item && item->type == BN_ITEM_CASTLE)
        hit.settlement = item->id;
    else if (item)
        hit.army = bn_layout_get_pennant_army(layout, item, 0);
    return hit;
}

/* --- Drawing */

/* Draws the scale bar from a cached render node, so that it is not repainted on every frame. */
static void draw_scale_bar(BnMapView *self, GtkSnapshot *snapshot)
{
    BnCanvas canvas = bn_map_view_get_canvas(self);
    guint64 key = bn_hash_combine_double(
        bn_hash_combine(GPOINTER_TO_SIZE(canvas.palette), (guint64)canvas.density),
        1e6 * canvas.scene->km_per_unit / canvas.scale);
    if (!self->scale_bar.node || self->scale_bar.key != key) {
        g_clear_pointer(&self->scale_bar.node, gsk_render_node_unref);
        self->scale_bar.key = key;
        self->scale_bar.node =
            gsk_cairo_node_new(&GRAPHENE_RECT_INIT(0, 0, BN_SCALE_BAR_WIDTH, BN_SCALE_BAR_HEIGHT));
        canvas.cr = gsk_cairo_node_get_draw_context(self->scale_bar.node);
        bn_paint_scale_bar(&canvas, (BnPoint){0, BN_SCALE_BAR_HEIGHT});
        cairo_destroy(canvas.cr);
    }
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(10, (float)self->viewport.height -
                                                                  BN_SCALE_BAR_HEIGHT - 10));
    gtk_snapshot_append_node(snapshot, self->scale_bar.node);
    gtk_snapshot_restore(snapshot);
}

static void bn_map_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    BnMapView *self = BN_MAP_VIEW(widget);
    if (!is_ready(self))
        return;
    self->frame_drawn = true;
    request_tiles(self);
    bn_tiles_snapshot(self->tiles, snapshot);
    if (self->paint)
        self->paint(self->input.data, snapshot);
    if (bn_tiles_get_layout(self->tiles))
        draw_scale_bar(self, snapshot);
}

static void bn_map_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    BnMapView *self = BN_MAP_VIEW(widget);
    BnViewport old_viewport = self->viewport;
    self->viewport.width = width;
    self->viewport.height = height;
    bn_accessible_proxies_allocate(widget);
    if (!self->scene || width <= 0 || height <= 0)
        return;
    if (self->auto_fit || self->viewport.scale <= 0)
        bn_viewport_fit(&self->viewport, self->fit_box.x1 > self->fit_box.x0
                                             ? self->fit_box
                                             : self->viewport.bounds);
    if (self->reveal.pending)
        apply_pending_reveal(self);
    if (old_viewport.scale != self->viewport.scale || old_viewport.width != width ||
        old_viewport.height != height ||
        !bn_point_equal(old_viewport.origin, self->viewport.origin))
        refresh_view(self);
}

/* --- Frame timing for the debug log */

static void on_frame_start(BnMapView *self)
{
    self->frame_start = g_get_monotonic_time();
    self->frame_drawn = false;
}

static void on_frame_end(BnMapView *self)
{
    if (self->frame_drawn)
        g_log(BN_MAP_LOG_DOMAIN, G_LOG_LEVEL_DEBUG, "%s frame in %" G_GINT64_FORMAT " us",
              bn_tiles_is_up_to_date(self->tiles) ? "sharp" : "rough",
              g_get_monotonic_time() - self->frame_start);
}

static void bn_map_view_realize(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(bn_map_view_parent_class)->realize(widget);
    if (g_log_writer_default_would_drop(G_LOG_LEVEL_DEBUG, BN_MAP_LOG_DOMAIN))
        return;
    GdkFrameClock *clock = gtk_widget_get_frame_clock(widget);
    g_signal_connect_object(clock, "before-paint", G_CALLBACK(on_frame_start), widget,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(clock, "after-paint", G_CALLBACK(on_frame_end), widget,
                            G_CONNECT_SWAPPED);
}

/* --- Construction and GObject methods */

BnMapView *bn_map_view_new(void)
{
    return g_object_new(BN_TYPE_MAP_VIEW, nullptr);
}

static void bn_map_view_dispose(GObject *object)
{
    BnMapView *self = BN_MAP_VIEW(object);
    self->input.listener = nullptr;
    self->paint = nullptr;
    g_signal_handlers_disconnect_by_data(adw_style_manager_get_default(), self);
    bn_accessible_proxies_update(GTK_WIDGET(self), nullptr, nullptr, 0);
    G_OBJECT_CLASS(bn_map_view_parent_class)->dispose(object);
}

static void bn_map_view_finalize(GObject *object)
{
    BnMapView *self = BN_MAP_VIEW(object);
    g_clear_handle_id(&self->proxy_timeout_id, g_source_remove);
    bn_tiles_free(self->tiles);
    g_clear_pointer(&self->scale_bar.node, gsk_render_node_unref);
    g_clear_pointer(&self->text_cache, bn_text_cache_free);
    g_clear_pointer(&self->scene, bn_scene_unref);
    G_OBJECT_CLASS(bn_map_view_parent_class)->finalize(object);
}

static void bn_map_view_class_init(BnMapViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = bn_map_view_dispose;
    G_OBJECT_CLASS(class)->finalize = bn_map_view_finalize;
    widget_class->snapshot = bn_map_view_snapshot;
    widget_class->size_allocate = bn_map_view_size_allocate;
    widget_class->realize = bn_map_view_realize;
    gtk_widget_class_set_css_name(widget_class, "mapview");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void bn_map_view_init(BnMapView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_set_focusable(widget, true);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    gtk_widget_set_hexpand(widget, true);
    gtk_widget_set_vexpand(widget, true);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Campaign map"), -1);
    self->auto_fit = true;
    self->tiles = bn_tiles_new(queue_redraw, self);
    self->input.view = self;
    bn_view_input_install(&self->input);
    g_signal_connect_swapped(adw_style_manager_get_default(), "notify", G_CALLBACK(queue_redraw),
                             self);
}
