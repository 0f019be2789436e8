#include "app/widgets/wrap-layout.h"

constexpr int SPACING = 8;

static GtkRequestedSize measure_child(GtkWidget *child, GtkOrientation orientation)
{
    GtkRequestedSize size = {};
    gtk_widget_measure(child, orientation, -1, &size.minimum_size, &size.natural_size, nullptr,
                       nullptr);
    return size;
}

static int get_single_row_width(GtkWidget *widget)
{
    GtkWidget *first = gtk_widget_get_first_child(widget);
    GtkWidget *second = gtk_widget_get_last_child(widget);
    return measure_child(first, GTK_ORIENTATION_HORIZONTAL).natural_size + SPACING +
           measure_child(second, GTK_ORIENTATION_HORIZONTAL).natural_size;
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure_children(GtkWidget *widget, GtkOrientation orientation, int for_size,
                             int *minimum, int *natural, int *minimum_baseline,
                             int *natural_baseline)
{
    int first = measure_child(gtk_widget_get_first_child(widget), orientation).minimum_size;
    int second = measure_child(gtk_widget_get_last_child(widget), orientation).minimum_size;

    *minimum = *natural = MAX(first, second);
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
        *natural = get_single_row_width(widget);
    else if (for_size >= 0 && for_size < get_single_row_width(widget))
        *minimum = *natural = first + SPACING + second;
}

static void allocate_children(GtkWidget *widget, int width, int height, int baseline)
{
    GtkWidget *first = gtk_widget_get_first_child(widget);
    GtkAllocation first_area = {0, 0, width, height}, second_area = first_area;

    if (width < get_single_row_width(widget)) {
        first_area.height = measure_child(first, GTK_ORIENTATION_VERTICAL).minimum_size;
        second_area.y = first_area.height + SPACING;
        second_area.height -= second_area.y;
    } else {
        first_area.width = measure_child(first, GTK_ORIENTATION_HORIZONTAL).natural_size;
        second_area.width -= first_area.width + SPACING;
        if (gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL)
            first_area.x = width - first_area.width;
        else
            second_area.x = width - second_area.width;
    }
    gtk_widget_size_allocate(first, &first_area, -1);
    gtk_widget_size_allocate(gtk_widget_get_last_child(widget), &second_area, -1);
}

GtkLayoutManager *bn_wrap_layout_new(void)
{
    return gtk_custom_layout_new(get_request_mode, measure_children, allocate_children);
}
