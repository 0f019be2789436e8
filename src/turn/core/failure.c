#include "turn/core/failure.h"

#include "campaign/war/armies.h"
#include "turn/reader/authority.h"

static bool is_known_record(BnStore *store, BnId realm, BnOrderPhase phase, const BnKind *kind,
                            BnId id)
{
    /* A payment reads nothing of its recipient. */
    return !kind || kind == BN_COUNTY || kind == BN_UNIT_TEMPLATE ||
           (kind == BN_REALM && phase == BN_ORDER_PHASE_MONEY) ||
           bn_realm_owns_record(store, realm, kind, id);
}

bool bn_order_is_self_contained(BnStore *store, BnId realm, const BnInvocation *invocation)
{
    BnOrderPhase phase = invocation->spec->order.phase;

    if (phase == BN_ORDER_PHASE_RELATIONS || phase == BN_ORDER_PHASE_SCOUTING ||
        phase == BN_ORDER_PHASE_SIEGES)
        return false;
    for (guint i = 0; i < invocation->arguments->len; i++) {
        const BnArgument *argument = &g_array_index(invocation->arguments, BnArgument, i);
        if (!is_known_record(store, realm, phase, argument->parameter->field.target,
                             argument->number))
            return false;
    }
    return is_known_record(store, realm, phase, invocation->spec->subject_kind,
                           invocation->subject);
}

/* Returns the first record of `kind` that `invocation` names, or nullptr. A nonzero `owner` selects
 * only that realm's records. */
static const void *find_named_record(BnStore *store, const BnInvocation *invocation,
                                     const BnKind *kind, BnId owner)
{
    if (invocation->spec->subject_kind == kind &&
        (!owner || bn_realm_owns_record(store, owner, kind, invocation->subject)))
        return bn_store_get(store, kind, invocation->subject);
    for (guint i = 0; i < invocation->arguments->len; i++) {
        const BnArgument *argument = &g_array_index(invocation->arguments, BnArgument, i);
        if (argument->parameter->field.target == kind &&
            (!owner || bn_realm_owns_record(store, owner, kind, argument->number)))
            return bn_store_get(store, kind, argument->number);
    }
    return nullptr;
}

static const char *get_phase_reason(BnOrderPhase phase)
{
    switch (phase) {
    case BN_ORDER_PHASE_RELATIONS:
        return _("The present relations between the realms do not allow it.");
    case BN_ORDER_PHASE_SCOUTING:
        return _("The scouts could not be sent.");
    case BN_ORDER_PHASE_SIEGES:
        return _("The rules of sieges do not allow it with the forces that are there.");
    case BN_ORDER_PHASE_RAISING:
    case BN_ORDER_PHASE_REORGANISING:
    case BN_ORDER_PHASE_MOVEMENT:
        return _("It needs a friendly army or settlement that your men can reach.");
    default:
        return _("The rules do not allow it at present.");
    }
}

char *bn_order_format_failure(BnCommand *command, BnId realm, const BnInvocation *invocation)
{
    const BnArmy *army = find_named_record(command->store, invocation, BN_ARMY, realm);
    const BnSettlement *settlement =
        find_named_record(command->store, invocation, BN_SETTLEMENT, 0);
    g_autoptr(GError) error = nullptr;

    if (army && !bn_army_check_accepts_orders(command, army, &error))
        return g_strdup(error->message);
    if (army && settlement && army->county != settlement->county)
        return g_strdup_printf(_("%s is not in the county of %s."), army->name, settlement->name);
    return g_strdup(get_phase_reason(invocation->spec->order.phase));
}
