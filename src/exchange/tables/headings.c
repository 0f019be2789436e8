#include "exchange/tables/headings.h"

#include "base/text.h"
#include "exchange/tables/cells.h"
#include "exchange/tables/stored-mappings.h"
#include "exchange/tables/synonyms.h"
#include "exchange/tables/value-domain.h"
#include "store/records/own-field.h"
#include "store/records/war.h"

static constexpr guint MAX_SAMPLED_ROWS = 40;

/* A column that a heading may map to. If two headings map to one column, the lower `rank` takes
 * precedence. */
typedef struct {
    int column;
    int rank;
    const char *implied_stance;
} ColumnCandidate;

static constexpr int RANK_EXPLICIT = -1;
static constexpr int RANK_EXACT = 0;

typedef struct {
    GArray *columns;
    int export_column_count;
    int troops_column;      /* the column that accepts any number of headings, or -1 */
    int new_field_column;   /* the column that creates own fields, or -1 */
    GHashTable *candidates; /* maps a heading key to a GArray of ColumnCandidate, best first */
    int next_rank;
} HeadingIndex;

/* Returns the letters and digits of `heading` in lower case, up to the first '(' or '['. The caller
 * frees the result. */
static char *make_heading_key(const char *heading)
{
    GString *key = g_string_new(nullptr);

    for (const char *c = heading; *c && *c != '(' && *c != '['; c = g_utf8_next_char(c))
        if (g_unichar_isalnum(g_utf8_get_char(c)))
            g_string_append_unichar(key, g_unichar_tolower(g_utf8_get_char(c)));
    return g_string_free(key, false);
}

static void add_candidate(HeadingIndex *index, const char *heading, ColumnCandidate candidate)
{
    if (candidate.column < 0)
        return;

    g_autofree char *key = make_heading_key(heading);
    GArray *candidates = g_hash_table_lookup(index->candidates, key);
    if (!candidates) {
        candidates = g_array_new(false, false, sizeof(ColumnCandidate));
        g_hash_table_insert(index->candidates, g_steal_pointer(&key), candidates);
    }
    g_array_append_val(candidates, candidate);
}

static void add_synonym(HeadingIndex *index, const char *heading, int column)
{
    g_autofree char *suffixed = g_strconcat(heading, "name", nullptr);
    ColumnCandidate candidate = {column, ++index->next_rank, nullptr};

    add_candidate(index, heading, candidate);
    add_candidate(index, suffixed, candidate);
}

static void add_synonym_group(HeadingIndex *index, const char *group)
{
    for (const BnSynonyms *entry = bn_synonyms_get_headings(group); entry->key; entry++)
        for (char **word = entry->words; *word; word++)
            add_synonym(index, *word, bn_table_find_column_index(index->columns, entry->key));
}

static HeadingIndex build_index(const BnCsvTable *table)
{
    g_autoptr(GArray) export_columns = bn_table_list_columns(nullptr, table);
    HeadingIndex index = {.columns = bn_table_list_import_columns(nullptr, table),
                          .export_column_count = (int)export_columns->len,
                          .candidates = g_hash_table_new(g_str_hash, g_str_equal)};
    const BnTableColumn *columns = (const BnTableColumn *)index.columns->data;
    int name_column = bn_table_find_column_index(index.columns, "name");

    index.troops_column = bn_table_find_column_index(index.columns, "men-of-this-kind");
    index.new_field_column = bn_table_find_column_index(index.columns, "new-field");
    for (int i = 0; i < index.export_column_count; i++)
        add_candidate(&index, columns[i].name, (ColumnCandidate){i, RANK_EXACT, nullptr});
    for (int i = 0; i < (int)index.columns->len; i++) {
        if (i == index.new_field_column)
            continue;

        g_autofree char *prefixed = g_strconcat(table->kind->name, columns[i].name, nullptr);
        add_synonym(&index, columns[i].name, i);
        add_synonym(&index, columns[i].label, i);
        add_synonym(&index, _(columns[i].label), i);
        add_synonym(&index, prefixed, i);
    }
    add_synonym_group(&index, table->kind->plural);
    add_synonym_group(&index, "any");
    add_synonym(&index, table->kind->plural, name_column);
    add_synonym(&index, _(table->kind->label), name_column);

    if (table->kind != BN_RELATION)
        return index;
    for (const BnSynonyms *entry = bn_synonyms_get_headings("stance-headings"); entry->key; entry++)
        for (char **word = entry->words; *word; word++)
            add_candidate(&index, *word,
                          (ColumnCandidate){BN_COLUMN_OTHER, ++index.next_rank, entry->key});
    return index;
}

