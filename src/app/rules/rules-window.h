/* The house-rules editor. It edits a copy of the ruleset, which Save stores as one undo step. */
#pragma once

#include "app/session/session.h"

#define BN_TYPE_RULES_WINDOW (bn_rules_window_get_type())
G_DECLARE_FINAL_TYPE(BnRulesWindow, bn_rules_window, BN, RULES_WINDOW, AdwWindow)

void bn_rules_window_present(BnSession *session);
/* Opens the window at the BnRulesPage named `page_name`, or at its first page if that is nullptr.
 */
void bn_rules_window_present_page(BnSession *session, const char *page_name);
