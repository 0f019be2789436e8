/* Renders a document as a PDF with A4 pages. Lengths are in points. */
#include "turn/dispatch/document.h"

#include "base/error.h"
#include "base/text.h"

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

constexpr double PAGE_WIDTH = 595.0;
constexpr double PAGE_HEIGHT = 842.0;
constexpr double MARGIN = 48.0;
constexpr double CONTENT_WIDTH = PAGE_WIDTH - 2 * MARGIN;
constexpr double CONTENT_BOTTOM = PAGE_HEIGHT - 60;
constexpr double LINE_HEIGHT = 13.5;
constexpr double CELL_PADDING = 5.0;
constexpr double ROW_GAP = 5.0;
constexpr int MIN_UNBROKEN_LINES = 5;
constexpr int HEADING_LINES = 3;

typedef struct {
    double size;
    BnRgb colour;
    bool is_uppercase;
} TextStyle;

static const TextStyle title_style = {34, BN_RGB(0x2b2118), false};
static const TextStyle statistic_style = {20, BN_RGB(0x2b2118), false};
static const TextStyle heading_style = {16, BN_RGB(0x2b2118), false};
static const TextStyle body_style = {11, BN_RGB(0x2b2118), false};
static const TextStyle subtitle_style = {10, BN_RGB(0x6b5b48), true};
static const TextStyle label_style = {7, BN_RGB(0x6b5b48), true};
static const BnRgb separator_colour = BN_RGB(0xddd3bf);

typedef struct {
    const BnDocument *document;
    cairo_t *cr;
    PangoContext *context;
    double y;
    int page_number;
} PdfWriter;

static void set_colour(const PdfWriter *writer, BnRgb colour)
{
    cairo_set_source_rgb(writer->cr, colour.red, colour.green, colour.blue);
}

static PangoLayout *create_text_layout(const PdfWriter *writer, const char *text,
                                       const TextStyle *style, double width)
{
    PangoLayout *layout = pango_layout_new(writer->context);
    g_autoptr(PangoFontDescription) font =
        pango_font_description_from_string("EB Garamond 12,EB Garamond,Serif,");
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    g_autofree char *uppercase_text = style->is_uppercase ? g_utf8_strup(text, -1) : nullptr;

    pango_font_description_set_absolute_size(font, style->size * PANGO_SCALE);
    /* Ligatures are disabled so that the text can be searched and copied. */
    pango_attr_list_insert(attributes, pango_attr_font_features_new("lnum, liga 0, calt 0"));
    if (uppercase_text)
        pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(PANGO_SCALE / 2));
    pango_layout_set_font_description(layout, font);
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, pango_units_from_double(width));
    pango_layout_set_text(layout, uppercase_text ? uppercase_text : text, -1);
    return layout;
}

/* Draws `text` at writer->y, ellipsized to at most three lines. Returns the height of the text. */
static double draw_text(const PdfWriter *writer, const char *text, const TextStyle *style, double x,
                        double width, PangoAlignment alignment)
{
    g_autoptr(PangoLayout) layout = create_text_layout(writer, text, style, width);
    int height = 0;

    pango_layout_set_alignment(layout, alignment);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_height(layout, -3);
    set_colour(writer, style->colour);
    cairo_move_to(writer->cr, x, writer->y);
    pango_cairo_show_layout(writer->cr, layout);
    pango_layout_get_size(layout, nullptr, &height);
    return pango_units_to_double(height);
}

static void draw_rule(const PdfWriter *writer, BnRgb colour, double thickness)
{
    set_colour(writer, colour);
    cairo_rectangle(writer->cr, MARGIN, writer->y, CONTENT_WIDTH, thickness);
    cairo_fill(writer->cr);
}

