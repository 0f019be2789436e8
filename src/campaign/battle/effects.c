/* The stored keys are part of the campaign format: add to them, but never rename one. */
#include "campaign/battle/effects.h"

#include "base/text.h"
#include "campaign/battle/metadata.h"

/* One integer member of a struct, stored under the metadata key "PREFIX.ROW.NAME". */
typedef struct {
    const char *name; /* nullptr terminates a table */
    gsize offset;
    gint64 max;
} Column;

/* The `max` of a column that holds an amount of money. */
constexpr gint64 MONEY_COLUMN = -1;

static const Column besieger_columns[] = {
    {"army", offsetof(BnFormerBesieger, army), BN_MAX_ID},
    {"siege", offsetof(BnFormerBesieger, siege), BN_MAX_ID},
    {"ended", offsetof(BnFormerBesieger, siege_ended), 1},
    {},
};

static const Column assault_columns[] = {
    {"siege", offsetof(BnAssaultEffects, siege), BN_MAX_ID},
    {"unbesieged", offsetof(BnAssaultEffects, siege_is_new), 1},
    {"entry", offsetof(BnAssaultEffects, last_entry), BN_MAX_ID},
    {"ruined", offsetof(BnAssaultEffects, was_ruined), 1},
    {"owner", offsetof(BnAssaultEffects, owner), BN_MAX_ID},
    {"occupier", offsetof(BnAssaultEffects, occupier), BN_MAX_ID},
    {},
};

static const Column transfer_columns[] = {
    {"army", offsetof(BnTransfer, army), BN_MAX_ID},
    {"captives", offsetof(BnTransfer, absence), BN_MAX_ID},
    {"character", offsetof(BnTransfer, character), BN_MAX_ID},
    {"wounded", offsetof(BnTransfer, was_wounded), 1},
    {"was-captive", offsetof(BnTransfer, was_captive), 1},
    {"not-captive", offsetof(BnTransfer, not_captive), 1},
    {"due-days", offsetof(BnTransfer, due_days), BN_MAX_DAY},
    {"due-time", offsetof(BnTransfer, due_time), BN_MAX_TIME},
    {"realm", offsetof(BnTransfer, realm), BN_MAX_ID},
    {"gained", offsetof(BnTransfer, gained), MONEY_COLUMN},
    {"lost", offsetof(BnTransfer, lost), MONEY_COLUMN},
    {},
};

static const Column removal_columns[] = {{"army", 0, BN_MAX_ID}, {.name = nullptr}};

static const Column retreat_columns[] = {
    {"army", offsetof(BnRetreat, army), BN_MAX_ID},
    {"county", offsetof(BnRetreat, county), BN_MAX_ID},
    {"settlement", offsetof(BnRetreat, settlement), BN_MAX_ID},
    {},
};

/* ---- Structs of integers ---- */

/* Reads row `index` into `row`. Returns true if any member is non-zero. */
static bool read_row(const BnBattle *battle, const char *prefix, gint64 index,
                     const Column *columns, void *row)
{
    bool found = false;
    for (const Column *column = columns; column->name; column++) {
        gint64 value =
            column->max == MONEY_COLUMN
                ? bn_metadata_get_money(battle, prefix, index, column->name)
                : bn_metadata_get_number(battle, prefix, index, column->name, column->max);
        G_STRUCT_MEMBER(gint64, row, column->offset) = value;
        found = found || value != 0;
    }
    return found;
}

static void write_row(BnBattle *battle, const char *prefix, gint64 index, const Column *columns,
                      const void *row)
{
    /* NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): each table ends with a null name */
    for (const Column *column = columns; column->name; column++)
        (column->max == MONEY_COLUMN ? bn_metadata_set_money : bn_metadata_set_number)(
            battle, prefix, index, column->name, G_STRUCT_MEMBER(gint64, row, column->offset));
}

static GArray *read_rows(const BnBattle *battle, const char *prefix, const Column *columns,
                         guint row_size)
{
    GArray *rows = g_array_new(false, true, row_size);
    g_autofree void *row = g_malloc0(row_size);
    while (battle && read_row(battle, prefix, rows->len + 1, columns, row))
        g_array_append_vals(rows, row, 1);
    return rows;
}

