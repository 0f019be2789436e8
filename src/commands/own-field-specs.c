/* The commands for own fields. The record commands define the fields and set their values. */
#include "campaign/fields/number-text.h"
#include "campaign/fields/own-fields.h"
#include "commands/spec-tables.h"

static const BnOwnField *find_resource(BnStore *store, const BnKind *kind, const char *name,
                                       GError **error)
{
    const BnOwnField *field = bn_own_field_find(store, kind, name);

    if (field && field->resource)
        return field;
    g_set_error(error, BN_ERROR, BN_ERROR_NOT_FOUND, _("%s have no resource “%s”."),
                _(kind->plural_label), name);
    return nullptr;
}

static bool adjust_resource(BnCommand *command, BnInvocation *invocation, GError **error)
{
    const BnKind *kind = bn_kind_find(GET_TEXT("kind"));
    if (!kind || !bn_resource_line_get_holder_field(kind))
        return bn_set_usage_error(error, _("“%s” is not one of: %s"), GET_TEXT("kind"),
                                  "realm, county, settlement, army, character");

    const BnOwnField *field = find_resource(command->store, kind, GET_TEXT("field"), error);
    BnId id =
        field ? bn_campaign_find_record(command->campaign, kind, GET_TEXT("record"), error) : 0;
    BN_OWN_NUMBER_VARIABLE(amount);
    if (!id || !bn_own_number_parse(GET_TEXT("amount"), amount, error))
        return false;
    if (HAS_ARGUMENT("spend"))
        mpq_neg(amount, amount);

    const char *name = bn_store_get_record_name(command->store, kind, id);
    const char *reason =
        HAS_ARGUMENT("reason") && *GET_TEXT("reason") ? GET_TEXT("reason") : _("Changed by the GM");
    bn_command_set_label(command, _("Edit %s (%s)"), name, field->name);
    if (!bn_own_field_add_amount(command, field, id, amount, reason, error))
        return false;

    BN_OWN_NUMBER_VARIABLE(balance);
    const void *record = bn_store_get(command->store, kind, id);
    g_autofree char *balance_text = bn_own_value_format(field, record);
    name = bn_store_get_record_name(command->store, kind, id);
    /* Translators: "Wessex, Regency: the balance is 12". */
    g_string_append_printf(invocation->output, _("%s, %s: the balance is %s\n"), name, field->name,
                           balance_text);
    bn_own_value_get_number(field, record, balance);
    if (mpq_sgn(balance) < 0 && mpq_sgn(amount) < 0)
        bn_command_add_warning(command, _("%s overspends its %s: the balance is %s."), name,
                               field->name, balance_text);
    return true;
}

static const BnParameter resource_parameters[] = {
    {BN_TEXT_PARAMETER("kind", N_("Kind")), N_("The kind of record, such as army or realm"),
     BN_PARAMETER_POSITIONAL, .placeholder = "KIND"},
    {BN_TEXT_PARAMETER("record", N_("Name")), N_("The record’s name or id"),
     BN_PARAMETER_POSITIONAL, .placeholder = "RECORD"},
    {BN_TEXT_PARAMETER("field", N_("Resource")), N_("The field’s name"), BN_PARAMETER_POSITIONAL,
     .placeholder = "FIELD"},
    {BN_TEXT_PARAMETER("amount", N_("Amount")), N_("The amount, such as 3 or 2.5"),
     BN_PARAMETER_POSITIONAL, .placeholder = "AMOUNT"},
    {BN_FLAG_PARAMETER("spend", N_("Spend")), .help = N_("Subtract the amount")},
    {BN_TEXT_PARAMETER("reason", N_("Reason")), .help = N_("The reason in the resource’s ledger")},
    {},
};

const BnCommandSpec bn_own_field_specs[] = {
    {"resource", N_("Add or Spend"), N_("Adds to or spends a resource, with a line in its ledger"),
     .parameters = resource_parameters, .execute = adjust_resource,
     .example =
         BN_EXAMPLE("add field --field record=realm --field name=Regency --field resource=yes",
                    "resource realm Wessex Regency 12.5 --reason Coronation")},
    {},
};
