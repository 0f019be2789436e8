/* A window with a realm's ledger lines, either for its treasury or for its armies' baggage trains.
 */
#pragma once

#include "app/session/session.h"

void bn_show_ledger(BnSession *session);
