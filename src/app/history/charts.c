/* Line charts of each realm's counties, men and money over time. Each line is labelled at its end,
 * so that identifying it does not depend on colour. */

#include "app/forms/change-subscription.h"
#include "app/forms/picker.h"
#include "app/history/history.h"
#include "app/widgets/accessibility.h"
#include "base/text.h"
#include "campaign/fields/descriptors.h"
#include "campaign/history/own-series.h"
#include "paint/palette.h"

#include <math.h>

constexpr int MAX_LINES = 10;
constexpr double MARGIN_LEFT = 70.0;
constexpr double MARGIN_RIGHT = 190.0;
constexpr double MARGIN_TOP = 14.0;
constexpr double MARGIN_BOTTOM = 30.0;
constexpr double LABEL_HEIGHT = 20.0;

typedef struct {
    char *label;
    BnRgb colour;
    GArray *data_points;
} Line;

typedef struct {
    BnSession *session;
    GtkWidget *area;
    GtkDropDown *measure;
    GPtrArray *own_fields; /* the interned BnOwnField of each entry after the built-in measures */
    BnPicker *realm;
    GArray *lines;                /* sorted by last value, descending */
    const BnNumberFormat *format; /* of the values in `lines` */
    gint64 first_day, last_day;
} Charts;

typedef struct {
    const Charts *charts;
    cairo_t *cr;
    GdkRGBA foreground;
    double width, height;
    double min_value, max_value, step;
} Plot;

static void line_clear(gpointer data)
{
    Line *line = data;

    g_free(line->label);
    g_array_unref(line->data_points);
}

static gint64 get_last_value(const GArray *data_points)
{
    return g_array_index(data_points, BnDataPoint, data_points->len - 1).value;
}

static int compare_by_last_value(gconstpointer a, gconstpointer b)
{
    gint64 first = get_last_value(((const Line *)a)->data_points);
    gint64 second = get_last_value(((const Line *)b)->data_points);

    return (first < second) - (first > second);
}

static int compare_by_county_count(gconstpointer a, gconstpointer b, gpointer store)
{
    return (int)bn_store_count_linked(store, BN_COUNTY, "realm", *(const BnId *)b) -
           (int)bn_store_count_linked(store, BN_COUNTY, "realm", *(const BnId *)a);
}

static GArray *select_charted_realms(BnCampaign *campaign, BnMeasure measure, BnId realm_filter)
{
    BnStore *store = bn_campaign_get_store(campaign);
    GArray *realms = g_array_new(false, false, sizeof(BnId));

    BN_FOREACH (BnRealm, realm, bn_store_list_all(store, BN_REALM))
        if ((!realm_filter || realm->id == realm_filter) &&
            (measure < BN_N_MEASURES ? bn_series_is_known(campaign, measure, realm->id)
                                     : bn_own_series_is_known(campaign, realm->id)))
            g_array_append_vals(realms, &realm->id, 1);
    g_array_sort_with_data(realms, compare_by_county_count, store);
    return g_array_set_size(realms, MIN(realms->len, MAX_LINES));
}

static char *format_measure_label(const BnOwnField *field)
{
    if (field->record == BN_OWN_RECORD_REALM)
        return g_strdup(field->name);
    /* Translators: a field and a kind of record, as in "Level (Counties, total)". */
    return g_strdup_printf(_("%s (%s, total)"), field->name,
                           _(bn_own_field_get_kind(field)->plural_label));
}

/* Updates the drop-down's entries for the own fields, if they have changed. */
static void update_own_measures(Charts *charts, BnCampaign *campaign)
{
    g_autoptr(GPtrArray) fields = g_ptr_array_new();
    bool is_unchanged = true;

    for (BnOwnRecordType type = 0; type < BN_N_OWN_RECORDS; type++)
        BN_FOREACH_FIELD (field, bn_campaign_get_store(campaign), bn_own_record_get_kind(type))
            if (field->own && bn_own_series_is_available(campaign, field->own))
                g_ptr_array_add(fields, (gpointer)field->own);
    for (guint i = 0; i < MIN(fields->len, charts->own_fields->len); i++)
        is_unchanged &= fields->pdata[i] == charts->own_fields->pdata[i];
    if (is_unchanged && fields->len == charts->own_fields->len)
        return;

    g_autoptr(GPtrArray) labels = g_ptr_array_new_null_terminated(1, g_free, true);
    guint old_count = charts->own_fields->len;
    for (guint i = 0; i < fields->len; i++)
        g_ptr_array_add(labels, format_measure_label(fields->pdata[i]));
    g_ptr_array_unref(charts->own_fields);
    charts->own_fields = g_steal_pointer(&fields);
    g_signal_handlers_block_matched(charts->measure, G_SIGNAL_MATCH_DATA, 0, 0, nullptr, nullptr,
                                    charts);
    gtk_string_list_splice(GTK_STRING_LIST(gtk_drop_down_get_model(charts->measure)), BN_N_MEASURES,
                           old_count, (const char *const *)labels->pdata);
    g_signal_handlers_unblock_matched(charts->measure, G_SIGNAL_MATCH_DATA, 0, 0, nullptr, nullptr,
                                      charts);
}

