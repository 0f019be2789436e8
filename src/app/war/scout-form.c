#include "app/war/scout-form.h"

#include "app/forms/command-dispatch.h"
#include "app/forms/form.h"
#include "app/forms/invocation-form.h"
#include "app/war/sighting-window.h"
#include "store/records/war.h"

typedef struct {
    BnInvocationForm base;
    BnId owner; /* the realm that owns the target */
    BnPicker *realm_picker;
} ScoutForm;

static bool is_other_realm(BnCampaign *campaign, const void *realm, gpointer data)
{
    return bn_record_get_id(realm) != ((const ScoutForm *)data)->owner;
}

static bool collect_realm(gpointer data, GError **error)
{
    const ScoutForm *self = data;
    self->base.invocation->subject = bn_picker_get_id(self->realm_picker);
    return bn_require_input(self->base.invocation->subject != 0,
                            _("Choose the realm that sends the scouts."), error);
}

static bool show_result(BnSession *session, const GError *error, gpointer data)
{
    if (!error)
        bn_show_sighting(session, ((ScoutForm *)data)->base.invocation->result);
    return false;
}

void bn_show_scout_dialog(BnSession *session)
{
    BnStore *store = bn_session_get_store(session);
    BnId id = bn_session_get_selected_id(session);
    bool is_army = bn_session_get_selected_kind(session) == BN_ARMY;
    g_autofree char *description =
        g_strdup_printf(is_army ? _("The scouts try to count the men of %s.")
                                : _("The scouts try to count the defenders of %s."),
                        bn_get_selected_name(session));
    ScoutForm *self = g_new0(ScoutForm, 1);
    bn_invocation_form_init(&self->base, session, bn_invocation_new_for_selection(session, "scout"),
                            _("Send Scouts"), _("_Roll"));
    self->base.collect = collect_realm;
    self->base.summarize = bn_form_omit_summary; /* a preview would reveal the roll */
    self->base.done = show_result;
    self->owner = is_army ? bn_army_get(store, id)->realm : bn_settlement_get(store, id)->realm;

    bn_form_set_description(self->base.form, description);
    self->realm_picker =
        bn_form_add_picker(self->base.form, _("Sent by"), BN_REALM, self->base.invocation->subject);
    bn_picker_set_filter(self->realm_picker, is_other_realm, self);
    bn_invocation_form_add_all_rows(&self->base);
    bn_invocation_form_present(&self->base);
}
