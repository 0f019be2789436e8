#include "turn/dispatch/document.h"

#include "base/data.h"
#include "base/text.h"
#include "turn/dispatch/page-markers.h"
#include "turn/dispatch/page-markup.h"
#include "turn/dispatch/page-shapes.h"

static void append_data_file(GString *html, const char *path)
{
    g_autoptr(GBytes) bytes = bn_data_load(path);

    g_string_append(html, g_bytes_get_data(bytes, nullptr));
}

static void append_arms(GString *html, const BnDocument *document)
{
    const BnRealm *realm =
        bn_realm_get(bn_campaign_get_store(document->view), bn_campaign_get_viewer(document->view));
    if (!realm)
        return;

    g_autoptr(BnArmsSnapshot) arms =
        bn_arms_snapshot_new_for_realm(bn_campaign_get_store(document->geometry_campaign), realm);
    g_autofree char *uri = bn_arms_snapshot_encode_uri(arms);
    bn_html_append(html, "<img class=\"arms\" alt=\"\" src=\"%s\">\n", uri);
}

static void append_head(GString *html, const BnDocument *document)
{
    bn_html_append(html,
                   "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
                   "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                   "<title>%s · %s</title>\n<style>\n:root { --realm: #%06x; }\n",
                   /* Translators: the code of your language, such as "de". */
                   C_("language code", "en"), document->title, document->date,
                   bn_rgb_pack(document->colour));
    append_data_file(html, "stylesheets/packet.css");
    append_data_file(html, "page/page.css");
    g_string_append(html, "</style>\n</head>\n<body>\n<main>\n<header>\n");
    append_arms(html, document);
    bn_html_append(html,
                   "<p>%s</p>\n<h1>%s</h1>\n<p>%s</p>\n</"
                   "header>\n",
                   document->campaign, document->title, document->date);
}

static void append_statistics(GString *html, const GPtrArray *statistics)
{
    if (!statistics->len)
        return;
    g_string_append(html, "<dl>\n");
    for (guint i = 0; i < statistics->len; i += 2)
        bn_html_append(html, "<div><dt>%s</dt><dd>%s</dd></div>\n",
                       (const char *)statistics->pdata[i], (const char *)statistics->pdata[i + 1]);
    g_string_append(html, "</dl>\n");
}

static void append_map_controls(GString *html, bool writes_orders)
{
    bn_html_append(
        html,
        "<div class=\"zoom\"><button class=\"zoom-in\" aria-label=\"%s\">+</button>"
        "<button class=\"zoom-out\" aria-label=\"%s\">−</button>"
        "<button class=\"zoom-reset\" aria-label=\"%s\">⌂</button></div>\n"
        "<div class=\"details\" aria-live=\"polite\" data-hint=\"%s\" data-copied=\"%s\"></div>\n",
        _("Zoom In"), _("Zoom Out"), _("Reset the Map"),
        writes_orders ? _("Tap an army or a county for details. To write an order, tap one of your "
                          "armies and then a county.")
                      : _("Tap an army or a county for details."),
        _("The orders are copied. Paste them into your post."));
    if (writes_orders)
        bn_html_append(html,
                       "<div class=\"order-box\"><textarea rows=\"2\" aria-label=\"%s\" "
                       "placeholder=\"%s\"></textarea>"
                       "<button class=\"copy\">%s</button></div>\n",
                       _("Your orders"), _("Your orders"), _("Copy"));
}

static bool append_map(GString *html, const BnDocument *document, GError **error)
{
    const BnScene *scene = document->scene;
    if (!scene)
        return true;

    BnBox bounds = bn_map_compute_export_bounds(scene, &document->map_options);
    BnPagePoint start = bn_page_convert_point(scene, (BnPoint){bounds.x0, bounds.y0});
    BnPagePoint end = bn_page_convert_point(scene, (BnPoint){bounds.x1, bounds.y1});
    bn_html_append(html,
                   "<div class=\"map\">\n<div class=\"viewport\" tabindex=\"0\" role=\"group\" "
                   "aria-label=\"%s\" data-bounds=\"%s %s %s %s\">\n",
                   _("Map"), bn_format_plain(start.x).text, bn_format_plain(start.y).text,
                   bn_format_plain(end.x).text, bn_format_plain(end.y).text);
    if (!bn_page_append_shapes(html, scene, error))
        return false;
    bn_page_append_markers(html, document);
    g_string_append(html, "</div>\n");
    append_map_controls(html, bn_campaign_get_viewer(document->view) != 0);
    g_string_append(html, "</div>\n<script>\n");
    append_data_file(html, "page/page.js");
    g_string_append(html, "</script>\n");
    return true;
}

/* On a narrow screen, the style sheet shows `data-label` in place of the header row. */
static void append_row(GString *html, const BnDocumentTable *table, guint first_cell)
{
    g_string_append(html, "<tr>");
    for (guint i = 0; i < table->n_columns; i++) {
        g_string_append(html, table->columns[i].is_numeric ? "<td class=\"number\"" : "<td");
        if (i > 0 && *table->columns[i].title)
            bn_html_append(html, " data-label=\"%s\"", table->columns[i].title);
        bn_html_append(html, ">%s</td>", (const char *)table->cells->pdata[first_cell + i]);
    }
    g_string_append(html, "</tr>\n");
}

static void append_table(GString *html, const BnDocumentTable *table)
{
    bool has_header = *table->columns[0].title != '\0';

    bn_html_append(html, "<section>\n<h2>%s</h2>\n<table class=\"%s\">\n<colgroup>", table->heading,
                   has_header ? "headed" : "plain");
    for (guint i = 0; i < table->n_columns; i++)
        bn_html_append(html, "<col style=\"width: %d%%\">", table->columns[i].width_percent);
    g_string_append(html, has_header ? "</colgroup>\n<thead><tr>" : "</colgroup>\n");
    for (guint i = 0; has_header && i < table->n_columns; i++)
        bn_html_append(
            html, table->columns[i].is_numeric ? "<th class=\"number\">%s</th>" : "<th>%s</th>",
            table->columns[i].title);
    g_string_append(html, has_header ? "</tr></thead>\n<tbody>\n" : "<tbody>\n");
    for (guint i = 0; i < table->cells->len; i += table->n_columns)
        append_row(html, table, i);
    g_string_append(html, "</tbody>\n</table>\n</section>\n");
}

/* Appends the tables of `document` that have rows, from index `start` up to `end`. */
static void append_tables(GString *html, const BnDocument *document, guint start, guint end)
{
    for (guint i = start; i < end; i++) {
        const BnDocumentTable *table = document->tables->pdata[i];
        if (table->cells->len)
            append_table(html, table);
    }
}

GBytes *bn_document_to_html(const BnDocument *document, GError **error)
{
    g_autoptr(GString) html = g_string_new(nullptr);

    append_head(html, document);
    append_statistics(html, document->statistics);
    append_tables(html, document, 0, document->answer_table_count);
    if (!append_map(html, document, error))
        return nullptr;
    append_tables(html, document, document->answer_table_count, document->tables->len);
    if (document->order_template)
        bn_html_append(html, "<section>\n<h2>%s</h2>\n<pre>%s</pre>\n</section>\n",
                       _("Your Next Orders"), document->order_template);
    bn_html_append(html, "<footer>%s</footer>\n</main>\n</body>\n</html>\n", document->footer);
    return g_string_free_to_bytes(g_steal_pointer(&html));
}
