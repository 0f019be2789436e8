/* Lets the GM override any value of a battle result, with a note. */
#include "app/battle/overrides.h"

#include "app/battle/controls.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/drop-down.h"
#include "app/widgets/summary.h"
#include "base/text.h"

static const BnResultValue *find_result_value(const BnResult *result, const char *key)
{
    for (guint i = 0; result && i < result->values->len; i++)
        if (g_str_equal(((BnResultValue *)result->values->pdata[i])->key, key))
            return result->values->pdata[i];
    return nullptr;
}

static char *format_value(const BnResultValue *result_value, gint64 value)
{
    return g_strdup(
        result_value->choices
            ? bn_choices_get_label(result_value->choices, (int)value)
            : bn_result_value_get_format(result_value->key)->format_grouped(value).text);
}

/* ---- Override dialog ---- */

#define BN_TYPE_OVERRIDE_DIALOG (bn_override_dialog_get_type())
G_DECLARE_FINAL_TYPE(BnOverrideDialog, bn_override_dialog, BN, OVERRIDE_DIALOG, AdwWindow)

struct _BnOverrideDialog {
    AdwWindow parent;
    BnBattleModel *model;
    AdwActionRow *figure_row;
    AdwActionRow *value_row;
    GtkEditable *note;
    AdwBin *value;
    GtkDropDown *figures;
};

G_DEFINE_FINAL_TYPE(BnOverrideDialog, bn_override_dialog, ADW_TYPE_WINDOW)

static const BnResultValue *get_selected_result_value(BnOverrideDialog *self)
{
    const BnResult *result = self->model->result;
    guint index = gtk_drop_down_get_selected(self->figures);
    return result && index < result->values->len ? result->values->pdata[index] : nullptr;
}

static bool get_input_value(BnOverrideDialog *self, gint64 *value)
{
    GtkWidget *control = adw_bin_get_child(self->value);
    if (GTK_IS_DROP_DOWN(control)) {
        *value = gtk_drop_down_get_selected(GTK_DROP_DOWN(control));
        return true;
    }
    return control && bn_number_field_try_get_value(BN_NUMBER_FIELD(control), value);
}

static void update_actions(BnOverrideDialog *self)
{
    gint64 value;
    g_autofree char *note = g_strstrip(g_strdup(gtk_editable_get_text(self->note)));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "override.confirm",
                                  *note && get_input_value(self, &value));
}

static GtkWidget *create_choice_drop_down(const BnResultValue *result_value)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (int i = 0; i <= result_value->max; i++)
        g_strv_builder_add(builder, bn_choices_get_label(result_value->choices, i));
    g_auto(GStrv) labels = g_strv_builder_end(builder);
    GtkWidget *control = gtk_drop_down_new_from_strings((const char *const *)labels);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(control), (guint)result_value->value);
    return bn_accessible_set_name(control, _("Your ruling"));
}

static void update_value_control(BnOverrideDialog *self)
{
    const BnResultValue *result_value = get_selected_result_value(self);
    if (!result_value)
        return;
    if (result_value->choices) {
        adw_bin_set_child(self->value, create_choice_drop_down(result_value));
    } else {
        BnNumberField *field = bn_number_field_new(_("Your ruling"), 0, result_value->max);
        bn_number_field_set_format(field, bn_result_value_get_format(result_value->key));
        bn_number_field_set_value(field, result_value->value);
        g_signal_connect_swapped(field, "changed", G_CALLBACK(update_actions), self);
        adw_bin_set_child(self->value, GTK_WIDGET(field));
    }
    g_autofree char *by_rules = format_value(result_value, result_value->computed_value);
    g_autofree char *subtitle = g_markup_printf_escaped(_("By the rules: %s"), by_rules);
    adw_action_row_set_subtitle(self->value_row, subtitle);
    update_actions(self);
}

static void on_confirm(GtkWidget *widget, const char *action, GVariant *parameter)
{
    BnOverrideDialog *self = BN_OVERRIDE_DIALOG(widget);
    const BnResultValue *result_value = get_selected_result_value(self);
    gint64 value;
    if (result_value && get_input_value(self, &value)) {
        bn_battle_set_override(self->model->battle, result_value->key, value,
                               gtk_editable_get_text(self->note));
        bn_battle_model_emit_changed(self->model);
    }
    gtk_window_close(GTK_WINDOW(self));
}

