/* Letters between realms. */
#pragma once

#include "campaign/core/command.h"
#include "store/records/dispatch.h"

constexpr gint64 BN_MAX_LETTER_DAYS = 3660;
constexpr glong BN_MAX_LETTER_LENGTH = 20000; /* in characters */

/* Returns true if letters take a courier's travel time by default. */
bool bn_letters_use_couriers(BnStore *store);

/* Sets `*days` to the time that a mounted courier needs from the seat of `sender_id` to that of
 * `recipient_id`, by land or sea. Fails if a realm has no location, or if there is no route. */
[[nodiscard]] bool bn_letter_compute_courier_days(BnCampaign *campaign, BnId sender_id,
                                                  BnId recipient_id, gint64 *days, GError **error);

/* Sends a letter that arrives after `days` days. Returns its id, or 0 with `error` set. */
[[nodiscard]] BnId bn_letter_send(BnCommand *command, BnId sender_id, BnId recipient_id,
                                  const char *text, gint64 days, GError **error);