static void refresh_chart(gpointer data)
{
    Charts *charts = data;
    BnCampaign *campaign = bn_session_get_campaign(charts->session);

    update_own_measures(charts, campaign);

    BnMeasure measure = gtk_drop_down_get_selected(charts->measure);
    g_autoptr(GArray) realms =
        select_charted_realms(campaign, measure, bn_picker_get_id(charts->realm));
    const BnId *realm_ids = (const BnId *)(gpointer)realms->data;
    bool is_own = measure >= BN_N_MEASURES;
    g_autoptr(GPtrArray) series =
        is_own ? bn_own_series_compute(campaign, charts->own_fields->pdata[measure - BN_N_MEASURES],
                                       realm_ids, realms->len)
               : bn_series_compute(campaign, measure, realm_ids, realms->len);
    g_autoptr(GString) description = g_string_new(nullptr);

    charts->format = is_own || measure == BN_MEASURE_MONEY ? &bn_money_format : &bn_integer_format;
    g_array_set_size(charts->lines, 0);
    for (guint i = 0; i < realms->len; i++) {
        const BnRealm *realm =
            bn_realm_get(bn_campaign_get_store(campaign), g_array_index(realms, BnId, i));
        Line line = {
            g_strdup_printf("%s  %s",
                            charts->format->format_grouped(get_last_value(series->pdata[i])).text,
                            realm->name),
            bn_rgb_parse(realm->colour), g_array_ref(series->pdata[i])};

        g_array_append_val(charts->lines, line);
        g_string_append_printf(description, "%s\n", line.label);
    }
    g_array_sort(charts->lines, compare_by_last_value);
    charts->first_day = bn_campaign_get_settings(campaign)->start_day;
    charts->last_day = MAX(bn_campaign_get_current_day(campaign), charts->first_day + 1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(charts->area),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description->str, -1);
    gtk_widget_queue_draw(charts->area);
}

/* Sets the y range, which includes 0, and an integer step of 1, 2 or 5 times a power of ten that
 * gives about five intervals. */
static void compute_y_scale(Plot *plot)
{
    plot->max_value = plot->charts->format == &bn_money_format ? BN_MONEY_SCALE : 1;
    for (guint i = 0; i < plot->charts->lines->len; i++) {
        const GArray *data_points = g_array_index(plot->charts->lines, Line, i).data_points;

        for (guint j = 0; j < data_points->len; j++) {
            plot->min_value =
                MIN(plot->min_value, (double)g_array_index(data_points, BnDataPoint, j).value);
            plot->max_value =
                MAX(plot->max_value, (double)g_array_index(data_points, BnDataPoint, j).value);
        }
    }

    double min_step = MAX(1, (plot->max_value - plot->min_value) / 6);
    double power = pow(10, floor(log10(min_step)));
    plot->step = power * (min_step <= power       ? 1
                          : min_step <= 2 * power ? 2
                          : min_step <= 5 * power ? 5
                                                  : 10);
    plot->min_value = floor(plot->min_value / plot->step) * plot->step;
    plot->max_value = ceil(plot->max_value / plot->step) * plot->step;
}

static double day_to_x(const Plot *plot, gint64 day)
{
    const Charts *charts = plot->charts;
    return MARGIN_LEFT + (plot->width - MARGIN_LEFT - MARGIN_RIGHT) *
                             (double)(day - charts->first_day) /
                             (double)(charts->last_day - charts->first_day);
}

static double value_to_y(const Plot *plot, double value)
{
    return MARGIN_TOP + (plot->height - MARGIN_TOP - MARGIN_BOTTOM) * (plot->max_value - value) /
                            (plot->max_value - plot->min_value);
}

static void set_foreground_colour(const Plot *plot, double alpha)
{
    cairo_set_source_rgba(plot->cr, plot->foreground.red, plot->foreground.green,
                          plot->foreground.blue, alpha);
}

/* Draws `text` at (`x`, `y`). `align` is 0 to start the text at `x`, and 1 to end it there. */
static void draw_text(const Plot *plot, const char *text, double x, double y, double align)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(plot->charts->area, text);
    int width = 0;
    int height = 0;

    pango_layout_set_width(layout, (int)(MARGIN_RIGHT - 24) * PANGO_SCALE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_get_pixel_size(layout, &width, &height);
    cairo_move_to(plot->cr, MAX(0, x - width * align), y - height / 2.0);
    pango_cairo_show_layout(plot->cr, layout);
    cairo_new_path(plot->cr);
}

