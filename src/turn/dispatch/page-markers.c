#include "turn/dispatch/page-markers.h"

#include "base/text.h"
#include "campaign/visibility/columns.h"
#include "campaign/war/march.h"
#include "campaign/war/route.h"
#include "commands/registry.h"
#include "turn/dispatch/page-markup.h"
#include "turn/dispatch/page-shapes.h"
#include "turn/reader/reader.h"

/* The page has arrival dates for this many of each army's nearest counties. */
constexpr guint MAX_DESTINATIONS = 400;

typedef struct {
    GString *html;
    const BnDocument *document;
    BnCampaign *view;
    BnStore *store;
    const BnScene *scene;
    BnOrderReader *reader; /* nullptr in the gazette */
    GArray *durations;     /* gint64: the days of each route, with duplicates */
} MarkerWriter;

/* Returns the name of `record`, and a line for each of its columns that has a value. */
static GString *describe_record(const MarkerWriter *writer, const BnKind *kind, const void *record)
{
    static const char *const omitted_columns[] = {"name",   "x",          "y",
                                                  "placed", "neighbours", nullptr};
    GString *text =
        g_string_new(bn_store_get_record_name(writer->store, kind, bn_record_get_id(record)));

    g_strdelimit(text->str, "\r\n", ' ');
    for (const BnColumn *column = bn_campaign_get_columns(writer->view, kind); column->name;
         column++) {
        if (g_strv_contains(omitted_columns, column->name))
            continue;

        g_autofree char *value =
            bn_column_format_value(writer->view, column, record, BN_FORMAT_FOR_DISPLAY);
        bool is_unset_flag = column->field && column->field->type == BN_FIELD_FLAG &&
                             !bn_column_get_number(writer->view, column, record);
        if (*value && !is_unset_flag && !g_str_equal(value, "?") && !g_str_equal(value, "0"))
            g_string_append_printf(g_string_append_c(text, '\n'), _("%s: %s"),
                                   bn_column_get_label(column), value);
    }
    return text;
}

/* Appends a line with the names of the records of `kind` in `county`, if there are any. */
static void append_names(const MarkerWriter *writer, GString *text, const char *label,
                         const BnKind *kind, BnId county)
{
    g_autoptr(GString) names = g_string_new(nullptr);

    BN_FOREACH (void, record, bn_store_list_linked(writer->store, kind, "county", county))
        bn_document_append_list_item(
            names, bn_store_get_record_name(writer->store, kind, bn_record_get_id(record)));
    if (names->len)
        g_string_append_printf(g_string_append_c(text, '\n'), _("%s: %s"), label, names->str);
}

/* Appends the start tag of a marker, without its closing bracket. */
static void start_marker(const MarkerWriter *writer, const char *css_class, BnPoint position,
                         const GString *details)
{
    BnPagePoint point = bn_page_convert_point(writer->scene, position);

    bn_html_append(
        writer->html, "<button hidden class=\"%s\" data-x=\"%s\" data-y=\"%s\" data-details=\"%s\"",
        css_class, bn_format_plain(point.x).text, bn_format_plain(point.y).text, details->str);
}

/* Returns the text of a march order for `army`, in which a line break stands for the county. */
static char *format_order_pattern(const MarkerWriter *writer, const BnArmy *army, bool by_ship)
{
    static const char placeholder[] = "Xxcountyxx";
    g_autoptr(BnInvocation) invocation = bn_invocation_new(
        bn_command_spec_find("army march"), bn_view_get_gm_id(writer->view, BN_ARMY, army->id));

    if (!bn_invocation_parse_argument(invocation, "county", placeholder, nullptr))
        g_assert_not_reached();
    bn_invocation_set_number(invocation, "ship", by_ship);

    g_autofree char *text = bn_order_reader_format_order(writer->reader, invocation);
    const char *county = g_strrstr(text, placeholder);
    return g_strdup_printf("%.*s\n%s", (int)(county - text), text, county + strlen(placeholder));
}

/* Appends the attributes with which the script writes an order. Each route is a county's id, "m" or
 * "s" for the pattern, and the days. */
static void append_order_attributes(const MarkerWriter *writer, const BnArmy *army)
{
    g_autoptr(GArray) destinations = bn_route_list_destinations(
        writer->view, bn_campaign_get_store(writer->document->geometry_campaign), army,
        MAX_DESTINATIONS);

    g_autofree char *march = format_order_pattern(writer, army, false);
    g_autofree char *sail = format_order_pattern(writer, army, true);

    bn_html_append(writer->html,
                   " data-origin=\"%s\" data-march=\"%s\" data-sail=\"%s\" data-routes=\"",
                   bn_format_plain(army->county).text, march, sail);
    for (guint i = 0; i < destinations->len; i++) {
        const BnDestination *destination = &g_array_index(destinations, BnDestination, i);

        g_string_append_printf(writer->html, " %s%c%s", bn_format_plain(destination->county).text,
                               destination->by_ship ? 's' : 'm',
                               bn_format_plain(destination->days).text);
        g_array_append_val(writer->durations, destination->days);
    }
    g_string_append_c(writer->html, '"');
}

