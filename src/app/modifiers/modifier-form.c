#include "app/modifiers/modifier-form.h"

#include "app/forms/form-rows.h"
#include "app/forms/invocation-form.h"
#include "app/formula/formula-editor.h"
#include "app/modifiers/modifier-text.h"
#include "campaign/formula/modifiers.h"
#include "commands/record-fields.h"

/* A drop-down whose first option sets no condition. */
typedef struct {
    GtkDropDown *drop_down;
    GStrv keys; /* of the options; the first is "" */
} ConditionChoice;

typedef struct {
    BnInvocationForm base;
    BnId id;
    GtkDropDown *activity;
    ConditionChoice troops, terrain, against;
    BnFormulaEditor *formula, *condition;
    GtkSwitch *per_unit, *reveals;
    GtkEditable *name;
} ModifierForm;

static void clear_form(gpointer data)
{
    ModifierForm *self = data;

    g_strfreev(self->troops.keys);
    g_strfreev(self->terrain.keys);
    g_strfreev(self->against.keys);
}

/* Adds a row that offers `any_label` and `choices` (BnFormulaChoice), with `key` selected. */
static ConditionChoice add_condition_choice(BnForm *form, const char *label, const char *any_label,
                                            const GArray *choices, const char *key)
{
    const BnFormulaChoice *current = *key ? bn_formula_find_choice(choices, key) : nullptr;
    g_autofree const char **labels = g_new0(const char *, choices->len + 2);
    GStrv keys = g_new0(char *, choices->len + 2);
    guint selected = 0;

    labels[0] = any_label;
    keys[0] = g_strdup("");
    for (guint i = 0; i < choices->len; i++) {
        const BnFormulaChoice *choice = &g_array_index(choices, BnFormulaChoice, i);

        labels[i + 1] = choice->label;
        keys[i + 1] = g_strdup(choice->key);
        if (choice == current)
            selected = i + 1;
    }
    return (ConditionChoice){bn_form_add_choice(form, label, labels, selected), keys};
}

static const char *get_selected_key(ConditionChoice choice)
{
    return choice.keys[gtk_drop_down_get_selected(choice.drop_down)];
}

static BnFormulaEditor *add_formula(ModifierForm *self, const char *label, const char *placeholder,
                                    const char *text)
{
    BnFormulaEditor *editor =
        BN_FORMULA_EDITOR(bn_formula_editor_new(self->base.session, label, placeholder));

    bn_formula_editor_set_text(editor, text);
    gtk_widget_set_size_request(GTK_WIDGET(editor), 290, -1);
    gtk_widget_set_hexpand(GTK_WIDGET(editor), false);
    bn_form_add_control(self->base.form, label, GTK_WIDGET(editor));
    g_signal_connect_object(editor, "changed", G_CALLBACK(bn_form_schedule_update), self->base.form,
                            G_CONNECT_SWAPPED);
    return editor;
}

static BnConditionalModifier read_controls(ModifierForm *self)
{
    BnActivity activity = (BnActivity)gtk_drop_down_get_selected(self->activity);

    return (BnConditionalModifier){
        .name = gtk_editable_get_text(self->name),
        .activity = activity,
        .troops = get_selected_key(self->troops),
        .terrain = get_selected_key(self->terrain),
        .against = activity == BN_ACTIVITY_BATTLE ? get_selected_key(self->against) : "",
        .condition = bn_formula_editor_get_text(self->condition),
        .formula = bn_formula_editor_get_text(self->formula),
        .per_unit = gtk_switch_get_active(self->per_unit),
        .reveals = gtk_switch_get_active(self->reveals),
    };
}

static void update_rows(ModifierForm *self, const BnConditionalModifier *modifier)
{
    const char *const effects[] = {[BN_ACTIVITY_BATTLE] = _("Added to the rating or bonus"),
                                   [BN_ACTIVITY_MARCH] = _("Percent added to the speed"),
                                   [BN_ACTIVITY_DISEASE] = _("Added to the roll; high is good")};
    const char *secret =
        bn_modifier_find_secret(bn_session_get_campaign(self->base.session), modifier);
    g_autofree char *hint =
        g_strdup_printf(_("Players could work out “%s” from this modifier"), secret ? secret : "");

    bn_form_set_row_visible(self->against.drop_down, modifier->activity == BN_ACTIVITY_BATTLE);
    bn_form_set_row_subtitle(self->formula, effects[modifier->activity]);
    bn_form_set_row_visible(self->reveals, secret || modifier->reveals);
    bn_form_set_row_subtitle(self->reveals, secret ? hint : "");
    bn_formula_editor_set_activity(self->formula, modifier->activity,
                                   (BnFormulaOptions){.type = BN_VALUE_NUMBER});
    bn_formula_editor_set_activity(self->condition, modifier->activity,
                                   (BnFormulaOptions){.type = BN_VALUE_FLAG});
}