static void end_page(PdfWriter *writer)
{
    g_autofree char *footer = g_strjoin(" · ", writer->document->title, writer->document->date,
                                        writer->document->footer, nullptr);

    set_colour(writer, writer->document->colour);
    cairo_rectangle(writer->cr, 0, 0, PAGE_WIDTH, 10);
    cairo_fill(writer->cr);
    writer->y = CONTENT_BOTTOM + 20;
    draw_text(writer, footer, &label_style, MARGIN, CONTENT_WIDTH - 30, PANGO_ALIGN_LEFT);
    draw_text(writer, bn_format_grouped(++writer->page_number).text, &label_style, MARGIN,
              CONTENT_WIDTH, PANGO_ALIGN_RIGHT);
    cairo_show_page(writer->cr);
    writer->y = MARGIN;
}

/* Starts a new page if `height` does not fit on the current one. Returns true if it did. */
static bool ensure_vertical_space(PdfWriter *writer, double height)
{
    if (writer->y + height <= CONTENT_BOTTOM)
        return false;
    end_page(writer);
    return true;
}

static void draw_title_block(PdfWriter *writer)
{
    const BnDocument *document = writer->document;

    writer->y += draw_text(writer, document->campaign, &subtitle_style, MARGIN, CONTENT_WIDTH,
                           PANGO_ALIGN_CENTER);
    writer->y +=
        draw_text(writer, document->title, &title_style, MARGIN, CONTENT_WIDTH, PANGO_ALIGN_CENTER);
    writer->y += draw_text(writer, document->date, &subtitle_style, MARGIN, CONTENT_WIDTH,
                           PANGO_ALIGN_CENTER) +
                 10;
    draw_rule(writer, document->colour, 1.6);
    writer->y += 3;
    draw_rule(writer, document->colour, 0.5);
    writer->y += 10;
}

static void draw_statistics(PdfWriter *writer)
{
    const GPtrArray *statistics = writer->document->statistics;
    double top = writer->y, bottom = top;

    for (guint i = 0; i < statistics->len; i += 2) {
        double width = 2 * CONTENT_WIDTH / statistics->len, x = MARGIN + width * i / 2;

        writer->y = top;
        writer->y += draw_text(writer, statistics->pdata[i + 1], &statistic_style, x, width,
                               PANGO_ALIGN_CENTER);
        writer->y +=
            draw_text(writer, statistics->pdata[i], &label_style, x, width, PANGO_ALIGN_CENTER) +
            10;
        bottom = MAX(bottom, writer->y);
    }
    writer->y = bottom;
}

static void draw_map(PdfWriter *writer)
{
    const BnMapExportOptions *map_options = &writer->document->map_options;
    double scale = CONTENT_WIDTH / map_options->width;

    ensure_vertical_space(writer, map_options->height * scale);
    cairo_save(writer->cr);
    cairo_translate(writer->cr, MARGIN, writer->y);
    cairo_scale(writer->cr, scale, scale);
    bn_map_paint_page(writer->document->scene, map_options, writer->cr);
    cairo_restore(writer->cr);
    writer->y += map_options->height * scale;
}

static double get_column_width(const BnDocumentTable *table, guint column)
{
    return CONTENT_WIDTH * table->columns[column].width_percent / 100;
}

static void draw_column_titles(PdfWriter *writer, const BnDocumentTable *table)
{
    double x = MARGIN, height = 0;

    if (!*table->columns[0].title)
        return;
    for (guint i = 0; i < table->n_columns; i++) {
        double title_height =
            draw_text(writer, table->columns[i].title, &label_style, x + CELL_PADDING,
                      get_column_width(table, i) - 2 * CELL_PADDING,
                      table->columns[i].is_numeric ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT);
        height = MAX(height, title_height);
        x += get_column_width(table, i);
    }
    writer->y += height + 3;
    draw_rule(writer, separator_colour, 0.5);
}

