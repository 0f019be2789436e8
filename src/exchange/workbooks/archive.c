#include "exchange/workbooks/archive.h"

#include "base/error.h"
#include "base/i18n.h"

#include <libxml/parser.h>
#include <string.h>
#include <zip.h>

static constexpr guint MAX_ELEMENT_DEPTH = 100;
/* libxml2 passes five pointers for each attribute. */
constexpr int ATTRIBUTE_NAME = 0;
constexpr int ATTRIBUTE_VALUE = 3;
constexpr int ATTRIBUTE_VALUE_END = 4;
constexpr int ATTRIBUTE_STRIDE = 5;

struct BnArchive {
    zip_t *zip;
    BnJob *job;
    guint64 unpacked_bytes;
};

struct BnAttributes {
    const xmlChar **fields;
    int count;
    GStringChunk *values; /* NUL-terminated copies of the requested values */
    gsize value_bytes;
};

typedef struct {
    BnArchive *archive;
    const char *path;
    zip_file_t *file;
    guint64 size, offset;
    xmlParserCtxt *context;
    const BnPartHandler *handler;
    void *state;
    BnAttributes attributes;
    guint depth;
    GError *error;
} PartParser;

BnArchive *bn_archive_open(GBytes *bytes, BnJob *job, GError **error)
{
    gsize size;
    const void *data = g_bytes_get_data(bytes, &size);
    zip_error_t cause;

    zip_error_init(&cause);
    zip_source_t *source = zip_source_buffer_create(data, size, 0, &cause);
    zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY, &cause) : nullptr;
    if (!zip) {
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID,
                    _("The workbook is damaged or incomplete (%s). Save it again, or save its "
                      "sheets as CSV"),
                    zip_error_strerror(&cause));
        zip_source_free(source);
    }
    zip_error_fini(&cause);
    return zip ? g_memdup2(&(BnArchive){.zip = zip, .job = job}, sizeof(BnArchive)) : nullptr;
}

void bn_archive_free(BnArchive *archive)
{
    zip_discard(archive->zip);
    g_free(archive);
}

/* Returns the index of the entry `path`, or -1. Some Windows programs write backslashes in entry
 * names. */
static zip_int64_t find_part(BnArchive *archive, const char *path)
{
    g_autofree char *windows_path = g_strdelimit(g_strdup(path), "/", '\\');
    zip_int64_t index = zip_name_locate(archive->zip, path, ZIP_FL_NOCASE);

    return index >= 0 ? index : zip_name_locate(archive->zip, windows_path, ZIP_FL_NOCASE);
}

bool bn_archive_has_part(BnArchive *archive, const char *path)
{
    return find_part(archive, path) >= 0;
}

const char *bn_attributes_get_text(BnAttributes *attributes, const char *name)
{
    for (gsize i = 0; i < (gsize)attributes->count; i++) {
        const char **fields = (const char **)attributes->fields + i * ATTRIBUTE_STRIDE;
        if (strcmp(fields[ATTRIBUTE_NAME], name) != 0)
            continue;
        gssize length = fields[ATTRIBUTE_VALUE_END] - fields[ATTRIBUTE_VALUE];
        attributes->value_bytes += (gsize)length + 1;
        return g_string_chunk_insert_len(attributes->values, fields[ATTRIBUTE_VALUE], length);
    }
    return "";
}

guint bn_attributes_get_count(BnAttributes *attributes, const char *name, guint fallback)
{
    const char *text = bn_attributes_get_text(attributes, name);
    guint64 count;

    return *text && g_ascii_string_to_unsigned(text, 10, 0, G_MAXINT, &count, nullptr)
               ? (guint)count
               : fallback;
}

bool bn_attributes_get_flag(BnAttributes *attributes, const char *name)
{
    const char *text = bn_attributes_get_text(attributes, name);
    return g_str_equal(text, "true") || g_str_equal(text, "1");
}

static void set_corruption_error(PartParser *parser, const char *cause)
{
    g_autofree char *valid_cause = g_utf8_make_valid(cause ? cause : "", -1);

    if (!parser->error)
        g_set_error(&parser->error, BN_ERROR, BN_ERROR_INVALID,
                    _("The workbook’s part “%s” cannot be read: %s"), parser->path,
                    g_strstrip(valid_cause));
}

