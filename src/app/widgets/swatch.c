#include "app/widgets/swatch.h"

constexpr int MIN_WIDTH = 12;
constexpr int MIN_HEIGHT = 14;

struct _BnSwatch {
    GtkWidget parent;
    GdkRGBA colour;
};

G_DEFINE_FINAL_TYPE(BnSwatch, bn_swatch, GTK_TYPE_WIDGET)

static void bn_swatch_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const GdkRGBA *colour = &BN_SWATCH(widget)->colour;
    if (gdk_rgba_is_clear(colour))
        return;
    float width = (float)gtk_widget_get_width(widget);
    float height = (float)gtk_widget_get_height(widget);
    graphene_size_t top_radius = {width / 8, width / 8};
    graphene_size_t bottom_radius = {width / 2, height * 0.6F};
    GskRoundedRect shield;
    gsk_rounded_rect_init(&shield, &GRAPHENE_RECT_INIT(0, 0, width, height), &top_radius,
                          &top_radius, &bottom_radius, &bottom_radius);
    gtk_snapshot_push_rounded_clip(snapshot, &shield);
    gtk_snapshot_append_color(snapshot, colour, &shield.bounds);
    gtk_snapshot_pop(snapshot);

    GdkRGBA border_colour = {colour->red * 0.6F, colour->green * 0.6F, colour->blue * 0.6F, 1};
    gtk_snapshot_append_border(
        snapshot, &shield, (float[]){1, 1, 1, 1},
        (GdkRGBA[]){border_colour, border_colour, border_colour, border_colour});
}

static void bn_swatch_class_init(BnSwatchClass *class)
{
    GTK_WIDGET_CLASS(class)->snapshot = bn_swatch_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void bn_swatch_init(BnSwatch *self)
{
    gtk_widget_set_size_request(GTK_WIDGET(self), MIN_WIDTH, MIN_HEIGHT);
    gtk_widget_set_halign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
    gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
}

GtkWidget *bn_swatch_new(const char *colour)
{
    BnSwatch *self = g_object_new(BN_TYPE_SWATCH, nullptr);
    bn_swatch_set_colour(self, colour);
    return GTK_WIDGET(self);
}

void bn_swatch_set_colour(BnSwatch *self, const char *colour)
{
    GdkRGBA parsed;
    if (!colour || !gdk_rgba_parse(&parsed, colour))
        parsed = (GdkRGBA){0};
    if (gdk_rgba_equal(&parsed, &self->colour))
        return;
    self->colour = parsed;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