static BnInvocation *create_invocation(BnId id, const BnConditionalModifier *modifier)
{
    BnInvocation *invocation =
        bn_invocation_new_for_records(id ? "edit" : "add", BN_MODIFIER, &id, id ? 1 : 0);

    for (const BnField *field = BN_MODIFIER->fields; field->name; field++) {
        const char *text = bn_field_is_text(field) ? bn_field_get_text(field, modifier)
                           : field->choices
                               ? field->choices[bn_field_get_number(field, modifier)].key
                               : bn_yes_no_choices.keys[bn_field_get_number(field, modifier)];
        bn_invocation_append_assignment(invocation, "field", field->name, text);
    }
    return invocation;
}

static bool set_pending_error(GError **error, const char *message)
{
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_PENDING, message);
    return false;
}

static bool collect_modifier(gpointer data, GError **error)
{
    ModifierForm *self = data;
    BnConditionalModifier modifier = read_controls(self);
    g_autofree char *suggested_name =
        bn_modifier_format_conditions(bn_session_get_campaign(self->base.session), &modifier);

    update_rows(self, &modifier);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->name), suggested_name);
    if (!*modifier.name)
        modifier.name = suggested_name;
    if (!*modifier.formula)
        return set_pending_error(error, _("Enter the modifier’s value, such as -1 or +2."));
    if (!bn_formula_editor_is_valid(self->formula) || !bn_formula_editor_is_valid(self->condition))
        return set_pending_error(error, _("Correct the formula."));
    if (!*modifier.name)
        return set_pending_error(error, _("Enter a name."));

    bn_invocation_free(self->base.invocation);
    self->base.invocation = create_invocation(self->id, &modifier);
    return true;
}

static void add_rows(ModifierForm *self, const BnConditionalModifier *modifier)
{
    BnForm *form = self->base.form;
    BnCampaign *campaign = bn_session_get_campaign(self->base.session);
    BnSchema *schema = bn_campaign_get_schema(campaign);
    g_autoptr(GArray) terrains = bn_schema_list_vocabulary(schema, BN_VOCABULARY_COUNTY_TERRAINS);
    const BnField *activity = bn_kind_find_field(BN_MODIFIER, "activity");

    self->name = bn_form_add_text(form, _("Name"), modifier->name);
    bn_form_set_row_subtitle(self->name, _("Shown in reports"));
    self->activity =
        bn_form_add_options(form, campaign, activity, activity->choices[modifier->activity].key);
    self->troops = add_condition_choice(form, _("Troops"), _("Any troops"), schema->troop_classes,
                                        modifier->troops);
    self->terrain =
        add_condition_choice(form, _("Terrain"), _("Any terrain"), terrains, modifier->terrain);
    self->against = add_condition_choice(form, _("Against"), _("Any enemy"), schema->troop_classes,
                                         modifier->against);
    self->formula = add_formula(self, _("Value"), _("-1, or a formula"), modifier->formula);
    self->per_unit = bn_form_add_switch(form, _("For each unit"), modifier->per_unit);
    self->condition = add_formula(self, _("Only if"), "season = \"winter\"", modifier->condition);
    bn_form_set_row_subtitle(self->condition, _("Optional"));
    self->reveals = bn_form_add_switch(form, _("May reveal secrets"), modifier->reveals);
}

void bn_show_modifier_form(BnSession *session, BnId id)
{
    const BnConditionalModifier *stored = bn_modifier_get(bn_session_get_store(session), id);
    BnConditionalModifier blank = {
        .name = "", .troops = "", .terrain = "", .against = "", .condition = "", .formula = ""};
    BnConditionalModifier modifier = stored ? *stored : blank;
    g_autofree char *suggested_name =
        bn_modifier_format_conditions(bn_session_get_campaign(session), &modifier);
    ModifierForm *self = g_new0(ModifierForm, 1);

    /* A suggested name keeps following the conditions. */
    if (g_str_equal(modifier.name, suggested_name))
        modifier.name = "";
    self->id = modifier.id;
    bn_invocation_form_init(&self->base, session, create_invocation(self->id, &modifier),
                            stored ? _("Edit Modifier") : _("New Modifier"),
                            stored ? _("_Save") : _("_Add"));
    self->base.collect = collect_modifier;
    self->base.clear = clear_form;
    add_rows(self, &modifier);
    bn_invocation_form_present(&self->base);
}