static void on_start_element(void *data, const xmlChar *name, const xmlChar *, const xmlChar *, int,
                             const xmlChar **, int attribute_count, int, const xmlChar **fields)
{
    constexpr gsize MAX_RETAINED_BYTES = 65536;
    PartParser *parser = data;

    if (++parser->depth > MAX_ELEMENT_DEPTH)
        set_corruption_error(parser, _("Its elements are nested too deeply"));
    if (parser->error) {
        xmlStopParser(parser->context);
        return;
    }
    if (parser->attributes.value_bytes > MAX_RETAINED_BYTES) {
        g_string_chunk_clear(parser->attributes.values);
        parser->attributes.value_bytes = 0;
    }
    parser->attributes.fields = fields;
    parser->attributes.count = attribute_count;
    parser->handler->start_element(parser->state, (const char *)name, &parser->attributes,
                                   &parser->error);
}

static void on_end_element(void *data, const xmlChar *name, const xmlChar *, const xmlChar *)
{
    PartParser *parser = data;

    parser->depth--;
    if (!parser->error && parser->handler->end_element)
        parser->handler->end_element(parser->state, (const char *)name, &parser->error);
}

static void on_characters(void *data, const xmlChar *text, int length)
{
    PartParser *parser = data;

    if (!parser->error && parser->handler->append_text)
        parser->handler->append_text(parser->state, (const char *)text, (gsize)length,
                                     &parser->error);
}

/* Rejects a DOCTYPE, which prevents entity declarations. No spreadsheet program writes one. */
static void on_doctype(void *data, const xmlChar *, const xmlChar *, const xmlChar *)
{
    PartParser *parser = data;

    set_corruption_error(parser, _("It has a DOCTYPE"));
    xmlStopParser(parser->context);
}

static int read_chunk(void *data, char *buffer, int capacity)
{
    PartParser *parser = data;
    if (parser->error)
        return 0;

    zip_int64_t length = zip_fread(parser->file, buffer, (zip_uint64_t)capacity);
    parser->offset += (guint64)MAX(length, 0);
    if (length < 0)
        set_corruption_error(parser, zip_file_strerror(parser->file));
    else if (parser->offset > parser->size)
        set_corruption_error(parser, _("It is larger than the archive states"));
    else
        (void)bn_job_report_progress(parser->archive->job,
                                     (double)parser->offset / (double)MAX(parser->size, 1),
                                     &parser->error);
    return parser->error ? 0 : (int)length;
}

static void parse_file(PartParser *parser)
{
    xmlSAXHandler callbacks = {
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_start_element,
        .endElementNs = on_end_element,
        .characters = on_characters,
        .ignorableWhitespace = on_characters,
        .internalSubset = on_doctype,
    };

    xmlInitParser();
    parser->context = xmlCreateIOParserCtxt(&callbacks, parser, read_chunk, nullptr, parser,
                                            XML_CHAR_ENCODING_NONE);
    /* Without XML_PARSE_NOENT, "&amp;" in an attribute value arrives as "&#38;". */
    xmlCtxtUseOptions(parser->context,
                      XML_PARSE_NOENT | XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    if (xmlParseDocument(parser->context) != 0) {
        const xmlError *cause = xmlCtxtGetLastError(parser->context);
        set_corruption_error(parser, cause ? cause->message : nullptr);
    }
    xmlFreeParserCtxt(parser->context);
}

bool bn_archive_parse_part(BnArchive *archive, const char *path, const BnPartHandler *handler,
                           void *state, GError **error)
{
    PartParser parser = {.archive = archive, .path = path, .handler = handler, .state = state};
    zip_int64_t index = find_part(archive, path);
    zip_stat_t status;

    if (index >= 0 && zip_stat_index(archive->zip, (zip_uint64_t)index, 0, &status) == 0) {
        if (status.size > BN_MAX_UNPACKED_BYTES - archive->unpacked_bytes)
            return bn_set_error(error, BN_ERROR_LIMIT,
                                _("Its uncompressed size exceeds the workbook limit of %d MiB"),
                                (int)(BN_MAX_UNPACKED_BYTES >> 20));
        archive->unpacked_bytes += status.size;
        parser.size = status.size;
        parser.file = zip_fopen_index(archive->zip, status.index, 0);
    }
    if (parser.file) {
        parser.attributes.values = g_string_chunk_new(4096);
        parse_file(&parser);
        g_string_chunk_free(parser.attributes.values);
        zip_fclose(parser.file);
    } else {
        set_corruption_error(&parser, zip_strerror(archive->zip));
    }
    if (!parser.error)
        return true;
    g_propagate_error(error, parser.error);
    return false;
}
