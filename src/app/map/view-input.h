/* Pointer, touchpad and keyboard handling. Private to the map view. */
#pragma once

#include "app/map/map-view.h"

typedef enum : guint8 {
    BN_DRAG_NONE,
    BN_DRAG_PRESSED, /* pressed, but not yet moved past the drag threshold */
    BN_DRAG_PANNING,
    BN_DRAG_CAPTURED,
} BnDragState;

typedef struct {
    BnMapView *view;
    const BnMapListener *listener; /* may be nullptr */
    gpointer data;
    BnPoint pointer;
    BnPoint press_position;
    BnPoint last_pan_position;
    BnDragState drag_state;
    int click_count;
    double pinch_scale;
} BnViewInput;

/* Adds the event controllers to input->view. `input` must remain valid for the lifetime of the
 * view. */
void bn_view_input_install(BnViewInput *input);
