/* Renders a <battle-report>, <battle-reports> or <event-report> in the formats that users post.
 * Each is generated from the XML by a stylesheet, which has no file or network access. */
#pragma once

#include "rules/ruleset.h"

constexpr int BN_DISCORD_LIMIT = 2000;

typedef enum : int {
    BN_REPORT_XML,
    BN_REPORT_TEXT,
    BN_REPORT_MARKDOWN,
    BN_REPORT_BBCODE,
    BN_REPORT_HTML,
    BN_N_REPORT_FORMATS,
} BnReportFormat;

/* "xml", "text", "markdown", "bbcode", "html" */
extern const BnChoices bn_report_format_choices;

/* Parses `text` as a format's key or extension. The error message lists the formats. */
[[nodiscard]] bool bn_report_format_parse(const char *text, BnReportFormat *format, GError **error);
/* Returns the file extension of `format`: "xml", "txt", "md", "bbcode" or "html". */
const char *bn_report_format_get_extension(BnReportFormat format);

/* Renders the report `xml` in `format`. A stylesheet in bn_report_get_stylesheet_directory()
 * overrides the built-in one with the same name. The caller frees the result. */
[[nodiscard]] char *bn_report_render(const char *xml, BnReportFormat format, GError **error);
/* Returns the path of banneret/stylesheets in the user's data directory. The caller frees it. */
char *bn_report_get_stylesheet_directory(void);

/* Splits `markdown` into messages of at most `limit` characters, between paragraphs where possible,
 * otherwise between lines or words. Free the result with g_strfreev(). */
char **bn_report_split(const char *markdown, int limit);
