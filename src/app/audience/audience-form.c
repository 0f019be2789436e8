#include "app/audience/audience-form.h"

#include "app/forms/form.h"
#include "base/error.h"
#include "commands/audience-specs.h"
#include "commands/registry.h"
#include "store/records/battle.h"

typedef struct {
    BnInvocation *invocation;
    GtkDropDown *scope;        /* indexed by BnAudience */
    GtkSwitch *outcome;        /* nullptr except for a battle */
    GArray *realm_ids;         /* elements are BnId */
    GPtrArray *realm_switches; /* GtkSwitch, in the order of `realm_ids` */
} AudienceForm;

static void free_form(gpointer data)
{
    AudienceForm *form = data;

    bn_invocation_free(form->invocation);
    g_array_unref(form->realm_ids);
    g_ptr_array_unref(form->realm_switches);
    g_free(form);
}

static GArray *list_selected_realms(const AudienceForm *form)
{
    GArray *selected_ids = g_array_new(false, false, sizeof(BnId));

    for (guint i = 0; i < form->realm_ids->len; i++)
        if (gtk_switch_get_active(form->realm_switches->pdata[i]))
            g_array_append_val(selected_ids, g_array_index(form->realm_ids, BnId, i));
    return selected_ids;
}

static BnAudienceValue read_audience(const AudienceForm *form)
{
    g_autoptr(GArray) selected_ids = list_selected_realms(form);
    return (BnAudienceValue){
        gtk_drop_down_get_selected(form->scope),
        bn_realm_list_from_ids((const BnId *)selected_ids->data, selected_ids->len)};
}

static bool collect_arguments(gpointer data, GError **error)
{
    const AudienceForm *form = data;
    g_autoptr(GArray) selected_ids = list_selected_realms(form);
    BnAudience scope = gtk_drop_down_get_selected(form->scope);

    bn_invocation_set_audience(form->invocation, scope, selected_ids);
    bn_invocation_set_number(form->invocation, "outcome",
                             scope == BN_AUDIENCE_REALM && form->outcome &&
                                 gtk_switch_get_active(form->outcome));
    return true;
}

static char *summarize_audience(BnSession *session, gpointer data, GError **error)
{
    g_auto(BnAudienceValue) audience = read_audience(data);

    if (audience.scope == BN_AUDIENCE_REALM && !*audience.realm_list) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_PENDING, _("Choose at least one realm."));
        return nullptr;
    }

    g_autofree char *names = bn_audience_format(bn_session_get_store(session), &audience);
    return g_strdup_printf(_("Known to: %s"), names);
}

static gboolean convert_scope_to_visible(GBinding *binding, const GValue *scope, GValue *visible,
                                         gpointer data)
{
    g_value_set_boolean(visible, g_value_get_uint(scope) == BN_AUDIENCE_REALM);
    return true;
}

/* Shows the row that holds `control` only while the scope is a list of realms. */
static void bind_row(const AudienceForm *form, gpointer control)
{
    g_object_bind_property_full(form->scope, "selected", bn_form_get_control_row(control),
                                "visible", G_BINDING_SYNC_CREATE, convert_scope_to_visible, nullptr,
                                nullptr, nullptr);
}

static char *describe_record(BnStore *store, const BnKind *kind, const void *record)
{
    if (kind == BN_ENTRY)
        return g_strdup(((const BnEntry *)record)->text);
    if (kind == BN_STORED_BATTLE)
        return g_strdup(((const BnStoredBattle *)record)->name);

    const BnRelation *relation = record;
    return g_strdup_printf(_("The relation between %s and %s"),
                           bn_store_get_record_name(store, BN_REALM, relation->realm),
                           bn_store_get_record_name(store, BN_REALM, relation->other));
}

void bn_audience_form_present(BnSession *session, const BnKind *kind, BnId id)
{
    BnStore *store = bn_session_get_store(session);
    const void *record = bn_store_get(store, kind, id);
    if (!record)
        return;

    const char *scopes[] = {[BN_AUDIENCE_GM] = _("The GM"),
                            [BN_AUDIENCE_REALM] = _("Chosen realms"),
                            [BN_AUDIENCE_PUBLIC] = _("Everyone"),
                            nullptr};
    BnCampaign *campaign = bn_session_get_campaign(session);
    g_auto(BnAudienceValue) audience = bn_record_get_audience(campaign, kind, record);
    g_autofree char *subject = describe_record(store, kind, record);
    BnForm *dialog = bn_form_new(session, _("Change the Audience"), _("_Save"));
    AudienceForm *form = g_new(AudienceForm, 1);

    bn_form_set_description(dialog, subject);
    *form = (AudienceForm){bn_invocation_new_with_defaults(bn_command_spec_find("audience"),
                                                           campaign, (BnCommandTarget){kind, id}),
                           bn_form_add_choice(dialog, _("Known to"), scopes, audience.scope),
                           .realm_ids = g_array_new(false, false, sizeof(BnId)),
                           .realm_switches = g_ptr_array_new()};
    if (kind == BN_STORED_BATTLE) {
        form->outcome = bn_form_add_switch(dialog, _("Others learn where it was and who won"),
                                           bn_invocation_has_argument(form->invocation, "outcome"));
        bind_row(form, form->outcome);
    }
    BN_FOREACH (BnRealm, realm, bn_store_list_all(store, BN_REALM)) {
        g_array_append_vals(form->realm_ids, &realm->id, 1);
        g_ptr_array_add(form->realm_switches,
                        bn_form_add_switch(dialog, realm->name,
                                           bn_realm_list_contains(audience.realm_list, realm->id)));
    }
    for (guint i = 0; i < form->realm_switches->len; i++)
        bind_row(form, form->realm_switches->pdata[i]);
    bn_form_set_collect_func(dialog, collect_arguments);
    bn_form_set_invocation(dialog, form->invocation);
    bn_form_present(dialog,
                    &(BnCommandRequest){
                        .label = _("Change the Audience"), .data = form, .free_data = free_form},
                    summarize_audience);
}
