/* The name of a kind or field in campaign XML, with hyphens instead of underscores, such as
 * "gm-notes". */
#pragma once

#include <glib.h>

typedef struct {
    char text[64];
} BnXmlName;

static inline BnXmlName bn_xml_name_from_identifier(const char *name)
{
    BnXmlName xml_name;

    g_strlcpy(xml_name.text, name, sizeof xml_name.text);
    g_strdelimit(xml_name.text, "_", '-');
    return xml_name;
}
