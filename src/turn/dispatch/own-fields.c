#include "turn/dispatch/own-fields.h"

#include "campaign/fields/number-text.h"
#include "campaign/fields/own-fields.h"
#include "store/query.h"

#include <string.h>

/* Appends a row such as "Level: 3, Faith: Old" for `record`, if it has a known value. */
static void add_record_row(BnDocumentTable *table, const char *title, const GPtrArray *fields,
                           const void *record)
{
    g_autoptr(GString) text = g_string_new(nullptr);

    for (guint i = 0; i < fields->len; i++) {
        const BnOwnField *field = fields->pdata[i];
        if (bn_own_value_is_withheld(field, record) ||
            (field->type != BN_OWN_NUMBER && bn_own_value_is_default(field, record)))
            continue;

        g_autofree char *value = bn_own_value_format(field, record);
        g_autofree char *item = g_strdup_printf("%s: %s", field->name, value);
        bn_document_append_list_item(text, field->type == BN_OWN_FLAG ? field->name : item);
    }
    if (text->len)
        bn_document_add_row(table, title, text->str);
}

static void add_values(BnDocument *document, const BnKind *kind, const char *heading)
{
    BnStore *store = bn_campaign_get_store(document->view);
    BnId viewer = bn_campaign_get_viewer(document->view);
    const GPtrArray *fields = bn_own_field_list(store, kind);
    if (fields->len == 0 || (!viewer && kind != BN_REALM))
        return;

    BnDocumentTable *table = bn_document_add_table(document, heading, BN_LABELLED_PROSE_COLUMNS);
    BN_FOREACH (void, record,
                kind == BN_REALM ? bn_store_list_all(store, kind)
                                 : bn_store_list_linked(store, kind, "realm", viewer))
        add_record_row(table, bn_store_get_record_name(store, kind, bn_record_get_id(record)),
                       fields, record);
}

static void read_amount(const BnResourceLine *line, mpq_t amount)
{
    if (!bn_own_number_read(line->amount, strlen(line->amount), amount))
        mpq_set_ui(amount, 0, 1);
}

/* The opening balance is computed backward from the current one. */
static void add_ledger(BnDocument *document, const BnOwnField *field, const BnRealm *realm,
                       gint64 start_day)
{
    BnQuery query = {BN_RESOURCE_LINE, .where = {{"field", .number = field->id},
                                                 {"date", BN_AT_LEAST, .number = start_day}}};
    g_autoptr(GPtrArray) lines =
        bn_query_fetch_records(bn_campaign_get_store(document->view), &query);
    if (lines->len == 0)
        return;

    BnDocumentTable *table = bn_document_add_table(document, field->name, BN_LEDGER_COLUMNS);
    BN_OWN_NUMBER_VARIABLE(balance);
    BN_OWN_NUMBER_VARIABLE(amount);
    bn_own_value_get_number(field, realm, balance);
    for (guint i = 0; i < lines->len; i++) {
        read_amount(lines->pdata[i], amount);
        mpq_sub(balance, balance, amount);
    }

    g_autofree char *opening_balance = bn_own_number_format(balance);
    bn_document_add_row(table, "", _("Brought forward"), "", opening_balance);
    BN_FOREACH (BnResourceLine, line, g_ptr_array_ref(lines)) {
        read_amount(line, amount);
        mpq_add(balance, balance, amount);

        g_autofree char *date = bn_campaign_format_date(document->view, line->date);
        g_autofree char *amount_text = bn_own_number_format_signed(amount);
        g_autofree char *balance_text = bn_own_number_format(balance);
        bn_document_add_row(table, date, line->reason, amount_text, balance_text);
    }
}

void bn_document_add_own_fields(BnDocument *document, gint64 start_day)
{
    const char *const headings[] = {
        [BN_OWN_RECORD_REALM] = _("Details of the Realms"),
        [BN_OWN_RECORD_COUNTY] = _("Details of Your Counties"),
        [BN_OWN_RECORD_SETTLEMENT] = _("Details of Your Settlements"),
        [BN_OWN_RECORD_ARMY] = _("Details of Your Armies"),
        [BN_OWN_RECORD_CHARACTER] = _("Details of Your Characters"),
    };
    BnStore *store = bn_campaign_get_store(document->view);
    const BnRealm *realm = bn_realm_get(store, bn_campaign_get_viewer(document->view));
    const GPtrArray *realm_fields = bn_own_field_list(store, BN_REALM);

    for (guint i = 0; realm && i < realm_fields->len; i++)
        if (((const BnOwnField *)realm_fields->pdata[i])->resource)
            add_ledger(document, realm_fields->pdata[i], realm, start_day);
    for (gsize type = 0; type < G_N_ELEMENTS(headings); type++)
        add_values(document, bn_own_record_get_kind((BnOwnRecordType)type), headings[type]);
}