static void append_army(const MarkerWriter *writer, const BnArmySnapshot *snapshot)
{
    const BnArmy *army = bn_army_get(writer->store, snapshot->id);
    BnPoint position;
    if (!army || !bn_scene_get_army_position(writer->scene, army->id, &position))
        return;

    const BnMarch *march = bn_army_find_march(writer->store, army->id);
    bool is_own = army->realm && army->realm == bn_campaign_get_viewer(writer->view);
    BnRgb colour = bn_scene_get_realm_colour(writer->scene, army->realm);
    g_autoptr(GString) details = describe_record(writer, BN_ARMY, army);
    if (march && !march->halted) {
        g_autofree char *date =
            bn_campaign_format_date(writer->view, march->start_day + march->days);
        g_string_append_printf(
            g_string_append_c(details, '\n'), _("Reaches %s on %s"),
            bn_store_get_record_name(writer->store, BN_COUNTY, march->destination), date);
    }
    if (is_own)
        g_string_append_printf(details, "\n%s", _("Tap a county to write an order for this army."));
    start_marker(writer, bn_rgb_is_light(colour) ? "army light" : "army", position, details);
    if (is_own)
        append_order_attributes(writer, army);
    bn_html_append(writer->html,
                   " style=\"--colour: #%06x\" title=\"%s\" aria-label=\"%s\">%s</button>\n",
                   bn_rgb_pack(colour), army->name, army->name, snapshot->strength);
}

static void append_county(const MarkerWriter *writer, const BnCounty *county)
{
    BnPoint position;
    if (!bn_scene_get_county_position(writer->scene, county->id, &position))
        return;

    g_autoptr(GString) details = describe_record(writer, BN_COUNTY, county);
    append_names(writer, details, _("Settlements"), BN_SETTLEMENT, county->id);
    append_names(writer, details, _("Armies"), BN_ARMY, county->id);
    start_marker(writer, "county-name", position, details);
    if (writer->reader) {
        g_autofree char *name = bn_order_reader_format_name(writer->reader, BN_COUNTY, county->id);
        bn_html_append(writer->html, " data-name=\"%s\"", name);
    }
    bn_html_append(writer->html, " data-county=\"%s\">%s</button>\n",
                   bn_format_plain(county->id).text, county->name);
}

static void append_settlement(const MarkerWriter *writer, const BnSettlement *settlement)
{
    BnPoint position;
    if (!bn_scene_get_settlement_position(writer->scene, settlement->id, &position))
        return;

    g_autoptr(GString) details = describe_record(writer, BN_SETTLEMENT, settlement);
    start_marker(writer, "settlement", position, details);
    bn_html_append(writer->html, " data-county=\"%s\">%s</button>\n",
                   bn_format_plain(settlement->county).text, settlement->name);
}

/* Appends the sentence for each distinct duration, so that the script needs no calendar. */
static void append_arrivals(const MarkerWriter *writer)
{
    gint64 today = bn_campaign_get_current_day(writer->view);

    bn_html_append(writer->html, "<div hidden class=\"arrivals\">\n<data value=\"\">%s</data>\n",
                   _("The arrival date is not known."));
    bn_ids_sort(writer->durations);
    for (guint i = 0; i < writer->durations->len; i++) {
        gint64 days = g_array_index(writer->durations, gint64, i);
        if (i > 0 && days == g_array_index(writer->durations, gint64, i - 1))
            continue;

        g_autofree char *date = bn_campaign_format_date(writer->view, today + days);
        g_autofree char *text = g_strdup_printf(
            bn_plural("Arrives on %s, in %s day.", "Arrives on %s, in %s days.", days), date,
            bn_format_grouped(days).text);
        bn_html_append(writer->html, "<data value=\"%s\">%s</data>\n", bn_format_plain(days).text,
                       text);
    }
    g_string_append(writer->html, "</div>\n");
}

void bn_page_append_markers(GString *html, const BnDocument *document)
{
    g_autoptr(GArray) durations = g_array_new(false, false, sizeof(gint64));
    BnId realm = bn_campaign_get_viewer(document->view);
    g_autoptr(BnOrderReader) reader =
        realm ? bn_order_reader_new(document->geometry_campaign, realm) : nullptr;
    MarkerWriter writer = {
        html,   document, document->view, bn_campaign_get_store(document->view), document->scene,
        reader, durations};

    /* The script gives room to the markers in this order. */
    BN_FOREACH (BnArmySnapshot, army, g_ptr_array_ref(document->scene->armies))
        append_army(&writer, army);
    BN_FOREACH (BnCounty, county, bn_store_list_all(writer.store, BN_COUNTY))
        append_county(&writer, county);
    BN_FOREACH (BnSettlement, settlement, bn_store_list_all(writer.store, BN_SETTLEMENT))
        append_settlement(&writer, settlement);
    append_arrivals(&writer);
}
