/* The forms that split the selected army, lend its men or send them home. */
#pragma once

#include "app/session/session.h"

void bn_show_split_dialog(BnSession *session);
void bn_show_lend_dialog(BnSession *session);
void bn_show_dismiss_dialog(BnSession *session);
