/* Import and export actions of the main window. Each shows its own dialogs and errors. */
#pragma once

#include "app/session/session.h"

/* Shows a file chooser for all supported types, then previews the import of the selected file. */
void bn_exchange_select_import_file(BnSession *session);
/* Opens a file chooser for a map image and passes the selected file to the import. */
void bn_exchange_select_map_image(BnSession *session);
/* Previews the import of `file`, which the user dropped or selected. */
void bn_exchange_import_file(BnSession *session, GFile *file);
/* Previews the import of the cells on the clipboard. `kind` is that of the visible table, or
 * nullptr. */
void bn_exchange_paste_table(BnSession *session, const BnKind *kind);
void bn_exchange_generate_world(BnSession *session);

/* These export the data that the window displays, and show a save dialog. If `kind` is nullptr, the
 * user selects the table. */
void bn_exchange_export_table(BnSession *session, const BnKind *kind);
void bn_exchange_export_campaign(BnSession *session);
/* Copies the records `ids` (BnId) to the clipboard as cells with a header row. */
void bn_exchange_copy_records(BnSession *session, const BnKind *kind, const GArray *ids);
