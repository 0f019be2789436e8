#include "app/dispatch/letter-widgets.h"

#include "app/forms/change-subscription.h"
#include "app/forms/command-dispatch.h"
#include "app/forms/invocation-form.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"
#include "base/text.h"
#include "commands/registry.h"
#include "turn/dispatch/letters.h"

/* ---- The form ---- */

constexpr int EDITOR_HEIGHT = 150;

typedef struct {
    BnInvocationForm base;
    BnPicker *sender;
    GtkTextBuffer *buffer;
} LetterForm;

static bool collect_letter(gpointer data, GError **error)
{
    LetterForm *self = data;
    BnInvocation *invocation = self->base.invocation;
    g_autofree char *text = nullptr;

    g_object_get(self->buffer, "text", &text, nullptr);
    invocation->subject = bn_picker_get_id(self->sender);
    bn_invocation_set_text(invocation, "text", text);
    return bn_require_input(invocation->subject && bn_invocation_has_argument(invocation, "to"),
                            _("Choose the sender and the recipient."), error) &&
           bn_require_input(*text, _("Type or paste the letter."), error);
}

static GtkTextBuffer *add_editor(BnForm *form)
{
    GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                   "accepts-tab", false, nullptr);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "height-request",
                                       EDITOR_HEIGHT, "hscrollbar-policy", GTK_POLICY_NEVER,
                                       "overflow", GTK_OVERFLOW_HIDDEN, nullptr);
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(bn_accessible_set_name(view, _("Letter")));

    g_object_set(view, "left-margin", 12, "right-margin", 12, "top-margin", 10, "bottom-margin", 10,
                 nullptr);
    gtk_widget_add_css_class(scroller, "card");
    bn_form_add_control(form, nullptr, scroller);
    g_signal_connect_object(buffer, "changed", G_CALLBACK(bn_form_update_summary), form,
                            G_CONNECT_SWAPPED);
    return buffer;
}

void bn_letter_form_present(BnSession *session)
{
    LetterForm *self = g_new0(LetterForm, 1);
    BnId sender_id =
        bn_session_get_selected_kind(session) == BN_REALM ? bn_session_get_selected_id(session) : 0;

    bn_invocation_form_init(&self->base, session,
                            bn_invocation_new(bn_command_spec_find("letter"), sender_id),
                            _("Send a Letter"), _("_Send"));
    self->sender = bn_form_add_picker(self->base.form, _("From"), BN_REALM, sender_id);
    bn_invocation_form_add_row(&self->base, "to");
    bn_invocation_form_add_row(&self->base, "days");
    self->buffer = add_editor(self->base.form);
    self->base.collect = collect_letter;
    bn_invocation_form_present(&self->base);
}

/* ---- The side panel ---- */

constexpr int MAX_EXCERPT_LENGTH = 80;
constexpr guint MAX_LISTED_LETTERS = 10;

static void withdraw_letter(GtkWidget *button, BnSession *session)
{
    bn_run_named_command(session, "withdraw-letter",
                         *(BnId *)g_object_get_data(G_OBJECT(button), "letter-id"));
}

static void append_letter(GtkWidget *section, BnSession *session, BnId realm_id,
                          const BnLetter *letter)
{
    BnCampaign *campaign = bn_session_get_campaign(session);
    bool is_outgoing = letter->sender == realm_id;
    const char *other_name =
        bn_store_get_record_name(bn_campaign_get_store(campaign), BN_REALM,
                                 is_outgoing ? letter->recipient : letter->sender);
    g_autofree char *label =
        g_strdup_printf(is_outgoing ? C_("letter", "To %s") : C_("letter", "From %s"), other_name);
    g_autofree char *date = bn_campaign_format_date(campaign, letter->arrival_day);
    g_autofree char *excerpt = bn_truncate_text(letter->text, MAX_EXCERPT_LENGTH);
    g_autofree char *button_name = g_strdup_printf(_("Withdraw the Letter: %s"), label);
    GtkWidget *button = bn_icon_button_new("user-trash-symbolic", button_name);

    g_object_set_data_full(G_OBJECT(button), "letter-id", g_memdup2(&letter->id, sizeof letter->id),
                           g_free);
    g_signal_connect_object(button, "clicked", G_CALLBACK(withdraw_letter), session, 0);
    gtk_box_append(GTK_BOX(bn_summary_add_line(section, label, date)), button);
    gtk_widget_add_css_class(bn_summary_add_text(section, excerpt), "dim-label");
}

GtkWidget *bn_letter_section_new(BnSession *session, BnId realm_id)
{
    gint64 today = bn_campaign_get_current_day(bn_session_get_campaign(session));
    GtkWidget *section = nullptr;
    guint letter_count = 0;

    if (!bn_session_is_editable(session))
        return nullptr;
    BN_FOREACH (BnLetter, letter, bn_store_list_all(bn_session_get_store(session), BN_LETTER)) {
        if (letter->arrival_day < today ||
            (letter->sender != realm_id && letter->recipient != realm_id))
            continue;
        section = section ? section : bn_summary_new(_("Letters, by Arrival Date"));
        if (++letter_count <= MAX_LISTED_LETTERS)
            append_letter(section, session, realm_id, letter);
    }
    if (letter_count > MAX_LISTED_LETTERS)
        bn_summary_add_omitted_count(section, letter_count - MAX_LISTED_LETTERS);
    return section;
}

/* ---- The setting ---- */

static void refresh_courier_switch(gpointer control)
{
    BnSession *session = g_object_get_data(control, "session");
    gtk_switch_set_active(control, bn_letters_use_couriers(bn_session_get_source_store(session)));
}

static void on_couriers_toggled(GtkSwitch *control, GParamSpec *property, BnSession *session)
{
    bool is_active = gtk_switch_get_active(control);
    if (is_active == bn_letters_use_couriers(bn_session_get_source_store(session)))
        return;

    BnInvocation *invocation = bn_invocation_new(bn_command_spec_find("couriers"), 0);
    bn_invocation_set_number(invocation, "state", is_active);
    bn_run_invocation(session, invocation);
}

GtkWidget *bn_letter_settings_new(BnSession *session, BnId settings_id)
{
    const char *title = _("Letters travel by courier");
    GtkWidget *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _("Letters"), nullptr);
    GtkWidget *control = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, nullptr);
    GtkWidget *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle",
                     _("They arrive after a rider’s travel time between the two realms"),
                     "activatable-widget", control, nullptr);

    adw_action_row_add_suffix(ADW_ACTION_ROW(row), bn_accessible_set_name(control, title));
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), row);
    g_object_set_data_full(G_OBJECT(control), "session", g_object_ref(session), g_object_unref);
    g_signal_connect(control, "notify::active", G_CALLBACK(on_couriers_toggled), session);
    bn_subscribe_to_changes(control, session, BN_KINDS(BN_LETTER_SETTINGS), refresh_courier_switch,
                            control);
    return group;
}
