/* The campaign's key-value metadata inside a battle (BnBattle.draft). A key is "TOPIC.ID.NAME",
 * such as "army.3.realm". Private to this directory. */
#pragma once

#include "rules/battle/battle.h"

/* Returns the value, or "" if the key is absent. */
const char *bn_metadata_get_text(const BnBattle *battle, const char *topic, gint64 id,
                                 const char *name);
/* Returns the value, or 0 if the key is absent or its value is not an integer from 0 to `max`. */
gint64 bn_metadata_get_number(const BnBattle *battle, const char *topic, gint64 id,
                              const char *name, gint64 max);
/* Setters. A value of nullptr, "" or 0 removes the key. */
void bn_metadata_set_text(BnBattle *battle, const char *topic, gint64 id, const char *name,
                          const char *text);
void bn_metadata_set_number(BnBattle *battle, const char *topic, gint64 id, const char *name,
                            gint64 number);
/* Removes all keys of `topic`. */
void bn_metadata_clear_topic(BnBattle *battle, const char *topic);

/* Like bn_metadata_get_number() and bn_metadata_set_number(), for an amount of money. */
gint64 bn_metadata_get_money(const BnBattle *battle, const char *topic, gint64 id,
                             const char *name);
void bn_metadata_set_money(BnBattle *battle, const char *topic, gint64 id, const char *name,
                           gint64 amount);
