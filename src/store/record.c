#include "store/record.h"

#include "base/error.h"
#include "base/text.h"

#include <math.h>
#include <string.h>

constexpr int MAX_TEXT_BYTES = 1000000;

#define MEMBER(Type, field, record) (*(Type *)((char *)(record) + (field)->offset))

const BnField *bn_kind_find_field(const BnKind *kind, const char *name)
{
    for (const BnField *field = kind->fields; field->name; field++)
        if (strcmp(name, field->name) == 0)
            return field;
    for (const BnField *field = kind->fields; field->name; field++)
        if (bn_matches_keyword(name, field->name))
            return field;
    return nullptr;
}

bool bn_field_is_text(const BnField *field)
{
    return field->type >= BN_FIELD_TEXT && field->type <= BN_FIELD_TERMS;
}

gint64 bn_field_get_number(const BnField *field, const void *record)
{
    if (field->type == BN_FIELD_FLAG)
        return MEMBER(gboolean, field, record) != false;
    return field->type == BN_FIELD_CHOICE ? MEMBER(int, field, record)
                                          : MEMBER(gint64, field, record);
}

double bn_field_get_real(const BnField *field, const void *record)
{
    return MEMBER(double, field, record);
}

/* Shared by all empty text fields, which are the majority, to avoid allocations. */
static const char empty_text[] = "";

const char *bn_field_get_text(const BnField *field, const void *record)
{
    const char *text = MEMBER(const char *, field, record);
    return text ? text : empty_text;
}

GBytes *bn_field_get_bytes(const BnField *field, const void *record)
{
    static GBytes *empty_bytes;

    if (g_once_init_enter(&empty_bytes))
        g_once_init_leave(&empty_bytes, g_bytes_new_static("", 0));
    return MEMBER(GBytes *, field, record) ? MEMBER(GBytes *, field, record) : empty_bytes;
}

void bn_field_set_number(const BnField *field, void *record, gint64 value)
{
    if (field->type == BN_FIELD_FLAG || field->type == BN_FIELD_CHOICE)
        MEMBER(int, field, record) = (int)CLAMP(value, -1, G_MAXINT);
    else
        MEMBER(gint64, field, record) = value;
}

void bn_field_set_real(const BnField *field, void *record, double value)
{
    MEMBER(double, field, record) = value;
}

void bn_field_set_text(const BnField *field, void *record, const char *text)
{
    const char *old = MEMBER(const char *, field, record);

    MEMBER(const char *, field, record) = text && *text ? g_strdup(text) : empty_text;
    if (old != empty_text)
        g_free((char *)old);
}

void bn_field_set_bytes(const BnField *field, void *record, GBytes *bytes)
{
    g_autoptr(GBytes) old = g_steal_pointer(&MEMBER(GBytes *, field, record));

    MEMBER(GBytes *, field, record) =
        g_bytes_ref(bytes ? bytes : bn_field_get_bytes(field, record));
    (void)old;
}

int bn_field_find_choice(const BnField *field, const char *input_text)
{
    for (int i = 0; field->choices[i].key; i++)
        if (strcmp(input_text, field->choices[i].key) == 0)
            return i;
    for (int i = 0; field->choices[i].key; i++)
        if (bn_matches_keyword(input_text, field->choices[i].key) ||
            bn_matches_keyword(input_text, field->choices[i].label) ||
            bn_matches_keyword(input_text, _(field->choices[i].label)))
            return i;
    return -1;
}

void *bn_record_new(const BnKind *kind)
{
    void *record = g_malloc0(kind->size);

    for (const BnField *field = kind->fields; field->name; field++) {
        if (bn_field_is_text(field))
            bn_field_set_text(field, record, nullptr);
        else if (field->type == BN_FIELD_BYTES)
            bn_field_set_bytes(field, record, nullptr);
        else if (field->initial)
            bn_field_set_number(field, record, field->initial);
    }
    return record;
}

void *bn_record_copy(const BnKind *kind, const void *record)
{
    void *copy = g_malloc0(kind->size);

    *(BnId *)copy = bn_record_get_id(record);
    for (const BnField *field = kind->fields; field->name; field++) {
        if (bn_field_is_text(field))
            bn_field_set_text(field, copy, bn_field_get_text(field, record));
        else if (field->type == BN_FIELD_BYTES)
            bn_field_set_bytes(field, copy, bn_field_get_bytes(field, record));
        else if (field->type == BN_FIELD_REAL)
            bn_field_set_real(field, copy, bn_field_get_real(field, record));
        else
            bn_field_set_number(field, copy, bn_field_get_number(field, record));
    }
    return copy;
}

void bn_record_free(const BnKind *kind, void *record)
{
    if (!record)
        return;
    for (const BnField *field = kind->fields; field->name; field++) {
        if (bn_field_is_text(field))
            bn_field_set_text(field, record, nullptr);
        else if (field->type == BN_FIELD_BYTES)
            g_bytes_unref(MEMBER(GBytes *, field, record));
    }
    g_free(record);
}

