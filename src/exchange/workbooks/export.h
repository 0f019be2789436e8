/* Exports every table as one .xlsx workbook, which bn_workbook_import() reads back. */
#pragma once

#include "base/job.h"
#include "campaign/core/campaign.h"

/* Returns the bytes of a workbook with one sheet for each of bn_get_csv_tables(), or nullptr on
 * error. `job` may be nullptr. */
[[nodiscard]] GBytes *bn_workbook_export(BnCampaign *campaign, BnJob *job, GError **error);