static const HeadingIndex *get_index(const BnCsvTable *table)
{
    static GArray *indexes;

    if (g_once_init_enter(&indexes)) {
        GArray *new_indexes = g_array_new(false, false, sizeof(HeadingIndex));
        for (const BnCsvTable *indexed_table = bn_get_csv_tables(); indexed_table->kind;
             indexed_table++) {
            HeadingIndex index = build_index(indexed_table);
            g_array_append_val(new_indexes, index);
        }
        g_once_init_leave(&indexes, new_indexes);
    }
    return &g_array_index(indexes, HeadingIndex, table - bn_get_csv_tables());
}

static bool is_troop_word(const char *word, BnCampaign *campaign)
{
    const BnValueDomain domain = {.vocabulary = BN_VOCABULARY_UNIT_KINDS};

    if (campaign)
        return bn_value_domain_find_synonym(domain, bn_campaign_get_rules(campaign), word);
    for (const BnSynonyms *entry = bn_synonyms_get_values("unit-kinds"); entry->key; entry++)
        if (bn_synonyms_match_entry(word, entry))
            return true;
    return false;
}

/* Returns true if `heading` names a unit kind, as "Archers" and "Heavy Cavalry" do, but not
 * "Cavalry cost" or "Total infantry". */
static bool is_troop_heading(const char *heading, BnCampaign *campaign)
{
    static const char *const aggregates[] = {"total", "sum",  "max",     "cost", "upkeep",
                                             "lost",  "dead", "wounded", nullptr};
    g_autofree char *text = g_ascii_strdown(heading, (gssize)strcspn(heading, "(["));
    g_auto(GStrv) words = g_strsplit_set(g_strstrip(text), " _", 4);
    guint word_count = g_strv_length(words);

    return word_count > 0 && (is_troop_word(text, campaign) ||
                              (word_count > 1 && !g_strv_contains(aggregates, words[0]) &&
                               is_troop_word(words[word_count - 1], campaign)));
}

static BnColumnContent sample_content(const BnCellGrid *sheet, guint header_index, guint index)
{
    const BnCellRow *header = sheet->rows->pdata[header_index];
    BnColumnContent content = BN_CONTENT_NONE;

    for (guint i = header_index + 1; i < MIN(sheet->rows->len, header_index + MAX_SAMPLED_ROWS);
         i++) {
        const BnCellRow *row = sheet->rows->pdata[i];
        const char *cell = bn_cell_row_get_cell(row, (int)index);
        if (bn_cell_is_unknown(cell) || bn_cell_is_dash(cell) || bn_cell_row_is_comment(row) ||
            bn_cell_row_is_decoration(row) || g_str_equal(cell, header->cells[index]))
            continue;
        if (bn_money_parse(cell, G_MININT64, G_MAXINT64, &(gint64){0}, nullptr))
            content |= BN_CONTENT_NUMBERS;
        else
            content |= bn_cell_starts_with_number(cell) ? BN_CONTENT_MIXED : BN_CONTENT_TEXT;
    }
    return content;
}

BnHeadings *bn_headings_new(const BnCellGrid *sheet, guint header_index, BnCampaign *campaign,
                            const GPtrArray *column_choices)
{
    BnHeadings *headings = g_new0(BnHeadings, 1);
    const BnCellRow *row = sheet->rows->pdata[header_index];

    headings->row = row;
    headings->campaign = campaign;
    headings->column_choices = column_choices;
    headings->keys = g_new0(char *, row->width + 1);
    for (guint i = 0; i < row->width; i++) {
        headings->keys[i] = make_heading_key(row->cells[i]);
        headings->contents[i] = sample_content(sheet, header_index, i);
        headings->is_troop_heading[i] = is_troop_heading(row->cells[i], campaign);
    }
    return headings;
}

void bn_headings_free(BnHeadings *headings)
{
    if (headings)
        g_strfreev(headings->keys);
    g_free(headings);
}

int bn_headings_find_target(const int *targets, guint width, int target)
{
    for (guint i = 0; i < width; i++)
        if (targets[i] == target)
            return (int)i;
    return -1;
}

int bn_headings_find_key(const BnHeadings *headings, const char *key)
{
    for (int i = 0; headings->keys[i]; i++)
        if (g_str_equal(headings->keys[i], key))
            return i;
    return -1;
}

