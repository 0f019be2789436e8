/* Reads Office Open XML workbooks (.xlsx, .xlsm). */
#pragma once

#include "exchange/workbooks/archive.h"
#include "exchange/workbooks/workbook.h"

bool bn_xlsx_detect(BnArchive *archive);
/* Adds each worksheet of `archive` to `builder`. */
[[nodiscard]] bool bn_xlsx_read(BnArchive *archive, BnWorkbookBuilder *builder, GError **error);
