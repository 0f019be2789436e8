#include "store/records/own-values.h"

#include "base/text.h"

#include <string.h>

/* The location of one field's entry in an `own_values` text. If there is no entry, `start` and
 * `end` are both its insertion point. */
typedef struct {
    const char *start, *end;
    const char *value; /* nullptr if there is no entry or the value is withheld */
    gsize value_length;
} Entry;

const BnField *bn_kind_get_own_values_field(const BnKind *kind)
{
    static const BnField *members[BN_N_OWN_RECORDS];
    static gsize is_initialized;

    if (g_once_init_enter(&is_initialized)) {
        for (BnOwnRecordType type = 0; type < BN_N_OWN_RECORDS; type++)
            members[type] = bn_kind_find_field(bn_own_record_get_kind(type), "own_values");
        g_once_init_leave(&is_initialized, 1);
    }
    for (BnOwnRecordType type = 0; type < BN_N_OWN_RECORDS; type++)
        if (bn_own_record_get_kind(type) == kind)
            return members[type];
    return nullptr;
}

const char *bn_record_get_own_values(const BnKind *kind, const void *record)
{
    const BnField *member = record ? bn_kind_get_own_values_field(kind) : nullptr;
    return member ? bn_field_get_text(member, record) : nullptr;
}

static Entry find_entry(const char *values, BnId field_id)
{
    const char *start = values ? values : "";

    while (*start) {
        const char *cursor = start;
        BnId id = 0;
        while (g_ascii_isdigit(*cursor) && id <= BN_MAX_ID)
            id = id * 10 + (*cursor++ - '0');
        if (id > field_id)
            break;

        const char *separator = cursor + strcspn(cursor, ";");
        const char *end = *separator ? separator + 1 : separator;
        if (id == field_id)
            return *cursor == '=' ? (Entry){start, end, cursor + 1, separator - cursor - 1}
                                  : (Entry){start, end, nullptr, 0};
        start = end;
    }
    return (Entry){start, start, nullptr, 0};
}

static Entry find_record_entry(const BnOwnField *field, const void *record)
{
    return find_entry(bn_record_get_own_values(bn_own_field_get_kind(field), record), field->id);
}

static void read_number(Entry entry, mpq_t value)
{
    if (!entry.value || !bn_own_number_read(entry.value, entry.value_length, value))
        mpq_set_ui(value, 0, 1);
}

void bn_own_value_get_number(const BnOwnField *field, const void *record, mpq_t value)
{
    read_number(find_record_entry(field, record), value);
}

bool bn_own_value_try_get_integer(const BnOwnField *field, const void *record, gint64 *value)
{
    constexpr gsize MAX_DIGITS = 18;
    Entry entry = find_record_entry(field, record);
    bool is_negative = entry.value_length > 0 && *entry.value == '-';
    gint64 magnitude = 0;

    if (entry.value_length > MAX_DIGITS)
        return false;
    for (gsize i = is_negative; i < entry.value_length; i++) {
        if (!g_ascii_isdigit(entry.value[i]))
            return false;
        magnitude = magnitude * 10 + (entry.value[i] - '0');
    }
    *value = is_negative ? -magnitude : magnitude;
    return true;
}

bool bn_own_value_get_flag(const BnOwnField *field, const void *record)
{
    Entry entry = find_record_entry(field, record);
    return entry.value_length == strlen("true") && g_str_has_prefix(entry.value, "true");
}

char *bn_own_value_get_text(const BnOwnField *field, const void *record)
{
    if (field->type == BN_OWN_FLAG)
        return g_strdup(bn_own_value_get_flag(field, record) ? "true" : "false");

    Entry entry = find_record_entry(field, record);
    if (field->type == BN_OWN_NUMBER) {
        BN_OWN_NUMBER_VARIABLE(number);
        read_number(entry, number);
        return bn_own_number_write(number);
    }

    char *text =
        entry.value ? g_uri_unescape_segment(entry.value, entry.value + entry.value_length, nullptr)
                    : nullptr;
    if (text && g_utf8_validate(text, -1, nullptr))
        return text;
    g_free(text);
    return g_strdup("");
}

