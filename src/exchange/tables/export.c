#include "exchange/tables/export.h"

#include "base/file.h"
#include "base/text.h"
#include "campaign/core/army-units.h"
#include "campaign/fields/number-text.h"
#include "exchange/tables/csv.h"
#include "store/query.h"
#include "store/records/own-field.h"

typedef struct {
    BnCampaign *campaign;
    const BnCsvTable *table;
    GArray *columns;
    const GArray *ids; /* nullptr exports all records */
    BnRowWriter write_row;
    gpointer data;
    BnJob *job;
    GError **error;
    gint64 written_count, total_count;
    bool has_failed;
} ExportContext;

/* One output row of an army: a contingent with its wounded and unit counts. */
typedef struct {
    BnContingent contingent;
    gint64 wounded;
    gint64 units;
} ContingentRow;

static BnExportCell make_number_cell(gint64 value)
{
    return (BnExportCell){g_strdup(bn_format_plain(value).text), true};
}

static BnExportCell make_value_cell(const ExportContext *context, const BnColumn *column,
                                    const void *record)
{
    g_autofree char *text =
        bn_column_format_value(context->campaign, column, record, BN_FORMAT_FOR_FILE);
    bool is_numeric = bn_column_is_numeric(column) ||
                      (column->kind == BN_RESOURCE_LINE && g_str_equal(column->name, "amount"));
    char *end = nullptr;

    /* A date and a fraction such as "1/3" are text. */
    g_ascii_strtod(text, &end);
    if (is_numeric && *text && !*end)
        return (BnExportCell){bn_disambiguate_decimal(text), true};
    return (BnExportCell){g_steal_pointer(&text), false};
}

/* Returns the cell of `record` in `column`. `contingent_row` is nullptr unless `record` is an army
 * with men. */
static BnExportCell make_cell(const ExportContext *context, const BnTableColumn *column,
                              const void *record, const ContingentRow *contingent_row)
{
    if (column->source == BN_CELL_ID)
        return make_number_cell(bn_record_get_id(record));
    if (column->source == BN_CELL_RECORD)
        return make_value_cell(context, column->column, record);
    if (contingent_row && column->source == BN_CELL_WOUNDED)
        return make_number_cell(contingent_row->wounded);
    if (contingent_row && column->source == BN_CELL_UNITS)
        return make_number_cell(contingent_row->units);
    if (contingent_row)
        return make_value_cell(context, column->column, &contingent_row->contingent);
    if ((column->source == BN_CELL_WOUNDED || column->source == BN_CELL_UNITS ||
         g_str_equal(column->name, "men")) &&
        bn_view_is_detail_known(context->campaign, BN_ARMY, bn_record_get_id(record),
                                BN_DETAIL_FORCES))
        return make_number_cell(0);
    return (BnExportCell){g_strdup(""), false};
}

/* Writes the row of `record`, or the header if `record` is nullptr. */
static void write_row(ExportContext *context, const void *record,
                      const ContingentRow *contingent_row)
{
    guint cell_count = context->columns->len;
    g_autofree BnExportCell *cells = g_new(BnExportCell, cell_count);

    for (guint i = 0; i < cell_count; i++) {
        const BnTableColumn *column = &g_array_index(context->columns, BnTableColumn, i);
        cells[i] = record ? make_cell(context, column, record, contingent_row)
                          : (BnExportCell){g_strdup(column->name), false};
    }
    context->has_failed = context->has_failed ||
                          !context->write_row(cells, cell_count, context->data, context->error);
    for (guint i = 0; i < cell_count; i++)
        g_free(cells[i].text);
}

static bool is_from_contingent(const BnAbsence *absence, const BnContingent *contingent)
{
    return absence->realm == contingent->realm && absence->source == contingent->source &&
           absence->hit_dice == contingent->hit_dice && absence->rating == contingent->rating &&
           absence->men_per_unit == contingent->men_per_unit &&
           g_str_equal(absence->kind, contingent->kind) &&
           g_str_equal(absence->name, contingent->name);
}

/* Adds the men of `absence` to the wounded count of the matching contingent in `rows`. Appends a
 * row if none matches, as when the contingent has no fit men left. */
static void add_wounded(GArray *rows, const BnAbsence *absence)
{
    for (guint i = 0; i < rows->len; i++) {
        ContingentRow *contingent_row = &g_array_index(rows, ContingentRow, i);
        if (is_from_contingent(absence, &contingent_row->contingent)) {
            contingent_row->wounded += absence->men;
            return;
        }
    }

    ContingentRow contingent_row = {{.name = absence->name,
                                     .realm = absence->realm,
                                     .kind = absence->kind,
                                     .source = absence->source,
                                     .hit_dice = absence->hit_dice,
                                     .rating = absence->rating,
                                     .men_per_unit = absence->men_per_unit},
                                    .wounded = absence->men};
    g_array_append_val(rows, contingent_row);
}

