/* The forms that muster the levy and hire troops for the selected realm or army. */
#pragma once

#include "app/session/session.h"

void bn_show_muster_dialog(BnSession *session);
void bn_show_hire_dialog(BnSession *session);
