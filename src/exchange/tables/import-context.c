#include "exchange/tables/import-context.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/fields/number-text.h"
#include "campaign/fields/own-fields.h"
#include "exchange/tables/cells.h"
#include "exchange/tables/headings.h"
#include "exchange/tables/synonyms.h"
#include "store/records/own-field.h"

#include <string.h>

static constexpr guint MAX_NOTES_PER_FORMAT = 20;

static const BnField *get_column_field(const BnImportContext *context, int column)
{
    return bn_table_column_get_field(&g_array_index(context->columns, BnTableColumn, column));
}

static int get_file_index(const BnImportContext *context, int column)
{
    return column < 0 ? -1 : g_array_index(context->file_indexes, int, column);
}

int bn_import_find_column(const BnImportContext *context, const char *name)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(context->column_indexes, name)) - 1;
}

bool bn_import_has_column(const BnImportContext *context, int column)
{
    return get_file_index(context, column) >= 0;
}

const char *bn_import_get_cell(const BnImportContext *context, const BnCellRow *row, int column)
{
    return bn_cell_row_get_cell(row, get_file_index(context, column));
}

char *bn_import_fold_cell(const BnImportContext *context, const BnCellRow *row, int column)
{
    g_autofree char *text = bn_cell_trim_spaces(bn_import_get_cell(context, row, column));
    return bn_fold_text(text);
}

bool bn_import_has_unmapped_text(const BnImportContext *context)
{
    for (guint i = 0; i < context->options->mappings->len; i++) {
        const BnMapping *mapping = context->options->mappings->pdata[i];
        if (mapping->target == BN_UNMAPPED && *mapping->example &&
            !bn_cell_starts_with_number(mapping->example))
            return true;
    }
    return false;
}

int bn_import_count_equal_cells(BnImportContext *context, const BnCellRow *row, BnId id)
{
    const BnRowEdit stored = {context, context->table->kind, .id = id};
    int equal_count = 0;

    for (int column = BN_COLUMN_NAME + 1; column < (int)context->columns->len; column++) {
        const char *cell = bn_import_get_cell(context, row, column);
        if (g_array_index(context->columns, BnTableColumn, column).source != BN_CELL_RECORD ||
            !get_column_field(context, column) || bn_cell_is_unknown(cell))
            continue;
        if (!bn_row_edit_has_value(&stored, column, cell))
            return -1;
        equal_count++;
    }
    return equal_count;
}

bool bn_import_prefix_error(const BnImportContext *context, const BnCellRow *row, int column,
                            GError **error)
{
    return bn_import_prefix_error_at_index(context, row, get_file_index(context, column), error);
}

bool bn_import_prefix_error_at_index(const BnImportContext *context, const BnCellRow *row,
                                     int file_index, GError **error)
{
    if (file_index < 0 || (guint)file_index >= context->options->mappings->len) {
        g_prefix_error(error, _("%s, row %u: "), context->source, row->number);
        return false;
    }

    const BnMapping *mapping = context->options->mappings->pdata[file_index];
    g_prefix_error(error, _("%s, row %u, column “%s”: "), context->source, row->number,
                   mapping->heading);
    return false;
}

