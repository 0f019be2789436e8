#include "campaign/visibility/columns.h"

#include "base/text.h"
#include "campaign/core/troops.h"
#include "campaign/fields/own-fields.h"
#include "campaign/war/scouting.h"
#include "store/records/land.h"

static gint64 count_realm_counties(BnCampaign *campaign, BnId realm)
{
    return bn_store_count_linked(bn_campaign_get_store(campaign), BN_COUNTY, "realm", realm);
}

static gint64 compute_realm_levy(BnCampaign *campaign, BnId realm)
{
    return bn_realm_compute_levy(campaign, realm).due;
}

static gint64 compute_realm_free_levy(BnCampaign *campaign, BnId realm)
{
    return bn_realm_compute_levy(campaign, realm).available;
}

static gint64 count_realm_men(BnCampaign *campaign, BnId realm)
{
    gint64 men = 0;

    BN_FOREACH (
        BnContingent, contingent,
        bn_store_list_linked(bn_campaign_get_store(campaign), BN_CONTINGENT, "realm", realm))
        men += contingent->men;
    return men;
}

static gint64 count_county_neighbours(BnCampaign *campaign, BnId county)
{
    BnStore *store = bn_campaign_get_store(campaign);
    return bn_store_count_linked(store, BN_LINK, "county", county) +
           bn_store_count_linked(store, BN_LINK, "other", county);
}

static gint64 count_army_men(BnCampaign *campaign, BnId army)
{
    return bn_army_count_men(bn_campaign_get_store(campaign), army);
}

static gint64 count_army_wounded(BnCampaign *campaign, BnId army)
{
    return bn_army_count_wounded(bn_campaign_get_store(campaign), army);
}

static const struct {
    const BnKind *kind;
    const char *preceding_field; /* the column is inserted after this field */
    BnColumn column;
} computed_columns[] = {
    {BN_REALM, "treasury", {"counties", N_("Counties"), .compute = count_realm_counties}},
    {BN_REALM, "treasury", {"levy", N_("Levy due"), .compute = compute_realm_levy}},
    {BN_REALM,
     "treasury",
     {"free_levy", N_("Free to muster"), .compute = compute_realm_free_levy, .is_private = true,
      .detail = BN_DETAIL_ACCOUNTS}},
    {BN_REALM,
     "treasury",
     {"men", N_("Men in armies"), .compute = count_realm_men, .is_private = true}},
    {BN_COUNTY, "realm", {"neighbours", N_("Neighbours"), .compute = count_county_neighbours}},
    {BN_ARMY, "county", {"men", N_("Men"), .compute = count_army_men, .is_private = true}},
    {BN_ARMY,
     "county",
     {"wounded", N_("Wounded"), .compute = count_army_wounded, .is_private = true}},
};

static BnColumn *build_columns(const BnKind *kind)
{
    GArray *columns = g_array_new(true, true, sizeof(BnColumn));

    for (const BnField *field = kind->fields; field->name; field++) {
        if (!(field->flags & BN_FIELD_INTERNAL))
            g_array_append_vals(columns, &(BnColumn){field->name, field->label, .field = field}, 1);
        for (gsize i = 0; i < G_N_ELEMENTS(computed_columns); i++)
            if (computed_columns[i].kind == kind &&
                g_str_equal(computed_columns[i].preceding_field, field->name))
                g_array_append_vals(columns, &computed_columns[i].column, 1);
    }
    for (guint i = 0; i < columns->len; i++)
        g_array_index(columns, BnColumn, i).kind = kind;
    return (BnColumn *)g_array_free(columns, false);
}

const BnColumn *bn_kind_get_columns(const BnKind *kind)
{
    static GHashTable *columns_by_kind;

    if (g_once_init_enter(&columns_by_kind)) {
        GHashTable *table = g_hash_table_new(nullptr, nullptr);
        for (const BnKind *const *kind_iter = bn_kind_get_all(); *kind_iter; kind_iter++)
            g_hash_table_insert(table, (gpointer)*kind_iter, build_columns(*kind_iter));
        g_once_init_leave(&columns_by_kind, table);
    }
    return g_hash_table_lookup(columns_by_kind, kind);
}

