/* Reads OpenDocument spreadsheets (.ods). */
#pragma once

#include "exchange/workbooks/archive.h"
#include "exchange/workbooks/workbook.h"

bool bn_ods_detect(BnArchive *archive);
/* Adds each sheet of `archive` to `builder`. */
[[nodiscard]] bool bn_ods_read(BnArchive *archive, BnWorkbookBuilder *builder, GError **error);
