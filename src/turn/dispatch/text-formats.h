/* Renders a document as BBCode, Markdown or plain text. Each table becomes a list, because Discord
 * has no tables and forums differ in theirs. */
#pragma once

#include "store/records/dispatch.h"
#include "turn/dispatch/document.h"

/* Returns the messages that make up `document` in `format`, which must precede BN_DISPATCH_HTML.
 * Markdown is split into messages that fit Discord; the other formats have one message. */
GStrv bn_document_to_messages(const BnDocument *document, BnDispatchFormat format);
