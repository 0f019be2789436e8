#include "xml/writer.h"

#include "base/money.h"
#include "base/text.h"

#include <libxml/chvalid.h>
#include <libxml/xmlwriter.h>

struct BnXmlWriter {
    GString *text;
    xmlTextWriter *out;
};

static int write_to_string(void *text, const char *bytes, int length)
{
    g_string_append_len(text, bytes, length);
    return length;
}

static int write_to_file(void *file, const char *bytes, int length)
{
    fwrite(bytes, 1, length, file);
    return length;
}

static BnXmlWriter *create_writer(xmlOutputWriteCallback write, void *target, GString *text)
{
    BnXmlWriter *writer = g_new(BnXmlWriter, 1);

    xmlInitParser();
    writer->text = text;
    writer->out = xmlNewTextWriter(xmlOutputBufferCreateIO(write, nullptr, target, nullptr));
    xmlTextWriterSetIndent(writer->out, 1);
    xmlTextWriterSetIndentString(writer->out, BAD_CAST "  ");
    xmlTextWriterStartDocument(writer->out, nullptr, "UTF-8", nullptr);
    return writer;
}

BnXmlWriter *bn_xml_writer_new(void)
{
    GString *text = g_string_new(nullptr);
    return create_writer(write_to_string, text, text);
}

BnXmlWriter *bn_xml_writer_new_for_file(FILE *file)
{
    return create_writer(write_to_file, file, nullptr);
}

char *bn_xml_writer_finish(BnXmlWriter *writer)
{
    GString *text = writer->text;

    xmlTextWriterEndDocument(writer->out);
    xmlFreeTextWriter(writer->out);
    g_free(writer);
    return text ? g_string_free(text, false) : nullptr;
}

void bn_xml_open_element(BnXmlWriter *writer, const char *element)
{
    xmlTextWriterStartElement(writer->out, BAD_CAST element);
}

void bn_xml_close_element(BnXmlWriter *writer)
{
    xmlTextWriterEndElement(writer->out);
}

/* Returns a copy of `text` with invalid characters replaced, or nullptr if `text` is printable
 * ASCII and needs no change. */
static char *sanitize_text(const char *text)
{
    const char *ascii_end = text;

    while (g_ascii_isprint(*ascii_end))
        ascii_end++;
    if (!*ascii_end)
        return nullptr;

    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *sanitized = g_string_new(nullptr);
    for (const char *cursor = valid; *cursor; cursor = g_utf8_next_char(cursor)) {
        gunichar character = g_utf8_get_char(cursor);
        g_string_append_unichar(sanitized, xmlIsCharQ(character) ? character : 0xFFFD);
    }
    return g_string_free(sanitized, false);
}

void bn_xml_put_string(BnXmlWriter *writer, const char *name, const char *value)
{
    if (!value)
        return;

    g_autofree char *sanitized = sanitize_text(value);
    xmlTextWriterWriteAttribute(writer->out, BAD_CAST name,
                                BAD_CAST(sanitized ? sanitized : value));
}

void bn_xml_put_integer(BnXmlWriter *writer, const char *name, gint64 value)
{
    bn_xml_put_string(writer, name, bn_format_plain(value).text);
}

void bn_xml_put_boolean(BnXmlWriter *writer, const char *name, bool value)
{
    bn_xml_put_string(writer, name, value ? "true" : "false");
}

void bn_xml_put_nonzero(BnXmlWriter *writer, const char *name, gint64 value)
{
    if (value)
        bn_xml_put_integer(writer, name, value);
}

void bn_xml_put_money(BnXmlWriter *writer, const char *name, gint64 amount)
{
    bn_xml_put_string(writer, name, bn_money_format_plain(amount).text);
}

void bn_xml_put_flag(BnXmlWriter *writer, const char *name, bool value)
{
    if (value)
        bn_xml_put_boolean(writer, name, true);
}

void bn_xml_put_content(BnXmlWriter *writer, const char *text)
{
    g_autofree char *sanitized = sanitize_text(text);
    xmlTextWriterWriteString(writer->out, BAD_CAST(sanitized ? sanitized : text));
}

void bn_xml_put_element(BnXmlWriter *writer, xmlNode *element)
{
    xmlBuffer *copy = xmlBufferCreate();

    xmlBufferCCat(copy, "\n");
    xmlNodeDump(copy, element->doc, element, 0, 0);
    xmlBufferCCat(copy, "\n");
    xmlTextWriterWriteRaw(writer->out, xmlBufferContent(copy));
    xmlBufferFree(copy);
}
