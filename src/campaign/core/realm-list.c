#include "campaign/core/realm-list.h"

#include "base/text.h"

char *bn_realm_list_from_ids(const BnId *realm_ids, guint count)
{
    g_autoptr(GArray) sorted = g_array_new(false, false, sizeof(BnId));
    GString *list = g_string_new(nullptr);
    BnId previous = 0;

    g_array_sort(g_array_append_vals(sorted, realm_ids, count), bn_compare_ids);
    for (guint i = 0; i < count; i++) {
        BnId id = g_array_index(sorted, BnId, i);
        if (id != previous)
            g_string_append_printf(list, "%s%s", list->len ? " " : "", bn_format_plain(id).text);
        previous = id;
    }
    return g_string_free(list, false);
}

bool bn_realm_list_contains(const char *realm_list, BnId realm_id)
{
    for (char *end; realm_id && realm_list; realm_list = end) {
        if (g_ascii_strtoll(realm_list, &end, 10) == realm_id)
            return true;
        if (end == realm_list)
            break;
    }
    return false;
}
