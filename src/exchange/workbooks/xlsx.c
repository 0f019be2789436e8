#include "exchange/workbooks/xlsx.h"

#include "base/error.h"
#include "base/i18n.h"
#include "exchange/workbooks/xlsx-styles.h"

#include <string.h>

static const char ROOT_RELATIONSHIPS[] = "_rels/.rels";

typedef struct {
    BnArchive *archive;
    BnWorkbookBuilder *builder;

    /* From the relationship parts. The paths point into `strings`. */
    const char *base_directory;
    const char *workbook_path, *styles_path, *shared_strings_path;
    GHashTable *sheet_paths; /* relationship id to path */

    BnDateSystem date_system;
    GByteArray *formats;       /* BnNumberFormat of each style index */
    GPtrArray *shared_strings; /* const char *, in `strings` */
    GStringChunk *strings;
    gsize string_bytes;

    /* The current cell or shared string. */
    guint64 row_number, next_column_index;
    char type[16];
    guint style_index;
    GString *text;
    bool in_text, in_ignored_element, has_formula, has_value;
} XlsxReader;

/* Copies `text` into `reader->strings`. The limit counts the pointer to the copy as well. */
static char *store_string(XlsxReader *reader, const char *text, GError **error)
{
    reader->string_bytes += strlen(text) + 1 + sizeof text;
    if (reader->string_bytes > BN_MAX_WORKBOOK_TEXT_BYTES)
        g_set_error(error, BN_ERROR, BN_ERROR_LIMIT,
                    _("A workbook may have at most %d MiB of text"),
                    (int)(BN_MAX_WORKBOOK_TEXT_BYTES >> 20));
    return g_string_chunk_insert(reader->strings, text);
}

/* --- Strings */

/* Replaces each _xHHHH_, the format's escape for characters that XML cannot hold. */
static void decode_escapes(GString *text)
{
    constexpr gsize ESCAPE_LENGTH = 7;
    char *output = strstr(text->str, "_x");
    if (!output)
        return;

    for (const char *input = output; *input;) {
        bool is_escape = g_str_has_prefix(input, "_x") &&
                         strspn(input + 2, "0123456789ABCDEFabcdef") == 4 && input[6] == '_';
        gunichar character = is_escape ? (gunichar)g_ascii_strtoull(input + 2, nullptr, 16) : 0;
        if (character && g_unichar_validate(character)) {
            input += ESCAPE_LENGTH;
            output += g_unichar_to_utf8(character, output);
        } else {
            *output++ = *input++;
        }
    }
    g_string_truncate(text, (gsize)(output - text->str));
}

/* Tracks the elements whose text is the value. Phonetic runs and extensions are ignored. */
static void track_text_element(XlsxReader *reader, const char *name, bool is_start)
{
    bool is_value = g_str_equal(name, "v");

    if (g_str_equal(name, "rPh") || g_str_equal(name, "extLst")) {
        reader->in_ignored_element = is_start;
    } else if (reader->in_ignored_element) {
        return;
    } else if (is_value || g_str_equal(name, "t")) {
        /* A cell may have both an inline string and a value. The string takes precedence. */
        reader->in_text = is_start && !(is_value && reader->text->len > 0);
        reader->has_value = true;
    } else if (is_start && g_str_equal(name, "is")) {
        g_string_truncate(reader->text, 0);
    } else if (g_str_equal(name, "f")) {
        reader->has_formula = true;
    }
}

static void append_text(void *state, const char *text, gsize length, GError **error)
{
    XlsxReader *reader = state;

    if (reader->in_text)
        bn_workbook_append_text(reader->text, text, length, error);
}

static void start_string_element(void *state, const char *name, BnAttributes *, GError **)
{
    track_text_element(state, name, true);
}

static void end_string_element(void *state, const char *name, GError **error)
{
    XlsxReader *reader = state;

    track_text_element(reader, name, false);
    if (!g_str_equal(name, "si"))
        return;
    decode_escapes(reader->text);
    g_ptr_array_add(reader->shared_strings, store_string(reader, reader->text->str, error));
    g_string_truncate(reader->text, 0);
}

/* --- Worksheets */

/* Parses a reference such as "AB12", and returns the text after it. */
static const char *parse_reference(const char *text, guint64 *column_index, guint64 *row_number)
{
    guint64 column_number = 0;
    char *end;

    for (; g_ascii_isalpha(*text); text++)
        column_number =
            MIN(column_number * 26 + (guint64)(g_ascii_toupper(*text) - 'A' + 1), G_MAXINT);
    *column_index = MAX(column_number, 1) - 1;
    *row_number = g_ascii_strtoull(text, &end, 10);
    return end;
}

