#pragma once

#include "app/session/session.h"

/* Runs the integrity check of the campaign on a worker thread, and displays the result. */
void bn_start_integrity_check(BnSession *session);