/* Draws line `index` of each Pango layout in `cells`, and advances writer->y. */
static void draw_row_line(PdfWriter *writer, const BnDocumentTable *table, const GPtrArray *cells,
                          int index)
{
    double x = MARGIN;

    set_colour(writer, body_style.colour);
    for (guint i = 0; i < cells->len; i++) {
        PangoLayoutLine *line = pango_layout_get_line_readonly(cells->pdata[i], index);
        double left = x + CELL_PADDING;
        PangoRectangle extent;

        x += get_column_width(table, i);
        if (!line)
            continue;
        pango_layout_line_get_extents(line, nullptr, &extent);
        if (table->columns[i].is_numeric)
            left = x - CELL_PADDING - pango_units_to_double(extent.width);
        cairo_move_to(writer->cr, left, writer->y + LINE_HEIGHT - 1);
        pango_cairo_show_layout_line(writer->cr, line);
    }
    writer->y += LINE_HEIGHT;
}

static void draw_row(PdfWriter *writer, const BnDocumentTable *table, guint first_cell)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_object_unref);
    int line_count = 1;

    for (guint i = 0; i < table->n_columns; i++) {
        g_ptr_array_add(cells,
                        create_text_layout(writer, table->cells->pdata[first_cell + i], &body_style,
                                           get_column_width(table, i) - 2 * CELL_PADDING));
        line_count = MAX(line_count, pango_layout_get_line_count(cells->pdata[i]));
    }
    for (int line = 0; line < line_count; line++) {
        if (ensure_vertical_space(writer,
                                  LINE_HEIGHT * (line ? 1 : MIN(line_count, MIN_UNBROKEN_LINES))))
            draw_column_titles(writer, table);
        draw_row_line(writer, table, cells, line);
    }
    writer->y += ROW_GAP;
    draw_rule(writer, separator_colour, 0.5);
}

static void draw_table(PdfWriter *writer, const BnDocumentTable *table)
{
    writer->y += 16;
    ensure_vertical_space(writer, (HEADING_LINES + MIN_UNBROKEN_LINES) * LINE_HEIGHT);
    writer->y +=
        draw_text(writer, table->heading, &heading_style, MARGIN, CONTENT_WIDTH, PANGO_ALIGN_LEFT) +
        1;
    draw_rule(writer, writer->document->colour, 1);
    writer->y += *table->columns[0].title ? 5 : 1;
    draw_column_titles(writer, table);
    for (guint i = 0; i < table->cells->len; i += table->n_columns)
        draw_row(writer, table, i);
}

static void draw_order_template(PdfWriter *writer)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new();

    g_ptr_array_add(cells, writer->document->order_template);
    draw_table(writer, &(BnDocumentTable){_("Your Next Orders"),
                                          {{"", .width_percent = 100}},
                                          .n_columns = 1,
                                          .cells = cells});
}

static cairo_status_t append_output(void *pdf, const unsigned char *data, unsigned int length)
{
    g_string_append_len(pdf, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

GBytes *bn_document_to_pdf(const BnDocument *document, GError **error)
{
    g_autoptr(GString) pdf = g_string_new(nullptr);
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(append_output, pdf, PAGE_WIDTH, PAGE_HEIGHT);
    PdfWriter writer = {document, cairo_create(surface), .y = MARGIN};

    writer.context = pango_cairo_create_context(writer.cr);
    pango_context_set_round_glyph_positions(writer.context, false);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, document->title);
    /* The creation date is omitted so that the output is reproducible byte for byte. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    draw_title_block(&writer);
    draw_statistics(&writer);
    if (document->scene)
        draw_map(&writer);
    BN_FOREACH (BnDocumentTable, table, g_ptr_array_ref(document->tables))
        if (table->cells->len)
            draw_table(&writer, table);
    if (document->order_template)
        draw_order_template(&writer);
    end_page(&writer);

    cairo_status_t status = cairo_status(writer.cr);
    g_object_unref(writer.context);
    cairo_destroy(writer.cr);
    cairo_surface_finish(surface);
    status = status ? status : cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        return g_string_free_to_bytes(g_steal_pointer(&pdf));
    g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("The pages for %s could not be drawn: %s"),
                document->title, cairo_status_to_string(status));
    return nullptr;
}
