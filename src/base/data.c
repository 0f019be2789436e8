#include "base/data.h"

#include <gio/gio.h>

/* Generated from data/data.gresource.xml. */
GResource *bn_data_get_resource(void);

GBytes *bn_data_load(const char *path)
{
    g_autofree char *name = g_strconcat("/data/", path, nullptr);
    GBytes *bytes = g_resource_lookup_data(bn_data_get_resource(), name, 0, nullptr);

    if (!bytes)
        g_error("data/%s is not compiled in", path);
    return bytes;
}
