/* A screen reader sees a custom widget as one opaque node. Accessible proxies are invisible, named
 * children of the map view. They cover the visible banners, and one county with its neighbours and
 * their settlements. */
#pragma once

#include "app/map/viewport.h"
#include "paint/layout.h"

#include <gtk/gtk.h>

/* Updates the proxy children of `map` for `layout`, `viewport` and `county`. If `layout` is
 * nullptr, removes all proxies. */
void bn_accessible_proxies_update(GtkWidget *map, const BnMapLayout *layout,
                                  const BnViewport *viewport, BnId county);
/* Allocates the proxy children of `map`. Call it from the map view's size_allocate. */
void bn_accessible_proxies_allocate(GtkWidget *map);
