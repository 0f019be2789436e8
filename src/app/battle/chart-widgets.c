/* Widgets of the battle dialog that are drawn in the sides' colours: stripes, formations, bars and
 * charts. */
#include "app/battle/chart-widgets.h"

#include "base/text.h"

#include <math.h>

constexpr int CHART_HEIGHT = 52;
constexpr int SHIELD_PITCH = 8;
constexpr int MAX_BAR_WIDTH = 18;
constexpr int AXIS_HEIGHT = 15;

static GdkRGBA get_side_colour(BnBattleModel *model, BnRole role)
{
    GdkRGBA colour = {0.5F, 0.5F, 0.5F, 1};
    gdk_rgba_parse(&colour, bn_battle_model_get_colour(model, role));
    return colour;
}

static void set_foreground_source(cairo_t *cr, GtkWidget *widget, double alpha)
{
    GdkRGBA foreground;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &foreground);
    cairo_set_source_rgba(cr, foreground.red, foreground.green, foreground.blue,
                          foreground.alpha * alpha);
}

static GtkWidget *create_drawing_area(int height, GtkDrawingAreaDrawFunc draw, gpointer data)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", height,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, nullptr);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, data, g_free);
    g_object_set_data(G_OBJECT(area), "drawn", data);
    return area;
}

/* ---- Stripes, formations and bars ---- */

static void draw_stripe(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer colour)
{
    gdk_cairo_set_source_rgba(cr, colour);
    cairo_paint(cr);
}

GtkWidget *bn_side_stripe_new(BnSideRef side_ref)
{
    GdkRGBA colour = get_side_colour(side_ref.model, side_ref.role);
    GtkWidget *stripe = create_drawing_area(4, draw_stripe, g_memdup2(&colour, sizeof colour));
    gtk_drawing_area_set_content_width(GTK_DRAWING_AREA(stripe), 4);
    return stripe;
}

typedef struct {
    GdkRGBA colour;
    BnRole role;
    double fraction;
} FormationData;

static void draw_formation(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const FormationData *formation = data;
    int row_count = CLAMP(height / SHIELD_PITCH, 1, 3);
    int column_count = width / SHIELD_PITCH;
    int shield_count = (int)ceil(formation->fraction * row_count * column_count);
    double top = (height - row_count * SHIELD_PITCH) / 2.0;
    for (int i = 0; i < shield_count; i++) {
        int column = i / row_count;
        double offset = (column + 0.5) * SHIELD_PITCH;
        cairo_new_sub_path(cr);
        cairo_arc(cr, formation->role == BN_ATTACKER ? width - offset : offset,
                  top + (i % row_count + 0.5) * SHIELD_PITCH, SHIELD_PITCH * 0.36, 0, 2 * G_PI);
    }
    gdk_cairo_set_source_rgba(cr, &formation->colour);
    cairo_fill(cr);
}

GtkWidget *bn_formation_view_new(BnSideRef side_ref)
{
    FormationData formation = {get_side_colour(side_ref.model, side_ref.role), side_ref.role, 0};
    GtkWidget *area =
        create_drawing_area(SHIELD_PITCH, draw_formation, g_memdup2(&formation, sizeof formation));
    gtk_widget_set_vexpand(area, true);
    return area;
}

void bn_formation_view_set_fraction(GtkWidget *formation, double fraction)
{
    ((FormationData *)g_object_get_data(G_OBJECT(formation), "drawn"))->fraction =
        CLAMP(fraction, 0, 1);
    gtk_widget_queue_draw(formation);
}

typedef struct {
    GdkRGBA colours[BN_N_SIDES];
    double chances[BN_N_SIDES];
} ChanceBarData;

static void draw_bar(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const ChanceBarData *bar = data;
    double radius = height / 2.0;
    cairo_arc(cr, radius, radius, radius, G_PI_2, 3 * G_PI_2);
    cairo_arc(cr, width - radius, radius, radius, -G_PI_2, G_PI_2);
    cairo_clip(cr);
    set_foreground_source(cr, GTK_WIDGET(area), 0.12);
    cairo_paint(cr);

    /* Leave a one-pixel gap, so that segments with similar colours remain distinguishable. */
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        double length = MAX(bar->chances[role] * width - (bar->chances[role] < 1 ? 1 : 0), 0);
        gdk_cairo_set_source_rgba(cr, &bar->colours[role]);
        cairo_rectangle(cr, role == BN_ATTACKER ? 0 : width - length, 0, length, height);
        cairo_fill(cr);
    }
}