int bn_headings_find_choice(const BnHeadings *headings, const char *choice)
{
    const char *separator = strrchr(choice, '=');
    g_autofree char *heading = g_strndup(choice, separator ? (gsize)(separator - choice) : 0);

    for (guint i = 0; separator && i < headings->row->width; i++)
        if (bn_matches_keyword(heading, headings->row->cells[i]))
            return (int)i;
    return -1;
}

/* Returns the index in bn_table_list_import_columns() of the own field that `heading` names, or -1.
 * Text in brackets is significant only if a field's name includes it. `campaign` is nullable. */
static int find_own_column(BnCampaign *campaign, const BnCsvTable *table, const char *heading)
{
    const GPtrArray *fields =
        campaign ? bn_own_field_list(bn_campaign_get_store(campaign), table->kind) : nullptr;
    if (!fields || fields->len == 0)
        return -1;

    g_autofree char *unbracketed = g_strdelimit(g_strdup(heading), "([", ' ');
    g_autofree char *full_key = make_heading_key(unbracketed);
    g_autofree char *short_key = make_heading_key(heading);
    int column = -1;
    for (guint i = 0; i < fields->len; i++) {
        g_autofree char *key = make_heading_key(((const BnOwnField *)fields->pdata[i])->name);
        if (g_str_equal(key, full_key) || (column < 0 && g_str_equal(key, short_key)))
            column = (int)(get_index(table)->columns->len + i);
    }
    return column;
}

int bn_headings_find_column(BnCampaign *campaign, const BnCsvTable *table, const char *input_name)
{
    g_autofree char *text = g_utf8_make_valid(input_name, -1);
    int own_column = find_own_column(campaign, table, text);

    if (own_column >= 0)
        return own_column;
    if (bn_matches_keyword(text, "new-field"))
        return get_index(table)->new_field_column;

    g_autofree char *key = make_heading_key(text);
    const GArray *candidates = g_hash_table_lookup(get_index(table)->candidates, key);

    return candidates ? g_array_index(candidates, ColumnCandidate, 0).column : -1;
}

char *bn_headings_make_scope(const BnCsvTable *table)
{
    return g_strconcat("columns:", table->kind->plural, nullptr);
}

/* Returns true if `candidate` is compatible with a column of type `content`: "Castle" with text
 * values is not a level, and "Area" with numbers is not a county. An exact name, other than of the
 * units and castle columns, is always compatible, so invalid values are reported as errors. */
static bool is_content_compatible(const HeadingIndex *index, const ColumnCandidate *candidate,
                                  BnColumnContent content)
{
    const BnTableColumn *column = &g_array_index(index->columns, BnTableColumn, candidate->column);
    const BnField *field = bn_table_column_get_field(column);
    bool is_numeric = column->source == BN_CELL_UNITS || (field && field->type == BN_FIELD_INTEGER);

    if (candidate->rank == RANK_EXACT && column->source != BN_CELL_UNITS &&
        !g_str_equal(column->name, "castle"))
        return true;
    if (is_numeric)
        return content != BN_CONTENT_TEXT;
    if (field && field->type == BN_FIELD_LINK)
        return content != BN_CONTENT_NUMBERS || !strstr(column->name, "county");
    return content != BN_CONTENT_NUMBERS || !field || field->type != BN_FIELD_TERM;
}

/* Returns the link column that `key`, such as "ownerid" or "countrytag", names before its suffix,
 * or -1. */
static int find_suffixed_link(const HeadingIndex *index, const char *key)
{
    static const char *const suffixes[] = {"id", "tag", "code"};

    for (gsize i = 0; i < G_N_ELEMENTS(suffixes); i++) {
        if (!g_str_has_suffix(key, suffixes[i]))
            continue;
        g_autofree char *stem = g_strndup(key, strlen(key) - strlen(suffixes[i]));
        const GArray *candidates = g_hash_table_lookup(index->candidates, stem);
        int column = candidates ? g_array_index(candidates, ColumnCandidate, 0).column : -1;
        const BnField *field =
            column < 0
                ? nullptr
                : bn_table_column_get_field(&g_array_index(index->columns, BnTableColumn, column));
        if (field && field->type == BN_FIELD_LINK)
            return column;
    }
    return -1;
}

