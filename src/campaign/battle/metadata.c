#include "campaign/battle/metadata.h"

#include "base/text.h"

static char *format_key(const char *topic, gint64 id, const char *name)
{
    return g_strjoin(".", topic, bn_format_plain(id).text, name, nullptr);
}

const char *bn_metadata_get_text(const BnBattle *battle, const char *topic, gint64 id,
                                 const char *name)
{
    g_autofree char *key = format_key(topic, id, name);
    const char *text = g_hash_table_lookup(battle->metadata, key);
    return text ? text : "";
}

gint64 bn_metadata_get_number(const BnBattle *battle, const char *topic, gint64 id,
                              const char *name, gint64 max)
{
    gint64 number = 0;
    g_ascii_string_to_signed(bn_metadata_get_text(battle, topic, id, name), 10, 0, max, &number,
                             nullptr);
    return number;
}

void bn_metadata_set_text(BnBattle *battle, const char *topic, gint64 id, const char *name,
                          const char *text)
{
    g_autofree char *key = format_key(topic, id, name);
    if (text && *text)
        g_hash_table_insert(battle->metadata, g_steal_pointer(&key), g_strdup(text));
    else
        g_hash_table_remove(battle->metadata, key);
}

void bn_metadata_set_number(BnBattle *battle, const char *topic, gint64 id, const char *name,
                            gint64 number)
{
    bn_metadata_set_text(battle, topic, id, name, number ? bn_format_plain(number).text : nullptr);
}

gint64 bn_metadata_get_money(const BnBattle *battle, const char *topic, gint64 id, const char *name)
{
    gint64 amount = 0;
    (void)bn_money_parse(bn_metadata_get_text(battle, topic, id, name), 0, BN_MAX_LOOT, &amount,
                         nullptr);
    return amount;
}

void bn_metadata_set_money(BnBattle *battle, const char *topic, gint64 id, const char *name,
                           gint64 amount)
{
    bn_metadata_set_text(battle, topic, id, name,
                         amount ? bn_money_format_plain(amount).text : nullptr);
}

static gboolean has_prefix(gpointer key, gpointer value, gpointer prefix)
{
    return g_str_has_prefix(key, prefix);
}

void bn_metadata_clear_topic(BnBattle *battle, const char *topic)
{
    g_autofree char *prefix = g_strconcat(topic, ".", nullptr);
    g_hash_table_foreach_remove(battle->metadata, has_prefix, prefix);
}
