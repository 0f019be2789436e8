#include "app/widgets/summary.h"

#include "app/widgets/accessibility.h"
#include "app/widgets/swatch.h"
#include "base/text.h"
#include "store/records/world.h"

constexpr int MIN_PARAGRAPH_CHARS = 12;

GtkWidget *bn_label_new(const char *text, const char *css_class)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                    PANGO_ELLIPSIZE_END, nullptr);
    if (css_class)
        gtk_widget_add_css_class(label, css_class);
    return label;
}

GtkWidget *bn_paragraph_new(const char *text, const char *css_class)
{
    GtkWidget *label = bn_label_new(text, css_class);
    /* Without a minimum width, GTK measures the label at one character per line, which takes ten
     * times as long. */
    g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", true, "wrap-mode",
                 PANGO_WRAP_WORD_CHAR, "width-chars", MIN_PARAGRAPH_CHARS, nullptr);
    return label;
}

void bn_box_clear(GtkBox *box)
{
    for (GtkWidget *child; (child = gtk_widget_get_last_child(GTK_WIDGET(box)));)
        gtk_box_remove(box, child);
}

/* Returns the value of the first field of record `id` that references the kind `target`, or 0 if
 * the field or the record does not exist. */
static BnId get_linked_id(BnStore *store, const BnKind *kind, BnId id, const BnKind *target)
{
    const BnField *field = kind->fields;
    while (field->name && field->target != target)
        field++;
    const void *record = field->name && id ? bn_store_get(store, kind, id) : nullptr;
    return record ? bn_field_get_number(field, record) : 0;
}

const char *bn_record_get_colour(BnStore *store, const BnKind *kind, BnId id)
{
    const BnRealm *realm =
        bn_realm_get(store, kind == BN_REALM ? id : get_linked_id(store, kind, id, BN_REALM));
    return realm ? realm->colour : nullptr;
}

char *bn_record_get_qualifier(BnStore *store, const BnKind *kind, BnId id)
{
    BnId county = get_linked_id(store, kind, id, BN_COUNTY);
    return g_strdup(county ? bn_store_get_record_name(store, BN_COUNTY, county)
                           : bn_store_get_record_name(store, BN_REALM,
                                                      get_linked_id(store, kind, id, BN_REALM)));
}

GtkWidget *bn_summary_new(const char *heading)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(box, "summary");
    if (heading)
        gtk_box_append(GTK_BOX(box), bn_label_new(heading, "section-heading"));
    return box;
}

void bn_summary_add_heading(GtkWidget *summary, const char *heading, const char *action,
                            const char *name)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *label = bn_label_new(heading, "section-heading");
    GtkWidget *button = bn_icon_button_new("list-add-symbolic", name);
    gtk_widget_set_hexpand(label, true);
    gtk_widget_add_css_class(button, "summary-button");
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    g_object_bind_property(button, "sensitive", button, "visible", G_BINDING_SYNC_CREATE);
    gtk_box_append(GTK_BOX(line), label);
    gtk_box_append(GTK_BOX(line), button);
    gtk_box_append(GTK_BOX(summary), line);
}

GtkWidget *bn_summary_line_new(const char *label, const char *value)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *name_label = bn_label_new(label, nullptr);
    gtk_widget_set_hexpand(name_label, true);
    gtk_box_append(GTK_BOX(line), name_label);
    if (value) {
        GtkWidget *value_label = bn_label_new(value, "summary-value");
        if (g_utf8_strlen(value, -1) <= 12)
            gtk_label_set_ellipsize(GTK_LABEL(value_label), PANGO_ELLIPSIZE_NONE);
        gtk_box_append(GTK_BOX(line), value_label);
    }
    return line;
}

GtkWidget *bn_summary_add_line(GtkWidget *summary, const char *label, const char *value)
{
    GtkWidget *line = bn_summary_line_new(label, value);
    gtk_widget_add_css_class(line, "summary-line");
    gtk_box_append(GTK_BOX(summary), line);
    return line;
}

GtkWidget *bn_summary_add_text(GtkWidget *summary, const char *text)
{
    GtkWidget *label = bn_paragraph_new(text, "summary-text");
    gtk_box_append(GTK_BOX(summary), label);
    return label;
}

void bn_summary_add_omitted_count(GtkWidget *summary, gint64 omitted_count)
{
    if (omitted_count <= 0)
        return;
    g_autofree char *text = g_strdup_printf(bn_plural("and %s more", "and %s more", omitted_count),
                                            bn_format_grouped(omitted_count).text);
    gtk_widget_add_css_class(bn_summary_add_text(summary, text), "dim-label");
}
