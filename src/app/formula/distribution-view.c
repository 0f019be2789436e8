#include "app/formula/distribution-view.h"

#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"
#include "campaign/fields/number-text.h"

constexpr guint MAX_BARS = 100;
constexpr guint MAX_LISTED_OUTCOMES = 200;

struct _BnDistributionView {
    GtkBox parent_instance;
    GtkWidget *chart;
    GtkLabel *table;
    double bars[MAX_BARS]; /* the probabilities of equally long runs of outcomes */
    guint bar_count;
};

G_DEFINE_FINAL_TYPE(BnDistributionView, bn_distribution_view, GTK_TYPE_BOX)

char *bn_value_format_for_display(BnValue value)
{
    if (value.type != BN_VALUE_NUMBER)
        return g_strdup(value.type == BN_VALUE_TEXT ? value.text
                        : bn_value_is_true(value)   ? _("Yes")
                                                    : _("No"));

    BN_OWN_NUMBER_VARIABLE(number);
    mpq_set_si(number, value.number.numerator, (unsigned long)value.number.denominator);
    return bn_own_number_format(number);
}

char *bn_distribution_format_summary(const GArray *outcomes)
{
    const BnFormulaOutcome *outcome = (const BnFormulaOutcome *)outcomes->data;
    double mean = 0;

    if (outcome->value.type != BN_VALUE_NUMBER)
        return g_strdup_printf(ngettext("%u possible result", "%u possible results", outcomes->len),
                               outcomes->len);
    for (guint i = 0; i < outcomes->len; i++)
        mean += outcome[i].probability * (double)outcome[i].value.number.numerator /
                (double)outcome[i].value.number.denominator;

    g_autofree char *lowest = bn_value_format_for_display(outcome[0].value);
    g_autofree char *highest = bn_value_format_for_display(outcome[outcomes->len - 1].value);
    return g_strdup_printf(_("From %s to %s, on average %.2f"), lowest, highest, mean);
}

void bn_distribution_view_set_outcomes(BnDistributionView *self, const GArray *outcomes)
{
    constexpr int MAX_FRACTION_LENGTH = 24;
    guint run_length = (outcomes->len + MAX_BARS - 1) / MAX_BARS;
    g_autoptr(GString) table = g_string_new(nullptr);

    self->bar_count = (outcomes->len + run_length - 1) / run_length;
    memset(self->bars, 0, sizeof self->bars);
    for (guint i = 0; i < outcomes->len; i++) {
        const BnFormulaOutcome *outcome = &g_array_index(outcomes, BnFormulaOutcome, i);

        self->bars[i / run_length] += outcome->probability;
        if (i == MAX_LISTED_OUTCOMES)
            g_string_append(table, "…\n");
        if (i >= MAX_LISTED_OUTCOMES)
            continue;

        g_autofree char *value = bn_value_format_for_display(outcome->value);
        g_string_append_printf(table, "%s\t%.3g%%", value, 100 * outcome->probability);
        g_string_append_printf(table, "\t%s\n",
                               strlen(outcome->fraction) <= MAX_FRACTION_LENGTH ? outcome->fraction
                                                                                : "");
    }
    gtk_label_set_text(self->table, g_strchomp(table->str));
    gtk_widget_queue_draw(self->chart);
}

static void draw_chart(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data)
{
    constexpr double MAX_BAR_WIDTH = 24;
    const BnDistributionView *self = data;
    double bar_width = MIN(MAX_BAR_WIDTH, (double)width / MAX(self->bar_count, 1));
    double highest = G_MINDOUBLE;
    GdkRGBA colour;

    for (guint i = 0; i < self->bar_count; i++)
        highest = MAX(highest, self->bars[i]);
    for (guint i = 0; i < self->bar_count; i++)
        cairo_rectangle(cairo, i * bar_width, height, bar_width * 0.85,
                        -MAX(1, height * self->bars[i] / highest));
    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &colour);
    gdk_cairo_set_source_rgba(cairo, &colour);
    cairo_fill(cairo);
}

static void bn_distribution_view_class_init(BnDistributionViewClass *)
{
}

static void bn_distribution_view_init(BnDistributionView *self)
{
    self->chart = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                               "content-height", 30, "hexpand", true, nullptr);
    gtk_widget_add_css_class(self->chart, "accent");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->chart), draw_chart, self, nullptr);
    gtk_box_append(GTK_BOX(self), bn_accessible_set_name(self->chart, _("Chart of the odds")));

    self->table = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "yalign", 0.0F, nullptr);
    gtk_widget_add_css_class(GTK_WIDGET(self->table), "formula-odds");

    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "propagate-natural-width", true,
                                       "propagate-natural-height", true, "max-content-height", 260,
                                       "max-content-width", 420, "child", self->table, nullptr);
    GtkWidget *button = g_object_new(
        GTK_TYPE_MENU_BUTTON, "label", _("Exact Odds"), "valign", GTK_ALIGN_CENTER, "has-frame",
        false, "popover", g_object_new(GTK_TYPE_POPOVER, "child", scroller, nullptr), nullptr);
    gtk_box_append(GTK_BOX(self), button);
    gtk_box_set_spacing(GTK_BOX(self), 12);
}
