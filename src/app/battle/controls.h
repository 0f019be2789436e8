/* Controls that write directly to the dialog's battle and notify its model. A control bound to a
 * list element must be removed from the window when the model's structure changes. In a past battle
 * they are read-only. */
#pragma once

#include "app/battle/model.h"

/* Identifies the side that a control belongs to. The control's accessible name is prefixed with
 * `role`, unless that is BN_NOBODY. */
typedef struct {
    BnBattleModel *model;
    BnRole role;
} BnSideRef;

static inline BnBattleSide *bn_side_ref_get_side(BnSideRef side_ref)
{
    return &side_ref.model->battle->sides[side_ref.role];
}

/* Returns `name` prefixed with the role, such as "Attacker: morale". The caller frees it. */
char *bn_side_ref_format_name(BnSideRef side_ref, const char *name);

/* Number fields. Empty text stores 0 in the first, and `empty_value` in the second. */
GtkWidget *bn_bound_number_new(BnSideRef side_ref, const char *name, gint64 *value, gint64 max);
GtkWidget *bn_bound_int_new(BnSideRef side_ref, const char *name, int *value, int min, int max,
                            int empty_value);
GtkWidget *bn_bound_entry_new(BnSideRef side_ref, const char *name, char **text);
GtkWidget *bn_bound_check_button_new(BnSideRef side_ref, const char *label, gboolean *flag);
GtkWidget *bn_bound_toggle_button_new(BnSideRef side_ref, const char *icon, const char *name,
                                      gboolean *flag);
/* Creates a drop-down of the three sections, plus `none_label` for BN_NO_SECTION. */
GtkWidget *bn_bound_section_drop_down_new(BnSideRef side_ref, const char *name,
                                          BnSectionIndex *section_index, const char *none_label);
GtkWidget *bn_bound_assignment_drop_down_new(BnSideRef side_ref, const char *name,
                                             BnAssignment *assignment);
/* Creates a drop-down of the ruleset's keys in `vocabulary`. If `none_label` is non-null, it is an
 * additional option that stores nullptr. */
GtkWidget *bn_bound_key_drop_down_new(BnSideRef side_ref, const char *name, char **key,
                                      BnVocabulary vocabulary, const char *none_label);

/* Called with the control's `item` after the user changes the control, and before the model is
 * notified. */
typedef void (*BnSideRefFunc)(BnSideRef side_ref, gpointer item);
void bn_bound_control_set_callback(GtkWidget *control, BnSideRefFunc callback, gpointer item);

/* Creates a flat button that calls `callback`, then notifies the model of a structural change. It
 * shows `name` if `icon` is nullptr, and is hidden in a past battle. */
GtkWidget *bn_side_button_new(BnSideRef side_ref, const char *icon, const char *name,
                              BnSideRefFunc callback, gpointer item);

/* Creates a horizontal box of the nullptr-terminated widgets, in which `first` expands. */
GtkWidget *bn_row_new(GtkWidget *first, ...) G_GNUC_NULL_TERMINATED;
/* Creates a right-aligned numeric label that is never ellipsized. */
GtkWidget *bn_numeric_label_new(const char *text, const char *css_class);

/* Calls bn_paragraph_new(), and frees `text`. */
GtkWidget *bn_paragraph_new_take(char *text, const char *css_class);
