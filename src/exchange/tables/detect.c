#include "exchange/tables/detect.h"

#include "base/text.h"
#include "exchange/tables/synonyms.h"
#include "store/records/world.h"

/* The margin in matched headings by which one table must exceed another to override other evidence.
 */
static constexpr int DECISIVE_MARGIN = 2;
/* The number of exact headings that identify an optional table without a hint. */
static constexpr int MIN_OPTIONAL_TABLE_HEADINGS = 3;

static char *fold_file_name(const char *file_name)
{
    g_autofree char *base_name = g_path_get_basename(file_name);
    return bn_fold_text(base_name);
}

const char *bn_detect_file_keyword(const char *file_name, const char *group)
{
    g_autofree char *folded = fold_file_name(file_name);
    g_auto(GStrv) words = g_strsplit_set(folded, " -_.,()0123456789", -1);
    const char *found = nullptr;

    for (const BnSynonyms *entry = bn_synonyms_get_headings(group); entry->key; entry++) {
        for (char **word = words; *word; word++) {
            if (!g_strv_contains((const char *const *)entry->words, *word))
                continue;
            if (found && found != entry->key)
                return nullptr;
            found = entry->key;
        }
    }
    return found;
}

/* Returns true if `file_name`, without its extension, is the name of `table`. */
static bool is_file_of_table(const char *file_name, const BnCsvTable *table)
{
    g_autofree char *stem = g_strndup(file_name, strcspn(file_name, "."));
    return bn_matches_keyword(stem, table->kind->plural);
}

const BnCsvTable *bn_detect_file_table(const char *file_name)
{
    g_autofree char *folded = fold_file_name(file_name);
    const BnCsvTable *found = nullptr;
    int match_count = 0;

    for (const BnCsvTable *table = bn_get_csv_tables(); table->kind; table++) {
        if (bn_table_is_optional(table) && is_file_of_table(folded, table))
            return table;
        if (bn_table_is_optional(table) || !strstr(folded, table->kind->plural))
            continue;
        match_count++;
        found = table;
    }
    if (match_count > 1)
        return nullptr;

    const char *key = found ? nullptr : bn_detect_file_keyword(file_name, "file-names");
    return key ? bn_csv_table_from_kind(bn_kind_find(key)) : found;
}

static bool has_column(const BnHeadings *headings, const BnCsvTable *table,
                       const BnHeadingMatch *match, const char *name)
{
    return bn_headings_find_target(match->targets, headings->row->width,
                                   bn_headings_find_column(nullptr, table, name)) >= 0;
}

bool bn_detect_army_per_realm(const BnHeadings *headings, const BnCsvTable *table,
                              const BnHeadingMatch *match)
{
    if (table->style != BN_ROWS_ARMIES || has_column(headings, table, match, "name") ||
        !has_column(headings, table, match, "realm") || bn_detect_name_column(headings, match) >= 0)
        return false;
    return has_column(headings, table, match, "men-of-this-kind") ||
           (has_column(headings, table, match, "kind") &&
            (has_column(headings, table, match, "men") ||
             has_column(headings, table, match, "units")));
}

int bn_detect_name_column(const BnHeadings *headings, const BnHeadingMatch *match)
{
    for (guint i = 0; i < headings->row->width; i++) {
        if (match->targets[i] > BN_COLUMN_ID)
            break;
        if (match->targets[i] < 0 && headings->contents[i] & BN_CONTENT_TEXT)
            return (int)i;
    }
    return -1;
}

typedef struct {
    const BnCsvTable *table;
    BnHeadingMatch match;
    bool is_tied;
} Candidate;

/* Returns a positive value if `a` is the better match. A match with an implied stance loses a tie,
 * because "Lord" may mean a realm's ruler. */
static int compare_matches(const BnHeadingMatch *a, const BnHeadingMatch *b)
{
    if (a->known_count != b->known_count)
        return a->known_count - b->known_count;
    if (!a->implied_stance != !b->implied_stance)
        return a->implied_stance ? -1 : 1;
    return a->exact_count - b->exact_count;
}

