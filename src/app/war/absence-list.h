/* The dialog that lists the selected realm's wounded and captives, and the form that releases
 * captive men. */
#pragma once

#include "app/session/session.h"

void bn_show_absences(BnSession *session);
