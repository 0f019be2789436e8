#include "campaign/core/command.h"

#include "base/error.h"
#include "campaign/core/delta-log.h"
#include "campaign/core/dice-key.h"
#include "campaign/core/realm-list.h"

/* Declares the string `text`, formatted from the enclosing function's `format` and variadic
 * arguments. */
#define FORMAT_ARGUMENTS(text)                                                                     \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    g_autofree char *(text) = g_strdup_vprintf(format, arguments);                                 \
    va_end(arguments)

BnCommand *bn_command_begin(BnCampaign *campaign, const char *label, gint64 now, GError **error)
{
    g_autoptr(BnCommand) command = g_new0(BnCommand, 1);

    command->campaign = campaign;
    command->store = bn_campaign_get_store(campaign);
    command->now = now;
    command->log_messages = g_ptr_array_new_with_free_func(g_free);
    command->warnings = g_ptr_array_new_with_free_func(g_free);
    command->label = g_strdup(label);
    command->is_open = bn_store_begin(command->store, error);
    return command->is_open && bn_campaign_check_status(campaign, error) ? g_steal_pointer(&command)
                                                                         : nullptr;
}

void bn_command_reconcile_writes(BnCommand *command)
{
    const BnCampaignHooks *hooks = bn_campaign_get_hooks(command->campaign);
    guint first_unrecorded_write = command->reconciled_count;

    /* A pass may write records that need another pass. */
    while (command->reconciled_count < bn_store_get_write_count(command->store)) {
        guint first_write = command->reconciled_count;

        bn_command_mark_reconciled(command);
        hooks->restore_invariants(command, first_write);
    }
    bn_dice_keys_assign(command, first_unrecorded_write);
    hooks->store_audiences(command, first_unrecorded_write);
    bn_delta_log_record_writes(command, first_unrecorded_write);
    bn_command_mark_reconciled(command);
}

void bn_command_mark_reconciled(BnCommand *command)
{
    command->reconciled_count = bn_store_get_write_count(command->store);
}

bool bn_command_commit(BnCommand *command, GError **error)
{
    g_return_val_if_fail(command->is_open, false);

    bn_command_reconcile_writes(command);
    command->is_open = false;
    if (bn_campaign_check_status(command->campaign, error))
        return bn_store_commit(command->store, command->label, command->merge_key, error);
    bn_store_rollback(command->store);
    return false;
}

void bn_command_free(BnCommand *command)
{
    if (!command)
        return;
    if (command->is_open)
        bn_store_rollback(command->store);
    g_ptr_array_unref(command->log_messages);
    g_ptr_array_unref(command->warnings);
    g_free(command->label);
    g_free(command->merge_key);
    g_free(command);
}

void bn_command_set_label(BnCommand *command, const char *format, ...)
{
    FORMAT_ARGUMENTS(label);
    g_free(command->label);
    command->label = g_steal_pointer(&label);
}

const char *bn_command_get_label(const BnCommand *command)
{
    return command->label;
}

void bn_command_set_merge_key(BnCommand *command, const char *key)
{
    g_free(command->merge_key);
    command->merge_key = g_strdup(key);
}

bool bn_command_report_rule_violation(BnCommand *command, GError **error, const char *format, ...)
{
    FORMAT_ARGUMENTS(message);
    if (!command->override_note || !*command->override_note)
        return bn_set_error(error, BN_ERROR_REFUSED, "%s", message);
    bn_command_add_chronicle_entry(command, &(BnEntry){.topic = BN_TOPIC_OVERRIDE},
                                   _("The GM overrode a rule (%s): %s"), command->override_note,
                                   message);
    return true;
}

void bn_command_add_warning(BnCommand *command, const char *format, ...)
{
    FORMAT_ARGUMENTS(warning);
    g_ptr_array_add(command->warnings, g_steal_pointer(&warning));
}

BnId bn_command_add_chronicle_entry(BnCommand *command, const BnEntry *entry_template,
                                    const char *format, ...)
{
    FORMAT_ARGUMENTS(text);
    BnEntry entry = *entry_template;
    g_autofree char *realm_list = nullptr;

    if (entry_template->audience == BN_AUDIENCE_REALM && entry_template->other_realm &&
        !entry_template->known_to) {
        realm_list =
            bn_realm_list_from_ids((BnId[]){entry_template->realm, entry_template->other_realm}, 2);
        entry.known_to = realm_list;
    }
    entry.id = 0;
    entry.date = bn_campaign_get_current_day(command->campaign);
    entry.text = text;
    entry.battle = entry_template->battle ? entry_template->battle : command->battle;
    g_ptr_array_add(command->log_messages, g_strdup(text));
    return bn_entry_put(command->store, &entry);
}
