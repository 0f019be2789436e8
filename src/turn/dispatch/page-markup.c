#include "turn/dispatch/page-markup.h"

void bn_html_append(GString *html, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(html, markup);
}
