/* Parses untrusted XML: no DTD, entities or network access, and with limits on size and nesting.
 * The first error is stored with its file and line, and later calls return their fallbacks, so
 * callers can read a whole element unchecked and call bn_xml_check_error() at the end. */
#pragma once

#include "base/money.h"

#include <glib.h>
#include <libxml/tree.h>

constexpr int BN_XML_MAX_DEPTH = 32;
constexpr gsize BN_XML_MAX_BYTES = (gsize)16 * 1024 * 1024; /* for rulesets, battles and reports */

typedef struct BnXml BnXml;

/* Parses `text`. `length` may be -1 for a NUL-terminated string. `source` is the file name for
 * messages. `root` is the expected name of the root element, or nullptr for any. */
[[nodiscard]] BnXml *bn_xml_parse(const char *text, gssize length, const char *source,
                                  const char *root, gsize max_bytes, GError **error);
void bn_xml_free(BnXml *xml);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnXml, bn_xml_free)

/* bn_xml_parse_stream() parses a large document in little memory: it calls `visit` for each
 * complete child of the root, then frees that child. Parsing stops if `visit` returns false or an
 * error occurs. The result is then false; `error` is set only for an error. */
typedef bool (*BnXmlVisitFunc)(BnXml *xml, const xmlNode *element, gpointer data);
[[nodiscard]] bool bn_xml_parse_stream(const char *text, gssize length, const char *source,
                                       const char *root, gsize max_bytes, BnXmlVisitFunc visit,
                                       gpointer data, GError **error);

xmlNode *bn_xml_get_root(BnXml *xml);
const char *bn_xml_get_source(const BnXml *xml);
bool bn_xml_is_ok(const BnXml *xml);
/* Returns false and sets `error` to the first stored error, if there is one. */
[[nodiscard]] bool bn_xml_check_error(BnXml *xml, GError **error);
int bn_xml_get_line(const xmlNode *node);
/* Stores "SOURCE, line N: message" as a BN_ERROR_INVALID error, unless an error is already stored.
 */
void bn_xml_set_error(BnXml *xml, const xmlNode *node, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* These iterate over the child elements called `name`, or over all child elements if `name` is
 * nullptr. */
xmlNode *bn_xml_find_first_child(const xmlNode *parent, const char *name);
xmlNode *bn_xml_find_next_sibling(const xmlNode *node, const char *name);
/* Returns the element after `node` in document order, or nullptr after the last one in
 * `subtree_root`. */
xmlNode *bn_xml_get_following_element(const xmlNode *node, const xmlNode *subtree_root);
bool bn_xml_is_element(const xmlNode *node, const char *name);

/* Stores an error if `node` has an attribute or child element that is not in the space-separated
 * lists `attributes` and `children`. Text is an error too, unless `children` contains "#text". A
 * nullptr list allows anything. */
void bn_xml_check_allowed_content(BnXml *xml, const xmlNode *node, const char *attributes,
                                  const char *children);
/* Stores an error if `node` lacks one of the space-separated `attributes`. */
void bn_xml_require_attributes(BnXml *xml, const xmlNode *node, const char *attributes);

/* Returns the value of the attribute `name`, which the document owns, or nullptr if it is missing.
 */
const char *bn_xml_get_string(const xmlNode *node, const char *name);
/* Returns a copy of bn_xml_get_string(), which the caller frees. */
char *bn_xml_dup_string(const xmlNode *node, const char *name);
/* These return `fallback` if the attribute `name` is missing, and store an error if it is invalid.
 */
gint64 bn_xml_get_integer(BnXml *xml, const xmlNode *node, const char *name, gint64 min, gint64 max,
                          gint64 fallback);
gint64 bn_xml_get_number(BnXml *xml, const xmlNode *node, const char *name,
                         const BnNumberFormat *format, gint64 min, gint64 max, gint64 fallback);
bool bn_xml_get_boolean(BnXml *xml, const xmlNode *node, const char *name, bool fallback);
/* Returns the index of the attribute's value in the null-terminated `keys`, ignoring case. */
int bn_xml_get_choice(BnXml *xml, const xmlNode *node, const char *name, const char *const *keys,
                      int fallback);
/* Returns the text content of `node`. The caller frees it. */
char *bn_xml_get_content(const xmlNode *node);
