#include "app/war/detachment-form.h"

#include "app/forms/command-dispatch.h"
#include "app/forms/form-rows.h"
#include "app/forms/form.h"
#include "app/forms/invocation-form.h"
#include "app/war/formatters.h"
#include "base/text.h"
#include "campaign/core/army-units.h"
#include "campaign/core/troops.h"
#include "campaign/war/armies.h"
#include "rules/apportion.h"

typedef struct {
    BnId id;
    gpointer control; /* a contingent's number field, or a character's switch */
    gint64 men;       /* of a contingent */
    gint64 units;     /* of a contingent whose field holds units; 0 if it holds men */
} MemberControl;

typedef struct {
    BnInvocationForm base;
    BnNumberField *total;
    bool counts_units;                             /* true if `total` holds units instead of men */
    GArray *contingent_controls, *leader_controls; /* elements are MemberControl */
} DetachmentForm;

static void clear_detachment_form(gpointer data)
{
    DetachmentForm *self = data;
    g_array_unref(self->contingent_controls);
    g_array_unref(self->leader_controls);
}

static bool collect_detachment(gpointer data, GError **error)
{
    DetachmentForm *self = data;
    BnInvocation *invocation = self->base.invocation;
    bool has_input = bn_invocation_form_get_control(&self->base, "baggage") &&
                     bn_invocation_get_number(invocation, "baggage");

    bn_invocation_unset(invocation, "contingent");
    for (guint i = 0; i < self->contingent_controls->len; i++) {
        const MemberControl *member = &g_array_index(self->contingent_controls, MemberControl, i);
        gint64 count = bn_number_field_get_value(member->control);
        gint64 men = member->units ? bn_scale_by_ratio(member->men, count, member->units) : count;
        if (men)
            bn_invocation_append_link(invocation, "contingent", member->id, men);
        has_input |= men > 0;
    }
    if (self->leader_controls->len)
        bn_invocation_unset(invocation, "leader");
    for (guint i = 0; i < self->leader_controls->len; i++) {
        const MemberControl *member = &g_array_index(self->leader_controls, MemberControl, i);
        if (gtk_switch_get_active(member->control)) {
            bn_invocation_append_link(invocation, "leader", member->id, 0);
            has_input = true;
        }
    }
    return bn_require_input(has_input,
                            self->counts_units ? _("Enter the number of units.")
                                               : _("Enter the number of men."),
                            error);
}

/* Returns the most that `member` adds to the total: 0 if it is less than a unit and the total is in
 * units. */
static gint64 get_weight(const DetachmentForm *self, const MemberControl *member)
{
    return self->counts_units ? member->units : member->men;
}

static void distribute_total(DetachmentForm *self)
{
    guint count = self->contingent_controls->len;
    const MemberControl *members = (const MemberControl *)self->contingent_controls->data;
    g_autofree gint64 *weights = g_new0(gint64, count + 1);
    g_autofree gint64 *shares = g_new0(gint64, count + 1);

    for (guint i = 0; i < count; i++)
        weights[i] = get_weight(self, &members[i]);
    bn_apportion_total(bn_number_field_get_value(self->total), weights, count, shares);
    for (guint i = 0; i < count; i++)
        if (weights[i])
            bn_number_field_set_value(members[i].control, shares[i]);
}

static void update_total(DetachmentForm *self)
{
    gint64 total = 0;
    for (guint i = 0; i < self->contingent_controls->len; i++) {
        const MemberControl *member = &g_array_index(self->contingent_controls, MemberControl, i);
        total += get_weight(self, member) ? bn_number_field_get_value(member->control) : 0;
    }
    bn_number_field_set_value(self->total, total);
}

static DetachmentForm *detachment_form_new(BnSession *session, const char *command,
                                           const char *confirm_label)
{
    DetachmentForm *self = g_new0(DetachmentForm, 1);
    bn_invocation_form_init_for_selection(&self->base, session, command, confirm_label);
    self->base.collect = collect_detachment;
    self->base.clear = clear_detachment_form;
    self->contingent_controls = g_array_new(false, false, sizeof(MemberControl));
    self->leader_controls = g_array_new(false, false, sizeof(MemberControl));
    return self;
}

/* Adds the row of `contingent`. Its field holds units if `units`, the contingent's total, is not 0,
 * and otherwise men. */