static BnColumn *append_own_columns(const BnKind *kind, const BnField *const *fields)
{
    GArray *columns = g_array_new(true, true, sizeof(BnColumn));

    for (const BnColumn *column = bn_kind_get_columns(kind); column->name; column++)
        g_array_append_vals(columns, column, 1);
    for (const BnField *const *field = fields; *field; field++)
        if ((*field)->own)
            g_array_append_vals(
                columns, &(BnColumn){(*field)->name, (*field)->label, *field, .kind = kind}, 1);
    return (BnColumn *)g_array_free(columns, false);
}

const BnColumn *bn_campaign_get_columns(BnCampaign *campaign, const BnKind *kind)
{
    static GMutex mutex;
    static GHashTable *columns_by_fields;
    const BnField *const *fields = bn_store_get_fields(bn_campaign_get_store(campaign), kind);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);

    if (!columns_by_fields)
        columns_by_fields = g_hash_table_new(nullptr, nullptr);
    if (!g_hash_table_contains(columns_by_fields, fields))
        g_hash_table_insert(columns_by_fields, (gpointer)fields, append_own_columns(kind, fields));
    return g_hash_table_lookup(columns_by_fields, fields);
}

const char *bn_column_get_label(const BnColumn *column)
{
    return column->field ? bn_field_get_label(column->field) : _(column->label);
}

static const BnOwnField *get_own_field(const BnColumn *column)
{
    return column->field ? column->field->own : nullptr;
}

double bn_column_get_approximation(BnCampaign *campaign, const BnColumn *column, const void *record)
{
    const BnOwnField *field = get_own_field(column);
    if (!field)
        return (double)bn_column_get_number(campaign, column, record);
    if (field->type == BN_OWN_FLAG)
        return bn_own_value_get_flag(field, record);

    BN_OWN_NUMBER_VARIABLE(number);
    bn_own_value_get_number(field, record, number);
    return mpq_get_d(number);
}

bool bn_column_is_numeric(const BnColumn *column)
{
    if (get_own_field(column))
        return get_own_field(column)->type == BN_OWN_NUMBER;
    return !column->field || column->field->type == BN_FIELD_INTEGER ||
           column->field->type == BN_FIELD_DAY;
}

gint64 bn_column_get_number(BnCampaign *campaign, const BnColumn *column, const void *record)
{
    return column->field ? bn_field_get_number(column->field, record)
                         : column->compute(campaign, bn_record_get_id(record));
}

bool bn_are_realm_forces_known(BnCampaign *campaign, BnId realm)
{
    return bn_view_is_detail_known(campaign, BN_REALM, realm, BN_DETAIL_FORCES);
}

bool bn_column_is_known(BnCampaign *campaign, const BnColumn *column, const void *record)
{
    if (get_own_field(column))
        return !bn_own_value_is_withheld(get_own_field(column), record);
    if (column->field)
        return bn_view_is_field_known(campaign, column->kind, bn_record_get_id(record),
                                      column->field);
    return !column->is_private || bn_view_is_detail_known(campaign, column->kind,
                                                          bn_record_get_id(record), column->detail);
}

static char *format_number(gint64 number, BnFormatStyle style)
{
    return g_strdup(style == BN_FORMAT_FOR_FILE ? bn_format_plain(number).text
                                                : bn_format_grouped(number).text);
}

static char *format_hidden_value(BnCampaign *campaign, const BnColumn *column, const void *record)
{
    if (column->compute == count_army_men)
        return bn_sighting_format_estimate(bn_campaign_get_store(campaign),
                                           bn_record_get_id(record));
    return g_strdup(column->field && !column->field->own && bn_field_is_text(column->field) ? ""
                                                                                            : "?");
}

char *bn_column_format_value(BnCampaign *campaign, const BnColumn *column, const void *record,
                             BnFormatStyle style)
{
    if (!bn_column_is_known(campaign, column, record))
        return style == BN_FORMAT_FOR_FILE ? g_strdup("")
                                           : format_hidden_value(campaign, column, record);
    if (column->field)
        return bn_field_format_value(campaign, column->field, record, style);
    return format_number(bn_column_get_number(campaign, column, record), style);
}

char *bn_record_format_title(BnCampaign *campaign, const BnKind *kind, BnId id)
{
    const char *name = bn_store_get_record_name(bn_campaign_get_store(campaign), kind, id);
    return *name ? g_strdup(name)
                 : g_strdup_printf("%s #%s", kind->label ? _(kind->label) : kind->name,
                                   bn_format_plain(id).text);
}

