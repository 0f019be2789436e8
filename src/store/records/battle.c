#include "store/records/battle.h"

#include "store/fields.h"

#define MEN(member, label) INTEGER(member, label, 0, BN_MAX_MEN)

static const BnChoice statuses[] = {{"draft", N_("Draft")},
                                    {"applied", N_("Applied")},
                                    {"amended", N_("Amended")},
                                    {"voided", N_("Voided")},
                                    {0}};

static const BnChoice systems[] = {{"flanks", N_("Flanks")}, {"ratings", N_("Ratings")}, {0}};

static const BnChoice types[] = {{"field", N_("Field battle")},
                                 {"assault", N_("Assault")},
                                 {"sally", N_("Sally")},
                                 {"relief", N_("Relief")},
                                 {0}};

static const BnChoice victors[] = {
    {"attacker", N_("Attacker")}, {"defender", N_("Defender")}, {"none", N_("Nobody")}, {0}};

static const BnChoice disclosures[] = {{"default", N_("By battle system")},
                                       {"public", N_("Everyone")},
                                       {"outcome", N_("Outcome is public")},
                                       {"secret", N_("Those who fought")},
                                       {"gm", N_("The GM")},
                                       {0}};

#define RECORD BnStoredBattle
static const BnField stored_battle_fields[] = {
    DAY(date, N_("Date")),
    NAME,
    CHOICE(status, N_("Status"), statuses, .flags = BN_FIELD_INDEXED),
    CHOICE(system, N_("System"), systems),
    CHOICE(type, N_("Type"), types),
    WEAK_LINK(county, N_("County"), BN_COUNTY, 0),
    WEAK_LINK(settlement, N_("Settlement"), BN_SETTLEMENT, 0),
    TEXT(attacker, N_("Attacker")),
    TEXT(defender, N_("Defender")),
    WEAK_LINK(attacker_realm, N_("Attacking realm"), BN_REALM, 0),
    WEAK_LINK(defender_realm, N_("Defending realm"), BN_REALM, 0),
    CHOICE(winner, N_("Winner"), victors, .initial = BN_VICTOR_NONE),
    MEN(attacker_men, N_("Attacker’s men")),
    MEN(defender_men, N_("Defender’s men")),
    MEN(attacker_lost, N_("Attacker’s losses")),
    MEN(defender_lost, N_("Defender’s losses")),
    WEAK_LINK(amends, N_("Amends"), BN_STORED_BATTLE, BN_FIELD_INDEXED),
    TEXT(note, N_("Note")),
    TEXT(event, nullptr, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET),
    CHOICE(disclosure, N_("Known to"), disclosures, .initial = BN_DISCLOSURE_PUBLIC,
           .flags = BN_FIELD_SECRET),
    TEXT(known_to, nullptr, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET),
    INTEGER(sequence, nullptr, 0, BN_MAX_ID, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET),
    END_OF_FIELDS,
};
KIND(stored_battle, "battles", N_("Battle"), N_("Battles"), BN_KIND_ON_DISK);
#undef RECORD

#define RECORD BnBattleDocuments
static const BnField battle_papers_fields[] = {
    LINK(battle, N_("Battle"), BN_STORED_BATTLE,
         .flags = BN_FIELD_CASCADE_DELETE | BN_FIELD_REQUIRED),
    TEXT(setup, nullptr, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET),
    INTERNAL(report, BN_FIELD_TEXT),
    END_OF_FIELDS,
};
KIND(battle_papers, "battle-reports", N_("Battle report"), N_("Battle reports"), BN_KIND_ON_DISK);
#undef RECORD

const BnKind *const bn_battle_kinds[] = {BN_STORED_BATTLE, BN_BATTLE_DOCUMENTS, nullptr};