static ColumnCandidate find_best_candidate(const BnHeadings *headings, const HeadingIndex *index,
                                           guint position)
{
    const GArray *candidates = g_hash_table_lookup(index->candidates, headings->keys[position]);

    for (guint i = 0; candidates && i < candidates->len; i++)
        if (is_content_compatible(index, &g_array_index(candidates, ColumnCandidate, i),
                                  headings->contents[position]))
            return g_array_index(candidates, ColumnCandidate, i);
    if (index->troops_column >= 0 && headings->is_troop_heading[position])
        return (ColumnCandidate){index->troops_column, 1, nullptr};
    /* Numbers under a suffixed heading are another program's ids and are not mapped. A suffix match
     * has the lowest precedence. */
    int link = headings->contents[position] & BN_CONTENT_NUMBERS
                   ? -1
                   : find_suffixed_link(index, headings->keys[position]);
    return (ColumnCandidate){link, index->next_rank + 1, nullptr};
}

/* Maps `candidate` to the column `name`, or to no column if `name` is blank. Does nothing if `name`
 * is unknown. */
static void override_candidate(ColumnCandidate *candidate, BnCampaign *campaign,
                               const BnCsvTable *table, const char *name, int rank)
{
    int column = bn_headings_find_column(campaign, table, name);

    if (column >= 0 || bn_cell_is_blank(name))
        *candidate = (ColumnCandidate){
            column, rank, column == candidate->column ? candidate->implied_stance : nullptr};
}

static void apply_overrides(const BnHeadings *headings, const BnCsvTable *table,
                            ColumnCandidate *candidates)
{
    g_autofree char *scope = bn_headings_make_scope(table);

    for (guint i = 0; headings->campaign && i < headings->row->width; i++) {
        const char *stored = bn_stored_mapping_find(bn_campaign_get_store(headings->campaign),
                                                    scope, headings->row->cells[i]);
        if (stored && candidates[i].rank != RANK_EXACT)
            override_candidate(&candidates[i], headings->campaign, table, stored, 1);
    }
    for (guint i = 0; headings->column_choices && i < headings->column_choices->len; i++) {
        const char *choice = headings->column_choices->pdata[i];
        int position = bn_headings_find_choice(headings, choice);
        if (position >= 0)
            override_candidate(&candidates[position], headings->campaign, table,
                               strrchr(choice, '=') + 1, RANK_EXPLICIT);
    }
}

/* Returns the first of `candidates` for `column` whose rank is RANK_EXACT if `is_exact`, or any
 * other rank otherwise. Returns nullptr if there is none. */
static ColumnCandidate *find_candidate_by_rank(ColumnCandidate *candidates, guint width, int column,
                                               bool is_exact)
{
    for (guint i = 0; i < width; i++)
        if (candidates[i].column == column && (candidates[i].rank == RANK_EXACT) == is_exact)
            return &candidates[i];
    return nullptr;
}

/* Disambiguates the headings of an armies table. "Name" maps to the contingent if "Army" is
 * present, and "Owner" maps to the army's realm if "Realm" is absent. Troop columns are ignored if
 * there are kind and men columns, unless chosen explicitly. */
static void resolve_army_headings(const HeadingIndex *index, ColumnCandidate *candidates,
                                  guint width)
{
    int contingent = bn_table_find_column_index(index->columns, "contingent");
    int realm = bn_table_find_column_index(index->columns, "realm");
    int kind = bn_table_find_column_index(index->columns, "kind");
    int men = bn_table_find_column_index(index->columns, "men");
    ColumnCandidate *name = find_candidate_by_rank(candidates, width, BN_COLUMN_NAME, true);
    ColumnCandidate *owner = find_candidate_by_rank(
        candidates, width, bn_table_find_column_index(index->columns, "owner"), true);
    bool has_column[BN_MAX_TABLE_COLUMNS] = {};

    for (guint i = 0; i < width; i++)
        if (candidates[i].column >= 0 && (guint)candidates[i].column < index->columns->len)
            has_column[candidates[i].column] = true;
    if (name && find_candidate_by_rank(candidates, width, BN_COLUMN_NAME, false) &&
        !find_candidate_by_rank(candidates, width, contingent, true))
        *name = (ColumnCandidate){contingent, 1, nullptr};
    if (owner && !has_column[realm])
        *owner = (ColumnCandidate){realm, 1, nullptr};
    for (guint i = 0; has_column[kind] && has_column[men] && i < width; i++)
        if (candidates[i].column == index->troops_column && candidates[i].rank != RANK_EXPLICIT)
            candidates[i].column = -1;
}

/* Maps the second of two name headings of equal rank to BN_COLUMN_OTHER, because both columns of a
 * pair may have the same heading. */
