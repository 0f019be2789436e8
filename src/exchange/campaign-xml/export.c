#include "base/text.h"
#include "campaign/visibility/view.h"
#include "exchange/campaign-xml/campaign-xml.h"
#include "exchange/campaign-xml/name.h"
#include "exchange/campaign-xml/own-values.h"
#include "store/query.h"
#include "store/records/own-values.h"
#include "xml/writer.h"

#include <string.h>

constexpr int MAX_ATTRIBUTE_BYTES = 1000;
/* A multiple of 3, so that base64 adds no padding, and far below the 10 MB limit of XML parsers on
 * one text node. */
constexpr gsize PART_BYTES = (gsize)57 * 16384;

typedef struct {
    BnCampaign *campaign;
    BnStore *store;
    BnXmlWriter *writer;
    FILE *out;
    const BnKind *kind;
    BnJob *job;
    GError **error;
    gint64 written_count, total_count;
    gboolean cancelled;
} ExportContext;

static bool needs_element(const char *text)
{
    return strchr(text, '\n') || strlen(text) > MAX_ATTRIBUTE_BYTES;
}

/* Writes `value` as the attribute `name`, with 15 significant digits if they round-trip and full
 * precision otherwise. */
static void write_real(BnXmlWriter *writer, const char *name, double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];

    if (g_ascii_strtod(g_ascii_formatd(text, sizeof text, "%.15g", value), nullptr) != value)
        g_ascii_dtostr(text, sizeof text, value);
    bn_xml_put_string(writer, name, text);
}

static void write_attribute(BnXmlWriter *writer, const BnField *field, const void *record)
{
    BnXmlName name = bn_xml_name_from_identifier(field->name);

    if (bn_field_is_text(field)) {
        const char *text = bn_field_get_text(field, record);
        if (*text && !needs_element(text))
            bn_xml_put_string(writer, name.text, text);
    } else if (field->type == BN_FIELD_REAL) {
        if (bn_field_get_real(field, record) != 0)
            write_real(writer, name.text, bn_field_get_real(field, record));
    } else if (field->type == BN_FIELD_CHOICE) {
        bn_xml_put_string(writer, name.text,
                          field->choices[bn_field_get_number(field, record)].key);
    } else if (field->type != BN_FIELD_BYTES &&
               (bn_field_get_number(field, record) || field->initial)) {
        if (field->type == BN_FIELD_FLAG)
            bn_xml_put_boolean(writer, name.text, bn_field_get_number(field, record) != 0);
        else
            bn_xml_put_string(writer, name.text,
                              bn_field_get_number_format(field)
                                  ->format_plain(bn_field_get_number(field, record))
                                  .text);
    }
}

static void write_bytes(BnXmlWriter *writer, const BnField *field, GBytes *bytes)
{
    gsize size;
    const guchar *data = g_bytes_get_data(bytes, &size);

    for (gsize offset = 0; offset < size; offset += PART_BYTES) {
        g_autofree char *part = g_base64_encode(data + offset, MIN(PART_BYTES, size - offset));
        bn_xml_open_element(writer, bn_xml_name_from_identifier(field->name).text);
        bn_xml_put_content(writer, part);
        bn_xml_close_element(writer);
    }
}

static void write_elements(BnXmlWriter *writer, const BnField *field, const void *record)
{
    if (field->type == BN_FIELD_BYTES) {
        write_bytes(writer, field, bn_field_get_bytes(field, record));
    } else if (bn_field_is_text(field) && needs_element(bn_field_get_text(field, record))) {
        bn_xml_open_element(writer, bn_xml_name_from_identifier(field->name).text);
        bn_xml_put_content(writer, bn_field_get_text(field, record));
        bn_xml_close_element(writer);
    }
}

static bool is_linked(BnStore *store, const BnKind *target, BnId id)
{
    for (const BnKind *const *kind = bn_kind_get_all(); *kind; kind++) {
        for (const BnField *field = (*kind)->fields; field->name; field++) {
            const BnQuery query = {*kind, .where = {{field->name, BN_IS, .number = id}}};
            if (field->target == target && bn_query_count(store, &query) > 0)
                return true;
        }
    }
    return false;
}

static bool write_record(const void *record, gpointer data)
{
    ExportContext *context = data;
    const BnKind *kind = context->kind;
    const BnField *own_values_field = bn_kind_get_own_values_field(kind);

    /* An unreferenced row of this kind was left by an undo, and is not part of the campaign state.
     */
    if ((kind->flags & BN_KIND_NO_UNDO) &&
        !is_linked(context->store, kind, bn_record_get_id(record)))
        return true;

    bn_xml_open_element(context->writer, bn_xml_name_from_identifier(kind->name).text);
    bn_xml_put_integer(context->writer, "id", bn_record_get_id(record));
    for (const BnField *field = kind->fields; field->name; field++)
        if (field != own_values_field &&
            bn_view_is_field_known(context->campaign, kind, bn_record_get_id(record), field))
            write_attribute(context->writer, field, record);
    for (const BnField *field = kind->fields; field->name; field++)
        if (field != own_values_field)
            write_elements(context->writer, field, record);
    bn_own_values_write_xml(context->writer, context->store, kind, record);
    bn_xml_close_element(context->writer);

    context->cancelled = !bn_job_report_progress(
        context->job, (double)++context->written_count / (double)context->total_count,
        context->error);
    return !context->cancelled && !ferror(context->out);
}

bool bn_campaign_xml_export(BnCampaign *campaign, FILE *out, BnJob *job, GError **error)
{
    BnStore *store = bn_campaign_get_store(campaign);
    ExportContext context = {campaign,   store,          .out = out,
                             .job = job, .error = error, .total_count = 1};

    bn_store_begin_read(store);
    for (const BnKind *const *kind = bn_kind_get_all(); *kind; kind++)
        context.total_count += bn_query_count(store, &(BnQuery){.kind = *kind});

    context.writer = bn_xml_writer_new_for_file(out);
    bn_xml_open_element(context.writer, "campaign");
    bn_xml_put_integer(context.writer, "version", BN_CAMPAIGN_XML_VERSION);
    if (bn_query_has_long_names(store))
        bn_xml_put_boolean(context.writer, "long-names", true);
    for (const BnKind *const *kind = bn_kind_get_all(); *kind && !context.cancelled; kind++) {
        context.kind = *kind;
        bn_query_scan(store, &(BnQuery){.kind = *kind}, write_record, &context);
    }
    /* The schema has no such element, so a partial export cannot be imported. */
    if (context.cancelled || !bn_store_check_status(store, nullptr)) {
        bn_xml_open_element(context.writer, "incomplete");
        bn_xml_close_element(context.writer);
    }
    g_free(bn_xml_writer_finish(context.writer));

    bool succeeded = !context.cancelled && bn_store_check_status(store, error);
    bn_store_end_read(store);
    return succeeded;
}
