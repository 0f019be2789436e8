/* A list of the records of a rule table, for a page of the House Rules window. It has a button that
 * adds a record, and each row opens or deletes its record. It is refilled after each change. */
#pragma once

#include "app/session/session.h"

#define BN_TYPE_RULE_LIST (bn_rule_list_get_type())
G_DECLARE_FINAL_TYPE(BnRuleList, bn_rule_list, BN, RULE_LIST, GtkBox)

/* The strings are untranslated. */
typedef struct {
    const BnKind *kind;
    const char *title, *description;
    const char *empty_text; /* shown while there are no rows */
    const char *add_label;  /* with a mnemonic */
    void (*fill)(BnRuleList *list, BnSession *session);
    void (*edit)(BnSession *session, BnId id); /* `id` is 0 for a new record */
} BnRuleListConfig;

/* `config` must outlive the list. */
GtkWidget *bn_rule_list_new(BnSession *session, const BnRuleListConfig *config);

/* These are called from `fill`, and take plain text. A `heading` of nullptr starts a group without
 * one, as does a row that precedes every group. */
void bn_rule_list_add_group(BnRuleList *self, const char *heading);
AdwActionRow *bn_rule_list_add_row(BnRuleList *self, BnId id, const char *title,
                                   const char *subtitle);
