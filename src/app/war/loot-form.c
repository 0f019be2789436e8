#include "app/war/loot-form.h"

#include "app/forms/command-dispatch.h"
#include "app/forms/form-rows.h"
#include "app/forms/form.h"
#include "app/forms/invocation-form.h"
#include "app/war/formatters.h"
#include "store/records/war.h"

typedef struct {
    BnInvocationForm base;
    BnPicker *other_realm; /* selects the realm of the last share */
    guint share_count;
    struct {
        BnId realm;
        BnNumberField *amount;
    } shares[];
} LootForm;

static bool collect_shares(gpointer data, GError **error)
{
    const LootForm *self = data;
    bn_invocation_unset(self->base.invocation, "share");
    for (guint i = 0; i < self->share_count; i++) {
        BnId realm =
            i + 1 < self->share_count ? self->shares[i].realm : bn_picker_get_id(self->other_realm);
        gint64 amount = bn_number_field_get_value(self->shares[i].amount);
        if (amount)
            bn_invocation_append_link(self->base.invocation, "share", realm, amount);
    }
    return bn_require_input(bn_invocation_has_argument(self->base.invocation, "share"),
                            _("Give a realm its share."), error);
}

static BnNumberField *add_amount_field(BnForm *form, const char *label, gint64 max, gint64 value)
{
    BnNumberField *field = bn_form_add_number(form, label, 0, max, 1);
    bn_number_field_set_format(field, &bn_money_format);
    bn_number_field_allow_empty(field, 0, "0");
    bn_number_field_set_value(field, value);
    return field;
}

static void on_other_realm_picked(LootForm *self)
{
    bn_form_set_row_visible(self->shares[self->share_count - 1].amount,
                            bn_picker_get_id(self->other_realm) != 0);
}

void bn_show_share_loot_dialog(BnSession *session)
{
    BnStore *store = bn_session_get_store(session);
    BnInvocation *invocation = bn_invocation_new_for_selection(session, "loot");
    const BnArmy *army = bn_army_get(store, invocation->subject);
    guint default_count = invocation->arguments->len;
    g_autofree char *money =
        bn_format_campaign_money(bn_session_get_campaign(session), army->baggage);
    g_autofree char *text = g_strdup_printf(
        _("The baggage train holds %s. Shares are proportional to the men that each realm has in "
          "this army or brought to win the loot. What you do not share stays in the train."),
        money);
    LootForm *self = g_malloc0(sizeof(LootForm) + (default_count + 1) * sizeof(self->shares[0]));
    bn_invocation_form_init(&self->base, session, invocation, _(invocation->spec->label),
                            _("_Share Out"));
    self->base.collect = collect_shares;
    self->share_count = default_count + 1;

    BnForm *form = self->base.form;
    bn_form_set_subject(form, army->name);
    bn_form_set_description(form, text);
    for (guint i = 0; i < default_count; i++) {
        const BnArgument *share = bn_invocation_get_argument(invocation, "share", i);
        self->shares[i].realm = share->number;
        self->shares[i].amount =
            add_amount_field(form, bn_store_get_record_name(store, BN_REALM, share->number),
                             army->baggage, share->amount);
    }
    bn_form_add_group(form, nullptr);
    self->other_realm = bn_form_add_picker(form, _("Another realm"), BN_REALM, 0);
    bn_picker_allow_none(self->other_realm, C_("realm", "None"));
    self->shares[default_count].amount = add_amount_field(form, _("Its share"), army->baggage, 0);
    g_signal_connect_swapped(self->other_realm, "picked", G_CALLBACK(on_other_realm_picked), self);
    on_other_realm_picked(self);
    bn_invocation_form_present(&self->base);
}
