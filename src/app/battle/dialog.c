#include "app/battle/dialog.h"

#include "app/battle/deployment-optimizer-dialog.h"
#include "app/battle/dice-page.h"
#include "app/battle/forces-page.h"
#include "app/battle/result-page.h"
#include "app/battle/system-panel.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/tooltip.h"
#include "base/error.h"
#include "campaign/battle/apply.h"
#include "campaign/battle/persistence.h"
#include "commands/registry.h"
#include "xml/report.h"

/* The autosave delay, which bounds the edits lost in a crash. */
constexpr int AUTOSAVE_DELAY_MS = 400;

typedef enum : int {
    STEP_FORCES,
    STEP_ROLL,
    STEP_RESULT,
    N_STEPS
} Step;

static const char *const step_names[N_STEPS] = {"forces", "roll", "result"};

struct _BnBattleDialog {
    AdwWindow parent;
    BnBattleModel *model;
    BnBattleStatus status;
    GPtrArray
        *stale_messages; /* messages describing how the campaign's armies differ from the draft's */
    char *rule_warning;  /* why the rules forbid this attack, or nullptr */
    guint autosave_source_id;
    GSimpleAction *system;
    AdwViewStack *stack;
    AdwBin *forces, *roll, *result;
    AdwWindowTitle *title;
    GtkImage *message_icon;
    GtkLabel *message;
    GtkBox *buttons;
    GtkWidget *council;
    GtkButton *roll_button;
};

G_DEFINE_FINAL_TYPE(BnBattleDialog, bn_battle_dialog, ADW_TYPE_WINDOW)

BnBattleModel *bn_battle_dialog_get_model(BnBattleDialog *self)
{
    return self->model;
}

static BnStore *get_store(BnBattleDialog *self)
{
    return bn_campaign_get_store(bn_battle_model_get_campaign(self->model));
}

static Step get_current_step(BnBattleDialog *self)
{
    const char *name = adw_view_stack_get_visible_child_name(self->stack);
    Step step = STEP_FORCES;
    while (step < STEP_RESULT && g_strcmp0(name, step_names[step]) != 0)
        step++;
    return step;
}

static void show_step(BnBattleDialog *self, Step step)
{
    adw_view_stack_set_visible_child_name(self->stack, step_names[step]);
}

char *bn_battle_dialog_get_report_xml(BnBattleDialog *self, GError **error)
{
    BnBattleModel *model = self->model;
    if (model->is_applied)
        return bn_battle_load_report(bn_session_get_campaign(model->session), model->draft->id,
                                     error);
    return bn_report_write(model->result);
}

/* ---- Action state and status message ---- */

static void set_message(BnBattleDialog *self, const char *text, const char *icon,
                        const char *css_class)
{
    const char *css_classes[] = {css_class, nullptr};
    gtk_label_set_text(self->message, text);
    bn_set_tooltip(GTK_WIDGET(self->message), *text ? text : nullptr);
    gtk_widget_set_css_classes(GTK_WIDGET(self->message), css_classes);
    gtk_widget_set_css_classes(GTK_WIDGET(self->message_icon), css_classes);
    gtk_image_set_from_icon_name(self->message_icon, icon);
    gtk_widget_set_visible(GTK_WIDGET(self->message_icon), icon != nullptr);
}

static void show_status_message(BnBattleDialog *self)
{
    const char *note = self->model->draft->note;
    g_autofree char *text = nullptr;
    if (self->status == BN_BATTLE_VOIDED)
        text = g_strdup_printf(_("Voided: %s"), note);
    else if (self->status == BN_BATTLE_AMENDED)
        text = g_strdup(_("This report has been amended, and no longer counts."));
    else if (self->model->draft->amends)
        text = g_strdup_printf(_("Applied as an amendment: %s"), note);
    else
        text = g_strdup(_("Applied to the campaign."));
    bool is_applied = self->status == BN_BATTLE_APPLIED;
    set_message(self, text, is_applied ? "emblem-ok-symbolic" : "dialog-warning-symbolic",
                is_applied ? "success" : "warning");
}

static bool has_dice(BnBattleModel *model)
{
    g_autoptr(GPtrArray) slots =
        bn_battle_list_required_dice(bn_battle_model_get_rules(model), model->battle);
    for (guint i = 0; i < slots->len; i++)
        if (((BnDieSlot *)slots->pdata[i])->die->value)
            return true;
    return false;
}

