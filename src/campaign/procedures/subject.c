#include "campaign/procedures/subject.h"

#include "base/error.h"
#include "campaign/core/dice-key.h"

/* Returns the first link from a record of `from` to one of `to`, or nullptr. */
static const BnField *find_link(const BnKind *from, const BnKind *to)
{
    for (const BnField *field = from->fields; field->name; field++)
        if (field->target == to)
            return field;
    return nullptr;
}

bool bn_subject_check_conversion(const BnKind *from, const BnKind *to, GError **error)
{
    return from == to || find_link(from, to) ||
           bn_set_error(error, BN_ERROR_INVALID,
                        _("It is rolled for a record of the kind “%s”, to which a record of the "
                          "kind “%s” has no link."),
                        _(to->label), _(from->label));
}

BnSubject bn_subject_convert(BnStore *store, BnSubject subject, const BnKind *kind)
{
    if (!subject.kind || subject.kind == kind)
        return subject;

    const BnField *link = find_link(subject.kind, kind);
    const void *record =
        link ? bn_store_get(store, kind, bn_field_get_number(link, subject.record)) : nullptr;
    return (BnSubject){record ? kind : nullptr, record};
}

BnId bn_subject_get_linked_id(BnStore *store, BnSubject subject, const BnKind *kind)
{
    const void *record = bn_subject_convert(store, subject, kind).record;
    return record ? bn_record_get_id(record) : 0;
}

const char *bn_subject_get_name(BnStore *store, BnSubject subject)
{
    const BnKind *kind = subject.kind == BN_CONTINGENT ? BN_ARMY : subject.kind;
    return kind ? bn_store_get_record_name(store, kind,
                                           bn_subject_get_linked_id(store, subject, kind))
                : "";
}

/* Combines the key of the army of `contingent` with the contingent's index in that army. */
static gint64 get_contingent_dice_key(BnStore *store, const BnContingent *contingent)
{
    g_autoptr(GPtrArray) siblings =
        bn_store_list_linked(store, BN_CONTINGENT, "army", contingent->army);
    guint index = 0;

    g_ptr_array_find(siblings, contingent, &index);
    return (gint64)((guint64)bn_army_get_dice_key(store, contingent->army) ^ (guint64)index << 48);
}

gint64 bn_subject_get_dice_key(BnStore *store, BnSubject subject)
{
    if (!subject.kind)
        return 0;
    if (subject.kind == BN_ARMY)
        return bn_army_get_dice_key(store, bn_record_get_id(subject.record));
    if (subject.kind == BN_CONTINGENT)
        return get_contingent_dice_key(store, subject.record);
    if (subject.kind == BN_CHARACTER && ((const BnCharacter *)subject.record)->dice_key)
        return ((const BnCharacter *)subject.record)->dice_key;
    return bn_record_get_id(subject.record);
}