static void write_army(ExportContext *context, const BnArmy *army)
{
    BnStore *store = bn_campaign_get_store(context->campaign);
    g_autoptr(GArray) rows = g_array_new(false, false, sizeof(ContingentRow));
    g_autoptr(GArray) units = bn_army_count_units(context->campaign, army->id);

    BN_FOREACH (BnContingent, contingent,
                bn_store_list_linked(store, BN_CONTINGENT, "army", army->id)) {
        ContingentRow contingent_row = {*contingent,
                                        .units = g_array_index(units, gint64, rows->len)};
        g_array_append_val(rows, contingent_row);
    }
    BN_FOREACH (BnAbsence, absence, bn_store_list_linked(store, BN_ABSENCE, "army", army->id)) {
        if (absence->state == BN_ABSENCE_WOUNDED)
            add_wounded(rows, absence);
    }

    if (rows->len == 0)
        write_row(context, army, nullptr);
    for (guint i = 0; i < rows->len; i++)
        write_row(context, army, &g_array_index(rows, ContingentRow, i));
}

static bool write_record(const void *record, gpointer data)
{
    ExportContext *context = data;

    if (context->table->style == BN_ROWS_ARMIES)
        write_army(context, record);
    else
        write_row(context, record, nullptr);
    context->has_failed =
        context->has_failed || !bn_job_report_progress(context->job,
                                                       (double)++context->written_count /
                                                           (double)MAX(context->total_count, 1),
                                                       context->error);
    return !context->has_failed;
}

static void write_records(ExportContext *context)
{
    BnStore *store = bn_campaign_get_store(context->campaign);
    const BnQuery query = {.kind = context->table->kind};

    if (!context->ids) {
        context->total_count = bn_query_count(store, &query);
        bn_query_scan(store, &query, write_record, context);
        return;
    }
    for (guint i = 0; i < context->ids->len; i++) {
        const void *record = bn_store_get(store, query.kind, g_array_index(context->ids, BnId, i));
        if (record)
            write_record(record, context);
    }
}

static bool write_table(ExportContext *context, GError **error)
{
    BnStore *store = bn_campaign_get_store(context->campaign);
    g_autoptr(GArray) columns = bn_table_list_columns(context->campaign, context->table);

    context->columns = columns;
    context->error = error;
    write_row(context, nullptr, nullptr);

    bn_store_begin_sized_read(
        store, context->ids ? context->ids->len
                            : bn_query_count(store, &(BnQuery){.kind = context->table->kind}));
    write_records(context);
    bool is_complete = !context->has_failed && bn_store_check_status(store, error);
    bn_store_end_read(store);
    return is_complete;
}

bool bn_table_export_rows(BnCampaign *campaign, const BnCsvTable *table, BnRowWriter write_cells,
                          gpointer data, BnJob *job, GError **error)
{
    ExportContext context = {campaign, table, .write_row = write_cells, .data = data, .job = job};
    return write_table(&context, error);
}

typedef struct {
    ExportContext context;
    char separator;
    FILE *stream;
} TextExport;

static bool write_text_row(const BnExportCell *cells, guint cell_count, gpointer data, GError **)
{
    const TextExport *export = data;

    for (guint i = 0; i < cell_count; i++) {
        /* Numbers are written verbatim: a leading minus sign needs no formula escaping. */
        if (cells[i].is_number)
            fputs(cells[i].text, export->stream);
        else
            bn_csv_write_cell(export->stream, cells[i].text);
        fputc(i + 1 < cell_count ? export->separator : '\n', export->stream);
    }
    return true;
}

static bool write_text(FILE *stream, gpointer data, GError **error)
{
    TextExport *export = data;

    export->stream = stream;
    export->context.write_row = write_text_row;
    export->context.data = export;
    return write_table(&export->context, error);
}

GBytes *bn_table_export(BnCampaign *campaign, const BnCsvTable *table, BnJob *job, GError **error)
{
    TextExport export = {{campaign, table, .job = job}, .separator = ','};
    return bn_file_capture_output(write_text, &export, error);
}

GBytes *bn_table_export_tsv(BnCampaign *campaign, const BnCsvTable *table, const GArray *ids,
                            GError **error)
{
    TextExport export = {{campaign, table, .ids = ids}, .separator = '\t'};
    return bn_file_capture_output(write_text, &export, error);
}
