/* Previews the orders of the open turn by phase, and applies them. */
#pragma once

#include "app/session/session.h"

void bn_show_apply_dialog(BnSession *session);
