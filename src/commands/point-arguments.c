#include "commands/point-arguments.h"

#include "base/text.h"

#include <math.h>

void bn_invocation_append_point(BnInvocation *invocation, const char *name, BnPoint point,
                                const char *label)
{
    char x[G_ASCII_DTOSTR_BUF_SIZE], y[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *text = g_strjoin(",", g_ascii_dtostr(x, sizeof x, point.x),
                                      g_ascii_dtostr(y, sizeof y, point.y), label, nullptr);
    bn_invocation_append_text(invocation, name, text);
}

void bn_invocation_append_points(BnInvocation *invocation, const char *name, const GArray *points)
{
    for (guint i = 0; i < points->len; i++)
        bn_invocation_append_point(invocation, name, g_array_index(points, BnPoint, i), nullptr);
}

/* Returns false unless `text` is a decimal number within ±BN_MAP_COORDINATE_LIMIT. */
static bool parse_coordinate(const char *text, double *value)
{
    char *end;
    *value = g_ascii_strtod(text, &end);
    return end != text && !*end && fabs(*value) <= BN_MAP_COORDINATE_LIMIT;
}

GArray *bn_invocation_list_points(const BnInvocation *invocation, const char *name,
                                  GPtrArray *labels, GError **error)
{
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(BnPoint));
    g_auto(GStrv) texts = bn_invocation_list_texts(invocation, name);

    for (char **text = texts; *text; text++) {
        g_auto(GStrv) parts = g_strsplit(*text, ",", labels ? 3 : 2);
        BnPoint point;
        if (g_strv_length(parts) < 2 || !parse_coordinate(g_strstrip(parts[0]), &point.x) ||
            !parse_coordinate(g_strstrip(parts[1]), &point.y)) {
            g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                        _("--%s: “%s” is not a point X,Y with coordinates within ±%s"), name, *text,
                        bn_format_plain((gint64)BN_MAP_COORDINATE_LIMIT).text);
            return nullptr;
        }
        g_array_append_val(points, point);
        if (labels)
            g_ptr_array_add(labels, g_strdup(parts[2] ? g_strstrip(parts[2]) : ""));
    }
    return g_steal_pointer(&points);
}

bool bn_invocation_get_point(const BnInvocation *invocation, const char *name, BnPoint *point,
                             GError **error)
{
    g_autoptr(GArray) points = bn_invocation_list_points(invocation, name, nullptr, error);
    if (points)
        *point = g_array_index(points, BnPoint, 0);
    return points != nullptr;
}

void bn_invocation_set_snap_distance(BnInvocation *invocation, double distance)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    bn_invocation_set_text(invocation, "snap", g_ascii_dtostr(text, sizeof text, distance));
}

bool bn_invocation_get_snap_distance(const BnInvocation *invocation, double *distance,
                                     GError **error)
{
    const char *text = bn_invocation_get_text(invocation, "snap");

    *distance = 0;
    return !text || (parse_coordinate(text, distance) && *distance >= 0) ||
           bn_set_usage_error(error, _("--snap: “%s” is not a distance from 0 to %s"), text,
                              bn_format_plain((gint64)BN_MAP_COORDINATE_LIMIT).text);
}