static const char *get_hint(BnBattleDialog *self)
{
    BnBattleModel *model = self->model;
    if (!bn_battle_model_can_fight(model))
        return _(bn_battle_model_get_panel(model)->empty_hint);
    if (model->draft->amends)
        return _(
            "Correct the mistake. The dice rolls are kept, and the difference is recorded today.");
    if (get_current_step(self) == STEP_FORCES && has_dice(model))
        return _("The dice rolls are kept when you correct something.");
    if (model->draft->id)
        return _("This battle is kept as a draft until you apply it.");
    return model->session ? _("Close the window to keep this battle as a draft.") : "";
}

static void update_message(BnBattleDialog *self)
{
    BnBattleModel *model = self->model;
    g_autoptr(GString) changes = g_string_new(nullptr);
    for (guint i = 0; i < self->stale_messages->len; i++)
        g_string_append_printf(changes, "%s%s", i ? " " : "",
                               (char *)self->stale_messages->pdata[i]);

    if (model->is_applied)
        show_status_message(self);
    else if (model->save_error_message)
        set_message(self, model->save_error_message, "dialog-error-symbolic", "error");
    else if (changes->len > 0)
        set_message(self, changes->str, "dialog-warning-symbolic", "warning");
    else if (!bn_battle_model_has_valid_fields(model))
        set_message(self, _("Correct the number that is marked in red."), "dialog-error-symbolic",
                    "error");
    else if (model->validation_error)
        set_message(self, model->validation_error->message, "dialog-error-symbolic", "error");
    else if (self->rule_warning)
        set_message(self, self->rule_warning, "dialog-warning-symbolic", "warning");
    else
        set_message(self, get_hint(self), nullptr, "dim-label");
}

/* Enables `action` if both `is_visible` and `enabled` are set, and shows or hides its button in the
 * bar. update_default_button() makes the last visible button the default for Enter. */
static void set_action_state(BnBattleDialog *self, const char *action, bool is_visible,
                             bool enabled)
{
    gtk_widget_action_set_enabled(GTK_WIDGET(self), action, is_visible && enabled);
    for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->buttons)); button;
         button = gtk_widget_get_next_sibling(button))
        if (g_strcmp0(gtk_actionable_get_action_name(GTK_ACTIONABLE(button)), action) == 0)
            gtk_widget_set_visible(button, is_visible);
}

