#include "turn/reader/references.h"

BnKnownRecord *bn_known_army_get_destination(const BnKnownRecord *army)
{
    return army->ordered_destination ? army->ordered_destination : army->destination;
}

static void append_record(BnReference *reference, BnKnownRecord *record)
{
    if (record && !g_ptr_array_find(reference->records, record, nullptr))
        g_ptr_array_add(reference->records, record);
}

/* Appends the armies of the realm `owner`, or those in the county `owner`. */
static void append_armies(BnReference *reference, const BnDiscourse *discourse,
                          const BnFrameSlot *slot, const BnKnownRecord *owner)
{
    for (guint i = 0; owner && i < discourse->known->armies->len; i++) {
        BnKnownRecord *army = discourse->known->armies->pdata[i];
        if (army->realm == owner || army->county == owner ||
            (slot->is_located && bn_known_army_get_destination(army) == owner))
            append_record(reference, army);
    }
}

/* The army of the foreign `leader` is withheld, unless a known army bears his name. */
static void append_foreign_leader_armies(BnReference *reference, const BnDiscourse *discourse,
                                         const BnFrameSlot *slot, const BnKnownRecord *leader)
{
    guint previous_count = reference->records->len;

    for (guint i = 0; i < discourse->known->armies->len; i++) {
        BnKnownRecord *army = discourse->known->armies->pdata[i];
        if (army->realm == leader->realm && g_str_match_string(leader->name, army->name, true))
            append_record(reference, army);
    }
    if (reference->records->len == previous_count) {
        append_armies(reference, discourse, slot, leader->realm);
        reference->is_guess = true;
    }
}

static void convert_to_armies(BnReference *reference, const BnDiscourse *discourse,
                              const BnFrameSlot *slot, BnKnownRecord *record, bool allows_location)
{
    bool is_foreign = record->realm != discourse->known->realm;

    if (record->kind == BN_COUNTY || record->kind == BN_SETTLEMENT) {
        append_armies(reference, discourse, slot, allows_location ? record->county : nullptr);
        reference->is_location = true;
    } else if (slot->is_owned && is_foreign && record->realm) {
        /* The realm stands in for its armies, known or not, and fails the ownership filter. */
        append_record(reference, record->realm);
    } else if (record->kind == BN_REALM) {
        append_armies(reference, discourse, slot, record);
    } else if (record->army) {
        append_record(reference, record->army);
        reference->is_guess |= slot->needs_commander && record->army->commander != record;
    } else if (record->kind == BN_CHARACTER && is_foreign) {
        append_foreign_leader_armies(reference, discourse, slot, record);
    }
}

static void convert_record(BnReference *reference, const BnDiscourse *discourse,
                           const BnFrameSlot *slot, BnKnownRecord *record, bool allows_location)
{
    if (record->kind == slot->kind)
        append_record(reference, record);
    else if (slot->kind == BN_ARMY)
        convert_to_armies(reference, discourse, slot, record, allows_location);
    else if (slot->kind == BN_COUNTY && record->kind == BN_SETTLEMENT && !slot->is_explicit)
        append_record(reference, record->county);
    else if (slot->kind == BN_REALM &&
             (record->kind == BN_CHARACTER || (record->kind == BN_ARMY && slot->is_owned)))
        append_record(reference, record->realm);
    else if (slot->kind == BN_SETTLEMENT && record->settlements &&
             (allows_location || slot->is_site))
        for (guint i = 0; i < record->settlements->len; i++)
            append_record(reference, record->settlements->pdata[i]);
}

static void resolve_phrase(BnReference *reference, const BnDiscourse *discourse,
                           const BnFrameSlot *slot, BnWordClasses classes)
{
    const BnKnownRecords *known = discourse->known;

    if (slot->kind == BN_ARMY && classes & (BN_CLASS(ARMY) | BN_CLASS(ENEMY))) {
        for (guint i = 0; i < known->armies->len; i++) {
            BnKnownRecord *army = known->armies->pdata[i];
            if (!(classes & BN_CLASS(ENEMY)) || !army->realm || !army->realm->is_friendly)
                g_ptr_array_add(reference->records, army);
        }
    } else if (slot->kind == BN_CHARACTER && slot->allows_self && classes & BN_CLASS(SELF)) {
        append_record(reference, known->ruler);
    } else if (slot->kind == BN_ARMY && classes & BN_CLASS(PRONOUN)) {
        append_record(reference, discourse->army);
    } else if ((slot->kind == BN_COUNTY || slot->kind == BN_SETTLEMENT) && discourse->place &&
               classes & (BN_CLASS(PRONOUN) | BN_CLASS(THERE))) {
        convert_record(reference, discourse, slot, discourse->place, false);
    }
}

BnReference bn_reference_resolve(const BnDiscourse *discourse, const BnFrameSlot *slot,
                                 const BnTerm *term, bool allows_location)
{
    BnReference reference = {.records = g_ptr_array_new()};

    if (term->type == BN_TERM_PHRASE)
        resolve_phrase(&reference, discourse, slot, term->classes);
    if (term->type != BN_TERM_NAME)
        return reference;

    /* A record of the slot's kind hides a namesake of another kind. */
    for (guint i = 0; i < term->records->len; i++)
        if (((BnKnownRecord *)term->records->pdata[i])->kind == slot->kind)
            g_ptr_array_add(reference.records, term->records->pdata[i]);
    reference.is_converted = !reference.records->len;
    for (guint i = 0; i < term->records->len && reference.is_converted; i++)
        convert_record(&reference, discourse, slot, term->records->pdata[i], allows_location);
    return reference;
}

GPtrArray *bn_reference_filter_records(const BnDiscourse *discourse, const BnFrameSlot *slot,
                                       const GPtrArray *records)
{
    GPtrArray *accepted = g_ptr_array_new();

    for (guint i = 0; i < records->len; i++) {
        BnKnownRecord *record = records->pdata[i];
        bool is_own = record->realm == discourse->known->realm;
        bool is_friendly = record->realm && record->realm->is_friendly;

        if ((is_own ? !slot->is_foreign : !slot->is_owned) &&
            (is_friendly ? !slot->is_hostile : !slot->is_friendly))
            g_ptr_array_add(accepted, record);
    }
    return accepted;
}
