#include "campaign/file/salvage.h"

#include "base/text.h"
#include "campaign/core/accounting.h"
#include "campaign/fields/resources.h"
#include "campaign/file/open.h"
#include "campaign/integrity/corrupt-shapes.h"
#include "campaign/integrity/integrity-check.h"
#include "store/query.h"
#include "store/records/land.h"
#include "store/salvage.h"
#include "xml/ruleset-xml.h"

typedef struct {
    const char *path;
    GPtrArray *losses;
} SalvageContext;

static void report_count(GPtrArray *losses, const char *label, gint64 count)
{
    if (count)
        g_ptr_array_add(losses, g_strdup_printf("%s: %s.", label, bn_format_grouped(count).text));
}

/* --- Settings and rules */

static gint64 get_last_logged_day(BnStore *store, gint64 fallback_day)
{
    const BnKind *const logs[] = {BN_ENTRY, BN_LEDGER_LINE, BN_MUSTER_LINE};
    gint64 last_day = G_MININT64;

    for (gsize i = 0; i < G_N_ELEMENTS(logs); i++) {
        const BnQuery query = {logs[i], .order_by = "date", .descending = true, .limit = 1};
        BN_FOREACH (void, line, bn_query_fetch_records(store, &query))
            last_day =
                MAX(last_day, bn_field_get_number(bn_kind_find_field(logs[i], "date"), line));
    }
    return last_day == G_MININT64 ? fallback_day : last_day;
}

/* Replaces lost or invalid settings and rules with defaults. `default_seed` is the new campaign's
 * seed, which remains in `store` only if the file's settings were lost. */
static void repair_settings(BnStore *store, gint64 default_seed, GPtrArray *losses)
{
    BnSettings settings = *bn_settings_get(store, BN_SINGLETON_ID);
    g_autoptr(BnCalendar) calendar = bn_calendar_read(settings.calendar, nullptr);
    g_autoptr(BnRuleset) rules =
        bn_ruleset_read(bn_house_rules_get(store, BN_SINGLETON_ID)->xml, -1, "", nullptr);

    if (settings.seed == default_seed) {
        settings.today = get_last_logged_day(store, settings.today);
        settings.start_day = settings.today;
        g_ptr_array_add(losses, g_strdup(_("The name, the calendar and the dice seed are new. "
                                           "Today is the last date in the logs.")));
    } else if (!calendar) {
        settings.calendar = bn_calendar_get_default_text();
        g_ptr_array_add(losses, g_strdup(_("The calendar is missing, and is now the default.")));
    }
    bn_settings_put(store, &settings);
    if (!rules) {
        g_autofree char *xml = bn_ruleset_write(bn_ruleset_get_default());

        bn_house_rules_put(store, &(BnHouseRules){.id = BN_SINGLETON_ID, .xml = xml});
        g_ptr_array_add(losses,
                        g_strdup(_("The house rules are missing, and are now the default.")));
    }
}

/* --- Links */

/* Stores a record with default values as the lost record `id`, so that the records it owned are
 * retained. Returns false if `kind` requires more than a name. */
static bool put_placeholder(BnStore *store, const BnKind *kind, BnId id)
{
    const BnField *name_field = bn_kind_find_field(kind, "name");
    if (!name_field || !kind->label)
        return false;

    g_autofree char *name = g_strjoin(" ", _(kind->label), bn_format_plain(id).text, nullptr);
    void *record = bn_record_new(kind);
    bool is_valid = true;

    *(BnId *)record = id;
    bn_field_set_text(name_field, record, name);
    for (const BnField *field = kind->fields; field->name; field++)
        is_valid &= bn_field_check(field, record, nullptr) != false;
    if (is_valid)
        bn_store_put(store, kind, record);
    bn_record_free(kind, record);
    return is_valid;
}

typedef struct {
    gint64 placeholder_count, deleted_count, cleared_count;
} LinkRepairs;

static void repair_link(BnStore *store, const BnKind *kind, const BnField *link,
                        LinkRepairs *repairs)
{
    BN_FOREACH (void, record, bn_store_list_all(store, kind)) {
        BnId target = bn_field_get_number(link, record);

        if (!target || bn_store_get(store, link->target, target))
            continue;
        if (put_placeholder(store, link->target, target)) {
            repairs->placeholder_count++;
        } else if (link->flags & (BN_FIELD_CASCADE_DELETE | BN_FIELD_REQUIRED)) {
            bn_store_delete(store, kind, bn_record_get_id(record));
            repairs->deleted_count++;
        } else {
            g_autofree void *cleared = g_memdup2(record, kind->size);

            bn_field_set_number(link, cleared, 0);
            bn_store_put(store, kind, cleared);
            repairs->cleared_count++;
        }
    }
}

static void repair_links(BnStore *store, GPtrArray *losses)
{
    LinkRepairs repairs = {};

    /* A deletion may leave other links dangling. */
    for (gint64 deleted_before = -1; deleted_before != repairs.deleted_count;) {
        deleted_before = repairs.deleted_count;
        for (const BnKind *const *kind = bn_kind_get_all(); *kind; kind++)
            for (const BnField *field = (*kind)->fields; field->name; field++)
                if (field->type == BN_FIELD_LINK && !(field->flags & BN_FIELD_WEAK_REFERENCE))
                    repair_link(store, *kind, field, &repairs);
    }
    report_count(losses, _("Missing records that were replaced by empty ones"),
                 repairs.placeholder_count);
    report_count(losses, _("Records that belonged to a missing one, and were left out"),
                 repairs.deleted_count);
    report_count(losses, _("Links to a missing record that were cleared"), repairs.cleared_count);
}

