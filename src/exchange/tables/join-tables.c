/* Imports rows that link two records: relations between realms, and adjacent counties. */
#include "base/error.h"
#include "base/text.h"
#include "campaign/core/relations.h"
#include "campaign/geography/links.h"
#include "exchange/tables/cells.h"
#include "exchange/tables/synonyms.h"

#include "exchange/tables/import-context.h"

typedef struct {
    const BnCellRow *row;
    BnRelation relation;
    bool has_secrecy; /* true if the row specifies whether the relation is secret */
} RelationRow;

/* Returns the flag in `column` of `row`, or `fallback` if the cell is empty or invalid. */
static bool parse_flag_cell(BnImportContext *context, const BnCellRow *row, int column,
                            bool fallback)
{
    const char *cell = bn_import_get_cell(context, row, column);
    gboolean flag = false;

    if (bn_cell_is_unknown(cell))
        return fallback;
    return bn_cell_is_dash(cell) || bn_import_parse_flag(context, row, column, cell, &flag)
               ? flag
               : fallback;
}

static bool parse_pair(BnImportContext *context, const BnCellRow *row, BnId *first, BnId *second,
                       GError **error)
{
    *first = bn_import_resolve_link(context, row, BN_COLUMN_NAME, error);
    *second = *first ? bn_import_resolve_link(context, row, BN_COLUMN_OTHER, error) : 0;
    return *second != 0;
}

/* Returns true, and adds a note, if `row` has no second name. A list of lieges or borders has such
 * rows for records that have none. */
static bool is_second_name_missing(BnImportContext *context, const BnCellRow *row)
{
    const char *cell = bn_import_get_cell(context, row, BN_COLUMN_OTHER);

    if (!bn_cell_is_unknown(cell) && !bn_cell_is_dash(cell))
        return false;
    bn_import_add_row_note(context, context->rows,
                           _("Rows with no second name, such as row %u, are left out"),
                           row->number);
    return true;
}

/* Returns true, and adds a note, if `row` names one realm twice. A list of blocs has such a row for
 * each leader. */
static bool is_self_pair(BnImportContext *context, const BnCellRow *row)
{
    g_autofree char *first = bn_import_fold_cell(context, row, BN_COLUMN_NAME);
    g_autofree char *second = bn_import_fold_cell(context, row, BN_COLUMN_OTHER);

    if (!g_str_equal(first, second))
        return false;
    bn_import_add_row_note(context, nullptr,
                           _("Row %u names the same realm twice, and is left out"), row->number);
    return true;
}

static bool apply_neighbours(BnImportContext *context, const BnCellRow *row, GError **error)
{
    BnId county, other;
    if (!parse_pair(context, row, &county, &other, error))
        return false;

    const BnLink *link = bn_link_find_between(context->command->store, county, other);
    bool by_sea = parse_flag_cell(context, row, bn_import_find_column(context, "by-sea"),
                                  link && link->by_sea);
    bool is_applied = (link && link->by_sea == by_sea) ||
                      bn_link_set_crossing(context->command, county, other,
                                           by_sea ? BN_CROSSING_SEA : BN_CROSSING_LAND, error);
    for (BnBorderFeature feature = 0; is_applied && bn_border_features[feature].key; feature++) {
        bool was_present = bn_link_has_feature(
            bn_link_find_between(context->command->store, county, other), feature);
        bool is_present = parse_flag_cell(
            context, row, bn_import_find_column(context, bn_border_features[feature].key),
            was_present);
        is_applied =
            is_present == was_present ||
            bn_link_set_feature(context->command->store, county, other, feature, is_present, error);
    }
    return is_applied || bn_import_prefix_error(context, row, BN_COLUMN_OTHER, error);
}

/* Returns the stance key of `row`, or nullptr if it specifies none. */
static const char *resolve_stance(BnImportContext *context, const BnCellRow *row)
{
    const char *cell = bn_import_get_cell(context, row, bn_import_find_column(context, "stance"));

    if (bn_cell_is_unknown(cell))
        return context->implied_stance;
    for (const BnSynonyms *status = bn_synonyms_get_headings("relation-status");
         context->implied_stance && status->key; status++) {
        if (!bn_synonyms_match_entry(cell, status))
            continue;
        if (g_str_equal(status->key, "active"))
            return context->implied_stance;
        bn_import_add_row_note(context, status,
                               _("Relations that have ended, as in row %u, are left out"),
                               row->number);
        return nullptr;
    }
    return bn_cell_is_dash(cell)
               ? "neutral"
               : bn_value_mapper_resolve(
                     context->values,
                     bn_value_domain_from_field(bn_kind_find_field(BN_RELATION, "stance")), cell);
}

