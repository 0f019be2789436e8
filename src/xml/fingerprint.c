#include "xml/fingerprint.h"

#include <string.h>

constexpr int FINGERPRINT_LENGTH = 16;

static void add_text(GChecksum *digest, const void *text)
{
    g_checksum_update(digest, text, (gssize)strlen(text) + 1);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void add_element(GChecksum *digest, const xmlNode *node, GPtrArray *names)
{
    g_ptr_array_set_size(names, 0);
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next)
        if (!attribute->ns)
            g_ptr_array_add(names, (void *)attribute->name);
    g_ptr_array_sort(names, compare_names);

    add_text(digest, node->name);
    for (guint i = 0; i < names->len; i++) {
        add_text(digest, names->pdata[i]);
        add_text(digest, bn_xml_get_string(node, names->pdata[i]));
    }
    add_text(digest, "");
}

char *bn_compute_report_fingerprint(const xmlNode *parent)
{
    static const char *const inputs[] = {"battle", "ruleset"};
    g_autoptr(GChecksum) digest = g_checksum_new(G_CHECKSUM_SHA256);
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    for (gsize i = 0; i < G_N_ELEMENTS(inputs); i++) {
        const xmlNode *subtree_root = bn_xml_find_first_child(parent, inputs[i]);
        for (const xmlNode *node = subtree_root; node;
             node = bn_xml_get_following_element(node, subtree_root))
            add_element(digest, node, names);
    }
    return g_strndup(g_checksum_get_string(digest), FINGERPRINT_LENGTH);
}
