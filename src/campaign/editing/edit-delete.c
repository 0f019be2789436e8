/* Deletes a record and warns about the other records that this affects. */

#include "base/error.h"
#include "base/text.h"
#include "campaign/core/accounting.h"
#include "campaign/core/lookup.h"
#include "campaign/editing/edit.h"
#include "campaign/editing/own-field-edit.h"
#include "campaign/fields/unit-kinds.h"
#include "campaign/visibility/columns.h"

#include <stdckdint.h>

constexpr int MAX_LISTED_NAMES = 5;

/* Appends a line such as "Counties (12): Kent, Surrey, …" to `output`, for the records of `kind`
 * that the writes since `first_write` deleted (if `deleted` is true) or changed. */
static void append_affected_records(BnStore *store, guint first_write, const BnKind *kind,
                                    const void *excluded_record, bool deleted, GString *output)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_int64_hash, g_int64_equal);
    g_autoptr(GString) names = g_string_new(nullptr);
    const BnField *name_field = bn_kind_find_field(kind, "name");

    for (guint i = first_write; i < bn_store_get_write_count(store); i++) {
        BnWrite write = bn_store_get_write(store, i);

        if (write.kind != kind || !write.before || write.before == excluded_record ||
            deleted != !bn_store_get(store, kind, write.id) ||
            !g_hash_table_add(seen, (gpointer)write.before))
            continue;

        const char *text = name_field ? bn_field_get_text(name_field, write.before) : "";
        guint count = g_hash_table_size(seen);
        if (*text && count <= MAX_LISTED_NAMES + 1)
            g_string_append_printf(names, "%s%s", names->len ? ", " : ": ",
                                   count > MAX_LISTED_NAMES ? "…" : text);
    }
    if (g_hash_table_size(seen))
        g_string_append_printf(output, "\n• %s (%s)%s", _(kind->plural_label),
                               bn_format_grouped(g_hash_table_size(seen)).text, names->str);
}

/* Appends the men and money of the records deleted since `first_write` to `output`. Returns false
 * if the sum of the money overflows. */
static bool append_lost_holdings(const BnCommand *command, guint first_write, GString *output)
{
    gint64 men = 0;
    gint64 money = 0;

    for (guint i = first_write; i < bn_store_get_write_count(command->store); i++) {
        BnWrite write = bn_store_get_write(command->store, i);
        BnMusterLine line = bn_accounting_get_men(write.kind, write.before);

        if (bn_store_get(command->store, write.kind, write.id) != nullptr)
            continue;
        men += line.fit + line.wounded + line.captive;
        if (ckd_add(&money, money, bn_accounting_get_money(write.kind, write.before).amount))
            return false;
    }
    if (men)
        g_string_append_printf(g_string_append(output, "\n• "), bn_plural("%s man", "%s men", men),
                               bn_format_grouped(men).text);
    if (money)
        g_string_append_printf(output, "\n• %s %s", bn_money_format_grouped(money).text,
                               bn_ruleset_get_currency(bn_campaign_get_rules(command->campaign)));
    return true;
}

bool bn_edit_delete_record(BnCommand *command, const BnKind *kind, BnId id, GError **error)
{
    g_autofree char *title = bn_record_format_title(command->campaign, kind, id);
    const void *record = bn_store_get(command->store, kind, id);

    if (!record)
        return bn_set_not_found_error(kind, id, error);
    if (kind == BN_OWN_FIELD && !bn_own_field_prepare_deletion(command, record, error))
        return false;

    guint first_write = bn_store_get_write_count(command->store);
    bn_accounting_delete_record(command, kind, id, _("Deleted by the GM"));

    g_autoptr(GString) deleted = g_string_new(nullptr);
    g_autoptr(GString) unlinked = g_string_new(nullptr);
    for (const BnKind *const *other_kind = bn_kind_get_all(); *other_kind; other_kind++) {
        if (!(*other_kind)->plural_label)
            continue;
        append_affected_records(command->store, first_write, *other_kind, record, true, deleted);
        append_affected_records(command->store, first_write, *other_kind, record, false, unlinked);
    }
    if (kind != BN_CONTINGENT && !append_lost_holdings(command, first_write, deleted))
        return bn_set_error(
            error, BN_ERROR_LIMIT,
            _("The armies of “%s” carry too much money to add up. Delete some of them first."),
            title);
    if (deleted->len)
        bn_command_add_warning(command, _("These are deleted with “%s”:%s"), title, deleted->str);
    if (unlinked->len)
        bn_command_add_warning(command, _("These are kept, but lose their link to “%s”:%s"), title,
                               unlinked->str);
    if (kind == BN_OWN_FIELD)
        bn_unit_kind_records_update(command->store, bn_command_get_rules(command));
    return bn_store_check_status(command->store, error);
}
