/* Private to the XML layer: a digest of a report's <battle> and <ruleset>. It detects a changed
 * value there even if the change would not affect the result. It is not a cryptographic signature.
 */
#pragma once

#include "xml/reader.h"

constexpr int BN_REPORT_VERSION = 2;
constexpr int BN_LEGACY_REPORT_VERSION = 1; /* see BnRuleset.legacy_arithmetic */
constexpr int BN_EVENT_REPORT_VERSION = 1;
#define BN_REPORT_MAX_BYTES (4 * BN_XML_MAX_BYTES)

/* Returns the digest of the <battle> and <ruleset> children of `parent`, independent of whitespace
 * and attribute order. The caller frees it. */
char *bn_compute_report_fingerprint(const xmlNode *parent);
