#include "cli/interrupt.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/signalfd.h>

struct BnInterruptGuard {
    sigset_t previous_mask;
    int signal_fd;
    GCancellable *cancellable;
    GThread *thread;
};

/* Never reads the signal, which therefore stays pending until the mask is restored. */
static gpointer wait_for_signal(gpointer data)
{
    BnInterruptGuard *guard = data;
    GPollFD descriptors[2] = {{.fd = guard->signal_fd, .events = G_IO_IN}};

    if (g_cancellable_make_pollfd(guard->cancellable, &descriptors[1])) {
        while (g_poll(descriptors, G_N_ELEMENTS(descriptors), -1) < 0 && errno == EINTR)
            continue;
        g_cancellable_release_fd(guard->cancellable);
        g_cancellable_cancel(guard->cancellable);
    }
    return nullptr;
}

BnInterruptGuard *bn_interrupt_guard_new(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    BnInterruptGuard *guard = g_new(BnInterruptGuard, 1);
    sigset_t mask;

    sigemptyset(&mask);
    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++) {
        struct sigaction action;
        if (sigaction(signals[i], nullptr, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&mask, signals[i]);
    }
    pthread_sigmask(SIG_BLOCK, &mask, &guard->previous_mask);
    guard->signal_fd = signalfd(-1, &mask, SFD_CLOEXEC);
    guard->cancellable = g_cancellable_new();
    guard->thread = g_thread_new("interrupt", wait_for_signal, guard);
    return guard;
}

GCancellable *bn_interrupt_guard_get_cancellable(BnInterruptGuard *guard)
{
    return guard->cancellable;
}

void bn_interrupt_guard_free(BnInterruptGuard *guard)
{
    g_cancellable_cancel(guard->cancellable);
    g_thread_join(guard->thread);
    g_object_unref(guard->cancellable);
    g_close(guard->signal_fd, nullptr);
    pthread_sigmask(SIG_SETMASK, &guard->previous_mask, nullptr);
    g_free(guard);
}
