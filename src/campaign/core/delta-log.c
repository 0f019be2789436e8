#include "campaign/core/delta-log.h"

#include "base/text.h"
#include "store/records/past.h"
#include "store/records/war.h"

#include <string.h>

const BnKind *const bn_delta_log_kinds[] = {
    BN_REALM,   BN_RELATION,  BN_COUNTY, BN_SETTLEMENT, BN_ARMY, BN_CONTINGENT,
    BN_ABSENCE, BN_CHARACTER, BN_SIEGE,  BN_BESIEGER,   nullptr,
};

static void append_value(GString *text, const BnField *field, const void *record)
{
    char real[G_ASCII_DTOSTR_BUF_SIZE];

    g_string_append_c(g_string_append(g_string_append_c(text, '\t'), field->name), '=');
    if (bn_field_is_text(field))
        g_string_append_uri_escaped(text, bn_field_get_text(field, record), " #", true);
    else if (field->type == BN_FIELD_REAL)
        g_string_append(text, g_ascii_dtostr(real, sizeof real, bn_field_get_real(field, record)));
    else if (field->type == BN_FIELD_CHOICE)
        g_string_append(text, field->choices[bn_field_get_number(field, record)].key);
    else
        g_string_append(text, bn_field_get_number_format(field)
                                  ->format_plain(bn_field_get_number(field, record))
                                  .text);
}

static void append_line(GString *text, BnWrite write, const void *after)
{
    gsize start = text->len;

    g_string_append_c(g_string_append(text, write.kind->name), '\t');
    g_string_append(text, bn_format_plain(write.id).text);

    gsize header_end = text->len;
    if (!write.before && after)
        g_string_append(text, "\tnew");
    for (const BnField *field = write.kind->fields; write.before && field->name; field++)
        if (!(field->flags & BN_FIELD_MULTILINE) &&
            !(after && bn_field_equal(field, write.before, after)))
            append_value(text, field, write.before);
    if (text->len > header_end)
        g_string_append_c(text, '\n');
    else
        g_string_truncate(text, start);
}

static int find_kind_index(const BnKind *kind)
{
    for (int i = 0; bn_delta_log_kinds[i]; i++)
        if (bn_delta_log_kinds[i] == kind)
            return i;
    return -1;
}

void bn_delta_log_record_writes(BnCommand *command, guint first_write)
{
    const BnSettings *settings = bn_campaign_get_settings(command->campaign);
    guint end = bn_store_get_write_count(command->store);

    /* A date shows the state at the end of that day, so changes on the first day never need to be
     * reverted. */
    if (settings->today <= settings->start_day || first_write == end)
        return;

    g_autoptr(GString) text = g_string_new(nullptr);
    g_autofree gint64 *keys = g_new(gint64, end - first_write);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint i = first_write; i < end; i++) {
        BnWrite write = bn_store_get_write(command->store, i);
        int kind_index = find_kind_index(write.kind);

        keys[i - first_write] = write.id * (gint64)G_N_ELEMENTS(bn_delta_log_kinds) + kind_index;
        if (kind_index >= 0 && g_hash_table_add(seen, &keys[i - first_write]))
            append_line(text, write, bn_store_get(command->store, write.kind, write.id));
    }
    if (text->len && bn_store_check_status(command->store, nullptr))
        bn_past_change_put(command->store,
                           &(BnPastChange){.date = settings->today, .replaced = text->str});
}

char *bn_delta_log_filter_text(const char *replaced, const BnKind *kind, const char *const *fields)
{
    g_autofree char *text = g_strdup(replaced);
    GString *filtered = g_string_new(nullptr);

    for (char *remaining = text; remaining;) {
        char *line = strsep(&remaining, "\n");
        if (!g_str_equal(strsep(&line, "\t"), kind->name) || !line)
            continue;

        gsize line_start = filtered->len;
        g_string_append_printf(filtered, "%s\t%s", kind->name, strsep(&line, "\t"));
        gsize values_start = filtered->len;
        while (line) {
            char *value = strsep(&line, "\t");
            const char *name = strsep(&value, "=");
            if (value && g_strv_contains(fields, name))
                g_string_append_printf(filtered, "\t%s=%s", name, value);
            else if (g_str_equal(name, "new"))
                g_string_append(filtered, "\tnew");
        }
        /* A line without values would reveal that one of the other fields has changed. */
        if (filtered->len == values_start)
            g_string_truncate(filtered, line_start);
        else
            g_string_append_c(filtered, '\n');
    }
    return g_string_free(filtered, false);
}