static void resolve_pair_headings(ColumnCandidate *candidates, guint width)
{
    ColumnCandidate *first = nullptr, *second = nullptr;

    for (guint i = 0; i < width; i++) {
        if (candidates[i].column == BN_COLUMN_OTHER)
            return;
        if (candidates[i].column == BN_COLUMN_NAME)
            *(first ? &second : &first) = &candidates[i];
    }
    if (second && second->rank == first->rank)
        second->column = BN_COLUMN_OTHER;
}

/* Returns true if another heading takes precedence for the column of the heading at `position`.
 * Headings of equal precedence both stay mapped, so that the GM is prompted. */
static bool is_outranked(const HeadingIndex *index, const BnCsvTable *table,
                         const ColumnCandidate *candidates, guint width, guint position)
{
    const ColumnCandidate *current = &candidates[position];
    const BnField *field = (guint)current->column < index->columns->len
                               ? bn_table_column_get_field(
                                     &g_array_index(index->columns, BnTableColumn, current->column))
                               : nullptr;

    for (guint i = 0; current->column != index->troops_column && i < width; i++) {
        const ColumnCandidate *other = &candidates[i];
        if (i == position || other->column != current->column)
            continue;
        if (other->rank <= RANK_EXACT || current->rank <= RANK_EXACT) {
            if (other->rank < current->rank)
                return true;
        } else if (current->column == BN_COLUMN_NAME && table->kind == BN_SETTLEMENT) {
            if (i < position)
                return true;
        } else if (other->rank < current->rank && !(field && field->type == BN_FIELD_INTEGER)) {
            return true;
        }
    }
    return false;
}

static bool has_key_columns(const BnCsvTable *table, const int *targets, guint width)
{
    constexpr int siege_months_column = 3;
    bool has_id = bn_headings_find_target(targets, width, BN_COLUMN_ID) >= 0;
    bool has_name = bn_headings_find_target(targets, width, BN_COLUMN_NAME) >= 0;

    if (table->style == BN_ROWS_PAIRS)
        return has_name && bn_headings_find_target(targets, width, BN_COLUMN_OTHER) >= 0;
    /* A hand-written list of sieges has no ids, and must not be detected as a list of garrisons. */
    if (table->kind == BN_SIEGE)
        return has_name &&
               (has_id || bn_headings_find_target(targets, width, siege_months_column) >= 0);
    return table->style == BN_ROWS_EXPORT_ONLY ? has_id && has_name : has_name;
}

void bn_headings_match(const BnHeadings *headings, const BnCsvTable *table, BnHeadingMatch *match)
{
    const HeadingIndex *index = get_index(table);
    guint width = headings->row->width;
    ColumnCandidate candidates[BN_MAX_TABLE_COLUMNS];

    for (guint i = 0; i < width; i++) {
        int own_column = find_own_column(headings->campaign, table, headings->row->cells[i]);

        candidates[i] = find_best_candidate(headings, index, i);
        if (own_column >= 0 && candidates[i].rank != RANK_EXACT)
            candidates[i] = (ColumnCandidate){own_column, RANK_EXACT, nullptr};
    }
    apply_overrides(headings, table, candidates);
    if (table->style == BN_ROWS_ARMIES)
        resolve_army_headings(index, candidates, width);
    if (table->style == BN_ROWS_PAIRS)
        resolve_pair_headings(candidates, width);

    *match = (BnHeadingMatch){};
    for (guint i = 0; i < width; i++) {
        int column = candidates[i].column;
        match->targets[i] =
            column < 0 || is_outranked(index, table, candidates, width, i) ? -1 : column;
        if (column >= 0 && column == index->new_field_column)
            continue;
        /* A link inferred from a suffix does not count as evidence for `table`. */
        if (match->targets[i] < 0 || candidates[i].rank > index->next_rank) {
            match->unknown_count += *headings->keys[i] && headings->contents[i] & BN_CONTENT_TEXT;
            continue;
        }
        match->known_count += column == index->troops_column ||
                              bn_headings_find_target(match->targets, i, column) < 0;
        match->exact_count += candidates[i].rank == RANK_EXACT;
        match->troop_count += column == index->troops_column;
        if (candidates[i].implied_stance)
            match->implied_stance = candidates[i].implied_stance;
    }
    /* A table's complete header scores higher than the same headings as a subset of another
     * table's. */
    match->exact_count += match->exact_count == index->export_column_count;
    match->has_key = has_key_columns(table, match->targets, width) ||
                     (table->style < BN_ROWS_PAIRS && match->unknown_count == 0 &&
                      bn_headings_find_target(match->targets, width, BN_COLUMN_ID) >= 0);
}