static void update_best_candidate(Candidate *best, const Candidate *candidate)
{
    int order = compare_matches(&candidate->match, &best->match);

    if (order > 0)
        *best = *candidate;
    else if (order == 0)
        best->is_tied = true;
}

/* Returns the detected table, or nullptr if the result is ambiguous. `keyed` is the best candidate
 * whose key columns are matched, and `keyless` is the best of the others. */
static const BnCsvTable *select_table_without_hint(const BnHeadings *headings,
                                                   const Candidate *keyed, const Candidate *keyless)
{
    int margin = keyless->match.known_count - keyed->match.known_count;

    /* The name column may have an unknown heading, and "Realm" or "County" may be only a link
     * column. */
    if (keyless->table && margin >= DECISIVE_MARGIN) {
        bool has_names = bn_detect_name_column(headings, &keyless->match) >= 0;
        return has_names && !keyless->is_tied && keyless->match.known_count > DECISIVE_MARGIN
                   ? keyless->table
                   : nullptr;
    }
    if (keyless->table && ((margin > 0 && keyless->match.unknown_count > 0) ||
                           (margin == 0 && bn_detect_name_column(headings, &keyless->match) >= 0)))
        return nullptr;
    if (keyed->match.implied_stance && bn_headings_find_key(headings, "lord") >= 0)
        return nullptr;
    return keyed->is_tied ? nullptr : keyed->table;
}

/* Returns true if `candidate` is the armies table and no heading clearly describes troops. Armies
 * share most link columns with other tables, and a single heading such as "Siege" may be a skill.
 */
static bool is_army_table_without_troops(const BnHeadings *headings, const Candidate *candidate)
{
    return candidate->table && candidate->table->style == BN_ROWS_ARMIES &&
           candidate->match.troop_count <= 1 &&
           !has_column(headings, candidate->table, &candidate->match, "men") &&
           !has_column(headings, candidate->table, &candidate->match, "units");
}

/* Returns the highest number of `headings` that one table matches, among those that are not
 * optional. */
static int count_common_headings(const BnHeadings *headings)
{
    int max_count = 0;

    for (const BnCsvTable *table = bn_get_csv_tables(); table->kind; table++) {
        BnHeadingMatch match;

        bn_headings_match(headings, table, &match);
        if (!bn_table_is_optional(table))
            max_count = MAX(max_count, match.known_count);
    }
    return max_count;
}

const BnCsvTable *bn_detect_table(const BnHeadings *headings, const BnCsvTable *hint)
{
    Candidate keyed = {}, keyless = {}, hinted = {};
    int common_count = count_common_headings(headings);

    for (const BnCsvTable *table = bn_get_csv_tables(); table->kind; table++) {
        Candidate candidate = {.table = table};
        bn_headings_match(headings, table, &candidate.match);
        /* Optional tables share headings such as "Name" and "Terrain" with the common ones. */
        if (bn_table_is_optional(table) && table != hint &&
            (candidate.match.exact_count < MIN_OPTIONAL_TABLE_HEADINGS ||
             candidate.match.known_count <= common_count))
            continue;
        if (bn_detect_army_per_realm(headings, table, &candidate.match)) {
            candidate.match.has_key = true;
            candidate.match.exact_count = 0;
        }
        if (candidate.match.has_key)
            update_best_candidate(&keyed, &candidate);
        else if (table->style < BN_ROWS_PAIRS)
            update_best_candidate(&keyless, &candidate);
        if (table == hint && (candidate.match.has_key || table->style != BN_ROWS_EXPORT_ONLY))
            hinted = candidate;
    }
    if (hinted.match.known_count == 0)
        return select_table_without_hint(headings, &keyed, &keyless);

    int margin = keyed.match.known_count - hinted.match.known_count;
    if (hinted.match.has_key && keyed.table != hint &&
        is_army_table_without_troops(headings, &keyed))
        margin--;

    bool is_complete = keyed.table && !keyed.is_tied && keyed.match.unknown_count == 0;
    if (margin < 0 || (margin == 0 && (hinted.match.has_key || !is_complete)))
        return hint;
    return margin >= DECISIVE_MARGIN || is_complete
               ? select_table_without_hint(headings, &keyed, &keyless)
               : nullptr;
}
