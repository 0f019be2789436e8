/* The number formats of an .xlsx workbook, which alone distinguish a date from a number. */
#pragma once

#include "exchange/workbooks/archive.h"

typedef enum : guint8 {
    BN_NUMBER_PLAIN,
    BN_NUMBER_DATE,
    BN_NUMBER_PERCENTAGE,
} BnNumberFormat;

typedef struct {
    bool epoch_1904;
    bool is_libreoffice;
} BnDateSystem;

/* Appends to `formats` the BnNumberFormat of each cell style in the part at `path`. */
[[nodiscard]] bool bn_xlsx_read_styles(BnArchive *archive, const char *path, GByteArray *formats,
                                       GError **error);
/* Sets `cell` to the number `value` in `format`. A date is written as YYYY-MM-DD. */
void bn_xlsx_format_value(GString *cell, double value, BnNumberFormat format,
                          BnDateSystem date_system);
