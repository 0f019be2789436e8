/* The sections of a document that report what has happened since the last dispatch. */
#pragma once

#include "turn/dispatch/document.h"

/* Adds the result of each of the viewer's orders. */
void bn_document_add_answers(BnDocument *document);
/* Adds the letters in `range` that have reached the viewer. */
void bn_document_add_letters(BnDocument *document, const BnNewsRange *range);
/* Adds the chronicle entries of the document's view, the most important first. */
void bn_document_add_news(BnDocument *document, const BnNewsRange *range);
/* Adds the dice keys of the closed turns in `range`, and the hash of the open turn's key. */
void bn_document_add_dice_keys(BnDocument *document, BnCampaign *gm_campaign,
                               const BnNewsRange *range);
