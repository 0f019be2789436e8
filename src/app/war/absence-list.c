#include "app/war/absence-list.h"

#include "app/forms/command-dispatch.h"
#include "app/forms/form-rows.h"
#include "app/forms/form.h"
#include "app/forms/invocation-form.h"
#include "app/war/agenda-view.h"
#include "app/war/formatters.h"
#include "app/war/list-dialog.h"
#include "campaign/war/captives.h"
#include "commands/registry.h"

/* The commands of the options in the release form, in order. */
static const char *const release_commands[] = {"captives ransom", "captives escape",
                                               "captives die"};

static void on_release_type_selected(GtkDropDown *release_type, GParamSpec *property,
                                     BnInvocationForm *self)
{
    bn_invocation_form_reset(self, release_commands[gtk_drop_down_get_selected(release_type)],
                             self->invocation->subject);
    bn_form_set_row_visible(bn_invocation_form_get_control(self, "amount"),
                            bn_command_spec_find_parameter(self->invocation->spec, "amount") !=
                                nullptr);
}

static char *describe_captives(BnStore *store, const BnAbsence *captives)
{
    return g_strdup_printf(_("Men of %s, held by %s"),
                           bn_store_get_record_name(store, BN_REALM, captives->realm),
                           bn_store_get_record_name(store, BN_REALM, captives->captor));
}

static void show_release_form(BnSession *session, BnId id)
{
    BnStore *store = bn_session_get_store(session);
    const char *release_labels[] = {_("Ransomed"), _("Escaped"), _("Executed"), nullptr};
    g_autofree char *subject = describe_captives(store, bn_absence_get(store, id));
    BnInvocation *invocation = bn_invocation_new_with_defaults(
        bn_command_spec_find(release_commands[0]), bn_session_get_campaign(session),
        (BnCommandTarget){BN_ABSENCE, id});
    BnInvocationForm *self = g_new0(BnInvocationForm, 1);

    bn_invocation_form_init(self, session, invocation, _("Captives"), _("_Apply"));
    bn_form_set_subject(self->form, subject);
    bn_invocation_form_add_row(self, "men");
    g_signal_connect(bn_form_add_choice(self->form, _("They are"), release_labels, 0),
                     "notify::selected", G_CALLBACK(on_release_type_selected), self);
    bn_invocation_form_add_row(self, "amount");
    bn_invocation_form_present(self);
}

static void return_wounded(BnSession *session, BnId absence)
{
    bn_run_named_command(session, "wounded return", absence);
}

static void add_absence_row(BnListDialog *list, BnSession *session, const BnAbsence *absence)
{
    BnStore *store = bn_session_get_store(session);
    bool wounded = absence->state == BN_ABSENCE_WOUNDED;
    const char *origin = absence->army
                             ? bn_store_get_record_name(store, BN_ARMY, absence->army)
                             : bn_store_get_record_name(store, BN_SETTLEMENT, absence->settlement);
    g_autofree char *men = bn_format_men_count(absence->men);
    g_autofree char *title = g_strdup_printf(
        "%s · %s%s%s", men,
        bn_get_troops_label(bn_session_get_campaign(session), absence->name, absence->kind),
        *origin ? " · " : "", origin);
    g_autofree char *description =
        wounded ? bn_format_due_time(session, absence->due_day, absence->due_time)
                : describe_captives(store, absence);
    bn_list_dialog_add_row(list, title, description);
    bn_list_dialog_add_button(list, wounded ? _("Bring Back Now") : _("Release…"),
                              wounded ? return_wounded : show_release_form, absence->id);
}

static void show_character(BnSession *session, BnId character)
{
    gtk_window_destroy(bn_get_topmost_window(session));
    bn_session_reveal_record(session, BN_CHARACTER, character);
}

static void add_captive_rows(BnListDialog *list, BnSession *session, const char *field_name,
                             BnId realm)
{
    BnStore *store = bn_session_get_store(session);
    BN_FOREACH (BnCharacter, character,
                bn_store_list_linked(store, BN_CHARACTER, field_name, realm)) {
        if (character->status != BN_STATUS_CAPTURED)
            continue;
        g_autofree char *description = g_strdup_printf(
            _("Of %s, held by %s"), bn_store_get_record_name(store, BN_REALM, character->realm),
            bn_store_get_record_name(store, BN_REALM, character->captor));
        bn_list_dialog_add_row(list, character->name, description);
        bn_list_dialog_add_button(list, _("Show"), show_character, character->id);
    }
    BN_FOREACH (BnAbsence, absence, bn_store_list_linked(store, BN_ABSENCE, field_name, realm))
        if (absence->state == BN_ABSENCE_CAPTIVE)
            add_absence_row(list, session, absence);
}

static void list_absences(BnListDialog *list, BnSession *session, BnId realm)
{
    bn_list_dialog_add_heading(list, _("Its people in captivity"));
    add_captive_rows(list, session, "realm", realm);
    bn_list_dialog_add_heading(list, _("Its prisoners"));
    add_captive_rows(list, session, "captor", realm);
    bn_list_dialog_add_heading(list, _("Its wounded"));
    BN_FOREACH (BnAbsence, absence,
                bn_store_list_linked(bn_session_get_store(session), BN_ABSENCE, "realm", realm))
        if (absence->state == BN_ABSENCE_WOUNDED)
            add_absence_row(list, session, absence);
}

void bn_show_absences(BnSession *session)
{
    g_autofree char *title =
        g_strdup_printf(_("Wounded and Captives of %s"), bn_get_selected_name(session));
    bn_list_dialog_present(
        session,
        &(BnListDialogConfig){title, _("No Wounded or Captives"),
                              _("Battles, sieges and disease put men on this list."), list_absences,
                              .subject = bn_session_get_selected_id(session)});
}
