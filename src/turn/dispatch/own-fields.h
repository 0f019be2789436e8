/* The sections of a dispatch that list the GM's own fields. */
#pragma once

#include "turn/dispatch/document.h"

/* Adds the own values of the viewer's records and those that it knows of other realms, and the
 * ledger of each of its realm's resources from `start_day` on. */
void bn_document_add_own_fields(BnDocument *document, gint64 start_day);