void bn_import_add_row_note(BnImportContext *context, gconstpointer topic, const char *format, ...)
{
    GPtrArray *notes = context->options->notes;
    va_list arguments;

    if (topic && !g_hash_table_add(context->noted_topics, (gpointer)topic))
        return;

    /* A note without a `topic` may be added for every row. Each `format` has its own limit, so that
     * a frequent note does not suppress the others. */
    if (!topic) {
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(context->noted_topics, format));
        g_hash_table_insert(context->noted_topics, (gpointer)format, GUINT_TO_POINTER(count + 1));
        if (count == MAX_NOTES_PER_FORMAT)
            g_ptr_array_add(notes, g_strdup(_("Later rows have similar warnings")));
        if (count >= MAX_NOTES_PER_FORMAT)
            return;
    }
    va_start(arguments, format);
    g_ptr_array_add(notes, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

bool bn_import_parse_flag(BnImportContext *context, const BnCellRow *row, int column,
                          const char *cell, gboolean *flag)
{
    const BnTableColumn *target = &g_array_index(context->columns, BnTableColumn, column);

    if (bn_parse_boolean(cell, flag, nullptr))
        return true;
    for (const BnSynonyms *entry = bn_synonyms_get_values("flags"); entry->key; entry++) {
        *flag = g_str_equal(entry->key, "true");
        if (bn_synonyms_match_entry(cell, entry))
            return true;
    }
    /* Some tables use the heading itself as the true value: "coastal" under "Coastal". */
    *flag = true;
    if (bn_headings_find_column(context->command->campaign, context->table, cell) == column)
        return true;

    g_autofree char *shortened = bn_cell_truncate(cell);
    bool is_secrecy = g_str_equal(target->name, "secret");
    bn_import_add_row_note(
        context, nullptr,
        is_secrecy ? _("Row %u: “%s” under “%s” is neither yes nor no, so it is read as yes")
                   : _("Row %u: “%s” under “%s” is neither yes nor no, so the current or "
                       "default value is used"),
        row->number, shortened, target->name);
    return is_secrecy;
}

static BnId add_missing_record(BnImportContext *context, const BnKind *kind, const char *name,
                               GError **error)
{
    g_autoptr(BnEdit) edit = bn_edit_begin(context->command, kind, 0, error);
    if (!edit || !bn_edit_set_from_text(edit, "name", name, error))
        return 0;

    bn_import_add_row_note(context, nullptr,
                           kind == BN_REALM ? _("There was no realm “%s”, so it is added")
                                            : _("There was no county “%s”, so it is added"),
                           name);
    return bn_edit_save(edit, error);
}

/* Returns the county of the only settlement called `name`, or 0. GMs often give an army's location
 * as a settlement instead of a county. */
static BnId find_county_of_settlement(BnImportContext *context, const char *name)
{
    BnStore *store = context->command->store;
    g_autoptr(GPtrArray) settlements = bn_store_list_by_name(store, BN_SETTLEMENT, name);
    const BnSettlement *settlement = settlements->len == 1 ? settlements->pdata[0] : nullptr;

    if (!settlement || !settlement->county)
        return 0;
    bn_import_add_row_note(context, settlement,
                           _("“%s” is a settlement, so its county, %s, is used"), name,
                           bn_store_get_record_name(store, BN_COUNTY, settlement->county));
    return settlement->county;
}

/* Fails if `name` is a bare number, unless matching by id: it may be an id in the file's own
 * numbering, whereas "#7" is a campaign id. */
static bool check_bare_id(BnImportContext *context, const BnKind *kind, const char *name, BnId id,
                          GError **error)
{
    const char *stored_name = bn_store_get_record_name(context->command->store, kind, id);

    if (name[strspn(name, "0123456789")] || g_str_equal(name, stored_name) ||
        context->match_by == BN_MATCH_BY_ID)
        return true;
    context->options->prompt = BN_PROMPT_MATCH_BY;
    return bn_set_error(error, BN_ERROR_INVALID,
                        _("“%s” is a number and not a name. Matching by id resolves it to “%s”"),
                        name, stored_name);
}

BnId bn_import_resolve_record(BnImportContext *context, const BnKind *kind, const char *name,
                              GError **error)
{
    g_autoptr(GError) local_error = nullptr;
    BnId id = bn_campaign_find_record(context->command->campaign, kind, name, &local_error);
    if (kind == BN_COUNTY && context->table->kind == BN_ARMY &&
        g_error_matches(local_error, BN_ERROR, BN_ERROR_NOT_FOUND))
        id = find_county_of_settlement(context, name);
    if (id)
        return check_bare_id(context, kind, name, id, error) ? id : 0;

    bool is_id = name[strspn(name, "#0123456789")] == '\0';
    if ((kind == BN_REALM || kind == BN_COUNTY) && !is_id &&
        g_error_matches(local_error, BN_ERROR, BN_ERROR_NOT_FOUND)) {
        if (context->options->add_missing)
            return add_missing_record(context, kind, name, error);
        context->options->prompt = BN_PROMPT_ADD_MISSING;
    }
    g_propagate_error(error, g_steal_pointer(&local_error));
    return 0;
}

/* If several counties are called `name`, returns the only one that the realm in `row` owns;
 * otherwise 0. */
static BnId find_county_of_realm(const BnImportContext *context, const BnCellRow *row,
                                 const char *name)
{
    g_autoptr(GPtrArray) candidates =
        bn_store_list_by_name(context->command->store, BN_COUNTY, name);
    const char *cell = bn_import_get_cell(context, row, bn_import_find_column(context, "realm"));
    if (candidates->len < 2 || bn_cell_is_blank(cell) || context->table->kind != BN_SETTLEMENT)
        return 0;

    BnId realm = bn_campaign_find_record(context->command->campaign, BN_REALM, cell, nullptr);
    BnId found = 0;
    for (guint i = 0; i < candidates->len; i++) {
        const BnCounty *county = candidates->pdata[i];
        if (county->realm == realm && found)
            return 0;
        if (county->realm == realm)
            found = county->id;
    }
    return found;
}

BnId bn_import_resolve_link(BnImportContext *context, const BnCellRow *row, int column,
                            GError **error)
{
    const BnKind *kind = get_column_field(context, column)->target;
    g_autofree char *name = bn_cell_trim_spaces(bn_import_get_cell(context, row, column));
    BnId id = kind == BN_COUNTY ? find_county_of_realm(context, row, name) : 0;

    if (!id)
        id = bn_import_resolve_record(context, kind, name, error);
    if (!id)
        bn_import_prefix_error(context, row, column, error);
    return id;
}

void bn_row_edit_clear(BnRowEdit *target)
{
    g_clear_pointer(&target->edit, bn_edit_free);
}

BnEdit *bn_row_edit_ensure_edit(BnRowEdit *target, GError **error)
{
    if (!target->edit)
        target->edit = bn_edit_begin(target->context->command, target->kind, target->id, error);
    return target->edit;
}

bool bn_row_edit_has_value(const BnRowEdit *target, int column, const char *text)
{
    BnCommand *command = target->context->command;
    const void *record = bn_store_get(command->store, target->kind, target->id);
    if (!record)
        return false;

    /* A link whose target has this name is unchanged, even if other records share the name. */
    const BnField *field = get_column_field(target->context, column);
    if (field->type == BN_FIELD_LINK && *text &&
        g_str_equal(text, bn_store_get_record_name(command->store, field->target,
                                                   bn_field_get_number(field, record))))
        return true;

    g_autofree char *current_text =
        bn_field_format_value(command->campaign, field, record, BN_FORMAT_FOR_FILE);
    g_autofree char *exported_number = field->own && field->own->type == BN_OWN_NUMBER
                                           ? bn_disambiguate_decimal(current_text)
                                           : nullptr;
    return g_str_equal(current_text, text) || !g_strcmp0(exported_number, text);
}

/* Converts line endings to LF, because spreadsheets change them inside a cell. */
static char *normalize_line_endings(const char *text)
{
    GString *normalized = g_string_new(text);
    g_string_replace(normalized, "\r\n", "\n", 0);
    return g_strdelimit(g_string_free(normalized, false), "\r", '\n');
}

static bool set_text(BnRowEdit *target, const BnField *field, const char *text, GError **error)
{
    bool is_multiline = (field->flags & BN_FIELD_MULTILINE) != 0;
    g_autofree char *cleaned_text =
        is_multiline ? normalize_line_endings(text) : bn_cell_trim_spaces(text);

    if (!is_multiline && strpbrk(cleaned_text, "\r\n"))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("“%.*s” spans several lines. Is a quotation mark left open?"),
                            (int)strcspn(cleaned_text, "\r\n"), cleaned_text);

    g_autoptr(GError) local_error = nullptr;
    if (bn_edit_set_from_text(target->edit, field->name, cleaned_text, &local_error))
        return true;

    if (field->type == BN_FIELD_COLOUR) {
        bn_import_add_row_note(target->context, field,
                               _("Colours that cannot be read, such as “%s”, are left out"),
                               cleaned_text);
        return true;
    }

    /* Strip the field's label, because the error is later prefixed with the column heading. */
    g_autofree char *label = g_strconcat(bn_field_get_label(field), ": ", nullptr);
    g_set_error_literal(error, local_error->domain, local_error->code,
                        local_error->message +
                            (g_str_has_prefix(local_error->message, label) ? strlen(label) : 0));
    return false;
}

