/* A widget that displays a scene, and pans and zooms by pointer, touchpad and keyboard. It needs no
 * session, so a read-only window can use it. Its listener interprets clicks and drags. */
#pragma once

#include "app/map/viewport.h"
#include "paint/layout.h"

#include <gtk/gtk.h>

#define BN_TYPE_MAP_VIEW (bn_map_view_get_type())
G_DECLARE_FINAL_TYPE(BnMapView, bn_map_view, BN, MAP_VIEW, GtkWidget)

/* The objects under the pointer or the keyboard cursor. */
typedef struct {
    BnPoint position; /* in map coordinates */
    BnId county;      /* 0 if outside every county */
    BnId settlement;  /* the settlement whose symbol was hit, or 0 */
    BnId army;        /* the army whose pennant was hit, or 0 */
    bool from_keyboard;
    int click_count; /* 2 for a double click */
} BnMapHit;

typedef struct {
    /* `hit` is nullptr when the pointer leaves the widget. */
    void (*hover)(gpointer data, const BnMapHit *hit);
    void (*click)(gpointer data, const BnMapHit *hit);
    void (*context_menu)(gpointer data, const BnMapHit *hit);
    /* Called when a drag begins at `hit`. Return true to receive `hover` calls and then `drop`, or
     * false to let the drag pan the map. */
    bool (*drag_begin)(gpointer data, const BnMapHit *hit);
    /* `hit` is nullptr if the drag was cancelled. */
    void (*drop)(gpointer data, const BnMapHit *hit);
    bool (*key_pressed)(gpointer data, guint key, GdkModifierType modifiers);
    /* Draws over the tiles; see app/map/overlay.h. */
    void (*paint)(gpointer data, GtkSnapshot *snapshot);
} BnMapListener;

BnMapView *bn_map_view_new(void);
/* Sets the displayed scene, and adds a reference to `scene`. */
void bn_map_view_set_scene(BnMapView *self, const BnScene *scene);
/* Sets the input listener. Either every callback of `listener` is set or, for a map that only pans
 * and zooms, only `paint`. A nullptr `listener` removes it. */
void bn_map_view_set_listener(BnMapView *self, const BnMapListener *listener, gpointer data);
/* Exposes `county`, its neighbours and their settlements to screen readers. Pass 0 for none. */
void bn_map_view_set_accessible_county(BnMapView *self, BnId county);

const BnScene *bn_map_view_get_scene(BnMapView *self);
const BnViewport *bn_map_view_get_viewport(BnMapView *self);
/* Returns the displayed layout, or nullptr before the first layout and while a new scale is being
 * painted. */
const BnMapLayout *bn_map_view_get_layout(BnMapView *self);
/* Returns a canvas for the visible area of the scaled map. Its `cr` is nullptr. */
BnCanvas bn_map_view_get_canvas(BnMapView *self);
BnMapHit bn_map_view_hit_test(BnMapView *self, BnPoint screen_point);

void bn_map_view_pan(BnMapView *self, double dx, double dy);
void bn_map_view_zoom(BnMapView *self, double factor, BnPoint screen_point);
/* Zooms about the centre of the viewport. `steps` is 1 for one step in and -1 for one step out. */
void bn_map_view_zoom_by_steps(BnMapView *self, double steps);
/* Fits the whole map into the viewport, and refits it on each resize until the user pans, zooms or
 * clicks. */
void bn_map_view_fit(BnMapView *self);
/* Calls bn_map_view_fit(), which from now on fits `box` (in map coordinates) instead. */
void bn_map_view_fit_box(BnMapView *self, BnBox box);
void bn_map_view_disable_auto_fit(BnMapView *self);
/* Pans to `box` (in map coordinates) if it is not visible. If `zoom_in` is true, also zooms in
 * until individual counties are distinguishable. */
void bn_map_view_reveal(BnMapView *self, BnBox box, bool zoom_in);

constexpr double BN_ZOOM_STEP = 1.3;

/* Returns the unit vector for the arrow key `key`, or (0, 0) for any other key. */
BnPoint bn_get_arrow_key_direction(guint key);