static void write_rows(BnBattle *battle, const char *prefix, const Column *columns, GArray *rows)
{
    bn_metadata_clear_topic(battle, prefix);
    for (gsize i = 0; i < rows->len; i++)
        write_row(battle, prefix, (gint64)i + 1, columns,
                  rows->data + i * g_array_get_element_size(rows));
}

/* ---- Record snapshots: "PREFIX.ROW.id", and "PREFIX.ROW.FIELD" for each text or integer field */

static bool is_integer_field(const BnField *field)
{
    return !bn_field_is_text(field) && field->type != BN_FIELD_REAL &&
           field->type != BN_FIELD_BYTES;
}

static GPtrArray *read_records(const BnBattle *battle, const char *prefix, const BnKind *kind,
                               GDestroyNotify free_record)
{
    GPtrArray *records = g_ptr_array_new_with_free_func(free_record);
    for (gint64 row = 1; battle && bn_metadata_get_number(battle, prefix, row, "id", BN_MAX_ID);
         row++) {
        void *record = bn_record_new(kind);
        *(BnId *)record = bn_metadata_get_number(battle, prefix, row, "id", BN_MAX_ID);
        for (const BnField *field = kind->fields; field->name; field++) {
            const char *text = bn_metadata_get_text(battle, prefix, row, field->name);
            gint64 number = 0;
            if (bn_field_is_text(field))
                bn_field_set_text(field, record, text);
            else if (is_integer_field(field) &&
                     bn_field_get_number_format(field)->parse(text, -BN_MAX_MONEY, BN_MAX_MONEY,
                                                              &number, nullptr))
                bn_field_set_number(field, record, number);
        }
        g_ptr_array_add(records, record);
    }
    return records;
}

static void write_records(BnBattle *battle, const char *prefix, const BnKind *kind,
                          const GPtrArray *records)
{
    bn_metadata_clear_topic(battle, prefix);
    for (guint i = 0; i < records->len; i++) {
        const void *record = records->pdata[i];
        bn_metadata_set_number(battle, prefix, i + 1, "id", bn_record_get_id(record));
        for (const BnField *field = kind->fields; field->name; field++)
            if (bn_field_is_text(field))
                bn_metadata_set_text(battle, prefix, i + 1, field->name,
                                     bn_field_get_text(field, record));
            else if (is_integer_field(field))
                bn_metadata_set_text(battle, prefix, i + 1, field->name,
                                     bn_field_get_number_format(field)
                                         ->format_plain(bn_field_get_number(field, record))
                                         .text);
    }
}

static void free_army(gpointer record)
{
    bn_record_free(BN_ARMY, record);
}

static void free_march(gpointer record)
{
    bn_record_free(BN_MARCH, record);
}

static void free_relation(gpointer record)
{
    bn_record_free(BN_RELATION, record);
}

/* ---- Wars: "war.ATTACKER.DEFENDER", "peace.ATTACKER.DEFENDER" and "treaty.ATTACKER.DEFENDER" */

static int compare_wars(gconstpointer a, gconstpointer b)
{
    BnId first = ((const BnDeclaredWar *)a)->declaration;
    BnId second = ((const BnDeclaredWar *)b)->declaration;
    return (first > second) - (first < second);
}

static GArray *read_wars(const BnBattle *battle)
{
    GArray *wars = g_array_new(false, true, sizeof(BnDeclaredWar));
    g_autofree const char **keys =
        battle ? (const char **)g_hash_table_get_keys_as_array(battle->metadata, nullptr) : nullptr;

    for (const char **key = keys; key && *key; key++) {
        g_auto(GStrv) parts = g_strsplit(*key, ".", -1);
        BnDeclaredWar war = {};
        if (g_strv_length(parts) != 3 || !g_str_equal(parts[0], "war") ||
            !g_ascii_string_to_signed(parts[1], 10, 1, BN_MAX_ID, &war.attacker, nullptr) ||
            !g_ascii_string_to_signed(parts[2], 10, 1, BN_MAX_ID, &war.defender, nullptr))
            continue;
        war.declaration = bn_metadata_get_number(battle, "war", war.attacker, parts[2], BN_MAX_ID);
        war.previous_stance =
            bn_metadata_get_number(battle, "peace", war.attacker, parts[2], BN_STANCE_LIEGE);
        war.has_snapshots = bn_metadata_get_number(battle, "treaty", war.attacker, parts[2], 1);
        g_array_append_val(wars, war);
    }
    g_array_sort(wars, compare_wars);
    return wars;
}

