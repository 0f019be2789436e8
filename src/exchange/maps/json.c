#include "exchange/maps/json.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"

#include <math.h>
#include <string.h>
#include <yajl/yajl_parse.h>

constexpr gsize CHUNK_SIZE = (gsize)1024 * 1024;
constexpr double PARSE_PROGRESS_FRACTION = 0.3; /* of an import's total time */

struct BnJsonTree {
    GArray *values;
    GStringChunk *strings;
};

typedef struct {
    BnJsonTree *tree;
    BnJsonFilter filter;
    guint container_stack[BN_JSON_MAX_DEPTH +
                          1]; /* the indexes of the open containers, outermost first */
    guint depth;
    const char *path[BN_JSON_MAX_DEPTH + 1];
    guint n_objects;
    bool is_skipping;    /* the next or current member is being skipped */
    guint depth_skipped; /* the nesting depth inside the skipped member */
    GString *scratch;
    GError **error;
} Parser;

static BnJson *get_value(const Parser *parser, guint index)
{
    return &g_array_index(parser->tree->values, BnJson, index);
}

static bool add_value(Parser *parser, BnJson value)
{
    if (parser->is_skipping) {
        parser->is_skipping = parser->depth_skipped > 0;
        return true;
    }
    if (parser->tree->values->len >= BN_JSON_MAX_VALUES)
        return bn_set_error(parser->error, BN_ERROR_LIMIT,
                            _("It contains more than %s values. Simplify the map, and try again."),
                            bn_format_grouped(BN_JSON_MAX_VALUES).text);
    BnJson *parent = get_value(parser, parser->container_stack[parser->depth]);
    parent->length++;
    value.span = 1;
    value.key = parent->type == BN_JSON_OBJECT ? parser->path[parser->n_objects - 1] : "";
    g_array_append_val(parser->tree->values, value);
    return true;
}

static const char *copy_to_scratch(Parser *parser, const void *text, size_t length)
{
    return g_string_append_len(g_string_truncate(parser->scratch, 0), text, (gssize)length)->str;
}

/* Interns `text` as valid UTF-8. yajl decodes an escape such as a lone "\udc25" to invalid UTF-8.
 */
static const char *intern_text(Parser *parser, const unsigned char *text, size_t length)
{
    g_autofree char *valid_text = nullptr;
    /* Fixed-width exports pad text with NULs. */
    while (length > 0 && text[length - 1] == 0)
        length--;
    if (!g_utf8_validate_len((const char *)text, length, nullptr))
        valid_text = g_utf8_make_valid((const char *)text, (gssize)length);
    return g_string_chunk_insert_const(
        parser->tree->strings, valid_text ? valid_text : copy_to_scratch(parser, text, length));
}

static int on_null(void *parser)
{
    return add_value(parser, (BnJson){.type = BN_JSON_NULL});
}

static int on_boolean(void *parser, int value)
{
    return add_value(parser, (BnJson){.type = BN_JSON_BOOLEAN, .number = value});
}

/* Has a fast path for small integers, which are most of the numbers in a large map and for which
 * strtod() is slow. */
static double parse_number(Parser *parser, const char *text, size_t length)
{
    int integer = 0;
    for (size_t i = 0; i < length; i++) {
        if (i >= 9 || !g_ascii_isdigit(text[i]))
            return g_ascii_strtod(copy_to_scratch(parser, text, length), nullptr);
        integer = integer * 10 + (text[i] - '0');
    }
    return integer;
}

static int on_number(void *data, const char *text, size_t length)
{
    Parser *parser = data;
    double number = parser->is_skipping ? 0 : parse_number(parser, text, length);
    return add_value(parser, (BnJson){.type = BN_JSON_NUMBER, .number = number});
}

static int on_string(void *data, const unsigned char *text, size_t length)
{
    Parser *parser = data;
    const char *interned = parser->is_skipping ? nullptr : intern_text(parser, text, length);
    return add_value(parser, (BnJson){.type = BN_JSON_STRING, .text = interned});
}

