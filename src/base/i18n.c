#include "base/i18n.h"

#include "config.h"

#include <locale.h>

void bn_i18n_init(void)
{
    /* BANNERET_LOCALEDIR lets a program find its translations when run from the build directory. */
    const char *locale_directory = g_getenv("BANNERET_LOCALEDIR");

    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, locale_directory ? locale_directory : BN_LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
