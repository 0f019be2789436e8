#include "app/procedures/effect-rows.h"

#include "app/forms/command-dispatch.h"
#include "app/widgets/summary.h"
#include "campaign/procedures/effect.h"
#include "commands/record-fields.h"

BnFormulaEditor *bn_form_add_formula_editor(BnForm *form, BnSession *session, const char *label,
                                            const char *placeholder, const char *text)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    GtkWidget *editor = bn_formula_editor_new(session, label, placeholder);

    bn_formula_editor_set_text(BN_FORMULA_EDITOR(editor), text);
    gtk_box_append(GTK_BOX(box), bn_label_new(label, "heading"));
    gtk_box_append(GTK_BOX(box), editor);
    bn_form_add_control(form, nullptr, box);
    g_signal_connect_object(editor, "changed", G_CALLBACK(bn_form_update_summary), form,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_object(editor, "activate", G_CALLBACK(gtk_widget_activate_default), form,
                            G_CONNECT_SWAPPED);
    return BN_FORMULA_EDITOR(editor);
}

void bn_form_set_formula_visible(BnFormulaEditor *editor, bool visible)
{
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(editor)), visible);
}

GtkDropDown *bn_form_add_choice_list(BnForm *form, const char *label, const BnChoice *choices,
                                     guint selected)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    for (const BnChoice *choice = choices; choice->key; choice++)
        g_strv_builder_add(builder, _(choice->label));
    g_auto(GStrv) labels = g_strv_builder_end(builder);
    return bn_form_add_choice(form, label, (const char **)labels, selected);
}

static const char *get_selected_path(const BnEffectRows *self)
{
    guint index = gtk_drop_down_get_selected(self->target);
    return self->paths && index < g_strv_length(self->paths) ? self->paths[index] : "";
}

static void on_target_selected(BnEffectRows *self)
{
    bn_form_set_formula_visible(self->formula, *get_selected_path(self));
}

/* Selects `path`. With `keeps_unlisted`, a `path` that is not a listed target is offered too. */
static void load_targets(BnEffectRows *self, const BnKind *kind, const char *path,
                         bool keeps_unlisted)
{
    g_autoptr(GArray) targets =
        bn_effect_list_targets(bn_session_get_source_store(self->session), kind);
    g_autoptr(GtkStringList) labels = gtk_string_list_new((const char *[]){_("Nothing"), nullptr});
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    guint selected = 0;

    g_strv_builder_add(paths, "");
    for (guint i = 0; i < targets->len; i++) {
        const BnEffectTarget *target = &g_array_index(targets, BnEffectTarget, i);
        g_strv_builder_add(paths, target->path);
        gtk_string_list_append(labels, target->label);
        if (bn_matches_keyword(path, target->path))
            selected = i + 1;
    }
    if (*path && !selected && keeps_unlisted) {
        g_strv_builder_add(paths, path);
        gtk_string_list_append(labels, path);
        selected = targets->len + 1;
    }
    g_strfreev(self->paths);
    self->paths = g_strv_builder_end(paths);
    gtk_drop_down_set_model(self->target, G_LIST_MODEL(labels));
    gtk_drop_down_set_selected(self->target, selected);
    bn_formula_editor_set_subject(self->formula, kind,
                                  (BnFormulaOptions){BN_VALUE_NUMBER, .allows_dice = true});
    on_target_selected(self);
}

void bn_effect_rows_init(BnEffectRows *self, BnForm *form, BnSession *session, const BnKind *kind,
                         const char *target, const char *formula)
{
    self->session = session;
    self->target = bn_form_add_choice(form, _("Add to"), (const char *[]){nullptr}, 0);
    self->formula = bn_form_add_formula_editor(form, session, _("Amount"), "1d6 + 2", formula);
    g_signal_connect_swapped(self->target, "notify::selected", G_CALLBACK(on_target_selected),
                             self);
    load_targets(self, kind, target, true);
}

void bn_effect_rows_clear(BnEffectRows *self)
{
    g_clear_pointer(&self->paths, g_strfreev);
}

void bn_effect_rows_set_kind(BnEffectRows *self, const BnKind *kind)
{
    g_autofree char *path = g_strdup(get_selected_path(self));
    load_targets(self, kind, path, false);
}

bool bn_effect_rows_collect(const BnEffectRows *self, BnInvocation *invocation, GError **error)
{
    const char *path = get_selected_path(self);
    const char *formula = *path ? bn_formula_editor_get_text(self->formula) : "";

    bn_invocation_append_assignment(invocation, "field", "target", path);
    bn_invocation_append_assignment(invocation, "field", "formula", formula);
    return !*path || bn_require_input(*formula && bn_formula_editor_is_valid(self->formula),
                                      _("Enter a formula for the amount."), error);
}

void bn_invocation_reset_for_record(BnInvocation **invocation, const BnKind *kind, BnId id)
{
    g_clear_pointer(invocation, bn_invocation_free);
    *invocation = bn_invocation_new_for_records(id ? "edit" : "add", kind, &id, id != 0);
}

void bn_invocation_assign_picker(BnInvocation *invocation, const char *field, BnPicker *picker)
{
    BnId id = bn_picker_get_id(picker);
    g_autofree char *reference = g_strconcat("#", bn_format_plain(id).text, nullptr);

    bn_invocation_append_assignment(invocation, "field", field, id ? reference : "");
}
