/* The Sieges page: a card for each open siege, sorted by remaining months, followed by the ended
 * sieges. */
#pragma once

#include "app/session/session.h"

GtkWidget *bn_sieges_page_new(BnSession *session);
