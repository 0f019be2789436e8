/* The form for a disease roll that the GM requests or has postponed. */
#pragma once

#include "app/session/session.h"

void bn_show_disease_dialog(BnSession *session);
void bn_show_owed_roll_dialog(BnSession *session, BnId owed_roll_id);