static void delete_corrupt_shapes(BnStore *store, GPtrArray *losses)
{
    g_autoptr(GArray) ids = bn_find_corrupt_shapes(store);

    for (guint i = 0; i < ids->len; i++) {
        BnId id = g_array_index(ids, BnId, i);

        g_ptr_array_add(losses, g_strdup_printf(_("The outline of %s is missing."),
                                                bn_store_get_record_name(store, BN_COUNTY, id)));
        bn_store_delete(store, BN_SHAPE, id);
    }
}

/* --- The muster roll and the ledger */

/* The men and money that one holder has, minus its totals in the logs. */
typedef struct {
    BnMusterLine men;
    gint64 money;
} Imbalance;

static Imbalance *get_imbalance(GTree *imbalances, BnId realm, BnId army, BnId settlement)
{
    g_autofree char *key = g_strjoin(" ", bn_format_plain(realm).text, bn_format_plain(army).text,
                                     bn_format_plain(settlement).text, nullptr);
    Imbalance *imbalance = g_tree_lookup(imbalances, key);

    if (!imbalance) {
        imbalance = g_new0(Imbalance, 1);
        imbalance->men = (BnMusterLine){.realm = realm, .army = army, .settlement = settlement};
        g_tree_insert(imbalances, g_steal_pointer(&key), imbalance);
    }
    return imbalance;
}

static void add_men(GTree *imbalances, const BnMusterLine *line, int sign)
{
    BnMusterLine *men = &get_imbalance(imbalances, line->realm, line->army, line->settlement)->men;

    men->fit += sign * line->fit;
    men->wounded += sign * line->wounded;
    men->captive += sign * line->captive;
}

/* Baggage is totalled by army alone, because the army's realm may have changed. */
static void add_money(GTree *imbalances, const BnLedgerLine *line, int sign)
{
    gint64 *money = &get_imbalance(imbalances, line->army ? 0 : line->realm, line->army, 0)->money;

    *money = CLAMP(*money + (sign * line->amount), G_MININT64 / 2, G_MAXINT64 / 2);
}

static int compare_keys(gconstpointer a, gconstpointer b, gpointer data)
{
    return g_strcmp0(a, b);
}

static GTree *compute_imbalances(BnStore *store)
{
    GTree *imbalances = g_tree_new_full(compare_keys, nullptr, g_free, g_free);

    for (const BnKind *const *kind = bn_kind_get_all(); *kind; kind++) {
        BN_FOREACH (void, record, bn_store_list_all(store, *kind)) {
            BnMusterLine men = bn_accounting_get_men(*kind, record);
            BnLedgerLine money = bn_accounting_get_money(*kind, record);

            add_men(imbalances, &men, 1);
            add_money(imbalances, &money, 1);
            if (*kind == BN_MUSTER_LINE)
                add_men(imbalances, record, -1);
            else if (*kind == BN_LEDGER_LINE)
                add_money(imbalances, record, -1);
        }
    }
    return imbalances;
}

static void balance_logs(BnCommand *command, GPtrArray *losses)
{
    g_autoptr(GTree) imbalances = compute_imbalances(command->store);
    guint first_write = bn_store_get_write_count(command->store);
    const char *reason = _("Balance after recovery");

    for (GTreeNode *node = g_tree_node_first(imbalances); node; node = g_tree_node_next(node)) {
        Imbalance *imbalance = g_tree_node_value(node);

        imbalance->men.reason = reason;
        bn_accounting_write_muster_line(command, &imbalance->men);
        if (imbalance->money)
            bn_ledger_line_put(command->store, &(BnLedgerLine){.date = bn_campaign_get_current_day(
                                                                   command->campaign),
                                                               .realm = imbalance->men.realm,
                                                               .army = imbalance->men.army,
                                                               .amount = imbalance->money,
                                                               .reason = reason});
    }
    BN_FOREACH (BnOwnField, field, bn_store_list_all(command->store, BN_OWN_FIELD))
        if (field->resource)
            bn_resource_balance_ledger(command->store, field, bn_command_get_current_day(command),
                                       reason);
    report_count(losses, _("Lines added to balance the muster roll and the ledger"),
                 bn_store_get_write_count(command->store) - first_write);
}

static bool populate_from_corrupt_file(BnCommand *command, gpointer data, GError **error)
{
    const SalvageContext *context = data;
    gint64 default_seed = bn_campaign_get_settings(command->campaign)->seed;

    if (!bn_salvage_copy_rows(context->path, command->store, context->losses, error))
        return false;
    repair_settings(command->store, default_seed, context->losses);
    delete_corrupt_shapes(command->store, context->losses);
    repair_links(command->store, context->losses);
    balance_logs(command, context->losses);
    bn_command_mark_reconciled(command);
    return true;
}

bool bn_campaign_salvage(const char *path, const char *new_path, GPtrArray *losses, GError **error)
{
    BnCampaignOptions options = {.seed = bn_campaign_generate_seed(),
                                 .populate = populate_from_corrupt_file,
                                 .populate_data = &(SalvageContext){path, losses}};
    g_autoptr(BnCampaign) campaign = bn_campaign_create(new_path, &options, error);
    if (!campaign)
        return false;

    g_ptr_array_add(losses, g_strdup(_("The undo history is missing.")));
    g_ptr_array_extend_and_steal(losses, bn_check_records(campaign));
    return true;
}
