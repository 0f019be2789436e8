/* The window's central stack of feature pages, each built when it is first shown. */
#pragma once

#include "app/session/feature.h"

/* Returns the BnPage pointers of all features, sorted by `order`. The array is never freed. */
const GPtrArray *bn_get_pages(void);

/* Adds the pages to `stack`, and switches between them when `session` requests it. */
void bn_pages_install(AdwViewStack *stack, BnSession *session);
/* Returns the visible page, or nullptr if `stack` has no pages. */
const BnPage *bn_pages_get_visible(AdwViewStack *stack);
/* Shows `number` on the tab of the page `name`, or nothing if it is 0. */
void bn_pages_set_badge_number(BnSession *session, const char *name, guint number);
