/* A dialog that displays, copies or saves any XML report (battle, siege, scouting or disease roll)
 * as BBCode, Markdown, text, HTML or XML. */
#pragma once

#include <adwaita.h>

/* Presents the dialog. `title` is plain text, and is also the default file name. Both strings are
 * copied. */
void bn_report_dialog_present(GtkWindow *parent, const char *title, const char *xml);
