/* The battle dialog, with the steps Forces, Roll and Result.
 *
 * Each page and panel updates itself from the model, for the combat system that the battle had when
 * the widget was created. The dialog keeps the model alive while they exist. */
#pragma once

#include "app/battle/model.h"

#define BN_TYPE_BATTLE_DIALOG (bn_battle_dialog_get_type())
G_DECLARE_FINAL_TYPE(BnBattleDialog, bn_battle_dialog, BN, BATTLE_DIALOG, AdwWindow)

/* Presents a dialog for `draft`, and takes ownership of it. If `session` is nullptr, this is a
 * quick battle and `draft` must have its own rules. */
BnBattleDialog *bn_battle_dialog_present(GtkWindow *parent, BnSession *session, BnDraft *draft);

/* Returns the dialog's model, or nullptr after disposal. For the modules that implement its
 * actions. */
BnBattleModel *bn_battle_dialog_get_model(BnBattleDialog *self);
/* Replaces the displayed draft with `draft`, and takes ownership of it. If `draft` is nullptr,
 * shows `error` instead. */
void bn_battle_dialog_show_draft(BnBattleDialog *self, BnDraft *draft, const GError *error);
/* Updates the buttons, message and title from the model. */
void bn_battle_dialog_update(BnBattleDialog *self);
/* Returns the stored report of an applied battle, or otherwise the report of the current result.
 * The caller frees it. */
[[nodiscard]] char *bn_battle_dialog_get_report_xml(BnBattleDialog *self, GError **error);

/* dialog-commands.c: actions that modify the campaign. */
void bn_battle_dialog_apply(BnBattleDialog *self);
void bn_battle_dialog_save_draft(BnBattleDialog *self);
void bn_battle_dialog_save_and_close(BnBattleDialog *self);
void bn_battle_dialog_discard_draft(BnBattleDialog *self);
void bn_battle_dialog_start_siege(BnBattleDialog *self);
void bn_battle_dialog_amend(BnBattleDialog *self);
void bn_battle_dialog_void(BnBattleDialog *self);

/* files.c: actions for battle files and reports. */
void bn_battle_dialog_open_file(BnBattleDialog *self);
void bn_battle_dialog_save_file(BnBattleDialog *self);
void bn_battle_dialog_export_report(BnBattleDialog *self);
void bn_battle_dialog_open_report_dialog(BnBattleDialog *self);
/* Creates a quick-battle draft from the battle file or report at `path`, or an empty draft if
 * `path` is nullptr. */
[[nodiscard]] BnDraft *bn_quick_draft_new(const char *path, GError **error);
/* Removes and returns the draft of the quick battle last closed over `parent`, or nullptr. The
 * caller frees it. */
BnDraft *bn_quick_draft_steal(GtkWindow *parent);
void bn_quick_draft_store(GtkWindow *parent, const BnDraft *draft);
/* Shows a save dialog for `xml`, with a default file name based on `title`. */
void bn_export_xml(GtkWindow *parent, const char *title, const char *xml);