bool bn_field_equal(const BnField *field, const void *a, const void *b)
{
    if (bn_field_is_text(field))
        return strcmp(bn_field_get_text(field, a), bn_field_get_text(field, b)) == 0;
    if (field->type == BN_FIELD_BYTES)
        return g_bytes_equal(bn_field_get_bytes(field, a), bn_field_get_bytes(field, b));
    if (field->type == BN_FIELD_REAL)
        return bn_field_get_real(field, a) == bn_field_get_real(field, b);
    return bn_field_get_number(field, a) == bn_field_get_number(field, b);
}

bool bn_record_equal(const BnKind *kind, const void *a, const void *b)
{
    for (const BnField *field = kind->fields; field->name; field++)
        if (!bn_field_equal(field, a, b))
            return false;
    return bn_record_get_id(a) == bn_record_get_id(b);
}

static bool is_colour(const char *text)
{
    return text[0] == '#' && strspn(text + 1, "0123456789abcdef") == 6 && text[7] == '\0';
}

/* Returns true if `text` has a character that XML forbids, which would make the campaign's export
 * incomplete. */
static bool has_control_character(const char *text)
{
    for (const char *c = text; *c; c++)
        if ((guchar)*c < ' ' && !strchr("\t\n\r", *c))
            return true;
    return strstr(text, "\xef\xbf\xbe") || strstr(text, "\xef\xbf\xbf");
}

static bool check_text(const BnField *field, const char *text, GError **error)
{
    if (!*text)
        return !(field->flags & BN_FIELD_REQUIRED) ||
               bn_set_error(error, BN_ERROR_INVALID, _("it may not be empty"));
    if (!(field->flags & BN_FIELD_INTERNAL) && strlen(text) > MAX_TEXT_BYTES)
        return bn_set_error(error, BN_ERROR_LIMIT, _("it is longer than %s bytes"),
                            bn_format_grouped(MAX_TEXT_BYTES).text);
    if (!g_utf8_validate(text, -1, nullptr))
        return bn_set_error(error, BN_ERROR_INVALID, _("it is not UTF-8 text"));
    if (has_control_character(text))
        return bn_set_error(error, BN_ERROR_INVALID, _("it contains a control character"));
    if (field->type == BN_FIELD_COLOUR && !is_colour(text))
        return bn_set_error(error, BN_ERROR_INVALID, _("“%s” is not a colour such as #c0392b"),
                            text);
    return true;
}

static bool check_range(const BnField *field, gint64 value, gint64 min, gint64 max, GError **error)
{
    const BnNumberFormat *format = bn_field_get_number_format(field);

    return (value >= min && value <= max) ||
           bn_set_error(error, BN_ERROR_INVALID, _("“%s” is not between %s and %s"),
                        format->format_plain(value).text, format->format_grouped(min).text,
                        format->format_grouped(max).text);
}

static bool check_value(const BnField *field, const void *record, GError **error)
{
    if (bn_field_is_text(field))
        return check_text(field, bn_field_get_text(field, record), error);
    if (field->type == BN_FIELD_BYTES || field->type == BN_FIELD_FLAG)
        return true;
    if (field->type == BN_FIELD_REAL)
        return fabs(bn_field_get_real(field, record)) <= BN_MAX_COORDINATE ||
               bn_set_error(error, BN_ERROR_INVALID, _("the number is too large"));

    gint64 value = bn_field_get_number(field, record);
    if (field->type == BN_FIELD_INTEGER)
        return check_range(field, value, field->min, field->max, error);
    if (field->type == BN_FIELD_DAY)
        return check_range(field, value, -BN_MAX_DAY, BN_MAX_DAY, error);
    if (field->type == BN_FIELD_LINK && !value && field->flags & BN_FIELD_REQUIRED)
        return bn_set_error(error, BN_ERROR_INVALID, _("it may not be empty"));
    if (field->type == BN_FIELD_LINK)
        return check_range(field, value, 0, BN_MAX_ID, error);
    for (int i = 0; field->choices[i].key; i++)
        if (i == value)
            return true;
    return bn_set_error(error, BN_ERROR_INVALID, _("it is not one of the choices"));
}

bool bn_field_check(const BnField *field, const void *record, GError **error)
{
    if (check_value(field, record, error))
        return true;
    g_prefix_error(error, "%s: ", field->label ? _(field->label) : field->name);
    return false;
}

char *bn_name_shorten(char *name)
{
    g_autofree char *original = name;

    return g_utf8_strlen(name, -1) > BN_MAX_NAME_LENGTH
               ? bn_truncate_text(name, BN_MAX_NAME_LENGTH - 1)
               : g_steal_pointer(&original);
}

bool bn_name_check_length(const char *name, const char *label, GError **error)
{
    if (g_utf8_strlen(name, -1) <= BN_MAX_NAME_LENGTH)
        return true;
    g_set_error(error, BN_ERROR, BN_ERROR_LIMIT, _("it is longer than %d characters"),
                BN_MAX_NAME_LENGTH);
    g_prefix_error(error, "%s: ", label);
    return false;
}