static void start_cell(XlsxReader *reader, BnAttributes *attributes)
{
    const char *reference = bn_attributes_get_text(attributes, "r");
    guint64 row_number;

    if (*reference)
        parse_reference(reference, &reader->next_column_index, &row_number);
    g_strlcpy(reader->type, bn_attributes_get_text(attributes, "t"), sizeof reader->type);
    reader->style_index = bn_attributes_get_count(attributes, "s", 0);
    reader->has_formula = reader->has_value = false;
    g_string_truncate(reader->text, 0);
}

static void merge_range(XlsxReader *reader, const char *range, GError **error)
{
    guint64 first_column, first_row, last_column, last_row;
    const char *rest = parse_reference(range, &first_column, &first_row);

    if (*rest != ':')
        return;
    parse_reference(rest + 1, &last_column, &last_row);
    bn_workbook_merge_rows(reader->builder, first_column, first_row, last_row, error);
}

static void start_sheet_element(void *state, const char *name, BnAttributes *attributes,
                                GError **error)
{
    XlsxReader *reader = state;

    if (g_str_equal(name, "c")) {
        start_cell(reader, attributes);
    } else if (g_str_equal(name, "row")) {
        guint row_number = bn_attributes_get_count(attributes, "r", 0);
        reader->row_number = MAX(row_number, reader->row_number + 1);
        reader->next_column_index = 0;
    } else if (g_str_equal(name, "mergeCell")) {
        merge_range(reader, bn_attributes_get_text(attributes, "ref"), error);
    } else {
        track_text_element(reader, name, true);
    }
}

/* Converts `reader->text` from the cell's stored value to its text, and returns the value type. */
static BnValueType convert_value(XlsxReader *reader)
{
    GString *text = reader->text;
    const char *type = reader->type;
    bool is_string = g_str_equal(type, "str") || g_str_equal(type, "inlineStr");

    if (!is_string)
        g_string_truncate(text, strlen(g_strstrip(text->str)));
    if (text->len == 0)
        return reader->has_formula && !(is_string && reader->has_value) ? BN_VALUE_UNCALCULATED
                                                                        : BN_VALUE_TEXT;
    if (is_string) {
        decode_escapes(text);
    } else if (g_str_equal(type, "s")) {
        guint64 index;
        if (!g_ascii_string_to_unsigned(text->str, 10, 0, G_MAXINT, &index, nullptr) ||
            index >= reader->shared_strings->len)
            return BN_VALUE_ERROR;
        g_string_assign(text, reader->shared_strings->pdata[index]);
    } else if (g_str_equal(type, "b")) {
        g_string_assign(text, strchr("1t", text->str[0]) ? "true" : "false");
    } else if (g_str_equal(type, "d")) {
        g_string_truncate(text, strcspn(text->str, "T"));
    } else {
        char *end;
        double value = g_ascii_strtod(text->str, &end);
        if (*end || g_str_equal(type, "e"))
            return BN_VALUE_ERROR;
        BnNumberFormat format = reader->style_index < reader->formats->len
                                    ? reader->formats->data[reader->style_index]
                                    : BN_NUMBER_PLAIN;
        bn_xlsx_format_value(text, value, format, reader->date_system);
    }
    return BN_VALUE_TEXT;
}

static void end_sheet_element(void *state, const char *name, GError **error)
{
    XlsxReader *reader = state;

    if (g_str_equal(name, "c")) {
        BnValueType type = convert_value(reader);
        bn_workbook_set_cells(reader->builder, reader->next_column_index++, 1, type,
                              reader->text->str, error);
    } else if (g_str_equal(name, "row")) {
        bn_workbook_end_row(reader->builder, reader->row_number, 1, error);
    } else {
        track_text_element(reader, name, false);
    }
}

/* --- The package */