static void update_default_button(BnBattleDialog *self)
{
    GtkWidget *default_button = nullptr;
    for (GtkWidget *button = gtk_widget_get_last_child(GTK_WIDGET(self->buttons)); button;
         button = gtk_widget_get_prev_sibling(button)) {
        bool is_default = !default_button && gtk_widget_get_visible(button);
        (is_default ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(button,
                                                                              "suggested-action");
        default_button = is_default ? button : default_button;
    }
    gtk_window_set_default_widget(GTK_WINDOW(self), default_button);
}

/* Returns the battle's date, and its county with the terrain. */
static char *format_subtitle(BnBattleModel *model)
{
    BnCampaign *campaign = bn_battle_model_get_campaign(model);
    const char *date = model->battle->date ? model->battle->date : "";
    const BnCounty *county =
        campaign ? bn_county_get(bn_campaign_get_store(campaign), model->draft->county) : nullptr;

    if (!county)
        return g_strdup(date);
    return g_strdup_printf("%s · %s · %s", date, county->name,
                           bn_vocabulary_get_label_for_key(bn_campaign_get_rules(campaign),
                                                           BN_VOCABULARY_COUNTY_TERRAINS,
                                                           county->terrain));
}

static void update_title(BnBattleDialog *self)
{
    const BnBattle *battle = self->model->battle;
    const char *default_title = self->model->session ? _("Battle") : _("Quick Battle");
    gtk_window_set_title(GTK_WINDOW(self), battle->name ? battle->name : default_title);
    /* The Forces step already shows the battle's name in an entry. */
    adw_window_title_set_title(self->title, get_current_step(self) == STEP_FORCES
                                                ? default_title
                                                : gtk_window_get_title(GTK_WINDOW(self)));

    g_autofree char *subtitle = format_subtitle(self->model);
    adw_window_title_set_subtitle(self->title, subtitle);
}

static bool is_command_available(BnBattleDialog *self, const char *name)
{
    return bn_command_spec_is_available(
        bn_command_spec_find(name), bn_battle_model_get_campaign(self->model),
        (BnCommandTarget){BN_STORED_BATTLE, self->model->draft->id});
}

void bn_battle_dialog_update(BnBattleDialog *self)
{
    BnBattleModel *model = self->model;
    if (!model)
        return;
    Step step = get_current_step(self);
    bool is_unapplied = !model->is_applied;
    bool has_campaign = model->session != nullptr;
    bool editable = has_campaign && bn_session_is_editable(model->session);
    bool is_valid = bn_battle_model_has_valid_fields(model) && bn_battle_model_can_fight(model);
    bool is_up_to_date = self->stale_messages->len == 0;
    bool has_result = model->is_applied || (model->result && is_valid);
    bool at_result = step == STEP_RESULT && (model->is_applied || model->result);

    set_action_state(self, "battle.update", is_unapplied && !is_up_to_date, true);
    set_action_state(
        self, "battle.insist",
        is_unapplied && g_error_matches(model->validation_error, BN_ERROR, BN_ERROR_REFUSED), true);
    set_action_state(self, "battle.besiege",
                     is_unapplied && has_campaign && step == STEP_FORCES &&
                         bn_draft_can_start_siege(model->draft, get_store(self)),
                     true);
    set_action_state(self, "battle.type-dice",
                     is_unapplied && step == STEP_FORCES && !model->result, is_valid);
    set_action_state(self, "battle.roll", is_unapplied && !model->result,
                     is_valid && is_up_to_date);
    set_action_state(self, "battle.show-result", !at_result && (model->is_applied || model->result),
                     has_result);
    set_action_state(self, "battle.void",
                     at_result && editable && is_command_available(self, "void"), true);
    set_action_state(self, "battle.amend",
                     at_result && editable && is_command_available(self, "amend"), true);
    set_action_state(self, "battle.show-amendment", self->status == BN_BATTLE_AMENDED, true);
    set_action_state(self, "battle.copy", at_result, has_result);
    set_action_state(self, "battle.export", at_result, has_result);
    set_action_state(self, "battle.apply", at_result && is_unapplied && has_campaign,
                     has_result && is_up_to_date);
    set_action_state(self, "battle.council", is_unapplied, bn_battle_model_has_valid_fields(model));
    gtk_widget_set_visible(self->council, is_unapplied);
    set_action_state(self, "battle.discard", is_unapplied && has_campaign, true);
    set_action_state(self, "battle.open-file", !has_campaign, true);
    set_action_state(self, "battle.save-file", true, true);
    set_action_state(self, "battle.new-dice", !has_campaign, true);
    set_action_state(self, "battle.clear", !has_campaign, true);
    gtk_button_set_label(self->roll_button, has_dice(model) ? _("_Roll the Rest") : _("_Roll"));
    update_default_button(self);
    update_message(self);
    update_title(self);
}

/* ---- Displaying a draft ---- */

static void update_stale_messages(BnBattleDialog *self)
{
    BnBattleModel *model = self->model;
    g_ptr_array_unref(self->stale_messages);
    self->stale_messages =
        model->session && !model->is_applied
            ? bn_draft_list_changes(model->draft, bn_battle_model_get_campaign(model))
            : g_ptr_array_new();
}

/* Sets `rule_warning` if the rules refuse the attack, so that the GM sees it before the players
 * send their deployments rather than at Apply. */
static void update_rule_warning(BnBattleDialog *self)
{
    BnBattleModel *model = self->model;
    g_clear_pointer(&self->rule_warning, g_free);
    if (!model->session || model->is_applied || model->draft->amends ||
        self->stale_messages->len > 0)
        return;

    g_autoptr(GError) error = nullptr;
    g_autoptr(BnCommand) command = bn_session_begin_preview(model->session, nullptr);
    if (command && !bn_draft_open_hostilities(command, model->draft, &error) &&
        g_error_matches(error, BN_ERROR, BN_ERROR_REFUSED))
        self->rule_warning =
            g_strdup_printf(_("Applying this will need an override. %s"), error->message);
}

static void validate_forces(BnBattleDialog *self)
{
    update_stale_messages(self);
    update_rule_warning(self);
}

static void on_autosave_timeout(gpointer data)
{
    BnBattleDialog *self = data;
    self->autosave_source_id = 0;
    bn_battle_dialog_save_draft(self);
}

static void schedule_autosave(BnBattleDialog *self)
{
    if (self->model && self->model->session && !self->model->is_applied &&
        !self->autosave_source_id)
        self->autosave_source_id = g_timeout_add_once(AUTOSAVE_DELAY_MS, on_autosave_timeout, self);
}

static void clear_steps(BnBattleDialog *self)
{
    gtk_window_set_focus(GTK_WINDOW(self), nullptr);
    adw_bin_set_child(self->forces, nullptr);
    adw_bin_set_child(self->roll, nullptr);
    adw_bin_set_child(self->result, nullptr);
}

static void build_steps(BnBattleDialog *self)
{
    clear_steps(self);
    adw_bin_set_child(self->forces, bn_forces_page_new(self->model));
    adw_bin_set_child(self->roll, bn_dice_page_new(self->model));
    adw_bin_set_child(self->result, bn_result_page_new(self->model));
    /* Connect last, so that the handler runs after the pages have updated their fields. */
    g_signal_handlers_disconnect_by_func(self->model, bn_battle_dialog_update, self);
    g_signal_connect_object(self->model, "changed", G_CALLBACK(bn_battle_dialog_update), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    bn_battle_dialog_update(self);
}

static void on_campaign_changed(BnBattleDialog *self)
{
    if (!self->model)
        return;
    update_stale_messages(self);
    bn_battle_dialog_update(self);
}

static void focus_default_button(BnBattleDialog *self)
{
    GtkWidget *button = gtk_window_get_default_widget(GTK_WINDOW(self));
    if (button && gtk_widget_is_sensitive(button))
        gtk_widget_grab_focus(button);
}

static void set_model(BnBattleDialog *self, BnSession *session, BnDraft *draft)
{
    const BnStoredBattle *row =
        session ? bn_stored_battle_get(bn_session_get_store(session), draft->id) : nullptr;
    clear_steps(self);
    g_clear_handle_id(&self->autosave_source_id, g_source_remove);
    if (self->model)
        self->model->draft->is_closed = true;
    g_clear_object(&self->model);
    self->status = row ? row->status : BN_BATTLE_DRAFT;
    self->model = bn_battle_model_new(session, draft, self->status != BN_BATTLE_DRAFT);
    g_signal_connect_object(self->model, "reshaped", G_CALLBACK(validate_forces), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->model, "changed", G_CALLBACK(schedule_autosave), self,
                            G_CONNECT_SWAPPED);
    g_simple_action_set_state(self->system,
                              g_variant_new_string(bn_system_choices.keys[draft->battle->system]));
    g_simple_action_set_enabled(self->system, !self->model->is_applied);
    validate_forces(self);
    show_step(self, self->model->is_applied ? STEP_RESULT : STEP_FORCES);
    build_steps(self);
}

static void show_draft(BnBattleDialog *self, BnDraft *draft)
{
    set_model(self, self->model->session, draft);
    focus_default_button(self);
}

void bn_battle_dialog_show_draft(BnBattleDialog *self, BnDraft *draft, const GError *error)
{
    if (draft)
        show_draft(self, draft);
    else
        bn_show_message(GTK_WINDOW(self), _("The Battle Could Not Be Opened"), error->message);
}

BnBattleDialog *bn_battle_dialog_present(GtkWindow *parent, BnSession *session, BnDraft *draft)
{
    BnBattleDialog *self = g_object_new(BN_TYPE_BATTLE_DIALOG, nullptr);
    set_model(self, session, draft);
    bn_dialog_attach(GTK_WINDOW(self), parent);
    if (session)
        g_signal_connect_object(session, "changed", G_CALLBACK(on_campaign_changed), self,
                                G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(self));
    focus_default_button(self);
    return self;
}

/* ---- Actions ---- */

static void show_result(BnBattleDialog *self)
{
    show_step(self, STEP_RESULT);
    focus_default_button(self);
}

/* Rolls the missing dice and shows the Result step. On the Roll step, it stays there if a result
 * exists, so that the rolled values remain visible. */
static void roll(BnBattleDialog *self)
{
    BnBattleModel *model = self->model;
    g_autoptr(GError) error = nullptr;
    bool is_rolled =
        model->session
            ? bn_draft_roll_dice(model->draft, bn_battle_model_get_campaign(model), &error)
            : bn_battle_roll_missing_dice(bn_battle_model_get_rules(model), model->battle,
                                          bn_battle_model_get_seed(model), model->draft->event,
                                          &error);
    if (!is_rolled) {
        set_message(self, error->message, "dialog-error-symbolic", "error");
        return;
    }
    bn_battle_model_emit_changed(model);
    if (get_current_step(self) != STEP_ROLL || !model->result)
        show_step(self, STEP_RESULT);
    focus_default_button(self);
}

static void begin_dice_entry(BnBattleDialog *self)
{
    show_step(self, STEP_ROLL);
    gtk_window_set_focus(GTK_WINDOW(self), nullptr);
    gtk_widget_child_focus(GTK_WIDGET(self->roll), GTK_DIR_TAB_FORWARD);
}

/* Clears all dice, so that the same quick battle can be resolved repeatedly. */
static void reset_dice(BnBattleDialog *self)
{
    BnDraft *draft = bn_draft_copy(self->model->draft);
    g_autoptr(GPtrArray) dice = bn_battle_list_all_dice(draft->battle);
    for (guint i = 0; i < dice->len; i++)
        *(BnDie *)dice->pdata[i] = (BnDie){0};
    show_draft(self, draft);
}

static void clear_battle(BnBattleDialog *self)
{
    show_draft(self, bn_quick_draft_new(nullptr, nullptr));
}

static void update_draft(BnBattleDialog *self)
{
    clear_steps(self);
    bn_draft_reload_armies(self->model->draft, bn_battle_model_get_campaign(self->model));
    bn_battle_model_emit_reshaped(self->model);
    build_steps(self);
}

static void on_override_response(bool accepted, const char *note, gpointer data)
{
    g_autoptr(BnBattleDialog) self = data;
    if (!accepted || !self->model)
        return;
    g_free(self->model->battle->refusal_note);
    self->model->battle->refusal_note = g_strdup(note);
    bn_battle_model_emit_changed(self->model);
}

static void show_override_dialog(BnBattleDialog *self)
{
    BnConfirmation question = {_("The Rules Forbid This"), self->model->validation_error->message,
                               _("_Override"), true,
                               _("Reason for the override, shown in the report")};
    bn_show_confirmation(GTK_WINDOW(self), &question, on_override_response, g_object_ref(self));
}

static void show_amendment(BnBattleDialog *self)
{
    g_autoptr(GError) error = nullptr;
    BnCampaign *campaign = bn_session_get_campaign(self->model->session);
    BnId amendment_id =
        bn_battle_find_amendment(bn_campaign_get_store(campaign), self->model->draft->id);
    BnDraft *draft = bn_draft_load(campaign, amendment_id, &error);
    bn_battle_dialog_show_draft(self, draft, error);
}

static void show_deployment_optimizer(BnBattleDialog *self)
{
    bn_deployment_optimizer_dialog_present(GTK_WINDOW(self), self->model);
}

static const struct {
    const char *name;
    void (*run)(BnBattleDialog *self);
} actions[] = {
    {"battle.roll", roll},
    {"battle.type-dice", begin_dice_entry},
    {"battle.new-dice", reset_dice},
    {"battle.clear", clear_battle},
    {"battle.show-result", show_result},
    {"battle.update", update_draft},
    {"battle.insist", show_override_dialog},
    {"battle.show-amendment", show_amendment},
    {"battle.council", show_deployment_optimizer},
    {"battle.apply", bn_battle_dialog_apply},
    {"battle.discard", bn_battle_dialog_discard_draft},
    {"battle.besiege", bn_battle_dialog_start_siege},
    {"battle.amend", bn_battle_dialog_amend},
    {"battle.void", bn_battle_dialog_void},
    {"battle.open-file", bn_battle_dialog_open_file},
    {"battle.save-file", bn_battle_dialog_save_file},
    {"battle.export", bn_battle_dialog_export_report},
    {"battle.copy", bn_battle_dialog_open_report_dialog},
};

static void activate_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        if (g_str_equal(actions[i].name, name))
            actions[i].run(BN_BATTLE_DIALOG(widget));
}

static void on_rebuild_idle(gpointer data)
{
    g_autoptr(BnBattleDialog) self = data;
    if (self->model)
        build_steps(self);
}

static void set_system(BnBattleModel *model, BnSystem system)
{
    g_autoptr(BnCommand) preview =
        model->session ? bn_session_begin_preview(model->session, nullptr) : nullptr;

    bn_draft_preview_hostilities(preview, model->draft);
    bn_draft_set_system(model->draft, bn_battle_model_get_campaign(model), system);
}

/* Handles a change of combat system. The rebuild is deferred to an idle callback because it
 * destroys the button that activated the action. */
static void change_system(GSimpleAction *action, GVariant *key, gpointer data)
{
    BnBattleDialog *self = data;
    BnBattleModel *model = self->model;
    BnSystem system = 0;
    while (system < BN_N_SYSTEMS &&
           !g_str_equal(g_variant_get_string(key, nullptr), bn_system_choices.keys[system]))
        system++;
    if (system == BN_N_SYSTEMS || system == model->battle->system)
        return;
    g_simple_action_set_state(action, key);
    set_system(model, system);
    bn_battle_model_emit_changed(model);
    g_idle_add_once(on_rebuild_idle, g_object_ref(self));
}

/* ---- GObject implementation ---- */

static gboolean bn_battle_dialog_close_request(GtkWindow *window)
{
    BnBattleDialog *self = BN_BATTLE_DIALOG(window);
    BnBattleModel *model = self->model;
    if (!model->session && gtk_window_get_transient_for(window))
        bn_quick_draft_store(gtk_window_get_transient_for(window), model->draft);
    if (!model->session || model->is_applied ||
        (!model->is_edited && (model->draft->id || model->draft->amends)))
        return false;
    bn_battle_dialog_save_and_close(self);
    return true;
}

static void bn_battle_dialog_dispose(GObject *object)
{
    BnBattleDialog *self = BN_BATTLE_DIALOG(object);
    g_autoptr(BnBattleModel) model = g_steal_pointer(&self->model);
    g_clear_handle_id(&self->autosave_source_id, g_source_remove);
    if (model) {
        model->draft->is_closed = true;
        clear_steps(self);
    }
    G_OBJECT_CLASS(bn_battle_dialog_parent_class)->dispose(object);
}

static void bn_battle_dialog_finalize(GObject *object)
{
    g_ptr_array_unref(BN_BATTLE_DIALOG(object)->stale_messages);
    g_free(BN_BATTLE_DIALOG(object)->rule_warning);
    G_OBJECT_CLASS(bn_battle_dialog_parent_class)->finalize(object);
}

static void bn_battle_dialog_class_init(BnBattleDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = bn_battle_dialog_dispose;
    G_OBJECT_CLASS(class)->finalize = bn_battle_dialog_finalize;
    GTK_WINDOW_CLASS(class)->close_request = bn_battle_dialog_close_request;
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_DIALOG);
    gtk_widget_class_set_template_from_resource(widget, "/org/banneret/Banneret/battle/dialog.ui");
    gtk_widget_class_bind_template_child(widget, BnBattleDialog, stack);
    gtk_widget_class_bind_template_child(widget, BnBattleDialog, forces);
    gtk_widget_class_bind_template_child(widget, BnBattleDialog, roll);
    gtk_widget_class_bind_template_child(widget, BnBattleDialog, result);
    gtk_widget_class_bind_template_child(widget, BnBattleDialog, title);
    gtk_widget_class_bind_template_child(widget, BnBattleDialog, message_icon);
    gtk_widget_class_bind_template_child(widget, BnBattleDialog, message);
    gtk_widget_class_bind_template_child(widget, BnBattleDialog, buttons);
    gtk_widget_class_bind_template_child(widget, BnBattleDialog, council);
    gtk_widget_class_bind_template_child(widget, BnBattleDialog, roll_button);
    gtk_widget_class_bind_template_callback(widget, bn_battle_dialog_update);
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(widget, actions[i].name, nullptr, activate_action);
}

static void bn_battle_dialog_init(BnBattleDialog *self)
{
    static const GActionEntry system = {"system", nullptr, "s", "'flanks'", change_system, {0}};
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), &system, 1, self);
    self->system = G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(group), "system"));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "rules", G_ACTION_GROUP(group));
    self->stale_messages = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}
