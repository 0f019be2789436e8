/* The document model of a dispatch: a realm's statement, or the gazette. It is built once from a
 * viewer's copy, and every format is rendered from it. All strings are plain text. */
#pragma once

#include "paint/export.h"
#include "turn/dispatch/sent.h"

constexpr int BN_DOCUMENT_MAX_COLUMNS = 6;

typedef struct {
    const char *title; /* nullptr terminates an array of columns; "" in the first column omits the
                          header row */
    int width_percent; /* percentage of the table's width */
    bool is_numeric;
    /* Optional: the printf format, with one "%s", of a cell in the formats that have no tables,
     * such as "%s men". */
    const char *inline_format;
    bool starts_line; /* in those formats, the cell starts a new line */
    bool omits_zero;  /* in those formats, a cell of "0" is omitted */
} BnDocumentColumn;

typedef struct {
    const char *heading;
    BnDocumentColumn columns[BN_DOCUMENT_MAX_COLUMNS + 1];
    guint n_columns;
    GPtrArray *cells; /* char *, in row-major order */
} BnDocumentTable;

typedef struct {
    char *campaign, *title, *date;
    const char *footer; /* states the intended audience */
    BnRgb colour;
    GPtrArray *statistics;    /* char *, alternating labels and values */
    GPtrArray *tables;        /* BnDocumentTable *; tables without rows are not rendered */
    guint answer_table_count; /* the leading `tables` that answer the orders */
    char *order_template; /* lines that the player edits and sends back; nullptr in the gazette */
    BnCampaign *view;     /* the viewer's copy; not owned */
    /* The GM's campaign; not owned. A renderer may read only its sea graph and its scale. */
    BnCampaign *geometry_campaign;
    BnScene *scene; /* the scene of `view`; nullptr if there is no map, or no format needs it */
    BnMapExportOptions map_options;
} BnDocument;

/* Builds the statement of the realm of `view`, or the gazette for the public view, with the records
 * in `range`. `view` comes from bn_fog_create_view() of `geometry_campaign`, and both
 * must outlive the document. `scene` (nullable) is the scene of `view`. */
BnDocument *bn_document_new(BnCampaign *view, BnCampaign *geometry_campaign, const BnScene *scene,
                            const BnNewsRange *range);
void bn_document_free(BnDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnDocument, bn_document_free)

/* Renders `document` as a self-contained file. Returns nullptr with `error` set on
 * failure. */
[[nodiscard]] GBytes *bn_document_to_html(const BnDocument *document, GError **error);
[[nodiscard]] GBytes *bn_document_to_pdf(const BnDocument *document, GError **error);

/* Appends an empty table, which `document` owns. The titles in `columns` must outlive `document`.
 */
BnDocumentTable *bn_document_add_table(BnDocument *document, const char *heading,
                                       const BnDocumentColumn *columns);
#define BN_DOCUMENT_COLUMNS(...) ((const BnDocumentColumn[]){__VA_ARGS__, {0}})
/* The columns of a table without a header row, whose rows are a short label and prose. */
#define BN_LABELLED_PROSE_COLUMNS                                                                  \
    BN_DOCUMENT_COLUMNS({"", .width_percent = 22}, {"", .width_percent = 78})
/* The columns of a ledger with a running balance. */
#define BN_LEDGER_COLUMNS                                                                          \
    BN_DOCUMENT_COLUMNS(                                                                           \
        {_("Date"), .width_percent = 20}, {_("Reason"), .width_percent = 48},                      \
        {_("Amount"), 16, .is_numeric = true},                                                     \
        {_("Balance"), 16, .is_numeric = true, .inline_format = C_("table cell", "balance: %s")})
/* Appends a row to `table`. The variadic arguments are one string per column, and are copied. */
void bn_document_add_row(BnDocumentTable *table, ...);
void bn_document_add_statistic(BnDocument *document, const char *label, gint64 value);
/* Appends `item` to the comma-separated `list`, unless `item` is empty. */
void bn_document_append_list_item(GString *list, const char *item);

/* These two add the sections that are private to the viewer's realm: its own armies, and all the
 * others. They are defined in statement.c. */
void bn_document_add_own_armies(BnDocument *document);
void bn_document_add_statement(BnDocument *document);
