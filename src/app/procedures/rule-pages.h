/* The Random Tables and Procedures pages of the House Rules window. */
#pragma once

#include "app/session/session.h"

GtkWidget *bn_random_tables_page_new(BnSession *session);
GtkWidget *bn_procedures_page_new(BnSession *session);
