/* The forms for the standing orders of the selected army, and for scouting the selected county. */
#pragma once

#include "app/session/session.h"

/* Shows the form of the "standing" command named `command`. */
void bn_show_standing_order_dialog(BnSession *session, const char *command);
/* Shows the form of `command`, which is "standing deploy", with a row for each leader. */
void bn_show_deployment_dialog(BnSession *session, const char *command);
/* Shows the form of `command`, which is "county scout". It does not preview the die. */
void bn_show_county_scouting_dialog(BnSession *session, const char *command);
