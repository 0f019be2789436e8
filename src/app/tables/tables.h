/* The Realms and Armies pages, with one table for each kind of world record. */
#pragma once

#include "app/session/session.h"

/* Returns the name of the page that contains the table of `kind`, or nullptr if there is none. */
const char *bn_table_get_page_name(const BnKind *kind);
