/* Makes later versions of GTK report geometry through AT-SPI as GTK 4.8 does. */
#pragma once

#include <gio/gio.h>

/* Returns the handlers to register for the interface `interface_name` of `object`, instead of
 * `vtable`. Before GTK 4.10, and for an interface that needs no change, that is `vtable` itself. */
const GDBusInterfaceVTable *adapt_atspi_vtable(const char *interface_name,
                                               const GDBusInterfaceVTable *vtable, gpointer object);