static void start_relationship(void *state, const char *name, BnAttributes *attributes,
                               GError **error)
{
    XlsxReader *reader = state;
    if (!g_str_equal(name, "Relationship"))
        return;

    const char *type = bn_attributes_get_text(attributes, "Type");
    g_autofree char *absolute_path = g_canonicalize_filename(
        bn_attributes_get_text(attributes, "Target"), reader->base_directory);
    char *path = store_string(reader, absolute_path + 1, error);

    if (g_str_has_suffix(type, "/officeDocument"))
        reader->workbook_path = path;
    else if (g_str_has_suffix(type, "/styles"))
        reader->styles_path = path;
    else if (g_str_has_suffix(type, "/sharedStrings"))
        reader->shared_strings_path = path;
    else if (g_str_has_suffix(type, "sheet"))
        g_hash_table_insert(reader->sheet_paths, g_strdup(bn_attributes_get_text(attributes, "Id")),
                            path);
}

static void start_workbook_element(void *state, const char *name, BnAttributes *attributes,
                                   GError **error)
{
    static const BnPartHandler handler = {start_sheet_element, end_sheet_element, append_text};
    XlsxReader *reader = state;

    if (g_str_equal(name, "workbookPr"))
        reader->date_system.epoch_1904 |= bn_attributes_get_flag(attributes, "date1904");
    if (g_str_equal(name, "fileVersion"))
        reader->date_system.is_libreoffice =
            g_str_equal(bn_attributes_get_text(attributes, "appName"), "Calc");
    if (!g_str_equal(name, "sheet"))
        return;

    const char *sheet_name = bn_attributes_get_text(attributes, "name");
    const char *visibility = bn_attributes_get_text(attributes, "state");
    const char *path =
        g_hash_table_lookup(reader->sheet_paths, bn_attributes_get_text(attributes, "id"));
    bn_workbook_begin_sheet(reader->builder, sheet_name,
                            *visibility && !g_str_equal(visibility, "visible"), error);
    reader->row_number = 0;
    if (!*error &&
        !bn_archive_parse_part(reader->archive, path ? path : sheet_name, &handler, reader, error))
        g_prefix_error(error, _("Sheet “%s”: "), sheet_name);
}

[[nodiscard]] static bool read_package(XlsxReader *reader, GError **error)
{
    static const BnPartHandler relationships = {.start_element = start_relationship};
    static const BnPartHandler strings = {start_string_element, end_string_element, append_text};
    static const BnPartHandler workbook = {.start_element = start_workbook_element};
    BnArchive *archive = reader->archive;

    reader->base_directory = "/";
    if (!bn_archive_parse_part(archive, ROOT_RELATIONSHIPS, &relationships, reader, error))
        return false;
    if (!reader->workbook_path || !g_str_has_suffix(reader->workbook_path, ".xml"))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("This kind of workbook cannot be read. Save it as .xlsx or .ods"));

    g_autofree char *absolute_path = g_strconcat("/", reader->workbook_path, nullptr);
    g_autofree char *directory = g_path_get_dirname(absolute_path);
    g_autofree char *file_name = g_strconcat(strrchr(absolute_path, '/'), ".rels", nullptr);
    g_autofree char *relationships_path = g_build_filename(directory, "_rels", file_name, nullptr);
    reader->base_directory = directory;
    bool succeeded =
        bn_archive_parse_part(archive, relationships_path + 1, &relationships, reader, error);
    reader->base_directory = nullptr;
    return succeeded &&
           (!reader->styles_path ||
            bn_xlsx_read_styles(archive, reader->styles_path, reader->formats, error)) &&
           (!reader->shared_strings_path ||
            !bn_archive_has_part(archive, reader->shared_strings_path) ||
            bn_archive_parse_part(archive, reader->shared_strings_path, &strings, reader, error)) &&
           bn_archive_parse_part(archive, reader->workbook_path, &workbook, reader, error);
}

bool bn_xlsx_detect(BnArchive *archive)
{
    return bn_archive_has_part(archive, ROOT_RELATIONSHIPS);
}

bool bn_xlsx_read(BnArchive *archive, BnWorkbookBuilder *builder, GError **error)
{
    g_autoptr(GHashTable) sheet_paths =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    g_autoptr(GByteArray) formats = g_byte_array_new();
    g_autoptr(GPtrArray) shared_strings = g_ptr_array_new();
    g_autoptr(GStringChunk) strings = g_string_chunk_new(65536);
    g_autoptr(GString) text = g_string_new(nullptr);
    XlsxReader reader = {
        .archive = archive,
        .builder = builder,
        .sheet_paths = sheet_paths,
        .formats = formats,
        .shared_strings = shared_strings,
        .strings = strings,
        .text = text,
    };

    return read_package(&reader, error);
}
