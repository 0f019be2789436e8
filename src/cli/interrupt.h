/* Turns SIGINT, SIGTERM and SIGHUP into a cancellation, so that a command can remove its temporary
 * files before the process ends. */
#pragma once

#include <gio/gio.h>

typedef struct BnInterruptGuard BnInterruptGuard;

/* Blocks the signals and starts a thread that waits for them. Call it before starting any other
 * thread, because threads inherit the signal mask. */
BnInterruptGuard *bn_interrupt_guard_new(void);
/* Returns a cancellable that is cancelled when a signal arrives. `guard` owns it. */
GCancellable *bn_interrupt_guard_get_cancellable(BnInterruptGuard *guard);
/* Frees `guard` and restores the signal mask. If a signal has arrived, it then terminates the
 * process. */
void bn_interrupt_guard_free(BnInterruptGuard *guard);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnInterruptGuard, bn_interrupt_guard_free)