static void add_contingent_row(DetachmentForm *self, const BnContingent *contingent, gint64 units)
{
    BnCampaign *campaign = bn_session_get_campaign(self->base.session);
    g_autofree char *men = self->counts_units ? bn_format_men_count(contingent->men)
                                              : g_strdup(bn_format_grouped(contingent->men).text);
    g_autofree char *description = g_strdup_printf(
        _("%s, out of %s"),
        bn_store_get_record_name(bn_campaign_get_store(campaign), BN_REALM, contingent->realm),
        units ? bn_format_units(units, contingent->men).text : men);
    MemberControl member = {
        contingent->id,
        bn_form_add_number(self->base.form,
                           bn_get_troops_label(campaign, contingent->name, contingent->kind), 0,
                           units ? units : contingent->men, 0),
        contingent->men, units};

    bn_number_field_allow_empty(member.control, 0, "0");
    bn_form_set_row_subtitle(member.control, description);
    g_signal_connect_swapped(member.control, "changed", G_CALLBACK(update_total), self);
    g_array_append_val(self->contingent_controls, member);
}

static void add_contingent_rows(DetachmentForm *self)
{
    BnForm *form = self->base.form;
    BnCampaign *campaign = bn_session_get_campaign(self->base.session);
    BnStore *store = bn_campaign_get_store(campaign);
    BnId army = self->base.invocation->subject;
    gint64 total_units =
        bn_campaign_counts_units(campaign) ? bn_army_count_total_units(campaign, army) : 0;
    gint64 men = bn_invocation_get_number(self->base.invocation, "men");
    /* The total is only an input aid; the arguments are the rows of the contingents. */
    bn_invocation_unset(self->base.invocation, "men");
    self->counts_units = total_units > 1;
    self->total =
        self->counts_units
            ? bn_form_add_number(form, _("Total units"), 0, total_units, men ? total_units / 2 : 0)
            : bn_form_add_number(form, _("Total men"), 0, bn_army_count_men(store, army), men);
    bn_form_set_row_subtitle(self->total, _("Taken from each contingent in proportion"));
    g_signal_connect_swapped(self->total, "changed", G_CALLBACK(distribute_total), self);

    g_autoptr(GArray) units = bn_army_count_units(campaign, army);
    guint index = 0;
    bn_form_add_group(form, nullptr);
    BN_FOREACH (BnContingent, contingent, bn_store_list_linked(store, BN_CONTINGENT, "army", army))
        add_contingent_row(self, contingent,
                           self->counts_units ? g_array_index(units, gint64, index++) : 0);
    distribute_total(self);
}

static void add_leader_and_baggage_rows(DetachmentForm *self)
{
    const BnInvocation *invocation = self->base.invocation;
    const BnParameter *leader = bn_command_spec_find_parameter(invocation->spec, "leader");
    BnCampaign *campaign = bn_session_get_campaign(self->base.session);
    BnStore *store = bn_campaign_get_store(campaign);
    gint64 baggage = bn_army_get(store, invocation->subject)->baggage;
    g_autoptr(GPtrArray) characters =
        bn_store_list_linked(store, BN_CHARACTER, "army", invocation->subject);

    bn_form_add_group(self->base.form, characters->len || baggage ? _("With them") : nullptr);
    BN_FOREACH (BnCharacter, character, g_ptr_array_ref(characters)) {
        if (!leader->filter(campaign, invocation, character))
            continue;
        MemberControl member = {
            character->id, .control = bn_form_add_switch(self->base.form, character->name, false)};
        g_array_append_val(self->leader_controls, member);
    }
    if (baggage)
        bn_invocation_form_add_row(&self->base, "baggage");
}

void bn_show_split_dialog(BnSession *session)
{
    DetachmentForm *self = detachment_form_new(session, "army split", _("_Split"));
    bn_invocation_form_add_row(&self->base, "name");
    add_contingent_rows(self);
    add_leader_and_baggage_rows(self);
    bn_invocation_form_present(&self->base);
}

void bn_show_lend_dialog(BnSession *session)
{
    DetachmentForm *self = detachment_form_new(session, "army lend", _("_Lend"));
    bn_form_set_description(self->base.form, _("The men change armies, and keep their owner."));
    bn_invocation_form_add_row(&self->base, "into");
    add_contingent_rows(self);
    add_leader_and_baggage_rows(self);
    bn_invocation_form_present(&self->base);
}

void bn_show_dismiss_dialog(BnSession *session)
{
    DetachmentForm *self = detachment_form_new(session, "army dismiss", _("_Send Home"));
    add_contingent_rows(self);
    bn_invocation_form_present(&self->base);
}
