/* Rendering has two passes: layout.xsl converts any report to a format-neutral <document>, and the
 * format's stylesheet converts that to the output. */
#include "xml/render.h"

#include "base/data.h"
#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "xml/fingerprint.h"
#include "xml/xslt-functions.h"

#include <libexslt/exslt.h>
#include <libxslt/security.h>
#include <libxslt/transform.h>
#include <libxslt/xsltutils.h>
#include <string.h>

constexpr int MAX_OPERATIONS = 100000000; /* stops a non-terminating stylesheet */
constexpr int MAX_ERROR_LENGTH = 600;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xsltStylesheet, xsltFreeStylesheet)

const BnChoices bn_report_format_choices = {
    (const char *const[]){"xml", "text", "markdown", "bbcode", "html", nullptr},
    (const char *const[]){N_("XML"), N_("Plain text"), N_("Markdown"), N_("BBCode"), N_("HTML"),
                          nullptr},
};

bool bn_report_format_parse(const char *text, BnReportFormat *format, GError **error)
{
    for (BnReportFormat candidate = 0; candidate < BN_N_REPORT_FORMATS; candidate++) {
        if (bn_matches_keyword(text, bn_report_format_choices.keys[candidate]) ||
            bn_matches_keyword(text, bn_report_format_get_extension(candidate))) {
            *format = candidate;
            return true;
        }
    }

    g_autofree char *list = g_strjoinv(", ", (char **)bn_report_format_choices.keys);
    return bn_set_error(error, BN_ERROR_INVALID, _("“%s” is not a report format; use one of %s"),
                        text, list);
}

const char *bn_report_format_get_extension(BnReportFormat format)
{
    static const char *const extensions[] = {"xml", "txt", "md", "bbcode", "html"};
    return extensions[format];
}

char *bn_report_get_stylesheet_directory(void)
{
    return g_build_filename(g_get_user_data_dir(), "banneret", "stylesheets", nullptr);
}

/* Thread-local, because libxslt has one error handler for all threads. */
static thread_local GString *error_messages;

static void append_error_message(void *context, const char *format, ...) G_GNUC_PRINTF(2, 3);
static void append_error_message(void *context, const char *format, ...)
{
    if (!error_messages || error_messages->len >= MAX_ERROR_LENGTH)
        return;

    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(error_messages, format, arguments);
    va_end(arguments);
}

static void *set_up_libxslt(void *unused)
{
    xsltSecurityPrefs *prefs = xsltNewSecurityPrefs();

    xsltInit();
    for (xsltSecurityOption option = XSLT_SECPREF_READ_FILE; option <= XSLT_SECPREF_WRITE_NETWORK;
         option++)
        xsltSetSecurityPrefs(prefs, option, xsltSecurityForbid);
    /* Only the default security preferences apply to xsl:import and xsl:include, which are loaded
     * during compilation. */
    xsltSetDefaultSecurityPrefs(prefs);
    xsltSetGenericErrorFunc(nullptr, append_error_message);
    exsltCommonRegister();
    exsltMathRegister();
    exsltStrRegister();
    return prefs;
}

static void set_stylesheet_error(const char *stylesheet, GError **error)
{
    g_autofree char *message =
        g_strstrip(g_strdelimit(g_utf8_make_valid(error_messages->str, -1), "\n", ' '));

    g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("The stylesheet %s failed: %s"), stylesheet,
                message);
}

/* Returns the user's stylesheet `name` if it exists, otherwise the built-in one. Sets `source` to
 * its path, for messages. */
static GBytes *find_stylesheet(const char *name, char **source, GError **error)
{
    g_autofree char *directory = bn_report_get_stylesheet_directory();
    g_autofree char *file_name = g_strconcat(name, ".xsl", nullptr);

    *source = g_build_filename(directory, file_name, nullptr);
    if (g_file_test(*source, G_FILE_TEST_IS_REGULAR)) {
        g_autoptr(GMappedFile) mapped = g_mapped_file_new(*source, false, error);
        return mapped ? g_mapped_file_get_bytes(mapped) : nullptr;
    }
    g_free(*source);
    *source = g_strconcat("stylesheets/", file_name, nullptr);
    return bn_data_load(*source);
}

