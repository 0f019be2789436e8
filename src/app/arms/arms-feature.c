/* The editor of a realm's coat of arms. */
#include "app/forms/invocation-form.h"
#include "app/session/feature.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/files.h"
#include "commands/arms-specs.h"

constexpr int PREVIEW_SIDE = 96;

typedef struct {
    BnInvocationForm base;
    GtkWidget *preview, *image_button;
} ArmsForm;

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const BnInvocationForm *form = data;
    BnStore *store = bn_session_get_store(form->session);
    const BnRealm *realm = bn_realm_get(store, form->invocation->subject);
    if (!realm)
        return;

    BnArms arms = bn_invocation_get_arms(form->invocation, store, realm);
    g_autoptr(BnArmsSnapshot) snapshot = bn_arms_snapshot_new(&arms, bn_rgb_parse(realm->colour));
    bn_arms_snapshot_paint_shield(snapshot, cr, (BnBox){0, 0, width, height});
}

/* Enables the rows that affect the arms, and redraws the preview. */
static bool update_rows(gpointer data, GError **error)
{
    static const char *const colour_rows[][2] = {{"division", "division-tincture"},
                                                 {"ordinary", "ordinary-tincture"},
                                                 {"charge", "charge-tincture"}};
    ArmsForm *self = data;
    bool has_image = self->base.invocation->input != nullptr;

    gtk_widget_set_sensitive(bn_invocation_form_get_control(&self->base, "tincture"), !has_image);
    for (gsize i = 0; i < G_N_ELEMENTS(colour_rows); i++) {
        gtk_widget_set_sensitive(bn_invocation_form_get_control(&self->base, colour_rows[i][0]),
                                 !has_image);
        gtk_widget_set_sensitive(
            bn_invocation_form_get_control(&self->base, colour_rows[i][1]),
            !has_image && bn_invocation_get_number(self->base.invocation, colour_rows[i][0]));
    }
    gtk_button_set_label(GTK_BUTTON(self->image_button),
                         has_image ? _("Remove the Image") : _("Use an Image…"));
    gtk_widget_queue_draw(self->preview);
    return true;
}

/* Takes ownership of the nullable `image`. */
static void set_image(ArmsForm *self, GBytes *image)
{
    g_clear_pointer(&self->base.invocation->input, g_bytes_unref);
    self->base.invocation->input = image;
    self->base.invocation->free_input = image ? (GDestroyNotify)g_bytes_unref : nullptr;
}

static void on_image_selected(const char *path, gpointer data)
{
    ArmsForm *self = data;
    if (!path)
        return;

    g_autoptr(GError) error = nullptr;
    GBytes *image = bn_arms_read_image(path, &error);
    if (!image) {
        bn_show_message(GTK_WINDOW(self->base.form), _("The Image Cannot Be Used"), error->message);
        return;
    }
    set_image(self, image);
    bn_form_update_summary(self->base.form);
}

static void on_image_button_clicked(ArmsForm *self)
{
    if (self->base.invocation->input) {
        set_image(self, nullptr);
        bn_form_update_summary(self->base.form);
        return;
    }
    bn_select_file_to_open(GTK_WINDOW(self->base.form),
                           &(BnFileRequest){_("Choose an Image"), _("Images"),
                                            .suffixes = "png jpg jpeg webp bmp svg"},
                           on_image_selected, self);
}

static void present_arms_form(BnSession *session)
{
    ArmsForm *self = g_new0(ArmsForm, 1);
    BnStore *store = bn_session_get_store(session);

    bn_invocation_form_init_for_selection(&self->base, session, "arms", _("_Save"));
    self->base.collect = update_rows;
    self->base.summarize = bn_form_omit_summary;

    GBytes *image =
        bn_realm_get_arms(store, bn_realm_get(store, self->base.invocation->subject)).image;
    if (image && g_bytes_get_size(image) > 0)
        set_image(self, g_bytes_ref(image));
    self->preview = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                 "content-width", PREVIEW_SIDE, "content-height", PREVIEW_SIDE,
                                 "halign", GTK_ALIGN_CENTER, nullptr);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->preview), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Preview"), -1);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, self, nullptr);
    bn_form_add_control(self->base.form, nullptr, self->preview);
    self->image_button =
        g_object_new(GTK_TYPE_BUTTON, "has-frame", false, "halign", GTK_ALIGN_CENTER, nullptr);
    bn_form_add_control(self->base.form, nullptr, self->image_button);
    bn_invocation_form_add_all_rows(&self->base);
    g_signal_connect_swapped(self->image_button, "clicked", G_CALLBACK(on_image_button_clicked),
                             self);
    bn_invocation_form_present(&self->base);
}

static const BnAction actions[] = {
    {"arms", N_("Coat of Arms…"), present_arms_form, BN_MENU_PANEL_MORE, .kind = BN_REALM,
     .command = "arms"},
    {},
};

const BnFeature bn_arms_feature = {.actions = actions};
