/* The rolls on random tables in the preview of an advance, each with an entry for a typed result.
 * Signal: "changed" (), after each keystroke. It hides itself while it has no rolls. */
#pragma once

#include "commands/invocation.h"

#include <adwaita.h>

#define BN_TYPE_TABLE_ROLL_LIST (bn_table_roll_list_get_type())
G_DECLARE_FINAL_TYPE(BnTableRollList, bn_table_roll_list, BN, TABLE_ROLL_LIST, GtkBox)

BnTableRollList *bn_table_roll_list_new(void);
/* Shows the first `max_count` of `rolls` (BnTableRoll), and adds a copy of the log message of each
 * to the set `shown_messages`. */
void bn_table_roll_list_update(BnTableRollList *self, BnCampaign *campaign, const GArray *rolls,
                               guint max_count, GHashTable *shown_messages);
/* Replaces the "table-roll" arguments of `invocation` with the typed results. Returns false if one
 * is invalid. */
[[nodiscard]] bool bn_table_roll_list_collect(BnTableRollList *self, BnInvocation *invocation);
