#include "app/widgets/number-field.h"

#include "app/widgets/accessibility.h"
#include "base/text.h"

constexpr int MAX_WIDTH_CHARS = 11;

struct _BnNumberField {
    GtkBox parent;
    GtkWidget *entry;
    GtkWidget *error_label;
    const BnNumberFormat *format;
    gint64 min, max;
    gint64 value; /* the last valid value */
    bool valid;
    bool allow_empty;
    gint64 empty_value;
    bool updating;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(BnNumberField, bn_number_field, GTK_TYPE_BOX)

GtkWidget *bn_error_label_new(void)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", true, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                     "max-width-chars", 22, "visible", false, nullptr);
    gtk_widget_add_css_class(label, "error");
    gtk_widget_add_css_class(label, "caption");
    return label;
}

void bn_error_label_set_message(GtkWidget *label, GtkWidget *control, const char *message)
{
    gtk_label_set_text(GTK_LABEL(label), message ? message : "");
    gtk_widget_set_visible(label, message != nullptr);
    if (!control)
        return;
    (message ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(control, "error");
    gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   message ? message : "", -1);
}

/* Parses the text and updates the value and the error label. Empty text is invalid unless
 * `allow_empty` is set, but shows no error, because the user is about to type. */
static void parse_text(BnNumberField *self)
{
    g_autoptr(GError) error = nullptr;
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry))));
    gint64 value = self->empty_value;
    self->valid =
        *text ? self->format->parse(text, self->min, self->max, &value, &error) : self->allow_empty;
    if (self->valid)
        self->value = value;
    bn_error_label_set_message(self->error_label, self->entry, error ? error->message : nullptr);
}

static void on_text_changed(BnNumberField *self)
{
    parse_text(self);
    if (!self->updating)
        g_signal_emit(self, changed_signal, 0);
}

static void bn_number_field_class_init(BnNumberFieldClass *class)
{
    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0,
                                  nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
}

static void bn_number_field_init(BnNumberField *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, "valign",
                 GTK_ALIGN_CENTER, nullptr);
    self->entry = g_object_new(GTK_TYPE_ENTRY, "xalign", 1.0, "input-purpose",
                               GTK_INPUT_PURPOSE_NUMBER, "activates-default", true, nullptr);
    gtk_widget_add_css_class(self->entry, "numeric");
    self->format = &bn_integer_format;
    self->error_label = bn_error_label_new();
    gtk_box_append(GTK_BOX(self), self->entry);
    gtk_box_append(GTK_BOX(self), self->error_label);
    g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(on_text_changed), self);
    bn_number_field_set_range(self, 0, G_MAXINT);
}

BnNumberField *bn_number_field_new(const char *name, gint64 min, gint64 max)
{
    BnNumberField *self = g_object_new(BN_TYPE_NUMBER_FIELD, nullptr);
    bn_accessible_set_name(self->entry, name);
    bn_number_field_set_range(self, min, max);
    return self;
}

void bn_number_field_set_range(BnNumberField *self, gint64 min, gint64 max)
{
    self->min = min;
    self->max = max;
    int width_chars = CLAMP((int)g_utf8_strlen(self->format->format_grouped(max).text, -1) + 1, 4,
                            MAX_WIDTH_CHARS);
    g_object_set(self->entry, "width-chars", MIN(width_chars, 7), "max-width-chars", width_chars,
                 nullptr);
    parse_text(self);
}

void bn_number_field_set_format(BnNumberField *self, const BnNumberFormat *format)
{
    gint64 value = self->value;
    bool has_text = self->valid && *gtk_editable_get_text(GTK_EDITABLE(self->entry));

    self->format = format;
    bn_number_field_set_range(self, self->min, self->max);
    if (has_text)
        bn_number_field_set_value(self, value);
}

const BnNumberFormat *bn_number_field_get_format(BnNumberField *self)
{
    return self->format;
}

void bn_number_field_allow_empty(BnNumberField *self, gint64 value, const char *placeholder)
{
    self->allow_empty = true;
    self->empty_value = value;
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->entry), placeholder);
    parse_text(self);
}

GtkEntry *bn_number_field_get_entry(BnNumberField *self)
{
    return GTK_ENTRY(self->entry);
}

void bn_number_field_set_value(BnNumberField *self, gint64 value)
{
    if (self->valid && self->value == value)
        return;
    bool empty = self->allow_empty && value == self->empty_value;
    self->updating = true;
    gtk_editable_set_text(GTK_EDITABLE(self->entry),
                          empty ? "" : self->format->format_grouped(value).text);
    self->updating = false;
}

bool bn_number_field_try_get_value(BnNumberField *self, gint64 *value)
{
    if (self->valid && value)
        *value = self->value;
    return self->valid;
}

gint64 bn_number_field_get_value(BnNumberField *self)
{
    return self->value;
}
