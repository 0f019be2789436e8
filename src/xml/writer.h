/* Writes indented UTF-8 XML that is identical in every locale. Any string may be passed: characters
 * that XML cannot represent (control characters, invalid UTF-8) are replaced with U+FFFD. */
#pragma once

#include <glib.h>
#include <libxml/tree.h>
#include <stdio.h>

typedef struct BnXmlWriter BnXmlWriter;

BnXmlWriter *bn_xml_writer_new(void);
/* Creates a writer that streams to `file`. The caller must check ferror() afterwards. */
BnXmlWriter *bn_xml_writer_new_for_file(FILE *file);
/* Closes all open elements, frees `writer` and returns the document, or nullptr for a file writer.
 * The caller frees it. */
char *bn_xml_writer_finish(BnXmlWriter *writer);

void bn_xml_open_element(BnXmlWriter *writer, const char *element);
void bn_xml_close_element(BnXmlWriter *writer);

/* These write an attribute of the element just opened. A nullptr string writes nothing. */
void bn_xml_put_string(BnXmlWriter *writer, const char *name, const char *value);
void bn_xml_put_integer(BnXmlWriter *writer, const char *name, gint64 value);
void bn_xml_put_money(BnXmlWriter *writer, const char *name, gint64 amount);
void bn_xml_put_boolean(BnXmlWriter *writer, const char *name, bool value);
/* These write nothing if `value` is 0 or false. */
void bn_xml_put_nonzero(BnXmlWriter *writer, const char *name, gint64 value);
void bn_xml_put_flag(BnXmlWriter *writer, const char *name, bool value);

/* Writes `text` as content of the open element. */
void bn_xml_put_content(BnXmlWriter *writer, const char *text);
/* Writes a copy of `element`, from another document, on separate lines. */
void bn_xml_put_element(BnXmlWriter *writer, xmlNode *element);