static int on_key(void *data, const unsigned char *text, size_t length)
{
    Parser *parser = data;
    if (parser->is_skipping)
        return true;
    parser->path[parser->n_objects - 1] = intern_text(parser, text, length);
    parser->is_skipping = !parser->filter(parser->path, parser->n_objects - 1);
    return true;
}

static bool open_container(Parser *parser, BnJsonType type)
{
    if (parser->depth + parser->depth_skipped >= BN_JSON_MAX_DEPTH)
        return bn_set_error(parser->error, BN_ERROR_LIMIT,
                            _("It is nested more than %d levels deep."), BN_JSON_MAX_DEPTH);
    if (parser->is_skipping) {
        parser->depth_skipped++;
        return true;
    }
    if (!add_value(parser, (BnJson){.type = type, .length = 0}))
        return false;
    parser->container_stack[++parser->depth] = parser->tree->values->len - 1;
    parser->n_objects += type == BN_JSON_OBJECT;
    return true;
}

static int on_object(void *parser)
{
    return open_container(parser, BN_JSON_OBJECT);
}

static int on_array(void *parser)
{
    return open_container(parser, BN_JSON_ARRAY);
}

static int on_close(void *data)
{
    Parser *parser = data;
    if (parser->is_skipping) {
        parser->is_skipping = --parser->depth_skipped > 0;
        return true;
    }
    guint index = parser->container_stack[parser->depth--];
    get_value(parser, index)->span = parser->tree->values->len - index;
    parser->n_objects -= get_value(parser, index)->type == BN_JSON_OBJECT;
    return true;
}

static const yajl_callbacks callbacks = {
    .yajl_null = on_null,
    .yajl_boolean = on_boolean,
    .yajl_number = on_number,
    .yajl_string = on_string,
    .yajl_start_map = on_object,
    .yajl_map_key = on_key,
    .yajl_end_map = on_close,
    .yajl_start_array = on_array,
    .yajl_end_array = on_close,
};

static bool set_syntax_error(const char *text, gsize size, gsize offset, GError **error)
{
    int line = 1;
    gsize line_start = 0;
    for (gsize i = 0; i + 1 < offset; i++) {
        if (text[i] == '\n') {
            line++;
            line_start = i + 1;
        }
    }
    if (!g_utf8_validate_len(text + line_start, offset - line_start, nullptr))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("Line %d is not UTF-8 text. Save the file as UTF-8, and try again."),
                            line);
    gsize excerpt_start = MAX(line_start + 30, offset) - 30;
    g_autofree char *excerpt =
        g_utf8_make_valid(text + excerpt_start, (gssize)(MIN(size, offset + 10) - excerpt_start));
    return bn_set_error(error, BN_ERROR_INVALID, _("Line %d is not valid JSON, near “%s”."), line,
                        g_strstrip(g_strdelimit(excerpt, "\r\n\t", ' ')));
}

/* RFC 8142 puts a record separator before each value. Returns a copy of the `size` bytes of `text`
 * with each separator replaced by a space, or nullptr if there is none. */
static char *replace_record_separators(const char *text, gsize size)
{
    if (!memchr(text, '\x1e', size))
        return nullptr;
    char *copy = g_memdup2(text, size);
    for (gsize i = 0; i < size; i++)
        if (copy[i] == '\x1e')
            copy[i] = ' ';
    return copy;
}

static bool parse_chunks(yajl_handle yajl, const char *text, gsize size, BnJob *job, GError **error)
{
    for (gsize offset = 0; offset < size; offset += CHUNK_SIZE) {
        gsize length = MIN(CHUNK_SIZE, size - offset);
        g_autofree char *replaced = replace_record_separators(text + offset, length);
        yajl_status status =
            yajl_parse(yajl, (const guchar *)(replaced ? replaced : text + offset), length);
        if (status == yajl_status_error)
            return set_syntax_error(text, size, MIN(size, offset + yajl_get_bytes_consumed(yajl)),
                                    error);
        if (status != yajl_status_ok ||
            !bn_job_report_progress(job, PARSE_PROGRESS_FRACTION * (double)offset / (double)size,
                                    error))
            return false;
    }
    yajl_status status = yajl_complete_parse(yajl);
    if (status == yajl_status_error)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("The file ends unexpectedly; it may be truncated."));
    return status == yajl_status_ok;
}

