/* The form that takes or sacks the fallen settlement of the selected siege. */
#pragma once

#include "app/session/session.h"

void bn_show_capture_dialog(BnSession *session);
