#include "campaign/core/relations.h"

#include "base/error.h"

/* Returns the chronicle entry template for `relation`. If it is secret, only its two realms see the
 * entry. */
static BnEntry create_entry_template(const BnRelation *relation)
{
    return (BnEntry){.topic = BN_TOPIC_RELATIONS,
                     .audience = relation->secret ? BN_AUDIENCE_REALM : BN_AUDIENCE_PUBLIC,
                     .realm = relation->realm,
                     .other_realm = relation->other};
}

static void chronicle_stance(BnCommand *command, const BnRelation *relation)
{
    const char *realm_name = bn_store_get_record_name(command->store, BN_REALM, relation->realm);
    const char *other_name = bn_store_get_record_name(command->store, BN_REALM, relation->other);
    BnStance stance = relation->stance;
    BnEntry entry_template = create_entry_template(relation);

    if (stance == BN_STANCE_NEUTRAL)
        bn_command_add_chronicle_entry(command, &entry_template,
                                       _("%s and %s are now neutral to each other."), realm_name,
                                       other_name);
    else if (stance == BN_STANCE_ALLY)
        bn_command_add_chronicle_entry(command, &entry_template, _("%s and %s become allies."),
                                       realm_name, other_name);
    else if (stance == BN_STANCE_WAR)
        bn_command_add_chronicle_entry(command, &entry_template, _("%s declares war on %s."),
                                       realm_name, other_name);
    else
        bn_command_add_chronicle_entry(command, &entry_template, _("%s becomes the vassal of %s."),
                                       stance == BN_STANCE_VASSAL ? realm_name : other_name,
                                       stance == BN_STANCE_VASSAL ? other_name : realm_name);
}

bool bn_relation_validate(BnStore *store, const BnRelation *relation, GError **error)
{
    if (relation->realm == relation->other || !bn_realm_get(store, relation->realm) ||
        !bn_realm_get(store, relation->other))
        return bn_set_error(error, BN_ERROR_INVALID, _("A relation needs two different realms"));
    if (relation->stance != BN_STANCE_VASSAL && relation->stance != BN_STANCE_LIEGE)
        return true;

    BnId vassal = relation->stance == BN_STANCE_VASSAL ? relation->realm : relation->other;
    BnId liege = relation->stance == BN_STANCE_VASSAL ? relation->other : relation->realm;
    return !bn_is_indirect_vassal(store, liege, vassal) ||
           bn_set_error(error, BN_ERROR_INVALID,
                        _("%s cannot be the vassal of %s, which is one of its own vassals"),
                        bn_store_get_record_name(store, BN_REALM, vassal),
                        bn_store_get_record_name(store, BN_REALM, liege));
}

static bool has_stance(const BnRelation *stored, const BnRelation *relation)
{
    return stored && bn_relation_get_stance(stored, relation->realm) == relation->stance;
}

bool bn_relation_store(BnCommand *command, const BnRelation *relation, GError **error)
{
    BnStore *store = command->store;
    const BnRelation *public = bn_relation_find(store, relation->realm, relation->other, false);
    const BnRelation *secret = bn_relation_find(store, relation->realm, relation->other, true);
    const BnRelation *current = secret ? secret : public;

    if (has_stance(current, relation) && !current->secret == !relation->secret)
        return true;
    if (!bn_relation_validate(store, relation, error))
        return false;

    bool replaces_public =
        public && (!relation->secret || (!secret && has_stance(public, relation)));
    BnRelation stored = *relation;

    stored.id = replaces_public ? public->id : secret ? secret->id : 0;
    if (secret && secret->id != stored.id)
        bn_store_delete(store, BN_RELATION, secret->id);
    bn_relation_put(store, &stored);
    chronicle_stance(command, relation);
    return true;
}

bool bn_relation_declare(BnCommand *command, const BnRelation *relation, GError **error)
{
    BnStore *store = command->store;
    BnId realm = relation->realm;
    BnId other = relation->other;

    if (relation->stance != BN_STANCE_NEUTRAL ||
        bn_derive_stance(store, realm, other) != BN_STANCE_NEUTRAL ||
        (relation->secret && bn_relation_find(store, realm, other, false)))
        return bn_relation_store(command, relation, error);
    if (!bn_relation_validate(store, relation, error))
        return false;
    bn_relation_clear(command, realm, other);
    return true;
}

bool bn_relation_set_stance(BnCommand *command, BnId realm, BnId other, BnStance stance,
                            GError **error)
{
    return bn_relation_declare(
        command, &(BnRelation){.realm = realm, .other = other, .stance = stance}, error);
}

void bn_relation_clear(BnCommand *command, BnId realm, BnId other)
{
    BnStore *store = command->store;
    BnRelation result = {
        .realm = realm, .other = other, .secret = !bn_relation_find(store, realm, other, false)};

    if (!bn_relation_find_effective(store, realm, other))
        return;
    for (const BnRelation *stored; (stored = bn_relation_find_effective(store, realm, other));)
        bn_store_delete(store, BN_RELATION, stored->id);
    if (bn_get_stance(store, realm, other) == BN_STANCE_NEUTRAL) {
        chronicle_stance(command, &result);
        return;
    }

    BnEntry entry_template = create_entry_template(&result);
    bn_command_add_chronicle_entry(command, &entry_template,
                                   _("%s and %s now have the same relation as their lieges."),
                                   bn_store_get_record_name(store, BN_REALM, realm),
                                   bn_store_get_record_name(store, BN_REALM, other));
}

bool bn_relation_begin_hostilities(BnCommand *command, BnId attacker, BnId defender, GError **error)
{
    const char *name = bn_store_get_record_name(command->store, BN_REALM, attacker);

    if (!attacker || !defender || bn_are_realms_at_war(command->store, attacker, defender))
        return true;
    if (attacker == defender)
        return bn_command_report_rule_violation(
            command, error, _("%s may not attack its own men or settlements"), name);
    if (bn_are_realms_friendly(command->store, attacker, defender) &&
        !bn_command_report_rule_violation(
            command, error,
            _("%s may not attack %s: no realm attacks its ally, its liege or its vassal"), name,
            bn_store_get_record_name(command->store, BN_REALM, defender)))
        return false;
    return bn_relation_set_stance(command, attacker, defender, BN_STANCE_WAR, error);
}
