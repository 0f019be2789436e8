/* The Fields page of the House Rules window. */
#pragma once

#include "app/session/session.h"

GtkWidget *bn_fields_page_new(BnSession *session);