static guint64 get_field_bit(const BnKind *kind, const BnField *field)
{
    return G_GUINT64_CONSTANT(1) << (field - kind->fields);
}

static void append_term(BnImportContext *context, const BnField *field, const char *text,
                        GString *keys)
{
    const char *key = bn_value_mapper_resolve_term(context->values, field->vocabulary, text);
    if (key)
        g_string_append_printf(keys, "%s%s", keys->len ? " " : "", key);
}

/* Returns the space-separated keys of the terms in `cell`, or nullptr if there are none. A label
 * may contain spaces, so spaces separate terms only if the first word is a key. */
static char *resolve_terms(BnImportContext *context, const BnField *field, const char *cell)
{
    const BnRuleset *rules = bn_campaign_get_rules(context->command->campaign);
    g_auto(GStrv) parts = g_strsplit_set(cell, ",;/+", -1);
    GString *keys = g_string_new(nullptr);

    for (char **part = parts; *part; part++) {
        g_auto(GStrv) words = g_strsplit(g_strstrip(*part), " ", -1);
        bool is_list = bn_vocabulary_find_index(rules, field->vocabulary, *part) < 0 &&
                       bn_vocabulary_find_index(rules, field->vocabulary, words[0]) >= 0;
        for (char **word = words; is_list && *word; word++)
            append_term(context, field, *word, keys);
        if (!is_list)
            append_term(context, field, *part, keys);
    }
    return g_string_free(keys, keys->len == 0);
}

