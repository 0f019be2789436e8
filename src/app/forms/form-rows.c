#include "app/forms/form-rows.h"

#include "campaign/visibility/columns.h"

GtkWidget *bn_form_add_link(BnForm *form, const char *label)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "has-frame", false, "halign",
                                     GTK_ALIGN_END, nullptr);
    bn_form_add_control(form, nullptr, button);
    return button;
}

void bn_form_set_row_subtitle(gpointer control, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    adw_action_row_set_subtitle(bn_form_get_control_row(control), markup);
}

void bn_form_set_row_visible(gpointer control, bool visible)
{
    gtk_widget_set_visible(GTK_WIDGET(bn_form_get_control_row(control)), visible);
}

static gboolean on_update_idle(gpointer form)
{
    bn_form_update_summary(form);
    return G_SOURCE_REMOVE;
}

void bn_form_schedule_update(BnForm *form)
{
    GSource *idle = g_idle_source_new();
    g_source_set_closure(idle, g_cclosure_new_object(G_CALLBACK(on_update_idle), G_OBJECT(form)));
    g_source_attach(idle, nullptr);
    g_source_unref(idle);
}

GtkDropDown *bn_form_add_options(BnForm *form, BnCampaign *campaign, const BnField *field,
                                 const char *key)
{
    g_autoptr(GArray) options = bn_field_list_options(campaign, field);
    g_autofree const char **labels = g_new0(const char *, options->len + 1);
    char **keys = g_new0(char *, options->len + 1);
    guint selected = 0;
    for (guint i = 0; i < options->len; i++) {
        labels[i] = g_array_index(options, BnChoice, i).label;
        keys[i] = g_strdup(g_array_index(options, BnChoice, i).key);
        if (g_strcmp0(keys[i], key) == 0)
            selected = i;
    }
    GtkDropDown *choice = bn_form_add_choice(form, _(field->label), labels, selected);
    g_object_set_data_full(G_OBJECT(choice), "keys", keys, (GDestroyNotify)g_strfreev);
    return choice;
}

const char *bn_options_get_selected_key(GtkDropDown *options)
{
    char **keys = g_object_get_data(G_OBJECT(options), "keys");
    return *keys ? keys[gtk_drop_down_get_selected(options)] : "";
}
