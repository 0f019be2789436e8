#include "campaign/core/entry-templates.h"

BnEntry bn_make_army_entry(const BnArmy *army, BnTopic topic)
{
    return (BnEntry){.topic = topic,
                     .audience = BN_AUDIENCE_REALM,
                     .realm = army->realm,
                     .county = army->county,
                     .army = army->id};
}

BnEntry bn_make_settlement_entry(const BnSettlement *settlement, BnTopic topic)
{
    return (BnEntry){.topic = topic,
                     .audience = BN_AUDIENCE_PUBLIC,
                     .realm = settlement->realm,
                     .county = settlement->county,
                     .settlement = settlement->id};
}
