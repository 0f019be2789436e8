/* Opens the battles of the siege at the selected settlement or army. */
#pragma once

#include "app/session/session.h"

void bn_show_assault_dialog(BnSession *session);
void bn_show_sally_dialog(BnSession *session);
void bn_show_relief_dialog(BnSession *session);
