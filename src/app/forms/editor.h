/* A widget that edits all fields of one record, and saves each field as soon as its change is
 * committed. */
#pragma once

#include "app/session/session.h"

#define BN_TYPE_EDITOR (bn_editor_get_type())
G_DECLARE_FINAL_TYPE(BnEditor, bn_editor, BN, EDITOR, GtkBox)

BnEditor *bn_editor_new(BnSession *session, const BnKind *kind);

constexpr int BN_EDITOR_CELL_WIDTH = 130;
constexpr int BN_EDITOR_CELL_SPACING = 8;

/* Creates an editor of only the own fields of `kind`, as one row of a grid, without labels. `title`
 * identifies the record in the accessible names. */
BnEditor *bn_editor_new_row(BnSession *session, const BnKind *kind, const char *title);
/* Shows the current values of record `id`. Uncommitted input for a different record is committed
 * first; uncommitted input for the same record is preserved. */
void bn_editor_show_record(BnEditor *self, BnId id);
/* Inserts `widget` between the single-line fields and the notes. */
void bn_editor_insert_widget(BnEditor *self, GtkWidget *widget);
