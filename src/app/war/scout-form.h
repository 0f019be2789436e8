/* The form that scouts the selected army or settlement. */
#pragma once

#include "app/session/session.h"

void bn_show_scout_dialog(BnSession *session);
