#include "turn/reader/authority.h"

#include "commands/invocation-text.h"

bool bn_realm_owns_record(BnStore *store, BnId realm, const BnKind *kind, BnId id)
{
    const void *record = bn_store_get(store, kind, id);
    if (!record || kind == BN_REALM)
        return record && id == realm;

    const BnField *field = bn_kind_find_field(kind, "realm");
    return field && bn_field_get_number(field, record) == realm;
}

bool bn_order_check_authority(BnCampaign *campaign, BnId realm, const BnInvocation *invocation,
                              GError **error)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnCommandSpec *spec = invocation->spec;
    bool is_authorized = true;

    if (spec->order.phase == BN_ORDER_PHASE_NONE)
        return bn_set_error(error, BN_ERROR_REFUSED, _("Only the GM can do that."));
    for (guint i = 0; i < invocation->arguments->len; i++) {
        const BnArgument *argument = &g_array_index(invocation->arguments, BnArgument, i);
        if (argument->parameter->flags & BN_PARAMETER_OWNED && !argument->text)
            is_authorized &= bn_realm_owns_record(store, realm, argument->parameter->field.target,
                                                  argument->number);
    }
    if (spec->subject_kind && !invocation->subject_text)
        is_authorized &=
            spec->order.is_authorized
                ? spec->order.is_authorized(campaign, realm, invocation)
                : bn_realm_owns_record(store, realm, spec->subject_kind, invocation->subject);
    return is_authorized ||
           bn_set_error(error, BN_ERROR_REFUSED, _("A realm commands only what is its own."));
}

/* If `*name` identifies exactly one record of `realm`, sets `*id` to it and frees `*name`. */
static void resolve_owned_record(BnStore *store, BnId realm, const BnKind *kind, char **name,
                                 BnId *id)
{
    guint match_count = 0;
    BnId match = 0;

    if (!*name)
        return;
    BN_FOREACH (void, record, bn_store_list_by_name(store, kind, *name))
        if (bn_realm_owns_record(store, realm, kind, bn_record_get_id(record))) {
            match = bn_record_get_id(record);
            match_count++;
        }
    if (match_count == 1) {
        *id = match;
        g_clear_pointer(name, g_free);
    }
}

BnInvocation *bn_order_resolve(BnCampaign *campaign, BnId realm, const char *text, GError **error)
{
    BnStore *store = bn_campaign_get_store(campaign);
    g_autoptr(BnInvocation) invocation = bn_invocation_parse(text, error);
    if (!invocation)
        return nullptr;

    const BnCommandSpec *spec = invocation->spec;
    if (spec->subject_kind && !spec->order.is_authorized)
        resolve_owned_record(store, realm, spec->subject_kind, &invocation->subject_text,
                             &invocation->subject);
    for (guint i = 0; i < invocation->arguments->len; i++) {
        BnArgument *argument = &g_array_index(invocation->arguments, BnArgument, i);
        if (argument->parameter->field.type == BN_FIELD_LINK)
            resolve_owned_record(store, realm, argument->parameter->field.target, &argument->text,
                                 &argument->number);
    }
    /* One message for both causes: a secret record must be indistinguishable from a missing one. */
    if (bn_invocation_resolve(invocation, campaign, nullptr) &&
        bn_order_check_authority(campaign, realm, invocation, nullptr))
        return g_steal_pointer(&invocation);
    g_set_error_literal(error, BN_ERROR, BN_ERROR_REFUSED,
                        _("The order names something that does not exist, or that the realm does "
                          "not command."));
    return nullptr;
}
