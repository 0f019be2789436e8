#include "app/map/descriptions.h"

static const char *get_realm_name(const BnScene *scene, BnId realm)
{
    const BnRealmSnapshot *snapshot = bn_snapshots_lookup(scene->realms, realm);
    return snapshot ? snapshot->name : _("no realm");
}

char *bn_describe_county(const BnScene *scene, BnId county)
{
    const BnCountySnapshot *snapshot = bn_snapshots_lookup(scene->counties, county);
    if (!snapshot)
        return nullptr;
    if (snapshot->occupier)
        return g_strdup_printf(snapshot->is_ravaged ? _("County: %s (%s), ravaged, occupied by %s")
                                                    : _("County: %s (%s), occupied by %s"),
                               snapshot->name, get_realm_name(scene, snapshot->realm),
                               get_realm_name(scene, snapshot->occupier));
    return g_strdup_printf(snapshot->is_ravaged ? _("County: %s (%s), ravaged")
                                                : _("County: %s (%s)"),
                           snapshot->name, get_realm_name(scene, snapshot->realm));
}

char *bn_describe_settlement(const BnScene *scene, BnId settlement)
{
    const BnSettlementSnapshot *snapshot = bn_snapshots_lookup(scene->settlements, settlement);
    if (!snapshot)
        return nullptr;
    const char *realm_name = get_realm_name(scene, snapshot->realm);
    if (snapshot->ruined)
        return g_strdup_printf(_("Settlement: %s (%s), in ruins"), snapshot->name, realm_name);
    for (guint i = 0; i < scene->sieges->len; i++)
        if (((const BnSiegeSnapshot *)scene->sieges->pdata[i])->settlement == settlement)
            return g_strdup_printf(_("Settlement: %s (%s), castle level %d, under siege"),
                                   snapshot->name, realm_name, snapshot->castle_level);
    if (snapshot->castle_level > 0)
        return g_strdup_printf(_("Settlement: %s (%s), castle level %d"), snapshot->name,
                               realm_name, snapshot->castle_level);
    return g_strdup_printf(_("Settlement: %s (%s)"), snapshot->name, realm_name);
}

char *bn_describe_army(const BnScene *scene, BnId army)
{
    const BnArmySnapshot *snapshot = bn_snapshots_lookup(scene->armies, army);
    const BnCountySnapshot *county =
        snapshot ? bn_snapshots_lookup(scene->counties, snapshot->county) : nullptr;
    if (!county)
        return nullptr;
    return g_strdup_printf(scene->counts_units && snapshot->men
                               ? _("Army: %s (%s), %s in %s")
                               : bn_plural("Army: %s (%s), %s man in %s",
                                           "Army: %s (%s), %s men in %s", snapshot->men),
                           snapshot->name, get_realm_name(scene, snapshot->realm),
                           snapshot->strength, county->name);
}

char *bn_describe_map_hit(const BnScene *scene, const BnMapHit *hit)
{
    if (hit->army)
        return bn_describe_army(scene, hit->army);
    if (hit->settlement)
        return bn_describe_settlement(scene, hit->settlement);
    return bn_describe_county(scene, hit->county);
}

BnId bn_map_hit_get_county(const BnScene *scene, const BnMapHit *hit)
{
    const BnArmySnapshot *army = bn_snapshots_lookup(scene->armies, hit->army);
    const BnSettlementSnapshot *settlement =
        bn_snapshots_lookup(scene->settlements, hit->settlement);
    if (army)
        return army->county;
    return settlement && settlement->county ? settlement->county : hit->county;
}
