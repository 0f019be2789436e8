/* The dialog for every import, with options, a preview that updates when they change, and an Import
 * button. */
#pragma once

#include "app/session/session.h"
#include "exchange/import.h"

/* Presents the dialog and takes ownership of `import`. For pasted text, it offers no encoding
 * option. */
void bn_import_dialog_present(BnSession *session, BnImport *import);
