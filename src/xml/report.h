/* Battle reports; see data/schemas/battle-report.xsd. A report contains its forces, dice and rules,
 * but never a seed. In each function, `length` may be -1, and `source` is the file name for
 * messages. */
#pragma once

#include "rules/battle/result.h"
#include "xml/reader.h"

/* Returns the report of `result`, with only the inputs that it used; see rules/battle/disclosure.h.
 * The caller frees it. */
char *bn_report_write(const BnResult *result);
/* Returns the report of `result` with all of result->battle, for comparison with the report that it
 * was read from. The caller frees it. */
char *bn_report_write_verbatim(const BnResult *result);
/* Returns the stored report `text` with only the inputs that its result used. Only a version 1
 * report is changed; it keeps its version, values and correction. The caller frees the result. */
[[nodiscard]] char *bn_report_redact(const char *text, GError **error);

/* Resolves the report's battle again from its own forces, dice and rules, in order to reopen it. To
 * amend it, modify a copy of result->battle and resolve that under result->rules. */
[[nodiscard]] BnResult *bn_report_read(const char *text, gssize length, const char *source,
                                       GError **error);
[[nodiscard]] BnResult *bn_report_read_element(BnXml *xml, const xmlNode *report, GError **error);

/* Fails, with the line and both values in the message, if anything in the report differs from the
 * result of its own forces, dice, rules and recorded overrides. Also accepts a <battle-reports>
 * file. */
[[nodiscard]] bool bn_report_verify(const char *text, gssize length, const char *source,
                                    GError **error);

typedef enum : int {
    BN_CORRECTION_AMENDMENT, /* this report replaces an earlier one */
    BN_CORRECTION_AMENDED,
    BN_CORRECTION_VOIDED,
} BnCorrection;

/* Returns a copy of the report `text` with `correction` and `note` (nullable) added. The caller
 * frees it. */
[[nodiscard]] char *bn_report_add_correction(const char *text, BnCorrection correction,
                                             const char *note, GError **error);

/* Combines the null-terminated `reports` into one <battle-reports> document. The caller frees it.
 */
[[nodiscard]] char *bn_report_create_bundle(const char *const *reports, GError **error);