static xsltStylesheet *load_stylesheet(const char *name, GError **error)
{
    g_autofree char *source = nullptr;
    g_autoptr(GBytes) bytes = find_stylesheet(name, &source, error);
    if (!bytes)
        return nullptr;

    g_autoptr(BnXml) xml =
        bn_xml_parse(g_bytes_get_data(bytes, nullptr), (gssize)g_bytes_get_size(bytes), source,
                     nullptr, BN_XML_MAX_BYTES, error);
    if (!xml)
        return nullptr;

    /* A compiled stylesheet owns its document. */
    xmlDoc *doc = xmlCopyDoc(bn_xml_get_root(xml)->doc, 1);
    doc->URL = xmlStrdup(BAD_CAST source);
    xsltStylesheet *stylesheet = xsltParseStylesheetDoc(doc);
    if (stylesheet && stylesheet->errors == 0)
        return stylesheet;
    if (stylesheet)
        xsltFreeStylesheet(stylesheet);
    else
        xmlFreeDoc(doc);
    set_stylesheet_error(source, error);
    return nullptr;
}

static xmlDoc *apply_stylesheet(xsltStylesheet *stylesheet, xmlDoc *input, BnXml *report,
                                GError **error)
{
    xsltTransformContext *context = xsltNewTransformContext(stylesheet, input);

    context->opLimit = MAX_OPERATIONS;
    bn_xslt_functions_attach(context, report);
    xmlDoc *output = xsltApplyStylesheetUser(stylesheet, input, nullptr, nullptr, nullptr, context);
    if (!output || context->state != XSLT_STATE_OK) {
        g_clear_pointer(&output, xmlFreeDoc);
        set_stylesheet_error((const char *)stylesheet->doc->URL, error);
    }
    bn_xslt_functions_detach(context);
    xsltFreeTransformContext(context);
    return output;
}

static char *render_document(BnXml *report, BnReportFormat format, GError **error)
{
    g_autoptr(xsltStylesheet) layout = load_stylesheet("layout", error);
    g_autoptr(xsltStylesheet) format_stylesheet =
        layout ? load_stylesheet(bn_report_format_choices.keys[format], error) : nullptr;
    g_autoptr(xmlDoc) document =
        format_stylesheet ? apply_stylesheet(layout, bn_xml_get_root(report)->doc, report, error)
                          : nullptr;
    g_autoptr(xmlDoc) output =
        document ? apply_stylesheet(format_stylesheet, document, report, error) : nullptr;
    xmlChar *bytes = nullptr;
    int length = 0;

    if (!output)
        return nullptr;
    xsltSaveResultToString(&bytes, &length, output, format_stylesheet);
    char *text = g_utf8_make_valid(bytes ? (const char *)bytes : "", length);
    xmlFree(bytes);
    return text;
}

char *bn_report_render(const char *xml, BnReportFormat format, GError **error)
{
    static const char *const roots[] = {"battle-report", "battle-reports", "event-report", nullptr};
    static GOnce once = G_ONCE_INIT;

    if (format == BN_REPORT_XML)
        return g_strdup(xml);

    g_autoptr(BnXml) report =
        bn_xml_parse(xml, -1, _("The report"), nullptr, BN_REPORT_MAX_BYTES, error);
    if (!report)
        return nullptr;
    if (!g_strv_contains(roots, (const char *)bn_xml_get_root(report)->name)) {
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("<%s> is not a report"),
                    bn_xml_get_root(report)->name);
        return nullptr;
    }

    g_once(&once, set_up_libxslt, nullptr);
    error_messages = g_string_new(nullptr);
    xmlSetGenericErrorFunc(nullptr, append_error_message);
    char *text = render_document(report, format, error);
    xmlSetGenericErrorFunc(nullptr, nullptr);
    g_string_free(g_steal_pointer(&error_messages), true);
    return text;
}
