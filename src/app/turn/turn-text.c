#include "app/turn/turn-text.h"

#include "base/text.h"

char *bn_format_order_counts(BnOrderCounts counts)
{
    const struct {
        guint count;
        const char *label;
    } parts[] = {
        {counts.pending[BN_ORDER_OK], C_("order count", "understood")},
        {counts.pending[BN_ORDER_DOUBTFUL], C_("order count", "doubtful")},
        {counts.applied, C_("order count", "carried out")},
        {counts.failed, C_("order count", "failed")},
        {counts.pending[BN_ORDER_REFUSED], C_("order count", "refused")},
        {counts.pending[BN_ORDER_PROSE], C_("order count", "prose")},
    };
    GString *text = g_string_new(nullptr);

    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (!parts[i].count)
            continue;
        g_string_append_printf(text, "%s%s %s", text->len ? " · " : "",
                               bn_format_grouped(parts[i].count).text, parts[i].label);
    }
    return g_string_free(text, false);
}

char *bn_format_real_time(gint64 unix_time)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(unix_time);

    /* Translators: a format of g_date_time_format(). xgettext:no-c-format */
    return time ? g_date_time_format(time, _("%a %-d %b, %H:%M")) : g_strdup("");
}
