#include "app/map/map-command.h"

#include "commands/registry.h"

typedef struct {
    BnMapCommand command;
    BnMapPage *page; /* a reference that keeps `command.tool` alive, or nullptr */
    BnJob job;
} PendingCommand;

BnInvocation *bn_map_create_invocation(const char *name, BnId subject)
{
    return bn_invocation_new(bn_command_spec_find(name), subject);
}

static bool on_command_done(BnSession *session, const GError *error, gpointer data)
{
    const BnMapCommand *command = &((PendingCommand *)data)->command;

    if (!error && command->on_success && bn_session_get_window(session))
        command->on_success(session, command->tool, command->invocation->result);
    return false;
}

static void free_pending_command(gpointer data)
{
    g_autofree PendingCommand *pending = data;

    bn_invocation_free(pending->command.invocation);
    g_clear_object(&pending->page);
}

void bn_map_run_command(BnSession *session, BnMapCommand command)
{
    PendingCommand *pending = g_new(PendingCommand, 1);

    *pending = (PendingCommand){command,
                                .page = command.tool ? g_object_ref(command.tool->page) : nullptr};
    command.invocation->job = command.in_background ? &pending->job : nullptr;
    bn_session_run_background_command(session,
                                      &(BnCommandRequest){.invocation = command.invocation,
                                                          .data = pending,
                                                          .free_data = free_pending_command,
                                                          .done = on_command_done,
                                                          .quiet = command.quiet},
                                      command.invocation->job);
}
