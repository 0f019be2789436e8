/* Reads a player's post as orders, offline and deterministically. The reader executes nothing, so
 * it checks wording, names and authority, but not the rules of the commands.
 *
 * Names resolve only against what the posting realm may know. Every status, message and canonical
 * text is therefore safe to send to that realm. Invocation texts are for the GM only. */
#pragma once

#include "commands/invocation.h"

constexpr gsize BN_MAX_POST_BYTES = 1 << 20;
constexpr guint BN_MAX_POST_ITEMS = 2000;

typedef enum : int {
    BN_POST_ITEM_OK,       /* exactly one reading */
    BN_POST_ITEM_DOUBTFUL, /* zero or more candidate readings, the most probable first */
    BN_POST_ITEM_REFUSED,  /* no reading; the message names the cause */
    BN_POST_ITEM_PROSE,    /* no reading */
} BnPostItemStatus;

typedef struct {
    char *order;      /* canonical order text, which reads back as the same order */
    char *invocation; /* commands/invocation-text.h; execute it through bn_order_resolve() */
} BnOrderReading;

/* One order or piece of prose. A sentence that holds several orders yields several items. */
typedef struct {
    guint line;       /* 1-based */
    gsize start, end; /* the half-open byte range in the post */
    BnPostItemStatus status;
    char *message;       /* translated; "" if there is none */
    GPtrArray *readings; /* BnOrderReading */
} BnPostItem;

/* The vocabulary, and the names that one realm knows. Valid until `campaign` next changes. */
typedef struct BnOrderReader BnOrderReader;

/* Creates a reader for the existing `realm` of the GM's `campaign`. */
BnOrderReader *bn_order_reader_new(BnCampaign *campaign, BnId realm);
void bn_order_reader_free(BnOrderReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnOrderReader, bn_order_reader_free)

/* Fails if the `length` bytes of `text` are blank, not UTF-8 text, or more than BN_MAX_POST_BYTES.
 */
[[nodiscard]] bool bn_post_validate(const char *text, gsize length, GError **error);

/* Returns a new array of the BnPostItems of `text`, in text order, which owns its items. Returns
 * nullptr if bn_post_validate() fails, or if there are more than BN_MAX_POST_ITEMS. */
[[nodiscard]] GPtrArray *bn_order_reader_parse_post(BnOrderReader *reader, const char *text,
                                                    gsize length, GError **error);

/* Returns the name of the GM's record `id` as canonical order text writes it, or "?" if the realm
 * does not know that record. The caller frees it. */
char *bn_order_reader_format_name(BnOrderReader *reader, const BnKind *kind, BnId id);

/* Returns the canonical order text of `invocation`, which may have unresolved names. The caller
 * frees it. Arguments that only the GM may set are omitted. */
char *bn_order_reader_format_order(BnOrderReader *reader, const BnInvocation *invocation);

/* Returns the plain text that the realm can fill in and post. Unchanged, it reads as no order. The
 * caller frees it. */
char *bn_order_reader_format_template(BnOrderReader *reader);
/* The same for the existing `realm`, without the cost of indexing every name in `campaign`. */
char *bn_order_format_realm_template(BnCampaign *campaign, BnId realm);