/* Converts the non-empty `cell` to the input format of `field`. A result of "" clears the field,
 * and nullptr leaves it unchanged. The caller frees it. */
static char *normalize_cell(BnImportContext *context, const BnField *field, const char *cell)
{
    if (field->own && bn_cell_is_dash(cell))
        return g_strdup("");
    if (field->own) {
        char *amount = field->own->type == BN_OWN_NUMBER ? bn_cell_normalize_number(cell) : nullptr;
        return amount ? amount : g_strdup(cell);
    }
    if (bn_cell_is_dash(cell) && !g_str_equal(field->name, "name")) {
        if (field->type == BN_FIELD_LINK &&
            bn_campaign_find_record(context->command->campaign, field->target, cell, nullptr))
            return g_strdup(cell);
        bool is_zero = field->type == BN_FIELD_INTEGER || field->type == BN_FIELD_FLAG;
        return g_strdup(is_zero && !field->initial ? "0" : "");
    }
    if (field->type == BN_FIELD_TERMS)
        return resolve_terms(context, field, cell);
    /* A rule's choices have no synonyms, and a guess could change its meaning or its secrecy. */
    if (field->type == BN_FIELD_CHOICE && context->table->kind->flags & BN_KIND_RULE_TABLE)
        return g_strdup(cell);
    if (field->type == BN_FIELD_TERM || field->type == BN_FIELD_CHOICE)
        return g_strdup(
            bn_value_mapper_resolve(context->values, bn_value_domain_from_field(field), cell));

    char *number = field->type == BN_FIELD_INTEGER ? bn_cell_normalize_number(cell) : nullptr;
    return number ? number : g_strdup(cell);
}

static bool set_cell(BnRowEdit *target, const BnCellRow *row, int column, const char *text,
                     GError **error)
{
    const BnField *field = get_column_field(target->context, column);
    bool is_blank = bn_cell_is_blank(text);

    if (is_blank && !target->id)
        return true;
    if (bn_row_edit_has_value(target, column, text)) {
        if (field->type == BN_FIELD_INTEGER)
            target->confirmed_fields |= get_field_bit(target->kind, field);
        return true;
    }
    if (!bn_row_edit_ensure_edit(target, error))
        return bn_import_prefix_error(target->context, row, column, error);
    if (is_blank || field->type != BN_FIELD_LINK)
        return set_text(target, field, text, error) ||
               bn_import_prefix_error(target->context, row, column, error);

    BnId id = bn_import_resolve_link(target->context, row, column, error);
    bn_edit_set_number(target->edit, field->name, id);
    return id != 0;
}

bool bn_row_edit_apply_cell(BnRowEdit *target, const BnCellRow *row, int column, const char *text,
                            GError **error)
{
    BnImportContext *context = target->context;
    const BnField *field = get_column_field(context, column);

    if (column == BN_COLUMN_NAME ? bn_cell_is_blank(text) : bn_cell_is_unknown(text)) {
        /* In a table that Banneret exported, the GM may have emptied the cell to clear the value.
         */
        if (text && context->is_export && target->id &&
            (field->type == BN_FIELD_TEXT || field->type == BN_FIELD_LINK) &&
            !bn_row_edit_has_value(target, column, text))
            bn_import_add_row_note(
                context, &context->is_export,
                _("Empty cells, as in row %u, change nothing. A dash clears a value"), row->number);
        return true;
    }
    if (field->type == BN_FIELD_TEXT && bn_row_edit_has_value(target, column, text))
        return true;

    if (field->type == BN_FIELD_FLAG && !bn_cell_is_dash(text)) {
        gboolean flag;
        return !bn_import_parse_flag(context, row, column, text, &flag) ||
               set_cell(target, row, column, flag ? "true" : "false", error);
    }

    g_autofree char *normalized = normalize_cell(context, field, text);
    target->has_term |= field->type == BN_FIELD_TERM && normalized && *normalized;
    return !normalized || set_cell(target, row, column, normalized, error);
}

bool bn_row_edit_save(BnRowEdit *target, const BnCellRow *row, GError **error)
{
    if (!target->edit)
        return true;

    /* Set the confirmed fields explicitly, or a settlement's new type would replace the castle
     * level in the row. */
    const void *before = bn_store_get(target->context->command->store, target->kind, target->id);
    for (const BnField *field = target->kind->fields; field->name; field++)
        if (target->confirmed_fields & get_field_bit(target->kind, field))
            bn_edit_set_number(target->edit, field->name, bn_field_get_number(field, before));
    target->id = bn_edit_save(target->edit, error);
    return target->id || bn_import_prefix_error(target->context, row, -1, error);
}
