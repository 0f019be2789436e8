/* The banners and names on the map of the player's page, with what a tap on each one shows. */
#pragma once

#include "turn/dispatch/document.h"

/* Appends the elements that data/page/page.js reads. Everything in them comes from
 * `document->view`, apart from the geometry and the wording of orders. `document->scene` must not
 * be nullptr. */
void bn_page_append_markers(GString *html, const BnDocument *document);
