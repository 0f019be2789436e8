#include "commands/record-fields.h"

#include "base/text.h"
#include "commands/registry.h"
#include "store/records/land.h"
#include "store/records/own-field.h"
#include "store/records/war.h"

const BnKind *const *bn_kind_get_editable(void)
{
    static const BnKind *const world_kinds[] = {
        BN_REALM,         BN_COUNTY,          BN_SETTLEMENT, BN_ARMY,
        BN_CONTINGENT,    BN_CHARACTER,       BN_RELATION,   BN_LINK,
        BN_UNIT_TEMPLATE, BN_RECURRING,       BN_REMINDER,   BN_ENTRY,
        BN_SETTINGS,      BN_UNIT_KIND_RECORD};
    static gpointer *editable_kinds;

    if (g_once_init_enter(&editable_kinds)) {
        GPtrArray *kinds = g_ptr_array_new();

        for (gsize i = 0; i < G_N_ELEMENTS(world_kinds); i++)
            g_ptr_array_add(kinds, (gpointer)world_kinds[i]);
        for (const BnKind *const *kind = bn_kind_get_all(); *kind; kind++)
            if ((*kind)->flags & BN_KIND_RULE_TABLE)
                g_ptr_array_add(kinds, (gpointer)*kind);
        g_ptr_array_add(kinds, nullptr);
        g_once_init_leave(&editable_kinds, g_ptr_array_free(kinds, false));
    }
    return (const BnKind *const *)editable_kinds;
}

/* The "audience" command changes the audience of an existing entry. */
static bool is_entry_field_editable(const char *name, const BnEntry *entry)
{
    static const char *const common_fields[] = {"link", "gm_notes", nullptr};
    static const char *const note_fields[] = {"text", "realm", "county", nullptr};

    if (g_strv_contains(note_fields, name))
        return !entry || entry->topic == BN_TOPIC_NOTE;
    return g_strv_contains(common_fields, name) || (!entry && g_str_equal(name, "audience"));
}

bool bn_field_is_editable(const BnKind *kind, const BnField *field, const void *record)
{
    if (field->own)
        return !bn_own_field_is_computed(field->own);
    return kind == BN_ENTRY ? is_entry_field_editable(field->name, record)
                            : !(field->flags & BN_FIELD_INTERNAL);
}

bool bn_field_is_batch_editable(const BnField *field)
{
    if (field->own)
        return !bn_own_field_is_computed(field->own);
    return !(field->flags & (BN_FIELD_INTERNAL | BN_FIELD_MULTILINE)) &&
           !g_str_equal(field->name, "name");
}

bool bn_field_requires_input(const BnField *field)
{
    return field->flags & BN_FIELD_REQUIRED || (!field->own && g_str_equal(field->name, "men"));
}

bool bn_target_is_deletable(BnCampaign *campaign, BnCommandTarget target)
{
    if (target.kind == BN_ENTRY) {
        const BnEntry *entry = bn_entry_get(bn_campaign_get_store(campaign), target.id);
        return entry && entry->topic == BN_TOPIC_NOTE;
    }
    for (const BnKind *const *kind = bn_kind_get_editable(); *kind; kind++)
        if (*kind == target.kind)
            return target.kind != BN_SETTINGS && target.kind != BN_UNIT_KIND_RECORD;
    return false;
}

void *bn_record_new_with_defaults(BnCampaign *campaign, const BnKind *kind, BnCommandTarget target)
{
    void *record = bn_record_new(kind);
    const void *source = target.kind
                             ? bn_store_get(bn_campaign_get_store(campaign), target.kind, target.id)
                             : nullptr;

    for (const BnField *field = kind->fields; field->name; field++) {
        if (field->type == BN_FIELD_DAY && !(field->flags & BN_FIELD_INTERNAL))
            bn_field_set_number(field, record, bn_campaign_get_current_day(campaign));
        if (field->type != BN_FIELD_LINK || !source)
            continue;
        const BnField *source_field = bn_kind_find_field(target.kind, field->name);
        if (field->target == target.kind)
            bn_field_set_number(field, record, target.id);
        else if (source_field && source_field->target == field->target)
            bn_field_set_number(field, record, bn_field_get_number(source_field, source));
    }
    return record;
}

BnId bn_realm_find_home_county(BnStore *store, BnId realm)
{
    const BnSettlement *best = nullptr;
    BN_FOREACH (BnSettlement, settlement,
                bn_store_list_linked(store, BN_SETTLEMENT, "realm", realm))
        if (settlement->county && (!best || settlement->castle > best->castle))
            best = settlement;
    if (best)
        return best->county;
    g_autoptr(GPtrArray) counties = bn_store_list_linked(store, BN_COUNTY, "realm", realm);
    return counties->len ? bn_record_get_id(counties->pdata[0]) : 0;
}

BnInvocation *bn_invocation_new_for_records(const char *command, const BnKind *kind,
                                            const BnId *ids, guint id_count)
{
    BnInvocation *invocation = bn_invocation_new(bn_command_spec_find(command), 0);
    bn_invocation_set_text(invocation, "kind", kind->name);
    for (guint i = 0; i < id_count; i++) {
        g_autofree char *record = g_strconcat("#", bn_format_plain(ids[i]).text, nullptr);
        bn_invocation_append_text(invocation, i ? "also" : "record", record);
    }
    return invocation;
}

void bn_invocation_append_assignment(BnInvocation *invocation, const char *name, const char *field,
                                     const char *text)
{
    g_autofree char *assignment = g_strconcat(field, "=", text, nullptr);
    bn_invocation_append_text(invocation, name, assignment);
}
