#include "base/job.h"

bool bn_job_report_progress(BnJob *job, double fraction, GError **error)
{
    if (!job)
        return true;
    g_atomic_int_set(&job->permille, (int)(CLAMP(fraction, 0, 1) * 1000));
    return !g_cancellable_set_error_if_cancelled(job->cancellable, error);
}

double bn_job_get_progress(const BnJob *job)
{
    return g_atomic_int_get(&job->permille) / 1000.0;
}
