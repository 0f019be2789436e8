/* Refreshes a widget after session changes, deferring the refresh while the widget is unmapped. */
#pragma once

#include "app/session/session.h"

/* Calls `refresh(data)` when `widget` is first mapped and after each change to one of `kinds`:
 * immediately if `widget` is mapped, otherwise when it is next mapped. `kinds` is
 * nullptr-terminated and is copied; nullptr means all kinds. */
void bn_subscribe_to_changes(gpointer widget, BnSession *session, const BnKind *const *kinds,
                             void (*refresh)(gpointer data), gpointer data);
/* Like bn_subscribe_to_changes() for all kinds, and also calls `refresh` when the selection
 * changes. */
void bn_subscribe_to_selection(gpointer widget, BnSession *session, void (*refresh)(gpointer data),
                               gpointer data);

#define BN_KINDS(...) ((const BnKind *const[]){__VA_ARGS__, nullptr})