bool bn_own_value_is_default(const BnOwnField *field, const void *record)
{
    return !find_record_entry(field, record).value;
}

bool bn_own_value_is_withheld(const BnOwnField *field, const void *record)
{
    Entry entry = find_record_entry(field, record);
    return !entry.value && entry.start != entry.end;
}

static bool is_default(const BnOwnField *field, const char *text)
{
    return !*text || (field->type == BN_OWN_NUMBER && g_str_equal(text, "0")) ||
           (field->type == BN_OWN_FLAG && g_str_equal(text, "false"));
}

/* Replaces the entry of `field` in `record`. A `text` of nullptr marks it as withheld. */
static void replace_entry(const BnOwnField *field, void *record, const char *text)
{
    const BnField *member = bn_kind_get_own_values_field(bn_own_field_get_kind(field));
    const char *values = bn_field_get_text(member, record);
    Entry entry = find_entry(values, field->id);
    g_autoptr(GString) updated = g_string_new_len(values, entry.start - values);

    if (!text || !is_default(field, text)) {
        g_string_append(updated, bn_format_plain(field->id).text);
        if (text)
            g_string_append_c(updated, '=');
        for (const char *c = text; c && *c; c++)
            if (*c == ';' || *c == '%')
                g_string_append_printf(updated, "%%%02X", (unsigned)*c);
            else
                g_string_append_c(updated, *c);
        g_string_append_c(updated, ';');
    }
    bn_field_set_text(member, record, g_string_append(updated, entry.end)->str);
}

void bn_own_value_set_text(const BnOwnField *field, void *record, const char *text)
{
    replace_entry(field, record, text ? text : "");
}

void bn_own_value_set_number(const BnOwnField *field, void *record, const mpq_t value)
{
    g_autofree char *text = bn_own_number_write(value);
    replace_entry(field, record, text);
}

void bn_own_value_withhold(const BnOwnField *field, void *record)
{
    replace_entry(field, record, nullptr);
}

const BnField *bn_resource_line_get_holder_field(const BnKind *kind)
{
    for (const BnField *field = BN_RESOURCE_LINE->fields; field->name; field++)
        if (field->target == kind && kind != BN_OWN_FIELD)
            return field;
    return nullptr;
}

void bn_resource_write_line(BnStore *store, const BnOwnField *field, BnId holder, BnId realm,
                            const mpq_t amount, gint64 date, const char *reason)
{
    const BnField *holder_field = bn_resource_line_get_holder_field(bn_own_field_get_kind(field));
    if (!holder_field || mpq_sgn(amount) == 0)
        return;

    g_autofree char *amount_text = bn_own_number_write(amount);
    BnResourceLine line = {
        .date = date, .field = field->id, .realm = realm, .amount = amount_text, .reason = reason};
    bn_field_set_number(holder_field, &line, holder);
    bn_resource_line_put(store, &line);
}

void bn_resource_log_changes(BnStore *store, const BnKind *kind, const void *record,
                             const char *before, const char *after, gint64 date, const char *reason)
{
    if (g_str_equal(before ? before : "", after ? after : ""))
        return;

    const GPtrArray *fields = bn_own_field_list(store, kind);
    for (guint i = 0; i < fields->len; i++) {
        const BnOwnField *field = fields->pdata[i];
        if (!field->resource)
            continue;

        BN_OWN_NUMBER_VARIABLE(old_balance);
        BN_OWN_NUMBER_VARIABLE(amount);
        read_number(find_entry(before, field->id), old_balance);
        read_number(find_entry(after, field->id), amount);
        mpq_sub(amount, amount, old_balance);
        bn_resource_write_line(store, field, bn_record_get_id(record),
                               bn_own_record_get_realm(kind, record), amount, date, reason);
    }
}
