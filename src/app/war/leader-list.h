/* Assigns an existing or a new character to an army as its leader. */
#pragma once

#include "app/session/session.h"

void bn_show_leader_dialog(BnSession *session);
