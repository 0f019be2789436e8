/* A command is one transaction and one undo step, including its chronicle entries.
 *
 * Each GM operation is a function on an open BnCommand, so that operations compose:
 *
 *     g_autoptr(BnCommand) command = bn_command_begin(campaign, _("Muster"), now, error);
 *     return command && bn_muster_levy(command, realm, 500, error) && bn_command_commit(command,
 * error);
 *
 * Freeing an uncommitted command rolls it back, so a function that fails need not undo its writes.
 * A preview is a command that is run, reconciled, read and then freed. */
#pragma once

#include "campaign/core/campaign.h"

struct BnCommand {
    BnCampaign *campaign;
    BnStore *store;
    gint64 now;                /* Unix seconds; never read the real clock inside a command */
    const char *override_note; /* the GM's note for overriding rule violations, or nullptr; set by
                                  the caller */
    BnId battle;               /* if nonzero, stored in each log line that the command writes */
    GPtrArray *log_messages;   /* char *: the text of each chronicle entry added so far */
    GPtrArray *warnings;       /* char *: messages that the GM should confirm before the commit */
    /* private */
    char *label, *merge_key;
    guint reconciled_count;
    bool is_open;
};

/* Begins a command. `label` names the undo step, such as "Move Army of Wessex". Returns nullptr on
 * error. */
[[nodiscard]] BnCommand *bn_command_begin(BnCampaign *campaign, const char *label, gint64 now,
                                          GError **error);
/* Reconciles and commits `command`. Its `log_messages` and `warnings` remain readable afterwards.
 */
[[nodiscard]] bool bn_command_commit(BnCommand *command, GError **error);
void bn_command_free(BnCommand *command);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnCommand, bn_command_free)

static inline gint64 bn_command_get_current_day(BnCommand *command)
{
    return bn_campaign_get_current_day(command->campaign);
}

static inline const BnRuleset *bn_command_get_rules(BnCommand *command)
{
    return bn_campaign_get_rules(command->campaign);
}

void bn_command_set_label(BnCommand *command, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *bn_command_get_label(const BnCommand *command);
/* Consecutive commands with the same `key`, such as brush strokes, are merged into one undo step.
 */
void bn_command_set_merge_key(BnCommand *command, const char *key);

/* Restores the campaign invariants for the records that `command` has written (for example, breaks
 * a siege that has too few units), and repeats until a pass writes nothing. Called by
 * bn_command_commit(), and before the end of each day by a command that advances time. */
void bn_command_reconcile_writes(BnCommand *command);

/* Marks the writes so far as reconciled, for a command that copies already consistent records. */
void bn_command_mark_reconciled(BnCommand *command);

/* Reports a rule violation. Fails with BN_ERROR_REFUSED unless command->override_note is set, in
 * which case it chronicles the note and returns true. Usage: if (forbidden &&
 * !bn_command_report_rule_violation(…)) return false; */
[[nodiscard]] bool bn_command_report_rule_violation(BnCommand *command, GError **error,
                                                    const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Adds a warning about an allowed effect that the GM may not intend, such as an order that breaks a
 * siege. */
void bn_command_add_warning(BnCommand *command, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Adds a copy of `entry_template` to the chronicle, with today's date and the formatted text, and
 * returns its id. With BN_AUDIENCE_REALM and no `known_to`, the entry is visible to its `realm` and
 * `other_realm`. A public entry of a battle is restricted to the battle's audience when the command
 * is reconciled. */
BnId bn_command_add_chronicle_entry(BnCommand *command, const BnEntry *entry_template,
                                    const char *format, ...) G_GNUC_PRINTF(3, 4);
