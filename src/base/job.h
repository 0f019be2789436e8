/* Progress and cancellation state of a long operation. Every BnJob parameter is nullable, except
 * that of bn_job_get_progress(). */
#pragma once

#include <gio/gio.h>

typedef struct {
    GCancellable *cancellable; /* nullable */
    int permille; /* progress; written by the worker and read by the UI, both atomically */
} BnJob;

/* Sets the progress of `job` to `fraction` (0 to 1). Fails with G_IO_ERROR_CANCELLED if `job` has
 * been cancelled. */
[[nodiscard]] bool bn_job_report_progress(BnJob *job, double fraction, GError **error);

double bn_job_get_progress(const BnJob *job);