static void present_dialog(GtkButton *button, BnBattleModel *model)
{
    BnOverrideDialog *self = g_object_new(BN_TYPE_OVERRIDE_DIALOG, nullptr);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (guint i = 0; i < model->result->values->len; i++)
        g_strv_builder_add(builder, ((BnResultValue *)model->result->values->pdata[i])->label);
    g_auto(GStrv) labels = g_strv_builder_end(builder);

    self->model = model;
    self->figures = GTK_DROP_DOWN(
        bn_narrow_drop_down_new(_("Result to override"), (const char *const *)labels));
    g_object_set(self->figures, "valign", GTK_ALIGN_CENTER, "width-request", 340, nullptr);
    adw_action_row_add_suffix(self->figure_row, GTK_WIDGET(self->figures));
    g_signal_connect_swapped(self->figures, "notify::selected", G_CALLBACK(update_value_control),
                             self);
    update_value_control(self);
    bn_dialog_attach(GTK_WINDOW(self), GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(button))));
    gtk_window_present(GTK_WINDOW(self));
}

static void bn_override_dialog_class_init(BnOverrideDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_DIALOG);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/banneret/Banneret/battle/override-dialog.ui");
    gtk_widget_class_bind_template_child(widget, BnOverrideDialog, figure_row);
    gtk_widget_class_bind_template_child(widget, BnOverrideDialog, value_row);
    gtk_widget_class_bind_template_child(widget, BnOverrideDialog, value);
    gtk_widget_class_bind_template_child(widget, BnOverrideDialog, note);
    gtk_widget_class_bind_template_callback(widget, update_actions);
    gtk_widget_class_install_action(widget, "override.confirm", nullptr, on_confirm);
}

static void bn_override_dialog_init(BnOverrideDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

/* ---- Override list ---- */

static void remove_override(BnSideRef side_ref, gpointer override)
{
    g_ptr_array_remove(side_ref.model->battle->overrides, override);
}

static char *describe_override(const BnResult *result, const BnOverride *override)
{
    const BnResultValue *result_value = find_result_value(result, override->key);
    if (!result_value)
        return result ? g_strdup_printf(_("%s: no longer part of this battle"), override->key)
                      : g_strdup_printf("%s: %s", override->key,
                                        bn_format_grouped(override->value).text);
    g_autofree char *value = format_value(result_value, result_value->value);
    g_autofree char *by_rules = format_value(result_value, result_value->computed_value);
    return g_strdup_printf(_("%s: %s instead of %s"), result_value->label, value, by_rules);
}

static void update_override_list(GtkWidget *box)
{
    BnBattleModel *model = g_object_get_data(G_OBJECT(box), "model");
    const GPtrArray *overrides = model->battle->overrides;
    GtkBox *rows = GTK_BOX(gtk_widget_get_first_child(box));
    GtkWidget *add_button = gtk_widget_get_last_child(box);
    gtk_widget_set_sensitive(add_button, model->result != nullptr);
    bn_box_clear(rows);
    if (overrides->len > 0)
        gtk_box_append(rows, bn_label_new(_("Overridden"), "section-heading"));
    for (guint i = 0; i < overrides->len; i++) {
        BnOverride *override = overrides->pdata[i];
        g_autofree char *text = describe_override(model->result, override);
        GtkWidget *text_box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
        gtk_box_append(GTK_BOX(text_box), bn_paragraph_new(text, nullptr));
        gtk_box_append(GTK_BOX(text_box), bn_paragraph_new(override->note, "battle-caption"));
        gtk_box_append(rows, bn_row_new(text_box,
                                        bn_side_button_new(
                                            (BnSideRef){model, BN_NOBODY}, "window-close-symbolic",
                                            _("Remove override"), remove_override, override),
                                        nullptr));
    }
}

GtkWidget *bn_override_list_new(BnBattleModel *model)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    GtkWidget *add_button = gtk_button_new_with_mnemonic(_("_Override a Result…"));
    gtk_widget_set_visible(add_button, !model->is_applied);
    gtk_box_append(GTK_BOX(box), gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    gtk_box_append(GTK_BOX(box), add_button);
    g_object_set_data(G_OBJECT(box), "model", model);
    g_signal_connect(add_button, "clicked", G_CALLBACK(present_dialog), model);
    bn_battle_model_subscribe(model, box, G_CALLBACK(update_override_list));
    return box;
}