/* Appends `row` to `relations` (RelationRow), unless it specifies no stance. */
static bool parse_relation(BnImportContext *context, const BnCellRow *row, GArray *relations,
                           GError **error)
{
    int secret_column = bn_import_find_column(context, "secret");
    RelationRow parsed = {
        .row = row,
        .has_secrecy = !bn_cell_is_unknown(bn_import_get_cell(context, row, secret_column)),
    };
    if (!parse_pair(context, row, &parsed.relation.realm, &parsed.relation.other, error))
        return false;
    parsed.relation.secret = parse_flag_cell(context, row, secret_column, false);

    const char *stance = resolve_stance(context, row);
    if (stance) {
        parsed.relation.stance =
            bn_field_find_choice(bn_kind_find_field(BN_RELATION, "stance"), stance);
        g_array_append_val(relations, parsed);
    }
    return true;
}

/* Fails if two of `relations` assign different stances to one pair, both public or both secret. */
static bool check_conflicts(const BnImportContext *context, const GArray *relations, GError **error)
{
    g_autoptr(GHashTable) by_pair = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    BnStore *store = context->command->store;

    for (guint i = 0; i < relations->len; i++) {
        const RelationRow *current = &g_array_index(relations, RelationRow, i);
        const BnRelation *relation = &current->relation;
        char *key = g_strjoin(" ", bn_format_plain(MIN(relation->realm, relation->other)).text,
                              bn_format_plain(MAX(relation->realm, relation->other)).text,
                              relation->secret ? "secret" : "public", nullptr);
        const RelationRow *earlier = g_hash_table_lookup(by_pair, key);

        g_hash_table_insert(by_pair, key, (gpointer)current);
        if (!earlier ||
            bn_relation_get_stance(&earlier->relation, relation->realm) == relation->stance)
            continue;
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID,
                    _("row %u gives %s and %s another stance. Two realms have one stance, so "
                      "correct or remove one of them"),
                    earlier->row->number,
                    bn_store_get_record_name(store, BN_REALM, relation->realm),
                    bn_store_get_record_name(store, BN_REALM, relation->other));
        return bn_import_prefix_error(context, current->row, -1, error);
    }
    return true;
}

static bool is_stored(BnStore *store, const BnRelation *relation, bool is_secret)
{
    const BnRelation *stored = bn_relation_find(store, relation->realm, relation->other, is_secret);
    return stored && bn_relation_get_stance(stored, relation->realm) == relation->stance;
}

static bool apply_relation(const BnImportContext *context, const RelationRow *parsed,
                           GError **error)
{
    BnStore *store = context->command->store;
    BnRelation relation = parsed->relation;
    const BnRelation *current = bn_relation_find_effective(store, relation.realm, relation.other);

    /* A player's export contains only the public stance, and must not replace the secret one. */
    if (is_stored(store, &relation, relation.secret) ||
        (!parsed->has_secrecy && is_stored(store, &relation, true)))
        return true;
    if (!parsed->has_secrecy)
        relation.secret = current && current->secret;
    /* A matrix has a value in every cell, so a neutral cell must not override a war inherited from
     * a liege. */
    if (context->is_matrix && !current && relation.stance == BN_STANCE_NEUTRAL)
        return true;
    return bn_relation_store(context->command, &relation, error) ||
           bn_import_prefix_error(context, parsed->row, BN_COLUMN_OTHER, error);
}

/* Applies the public rows first, because storing a public relation replaces a secret one. */
static bool apply_relations(const BnImportContext *context, const GArray *relations, GError **error)
{
    for (int is_secret = false; is_secret <= true; is_secret++) {
        for (guint i = 0; i < relations->len; i++) {
            const RelationRow *parsed = &g_array_index(relations, RelationRow, i);
            if (parsed->relation.secret == is_secret &&
                !(bn_job_report_progress(context->job, (double)i / relations->len, error) &&
                  apply_relation(context, parsed, error)))
                return false;
        }
    }
    return true;
}

bool bn_import_apply_pairs(BnImportContext *context, GError **error)
{
    g_autoptr(GArray) relations = g_array_new(false, false, sizeof(RelationRow));
    bool is_relations = context->table->kind == BN_RELATION;

    for (guint i = 0; i < context->rows->len; i++) {
        const BnCellRow *row = context->rows->pdata[i];
        if (!bn_job_report_progress(context->job, is_relations ? 0 : (double)i / context->rows->len,
                                    error))
            return false;
        if (!is_second_name_missing(context, row) &&
            !(is_relations && is_self_pair(context, row)) &&
            !(is_relations ? parse_relation(context, row, relations, error)
                           : apply_neighbours(context, row, error)))
            return false;
    }
    return check_conflicts(context, relations, error) && apply_relations(context, relations, error);
}
