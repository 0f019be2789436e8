/* The form that shares out the selected army's loot. */
#pragma once

#include "app/session/session.h"

void bn_show_share_loot_dialog(BnSession *session);
