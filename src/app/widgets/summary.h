/* Widget constructors that give the side panel's sections a uniform style. All text arguments are
 * plain text, not markup. */
#pragma once

#include "store/store.h"

#include <adwaita.h>

/* Creates a vertical box with a small `heading` (nullable). */
GtkWidget *bn_summary_new(const char *heading);
/* Appends `heading` with a + button that activates `action` and has the accessible name `name`. The
 * button is hidden while `action` is disabled. */
void bn_summary_add_heading(GtkWidget *summary, const char *heading, const char *action,
                            const char *name);
/* Creates a GtkBox with `label` at the start and `value` (nullable) at the end. */
GtkWidget *bn_summary_line_new(const char *label, const char *value);
/* Appends a line with `label` at the start and `value` at the end. Returns the line, a GtkBox to
 * which the caller may append a small button. */
GtkWidget *bn_summary_add_line(GtkWidget *summary, const char *label, const char *value);
/* Appends a wrapping label with `text`, and returns the label. */
GtkWidget *bn_summary_add_text(GtkWidget *summary, const char *text);
/* Appends text such as "and 3 more" if `omitted_count` is greater than 0. */
void bn_summary_add_omitted_count(GtkWidget *summary, gint64 omitted_count);

/* Creates a start-aligned, ellipsizing label. `css_class` is nullable. */
GtkWidget *bn_label_new(const char *text, const char *css_class);
/* Creates a start-aligned, wrapping label. `css_class` is nullable. */
GtkWidget *bn_paragraph_new(const char *text, const char *css_class);
void bn_box_clear(GtkBox *box);

/* Returns the colour of record `id` if it is a realm, otherwise that of its realm, or nullptr if it
 * has no realm. `store` owns the string. */
const char *bn_record_get_colour(BnStore *store, const BnKind *kind, BnId id);
/* Returns text that distinguishes record `id` from records with the same name: the name of its
 * county, or otherwise of its realm. The caller frees it. */
char *bn_record_get_qualifier(BnStore *store, const BnKind *kind, BnId id);
