#include "campaign/core/dice-key.h"

#include "base/text.h"

constexpr int KEY_HEX_DIGITS = 12;

gint64 bn_army_get_dice_key(BnStore *store, BnId army_id)
{
    const BnArmy *army = bn_army_get(store, army_id);
    gint64 key = army && army->dice_key ? army->dice_key : army_id;

    return army && army->secret ? -key : key;
}

static gint64 compute_key(BnId realm_id, const char *name)
{
    g_autofree char *identity = g_strjoin("/", bn_format_plain(realm_id).text, name, nullptr);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, identity, -1);

    digest[KEY_HEX_DIGITS] = '\0';
    return g_ascii_strtoll(digest, nullptr, 16);
}

void bn_dice_keys_assign(BnCommand *command, guint first_write)
{
    /* Only the command that initializes a new campaign has no label, and no secret action precedes
     * it. */
    if (!*bn_command_get_label(command))
        return;

    for (guint i = first_write, end = bn_store_get_write_count(command->store); i < end; i++) {
        BnWrite write = bn_store_get_write(command->store, i);
        if (write.before || (write.kind != BN_ARMY && write.kind != BN_CHARACTER))
            continue;

        const void *record = bn_store_get(command->store, write.kind, write.id);
        if (!record)
            continue;

        g_autofree void *keyed = g_memdup2(record, write.kind->size);
        bn_field_set_number(
            bn_kind_find_field(write.kind, "dice_key"), keyed,
            compute_key(bn_field_get_number(bn_kind_find_field(write.kind, "realm"), record),
                        bn_store_get_record_name(command->store, write.kind, write.id)));
        bn_store_put(command->store, write.kind, keyed);
    }
}
