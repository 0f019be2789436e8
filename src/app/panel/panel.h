/* Creates the side panel, which shows the summary, actions and fields of the selection. */
#pragma once

#include "app/session/session.h"

GtkWidget *bn_panel_new(BnSession *session);
/* Returns a new array of the features' BnSection pointers for `kind`, sorted by `order`. */
GPtrArray *bn_list_sections(const BnKind *kind);