BnJsonTree *bn_json_parse(GBytes *bytes, BnJsonFilter filter, BnJob *job, GError **error)
{
    gsize size;
    const char *text = g_bytes_get_data(bytes, &size);
    gsize bom_length = size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;

    g_autoptr(BnJsonTree) tree = g_new(BnJsonTree, 1);
    tree->values = g_array_new(false, false, sizeof(BnJson));
    tree->strings = g_string_chunk_new(4096);
    g_array_append_vals(tree->values, &(BnJson){.type = BN_JSON_ARRAY, .key = "", .length = 0}, 1);
    g_autoptr(GString) scratch = g_string_new(nullptr);
    Parser parser = {.tree = tree, .filter = filter, .scratch = scratch, .error = error};

    yajl_handle yajl = yajl_alloc(&callbacks, nullptr, &parser);
    yajl_config(yajl, yajl_allow_multiple_values, 1);
    bool parsed = parse_chunks(yajl, size ? text + bom_length : "", size - bom_length, job, error);
    yajl_free(yajl);
    get_value(&parser, 0)->span = tree->values->len;
    return parsed ? g_steal_pointer(&tree) : nullptr;
}

void bn_json_tree_free(BnJsonTree *tree)
{
    g_array_unref(tree->values);
    g_string_chunk_free(tree->strings);
    g_free(tree);
}

const BnJson *bn_json_tree_get_documents(const BnJsonTree *tree)
{
    return &g_array_index(tree->values, BnJson, 0);
}

const BnJson *bn_json_get_first_child(const BnJson *parent)
{
    return parent && parent->span > 1 ? parent + 1 : nullptr;
}

const BnJson *bn_json_get_next_child(const BnJson *parent, const BnJson *child)
{
    return child && child + child->span < parent + parent->span ? child + child->span : nullptr;
}

guint bn_json_get_length(const BnJson *array)
{
    return array && array->type == BN_JSON_ARRAY ? array->length : 0;
}

const BnJson *bn_json_get_member(const BnJson *object, const char *key)
{
    if (!object || object->type != BN_JSON_OBJECT)
        return nullptr;
    BN_JSON_FOREACH(member, object)
    if (g_str_equal(member->key, key))
        return member;
    return nullptr;
}

const char *bn_json_get_text(const BnJson *value, const char *fallback)
{
    return value && value->type == BN_JSON_STRING ? value->text : fallback;
}

double bn_json_get_number(const BnJson *value, double fallback)
{
    double number = NAN;
    if (value && (value->type == BN_JSON_NUMBER || value->type == BN_JSON_BOOLEAN)) {
        number = value->number;
    } else if (*bn_json_get_text(value, "")) {
        char *end;
        number = g_ascii_strtod(value->text, &end);
        if (*end)
            return fallback;
    }
    return isfinite(number) ? number : fallback;
}

int bn_json_get_index(const BnJson *value)
{
    double number = bn_json_get_number(value, -1);
    return number >= 0 && number <= G_MAXINT ? (int)number : -1;
}

char *bn_json_format_value(const BnJson *value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    const char *text = value && value->type == BN_JSON_NUMBER
                           ? g_ascii_formatd(digits, sizeof digits, "%.15g", value->number)
                           : bn_json_get_text(value, "");
    g_autofree char *stripped = g_strstrip(g_strdelimit(g_strdup(text), "\r\n\t", ' '));
    return *stripped ? g_steal_pointer(&stripped) : nullptr;
}
