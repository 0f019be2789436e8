#include "campaign/war/army-names.h"

#include "base/i18n.h"
#include "base/text.h"
#include "store/records/world.h"

#include <string.h>

static bool is_name_taken(BnStore *store, const char *name, bool counts_secret_armies)
{
    BN_FOREACH (BnArmy, army, bn_store_list_by_name(store, BN_ARMY, name))
        if (counts_secret_armies || !army->secret)
            return true;
    return false;
}

char *bn_army_generate_name(BnStore *store, const char *requested_name, const char *default_name,
                            bool is_secret)
{
    char *name = g_strstrip(g_strdup(requested_name ? requested_name : ""));

    for (int number = 1; !*name; number++) {
        g_autofree char *suffix = number == 1 ? g_strdup("") : g_strdup_printf(" %d", number);
        g_autofree char *prefix =
            bn_truncate_text(default_name, BN_MAX_NAME_LENGTH - 1 - (int)strlen(suffix));

        g_free(name);
        name = g_strconcat(prefix, suffix, nullptr);
        if (is_name_taken(store, name, is_secret))
            *name = '\0';
    }
    return name;
}

/* Returns true if `name` matches `format`, in which "%s" stands for any non-empty text. */
static bool matches_format(const char *name, const char *format)
{
    g_autoptr(GString) pattern = g_string_new(format);

    g_string_replace(pattern, "%s", "?*", 1);
    return g_pattern_match_simple(pattern->str, name);
}

char *bn_army_strip_name_number(const char *name)
{
    static const char *const formats[] = {N_("Army of %s"), N_("Detachment of %s")};
    g_auto(GStrv) parts = g_regex_split_simple("( [0-9]+)+$", name, 0, 0);

    for (gsize i = 0; parts[0] && i < G_N_ELEMENTS(formats); i++)
        if (matches_format(parts[0], formats[i]) || matches_format(parts[0], _(formats[i])))
            return g_strdup(parts[0]);
    return g_strdup(name);
}