GtkWidget *bn_chance_bar_new(BnBattleModel *model, int height)
{
    ChanceBarData bar = {
        .colours = {get_side_colour(model, BN_ATTACKER), get_side_colour(model, BN_DEFENDER)}};
    GtkWidget *area = create_drawing_area(height, draw_bar, g_memdup2(&bar, sizeof bar));
    gtk_widget_set_valign(area, GTK_ALIGN_CENTER);
    return area;
}

void bn_chance_bar_set_chances(GtkWidget *bar, double attacker, double defender)
{
    ChanceBarData *bar_data = g_object_get_data(G_OBJECT(bar), "drawn");
    bar_data->chances[BN_ATTACKER] = attacker;
    bar_data->chances[BN_DEFENDER] = defender;
    gtk_widget_queue_draw(bar);
}

/* ---- Losses ---- */

typedef struct {
    GdkRGBA colour;
    BnLosses losses;
} LossChartData;

/* Draws `number` as an axis label. `anchor` is 0 if the text starts at `x`, and 1 if it ends there.
 */
static void draw_tick(GtkWidget *widget, cairo_t *cr, gint64 number, double x, double y, int anchor)
{
    g_autoptr(PangoLayout) layout =
        gtk_widget_create_pango_layout(widget, bn_format_grouped(number).text);
    int width;
    pango_layout_get_pixel_size(layout, &width, nullptr);
    cairo_move_to(cr, x - anchor * width, y);
    pango_cairo_show_layout(cr, layout);
}

static void draw_chart(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const LossChartData *chart = data;
    const BnLosses *losses = &chart->losses;
    double baseline = height - AXIS_HEIGHT;
    set_foreground_source(cr, GTK_WIDGET(area), 0.2);
    cairo_rectangle(cr, 0, baseline, width, 1);
    cairo_fill(cr);
    if (losses->n_bins == 0)
        return;

    double max_bin = 1e-9;
    for (int i = 0; i < losses->n_bins; i++)
        max_bin = MAX(max_bin, losses->bins[i]);
    double bar_width = CLAMP(round((double)width / losses->n_bins) - 1.5, 1, MAX_BAR_WIDTH);
    double step = (width - bar_width) / MAX(losses->n_bins - 1, 1);
    for (int i = 0; i < losses->n_bins; i++) {
        gint64 bin_start = losses->min + i * losses->bin_width;
        double bar_height =
            losses->bins[i] > 0 ? MAX(losses->bins[i] / max_bin * (baseline - 2), 1) : 0;
        GdkRGBA colour = chart->colour;
        colour.alpha =
            bin_start + losses->bin_width > losses->p5 && bin_start <= losses->p95 ? 1.0F : 0.35F;
        gdk_cairo_set_source_rgba(cr, &colour);
        cairo_rectangle(cr, round(i * step), baseline - bar_height, bar_width, bar_height);
        cairo_fill(cr);
    }
    set_foreground_source(cr, GTK_WIDGET(area), 0.6);
    draw_tick(GTK_WIDGET(area), cr, losses->min, 0, baseline + 1, 0);
    if (losses->max > losses->min)
        draw_tick(GTK_WIDGET(area), cr, losses->max, width, baseline + 1, 1);
}

GtkWidget *bn_loss_chart_new(BnSideRef side_ref)
{
    LossChartData chart = {.colour = get_side_colour(side_ref.model, side_ref.role)};
    GtkWidget *area = create_drawing_area(CHART_HEIGHT + AXIS_HEIGHT, draw_chart,
                                          g_memdup2(&chart, sizeof chart));

    gtk_widget_add_css_class(area, "caption");
    return area;
}

void bn_loss_chart_set_losses(GtkWidget *chart, const BnLosses *losses)
{
    ((LossChartData *)g_object_get_data(G_OBJECT(chart), "drawn"))->losses = *losses;
    gtk_widget_queue_draw(chart);
}
