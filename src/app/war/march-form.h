/* The form that orders a march of the selected army without using the map. */
#pragma once

#include "app/session/session.h"

void bn_show_march_dialog(BnSession *session);
