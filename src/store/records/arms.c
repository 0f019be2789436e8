#include "store/records/arms.h"

#include "store/fields.h"
#include "store/records/world.h"

const BnChoice bn_tinctures[] = {
    [BN_TINCTURE_REALM] = {"realm", N_("Realm’s colour")},
    [BN_TINCTURE_GOLD] = {"gold", N_("Gold")},
    [BN_TINCTURE_WHITE] = {"white", N_("White")},
    [BN_TINCTURE_RED] = {"red", N_("Red")},
    [BN_TINCTURE_BLUE] = {"blue", N_("Blue")},
    [BN_TINCTURE_GREEN] = {"green", N_("Green")},
    [BN_TINCTURE_PURPLE] = {"purple", N_("Purple")},
    [BN_TINCTURE_BLACK] = {"black", N_("Black")},
    {},
};

const BnChoice bn_divisions[] = {
    {"none", N_("None")},
    {"per-pale", N_("Per pale")},
    {"per-fess", N_("Per fess")},
    {"per-bend", N_("Per bend")},
    {"per-bend-sinister", N_("Per bend sinister")},
    {"per-chevron", N_("Per chevron")},
    {"quarterly", N_("Quarterly")},
    {"per-saltire", N_("Per saltire")},
    {"gyronny", N_("Gyronny")},
    {"per-pile", N_("Per pile")},
    {"barry", N_("Barry")},
    {"paly", N_("Paly")},
    {"chequy", N_("Chequy")},
    {},
};

const BnChoice bn_ordinaries[] = {
    {"none", N_("None")},
    {"cross", N_("Cross")},
    {"saltire", N_("Saltire")},
    {"chevron", N_("Chevron")},
    {"fess", N_("Fess")},
    {"bend", N_("Bend")},
    {"bend-sinister", N_("Bend sinister")},
    {"bars", N_("Two bars")},
    {"pale", N_("Pale")},
    {"chief", N_("Chief")},
    {"base", N_("Base")},
    {"bordure", N_("Bordure")},
    {"pile", N_("Pile")},
    {"pall", N_("Pall")},
    {"canton", N_("Canton")},
    {},
};

const BnChoice bn_charges[] = {
    {"none", N_("None")},
    {"lion", N_("Lion")},
    {"eagle", N_("Eagle")},
    {"raven", N_("Raven")},
    {"horse", N_("Horse’s head")},
    {"dragon", N_("Dragon")},
    {"fish", N_("Fish")},
    {"star", N_("Star")},
    {"sun", N_("Sun")},
    {"crescent", N_("Crescent")},
    {"roundel", N_("Roundel")},
    {"lozenge", N_("Lozenge")},
    {"cross-patty", N_("Cross patty")},
    {"fleur-de-lis", N_("Fleur-de-lis")},
    {"rose", N_("Rose")},
    {"tree", N_("Tree")},
    {"tower", N_("Tower")},
    {"crown", N_("Crown")},
    {"sword", N_("Sword")},
    {"axe", N_("Axe")},
    {"ship", N_("Ship")},
    {},
};

#define RECORD BnArms
static const BnField arms_fields[] = {
    LINK(realm, N_("Realm"), BN_REALM, .flags = BN_FIELD_CASCADE_DELETE | BN_FIELD_REQUIRED),
    CHOICE(tincture, N_("Field colour"), bn_tinctures),
    CHOICE(division, N_("Division"), bn_divisions),
    CHOICE(division_tincture, N_("Division colour"), bn_tinctures),
    CHOICE(ordinary, N_("Ordinary"), bn_ordinaries),
    CHOICE(ordinary_tincture, N_("Ordinary colour"), bn_tinctures),
    CHOICE(charge, N_("Charge"), bn_charges),
    CHOICE(charge_tincture, N_("Charge colour"), bn_tinctures),
    INTERNAL(image, BN_FIELD_BYTES),
    END_OF_FIELDS,
};
KIND(arms, "coats-of-arms", N_("Arms"), N_("Coats of arms"), 0);
#undef RECORD

const BnKind *const bn_arms_kinds[] = {BN_ARMS, nullptr};

int bn_arms_find_choice(const BnChoice *choices, const char *key)
{
    for (int i = 0; choices[i].key; i++)
        if (g_str_equal(choices[i].key, key))
            return i;
    return -1;
}