static char *format_link(BnCampaign *campaign, const BnKind *target, BnId id, BnFormatStyle style)
{
    if (!id)
        return g_strdup("");
    if (style == BN_FORMAT_FOR_DISPLAY)
        return bn_record_format_title(campaign, target, id);
    if (target->flags & BN_KIND_ON_DISK)
        return format_number(id, style);

    const char *name = bn_store_get_record_name(bn_campaign_get_store(campaign), target, id);
    if (*name && bn_campaign_find_record(campaign, target, name, nullptr) == id)
        return g_strdup(name);
    return g_strconcat("#", bn_format_plain(id).text, nullptr);
}

static char *format_terms(const BnRuleset *rules, BnVocabulary vocabulary, const char *text)
{
    g_auto(GStrv) keys = g_strsplit(text, " ", -1);
    GString *labels = g_string_new(nullptr);

    for (char **key = keys; *key; key++)
        g_string_append_printf(labels, "%s%s", key == keys ? "" : ", ",
                               bn_vocabulary_get_label_for_key(rules, vocabulary, *key));
    return g_string_free(labels, false);
}

char *bn_field_format_value(BnCampaign *campaign, const BnField *field, const void *record,
                            BnFormatStyle style)
{
    bool is_file_style = style == BN_FORMAT_FOR_FILE;
    char buffer[G_ASCII_DTOSTR_BUF_SIZE];

    if (field->own)
        return is_file_style ? bn_own_value_get_text(field->own, record)
                             : bn_own_value_format(field->own, record);
    switch (field->type) {
    case BN_FIELD_INTEGER: {
        const BnNumberFormat *format = bn_field_get_number_format(field);
        gint64 number = bn_field_get_number(field, record);
        return g_strdup(
            (is_file_style ? format->format_plain : format->format_grouped)(number).text);
    }
    case BN_FIELD_DAY:
        return (is_file_style ? bn_calendar_format_plain : bn_calendar_format)(
            bn_campaign_get_calendar(campaign), bn_field_get_number(field, record));
    case BN_FIELD_REAL:
        return g_strdup(g_ascii_dtostr(buffer, sizeof buffer, bn_field_get_real(field, record)));
    case BN_FIELD_FLAG:
        if (is_file_style)
            return g_strdup(bn_field_get_number(field, record) ? "true" : "false");
        return g_strdup(bn_field_get_number(field, record) ? _("Yes") : _("No"));
    case BN_FIELD_CHOICE: {
        const BnChoice *choice = &field->choices[bn_field_get_number(field, record)];
        return g_strdup(is_file_style ? choice->key : _(choice->label));
    }
    case BN_FIELD_LINK:
        return format_link(campaign, field->target, bn_field_get_number(field, record), style);
    case BN_FIELD_BYTES: {
        gsize size = 0;
        const guchar *data = g_bytes_get_data(bn_field_get_bytes(field, record), &size);
        return g_base64_encode(data, size);
    }
    default:
        if (!is_file_style && (field->type == BN_FIELD_TERM || field->type == BN_FIELD_TERMS))
            return format_terms(bn_campaign_get_rules(campaign), field->vocabulary,
                                bn_field_get_text(field, record));
        return g_strdup(bn_field_get_text(field, record));
    }
}

GArray *bn_field_list_options(BnCampaign *campaign, const BnField *field)
{
    const BnRuleset *rules = bn_campaign_get_rules(campaign);
    GArray *options = g_array_new(false, false, sizeof(BnChoice));

    if (field->type == BN_FIELD_CHOICE) {
        for (const BnChoice *choice = field->choices; choice->key; choice++)
            g_array_append_vals(options,
                                &(BnChoice){choice->key, field->own && *choice->key
                                                             ? choice->label
                                                             : _(choice->label)},
                                1);
        return options;
    }
    for (int i = 0; i < bn_vocabulary_get_count(rules, field->vocabulary); i++) {
        BnChoice term = {bn_vocabulary_get_key(rules, field->vocabulary, i),
                         bn_vocabulary_get_label(rules, field->vocabulary, i)};
        g_array_append_val(options, term);
    }
    return options;
}
