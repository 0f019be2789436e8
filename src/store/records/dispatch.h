/* Letters and sent dispatches. */
#pragma once

#include "store/store.h"

/* A letter between two realms. `recipient` knows nothing of it before `arrival_day`. */
typedef struct {
    BnId id;
    BnId sender;
    BnId recipient;
    const char *text;
    gint64 sent_day;
    gint64 arrival_day;
} BnLetter;
BN_DECLARE_RECORD(BnLetter, letter)
#define BN_LETTER (&bn_letter_kind)

/* A singleton, which exists once the GM has changed it. */
typedef struct {
    BnId id;
    gboolean couriers; /* letters take a courier's travel time unless they have their own */
} BnLetterSettings;
BN_DECLARE_RECORD(BnLetterSettings, letter_settings)
#define BN_LETTER_SETTINGS (&bn_letter_settings_kind)

/* The formats that can be pasted come first. */
typedef enum : int {
    BN_DISPATCH_BBCODE,
    BN_DISPATCH_MARKDOWN,
    BN_DISPATCH_TEXT,
    BN_DISPATCH_HTML,
    BN_DISPATCH_PDF,
    BN_DISPATCH_FORMAT_COUNT,
} BnDispatchFormat;

/* Indexed by BnDispatchFormat. */
extern const BnChoice bn_dispatch_formats[];

/* Records that the dispatch of `date` was sent. The `last_` members are the highest ids that
 * existed then; the next dispatch reports the records after them. */
typedef struct {
    BnId id;
    BnId realm; /* 0 for the gazette */
    gint64 date;
    BnDispatchFormat format;
    gint64 last_entry;
    gint64 last_ledger_line;
    gint64 last_letter;
    gint64 last_turn; /* the number of the open turn */
    gint64 last_order;
} BnSentDispatch;
BN_DECLARE_RECORD(BnSentDispatch, sent_dispatch)
#define BN_SENT_DISPATCH (&bn_sent_dispatch_kind)

extern const BnKind *const bn_dispatch_kinds[];