static void draw_axes(const Plot *plot)
{
    const Charts *charts = plot->charts;
    int interval_count = (int)MIN(3, charts->last_day - charts->first_day);

    for (int i = 0; plot->min_value + i * plot->step <= plot->max_value; i++) {
        double value = plot->min_value + i * plot->step;

        set_foreground_colour(plot, value == 0 ? 0.4 : 0.1);
        cairo_rectangle(plot->cr, MARGIN_LEFT, round(value_to_y(plot, value)),
                        plot->width - MARGIN_LEFT - MARGIN_RIGHT, 1);
        cairo_fill(plot->cr);
        set_foreground_colour(plot, 0.6);
        draw_text(plot, charts->format->format_grouped((gint64)value).text, MARGIN_LEFT - 10,
                  value_to_y(plot, value), 1);
    }
    for (int i = 0; i <= interval_count; i++) {
        gint64 day =
            charts->first_day + (charts->last_day - charts->first_day) * i / interval_count;
        g_autofree char *date =
            bn_campaign_format_date(bn_session_get_campaign(charts->session), day);

        draw_text(plot, date, day_to_x(plot, day), plot->height - MARGIN_BOTTOM / 2 + 4,
                  i == 0                ? 0
                  : i == interval_count ? 1
                                        : 0.5);
    }
}

static void draw_line(const Plot *plot, const Line *line, double label_y)
{
    cairo_t *cr = plot->cr;
    double y = value_to_y(plot, (double)g_array_index(line->data_points, BnDataPoint, 0).value);

    for (guint i = 0; i < line->data_points->len; i++) {
        BnDataPoint data_point = g_array_index(line->data_points, BnDataPoint, i);

        cairo_line_to(cr, day_to_x(plot, data_point.day), y);
        y = value_to_y(plot, (double)data_point.value);
        cairo_line_to(cr, day_to_x(plot, data_point.day), y);
    }
    cairo_line_to(cr, plot->width - MARGIN_RIGHT, y);
    cairo_set_source_rgb(cr, line->colour.red, line->colour.green, line->colour.blue);
    cairo_set_line_width(cr, 2.5);
    cairo_stroke(cr);
    cairo_move_to(cr, plot->width - MARGIN_RIGHT, y);
    cairo_line_to(cr, plot->width - MARGIN_RIGHT + 16, label_y);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    cairo_arc(cr, plot->width - MARGIN_RIGHT + 16, label_y, 4, 0, 2 * G_PI);
    cairo_fill(cr);
    set_foreground_colour(plot, 0.9);
    draw_text(plot, line->label, plot->width - MARGIN_RIGHT + 26, label_y, 0);
}

static void draw_chart(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Charts *charts = data;
    Plot plot = {charts, cr, .width = width, .height = height};
    double label_y = MARGIN_TOP - LABEL_HEIGHT;

    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &plot.foreground);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    compute_y_scale(&plot);
    draw_axes(&plot);
    for (guint i = 0; i < charts->lines->len; i++) {
        const Line *line = &g_array_index(charts->lines, Line, i);
        double max_label_y = height - MARGIN_BOTTOM - LABEL_HEIGHT * (charts->lines->len - 1 - i);

        label_y =
            MIN(max_label_y, MAX(label_y + LABEL_HEIGHT,
                                 value_to_y(&plot, (double)get_last_value(line->data_points))));
        draw_line(&plot, line, label_y);
    }
}

static void charts_free(gpointer data)
{
    Charts *charts = data;

    g_array_unref(charts->lines);
    g_ptr_array_unref(charts->own_fields);
    g_free(charts);
}

GtkWidget *bn_charts_new(BnSession *session)
{
    const char *const measures[] = {_("Counties owned"), _("Counties held"), _("Men in armies"),
                                    _("Money in the treasury"), nullptr};
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    GtkWidget *controls = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    Charts *charts = g_new0(Charts, 1);

    charts->session = session;
    charts->own_fields = g_ptr_array_new();
    charts->lines = g_array_new(false, false, sizeof(Line));
    g_array_set_clear_func(charts->lines, line_clear);
    charts->measure =
        bn_accessible_set_name(gtk_drop_down_new_from_strings(measures), _("What to chart"));
    charts->realm = bn_picker_new(session, BN_REALM, _("Realm to chart"));
    bn_picker_allow_none(charts->realm, _("The largest realms"));
    charts->area = g_object_new(GTK_TYPE_DRAWING_AREA, "vexpand", true, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_IMG, nullptr);
    bn_accessible_set_name(charts->area, _("Chart"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(charts->area), draw_chart, charts, charts_free);

    gtk_box_append(GTK_BOX(controls), GTK_WIDGET(charts->measure));
    gtk_box_append(GTK_BOX(controls), GTK_WIDGET(charts->realm));
    gtk_box_append(GTK_BOX(box), controls);
    gtk_box_append(GTK_BOX(box), charts->area);
    gtk_widget_add_css_class(box, "history-charts");
    g_signal_connect_swapped(charts->measure, "notify::selected", G_CALLBACK(refresh_chart),
                             charts);
    g_signal_connect_swapped(charts->realm, "picked", G_CALLBACK(refresh_chart), charts);
    bn_subscribe_to_changes(charts->area, session, nullptr, refresh_chart, charts);
    return box;
}
