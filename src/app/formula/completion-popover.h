/* A list of completions below a formula's entry. The entry keeps the focus: Up and Down select a
 * completion, Tab inserts the selected or the first one, Enter the selected one, and Escape closes
 * the list. Ctrl+Space and the entry's icon open it. */
#pragma once

#include "rules/formula/formula.h"

#include <gtk/gtk.h>

#define BN_TYPE_COMPLETION_POPOVER (bn_completion_popover_get_type())
G_DECLARE_FINAL_TYPE(BnCompletionPopover, bn_completion_popover, BN, COMPLETION_POPOVER, GtkPopover)

typedef BnFormulaEnvironment (*BnEnvironmentFunc)(gpointer data);

/* Creates the list for `entry`. The caller parents it to an ancestor of `entry`. */
GtkWidget *bn_completion_popover_new(GtkEntry *entry, BnEnvironmentFunc get_environment,
                                     gpointer data);
