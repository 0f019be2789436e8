/* Runs the invocations that the map's tools and menu build. */
#pragma once

#include "app/map/tool.h"

typedef struct {
    BnInvocation *invocation; /* ownership is transferred */
    BnTool *tool;             /* nullable; kept alive until `on_success` has been called */
    /* Optional; called after the commit, if the window is still open. `result` is that of the
     * invocation. */
    void (*on_success)(BnSession *session, BnTool *tool, BnId result);
    bool quiet;         /* suppresses the Undo toast */
    bool in_background; /* runs on a worker thread, with progress and Cancel */
} BnMapCommand;

/* Returns a new invocation of the command `name`. `subject` may be 0. */
BnInvocation *bn_map_create_invocation(const char *name, BnId subject);
void bn_map_run_command(BnSession *session, BnMapCommand command);
