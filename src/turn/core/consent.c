#include "turn/core/consent.h"

#include "campaign/core/kingdoms.h"
#include "turn/reader/authority.h"

/* Returns the key of the stance that `invocation` sets, or "" if it is not a relation. */
static const char *get_stance_key(const BnInvocation *invocation)
{
    if (!g_str_equal(invocation->spec->name, "relation"))
        return "";

    const BnArgument *stance = bn_invocation_get_argument(invocation, "stance", 0);
    return stance->parameter->field.choices[stance->number].key;
}

static const char *get_reciprocal_key(const char *key)
{
    if (g_str_equal(key, "vassal"))
        return "liege";
    return g_str_equal(key, "liege") ? "vassal" : key;
}

bool bn_order_requires_consent(BnStore *store, const BnInvocation *invocation)
{
    const char *key = get_stance_key(invocation);

    if (g_str_equal(key, "neutral"))
        return bn_are_realms_at_war(store, invocation->subject,
                                    bn_invocation_get_number(invocation, "other"));
    return *key && !g_str_equal(key, "war");
}

const BnOrder *bn_order_find_consent(BnCampaign *campaign, BnId turn_id, BnInvocation *invocation)
{
    BnId other_realm = bn_invocation_get_number(invocation, "other");
    const char *expected_key = get_reciprocal_key(get_stance_key(invocation));

    BN_FOREACH (BnOrder, order,
                bn_order_list(bn_campaign_get_store(campaign), turn_id, other_realm)) {
        if (order->status != BN_ORDER_OK || order->outcome == BN_OUTCOME_APPLIED ||
            order->outcome == BN_OUTCOME_DISMISSED)
            continue;
        g_autoptr(BnInvocation) reply =
            bn_order_resolve(campaign, other_realm, order->invocation, nullptr);
        if (!reply || !g_str_equal(get_stance_key(reply), expected_key) ||
            bn_invocation_get_number(reply, "other") != invocation->subject)
            continue;
        if (bn_invocation_has_argument(reply, "secret"))
            bn_invocation_set_number(invocation, "secret", true);
        return order;
    }
    return nullptr;
}