static void write_wars(BnBattle *battle, const GArray *wars)
{
    bn_metadata_clear_topic(battle, "war");
    bn_metadata_clear_topic(battle, "peace");
    bn_metadata_clear_topic(battle, "treaty");
    for (guint i = 0; i < wars->len; i++) {
        const BnDeclaredWar *war = &g_array_index(wars, BnDeclaredWar, i);
        BnFormattedNumber defender = bn_format_plain(war->defender);
        bn_metadata_set_number(battle, "war", war->attacker, defender.text, war->declaration);
        bn_metadata_set_number(battle, "peace", war->attacker, defender.text, war->previous_stance);
        bn_metadata_set_number(battle, "treaty", war->attacker, defender.text, war->has_snapshots);
    }
}

/* ---- Public functions ---- */

BnBattleEffects *bn_battle_effects_read(const BnBattle *battle)
{
    BnBattleEffects *effects = g_new0(BnBattleEffects, 1);

    if (battle) {
        effects->roll_time = bn_metadata_get_number(battle, "roll", 0, "time", BN_MAX_TIME);
        read_row(battle, "fall", 0, assault_columns, &effects->assault);
    }
    effects->wars = read_wars(battle);
    effects->former_besiegers =
        read_rows(battle, "lines", besieger_columns, sizeof(BnFormerBesieger));
    effects->fall_transfers = read_rows(battle, "fall", transfer_columns, sizeof(BnTransfer));
    effects->removed_armies = read_rows(battle, "removed", removal_columns, sizeof(BnId));
    effects->removal_transfers = read_rows(battle, "removal", transfer_columns, sizeof(BnTransfer));
    effects->retreats = read_rows(battle, "retreat", retreat_columns, sizeof(BnRetreat));
    effects->armies = read_records(battle, "army-before", BN_ARMY, free_army);
    effects->marches = read_records(battle, "march-before", BN_MARCH, free_march);
    effects->relations = read_records(battle, "relation-before", BN_RELATION, free_relation);
    return effects;
}

void bn_battle_effects_write(const BnBattleEffects *effects, BnBattle *battle)
{
    bn_metadata_set_number(battle, "roll", 0, "time", effects->roll_time);
    write_wars(battle, effects->wars);
    write_rows(battle, "lines", besieger_columns, effects->former_besiegers);
    write_rows(battle, "fall", transfer_columns, effects->fall_transfers);
    write_row(battle, "fall", 0, assault_columns, &effects->assault);
    write_rows(battle, "removed", removal_columns, effects->removed_armies);
    write_rows(battle, "removal", transfer_columns, effects->removal_transfers);
    write_rows(battle, "retreat", retreat_columns, effects->retreats);
    write_records(battle, "army-before", BN_ARMY, effects->armies);
    write_records(battle, "march-before", BN_MARCH, effects->marches);
    write_records(battle, "relation-before", BN_RELATION, effects->relations);
}

void bn_battle_effects_free(BnBattleEffects *effects)
{
    if (!effects)
        return;
    g_array_unref(effects->wars);
    g_array_unref(effects->former_besiegers);
    g_array_unref(effects->fall_transfers);
    g_array_unref(effects->removed_armies);
    g_array_unref(effects->removal_transfers);
    g_array_unref(effects->retreats);
    g_ptr_array_unref(effects->armies);
    g_ptr_array_unref(effects->marches);
    g_ptr_array_unref(effects->relations);
    g_free(effects);
}

bool bn_id_array_contains(const GArray *ids, BnId id)
{
    for (guint i = 0; i < ids->len; i++)
        if (g_array_index(ids, BnId, i) == id)
            return true;
    return false;
}

const BnRetreat *bn_find_retreat(const GArray *retreats, BnId army)
{
    for (guint i = 0; i < retreats->len; i++)
        if (g_array_index(retreats, BnRetreat, i).army == army)
            return &g_array_index(retreats, BnRetreat, i);
    return nullptr;
}

const BnArmy *bn_battle_effects_find_army(const BnBattleEffects *effects, BnId army)
{
    for (guint i = 0; i < effects->armies->len; i++)
        if (bn_record_get_id(effects->armies->pdata[i]) == army)
            return effects->armies->pdata[i];
    return nullptr;
}
