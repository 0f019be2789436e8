/* The form that starts a siege, reinforces one, or records one that is already in progress. */
#pragma once

#include "app/session/session.h"

void bn_show_besiege_dialog(BnSession *session);
