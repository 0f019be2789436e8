/* The commands that add, change or delete the records that the GM edits directly. */
#include "base/file.h"
#include "base/text.h"
#include "campaign/editing/edit.h"
#include "campaign/fields/own-fields.h"
#include "campaign/visibility/columns.h"
#include "commands/record-fields.h"
#include "commands/spec-tables.h"
#include "rules/ruleset-fields.h"
#include "xml/ruleset-xml.h"

#include <string.h>

static constexpr guint MAX_WARNINGS = 4;

/* --- Arguments */

static const BnKind *find_editable_kind(const char *name, GError **error)
{
    const BnKind *match = bn_kind_find(name);
    g_autoptr(GString) names = g_string_new(nullptr);

    for (const BnKind *const *kind = bn_kind_get_editable(); *kind; kind++) {
        if (*kind == match)
            return match;
        g_string_append_printf(names, "%s%s", names->len ? ", " : "", (*kind)->name);
    }
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _("“%s” is not one of: %s"), name,
                names->str);
    return nullptr;
}

/* Returns the BnIds that "record" and "also" name, or nullptr on error. */
static GArray *find_records(BnCampaign *campaign, const BnKind *kind,
                            const BnInvocation *invocation, GError **error)
{
    g_autoptr(GArray) ids = g_array_new(false, false, sizeof(BnId));
    g_auto(GStrv) names = bn_invocation_list_texts(invocation, "also");

    for (guint i = 0; i == 0 || names[i - 1]; i++) {
        BnId id =
            bn_campaign_find_record(campaign, kind, i ? names[i - 1] : GET_TEXT("record"), error);
        if (!id)
            return nullptr;
        g_array_append_val(ids, id);
    }
    return g_steal_pointer(&ids);
}

/* --- One record */

/* Returns the field that `assignment`, of the form FIELD=VALUE, names; or nullptr on error.
 * `record` is nullptr for a new record. */
static const BnField *find_assigned_field(BnStore *store, const BnKind *kind, const void *record,
                                          const char *assignment, GError **error)
{
    g_autofree char *name = g_strndup(assignment, strcspn(assignment, "="));
    const BnField *field = bn_store_find_field(store, kind, name);

    if (!strchr(assignment, '='))
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    _("--%s: “%s” is not of the form %s"), "field", assignment, _("FIELD=VALUE"));
    else if (!field)
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("%s have no field “%s”"),
                    _(kind->plural_label), name);
    else if (field->own)
        return bn_own_field_check_writable(field->own, error) ? field : nullptr;
    else if (!bn_field_is_editable(kind, field, record))
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID,
                    _("The field “%s” of this record cannot be edited."), name);
    else
        return field;
    return nullptr;
}

/* Applies the FIELD=VALUE texts `assignments` to the record `id`, or to a new record if `id` is 0.
 * Returns the record's id, or 0 on error. */
static BnId save_record(BnCommand *command, const BnKind *kind, BnId id, char *const *assignments,
                        GError **error)
{
    g_autoptr(BnEdit) edit = bn_edit_begin(command, kind, id, error);
    if (!edit)
        return 0;

    for (const BnField *field = kind->fields; !id && field->name; field++)
        if (field->type == BN_FIELD_DAY && !(field->flags & BN_FIELD_INTERNAL))
            bn_edit_set_number(edit, field->name, bn_command_get_current_day(command));
    for (guint i = 0; assignments[i]; i++) {
        const char *assignment = assignments[i];
        const BnField *field = find_assigned_field(
            command->store, kind, id ? bn_store_get(command->store, kind, id) : nullptr, assignment,
            error);
        if (!field || !bn_edit_set_from_text(edit, field->name, strchr(assignment, '=') + 1, error))
            return 0;
    }
    return bn_edit_save(edit, error);
}

static bool delete_record(BnCommand *command, const BnKind *kind, BnId id, GError **error)
{
    if (kind == BN_UNIT_KIND_RECORD)
        return bn_set_error(error, BN_ERROR_INVALID, _("Remove a unit kind in the house rules."));
    if (!bn_target_is_deletable(command->campaign, (BnCommandTarget){kind, id}))
        return bn_set_error(
            error, BN_ERROR_INVALID,
            _("The settings, and chronicle entries other than notes, cannot be deleted."));
    return bn_edit_delete_record(command, kind, id, error);
}

static const char *get_contingent_army_name(BnStore *store, BnId contingent)
{
    return bn_store_get_record_name(store, BN_ARMY, bn_contingent_get(store, contingent)->army);
}

static bool add_record(BnCommand *command, BnInvocation *invocation, GError **error)
{
    const BnKind *kind = find_editable_kind(GET_TEXT("kind"), error);
    g_auto(GStrv) fields = bn_invocation_list_texts(invocation, "field");
    g_auto(GStrv) troops = bn_invocation_list_texts(invocation, "troops");

    if (!kind)
        return false;
    if (kind == BN_SETTINGS)
        return bn_set_usage_error(error, _("%s cannot be used with “%s”"), kind->name, "add");
    if (*troops && kind != BN_ARMY)
        return bn_set_usage_error(error, _("%s cannot be used with “%s”"), "--troops", kind->name);
    BnId id = invocation->result = save_record(command, kind, 0, fields, error);
    if (!id)
        return false;

    const char *name = bn_store_get_record_name(command->store, kind, id);
    if (kind == BN_ENTRY)
        bn_command_set_label(command, "%s", _("Add a Note"));
    else if (kind == BN_CONTINGENT)
        bn_command_set_label(command, _("Add troops to %s"),
                             get_contingent_army_name(command->store, id));
    else
        bn_command_set_label(command, _("Add %s"), *name ? name : _(kind->label));
    if (!*troops)
        return true;

    g_autofree char *army = g_strconcat("army=#", bn_format_plain(id).text, nullptr);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)troops);
    g_strv_builder_add(builder, army);
    g_auto(GStrv) assignments = g_strv_builder_end(builder);
    return save_record(command, BN_CONTINGENT, 0, assignments, error) != 0;
}

/* --- Several records */

static void truncate_warnings(BnCommand *command)
{
    if (command->warnings->len <= MAX_WARNINGS + 1)
        return;
    guint omitted_count = command->warnings->len - MAX_WARNINGS;
    g_ptr_array_set_size(command->warnings, MAX_WARNINGS);
    bn_command_add_warning(command,
                           bn_plural("There is %s more similar case.",
                                     "There are %s more similar cases.", (gint64)omitted_count),
                           bn_format_grouped(omitted_count).text);
}

/* `assignments` is nullptr for a deletion. */
static void set_batch_label(BnCommand *command, const BnKind *kind, const GArray *ids,
                            char *const *assignments)
{
    BnId id = g_array_index(ids, BnId, 0);
    g_autofree char *title = bn_record_format_title(command->campaign, kind, id);
    const BnField *field =
        assignments && !assignments[1]
            ? find_assigned_field(command->store, kind, nullptr, assignments[0], nullptr)
            : nullptr;

    if (ids->len > 1)
        bn_command_set_label(
            command,
            assignments ? bn_plural("Edit %s Record", "Edit %s Records", (gint64)ids->len)
                        : bn_plural("Delete %s record", "Delete %s records", (gint64)ids->len),
            bn_format_grouped(ids->len).text);
    else if (kind == BN_ENTRY)
        bn_command_set_label(command, "%s",
                             assignments ? _("Edit the Entry") : _("Delete the Note"));
    else if (field)
        /* Translators: a record's name, and the name of one of its fields. */
        bn_command_set_label(command, _("Edit %s (%s)"), title, bn_field_get_label(field));
    else if (assignments && kind == BN_CONTINGENT)
        bn_command_set_label(command, _("Edit the troops of %s"),
                             get_contingent_army_name(command->store, id));
    else
        bn_command_set_label(command, assignments ? _("Edit %s") : _("Delete %s"), title);
}

/* Applies `assignments` to each record that `invocation` names or, if `assignments` is nullptr,
 * deletes it. Skips a record that was deleted with an earlier one. */
static bool change_records(BnCommand *command, const BnInvocation *invocation,
                           char *const *assignments, GError **error)
{
    const BnKind *kind = find_editable_kind(GET_TEXT("kind"), error);
    g_autoptr(GArray) ids =
        kind ? find_records(command->campaign, kind, invocation, error) : nullptr;
    if (!ids)
        return false;

    set_batch_label(command, kind, ids, assignments);
    for (guint i = 0; i < ids->len; i++) {
        BnId id = g_array_index(ids, BnId, i);
        if (!bn_job_report_progress(invocation->job, (double)i / ids->len, error))
            return false;
        if (!bn_store_get(command->store, kind, id) ||
            (assignments ? save_record(command, kind, id, assignments, error) != 0
                         : delete_record(command, kind, id, error)))
            continue;
        g_autofree char *title = bn_record_format_title(command->campaign, kind, id);
        if (ids->len > 1)
            g_prefix_error(error, "%s: ", title);
        return false;
    }
    truncate_warnings(command);
    return true;
}

static bool edit_records(BnCommand *command, BnInvocation *invocation, GError **error)
{
    g_auto(GStrv) assignments = bn_invocation_list_texts(invocation, "field");
    return change_records(command, invocation, assignments, error);
}

static bool set_field(BnCommand *command, BnInvocation *invocation, GError **error)
{
    g_autofree char *assignment = g_strconcat(GET_TEXT("field"), "=", GET_TEXT("value"), nullptr);
    return change_records(command, invocation, (char *[]){assignment, nullptr}, error);
}

DEFINE_EXECUTE(delete_records, change_records(command, invocation, nullptr, error));

/* --- House rules */

static BnRuleset *read_ruleset(const BnInvocation *invocation, GError **error)
{
    const char *source = GET_TEXT("source");
    if (HAS_ARGUMENT("inline"))
        return bn_ruleset_read(source, -1, _("The house rules"), error);

    g_autoptr(GBytes) bytes = bn_file_read(source, BN_XML_MAX_BYTES, error);
    return bytes ? bn_ruleset_read(g_bytes_get_data(bytes, nullptr),
                                   (gssize)g_bytes_get_size(bytes), source, error)
                 : nullptr;
}

static bool replace_rules(BnCommand *command, BnInvocation *invocation, GError **error)
{
    g_autoptr(BnRuleset) source = read_ruleset(invocation, error);
    if (!source)
        return false;

    g_auto(GStrv) names = bn_invocation_list_texts(invocation, "table");
    g_autoptr(BnRuleset) rules = bn_ruleset_copy(*names ? bn_command_get_rules(command) : source);
    for (guint i = 0; names[i]; i++) {
        const BnRuleTable *table = bn_rule_table_find(names[i]);
        if (!table)
            return bn_set_usage_error(error, _("The rules have no table “%s”"), names[i]);
        bn_rule_table_copy(rules, source, table);
    }
    return bn_edit_replace_rules(command, rules, error);
}

/* --- Specs */

#define KIND_PARAMETER                                                                             \
    {BN_TEXT_PARAMETER("kind", N_("Kind")), N_("The kind of record, such as army or realm"),       \
     BN_PARAMETER_POSITIONAL, .placeholder = "KIND"}
#define RECORD_PARAMETER                                                                           \
    {BN_TEXT_PARAMETER("record", N_("Name")), N_("The record’s name or id"),                       \
     BN_PARAMETER_POSITIONAL, .placeholder = "RECORD"}
#define ALSO_PARAMETER                                                                             \
    {BN_TEXT_PARAMETER("also", N_("Name")), N_("Another record of the same kind"),                 \
     BN_PARAMETER_REPEATED, .placeholder = "RECORD"}
#define FIELD_PARAMETER                                                                            \
    {BN_TEXT_PARAMETER("field", N_("Field")), N_("A field’s name and its new value"),              \
     BN_PARAMETER_REPEATED | BN_PARAMETER_REQUIRED, .placeholder = N_("FIELD=VALUE")}

static const BnParameter add_parameters[] = {
    KIND_PARAMETER,
    FIELD_PARAMETER,
    {BN_TEXT_PARAMETER("troops", N_("Troops")), N_("A field of a new army’s first contingent"),
     BN_PARAMETER_REPEATED, .placeholder = N_("FIELD=VALUE")},
    {},
};

static const BnParameter set_parameters[] = {
    KIND_PARAMETER,
    RECORD_PARAMETER,
    {BN_TEXT_PARAMETER("field", N_("Field")), N_("The field’s name"), BN_PARAMETER_POSITIONAL,
     .placeholder = "FIELD"},
    {BN_TEXT_PARAMETER("value", N_("Value")), N_("The new value; put -- before a negative number"),
     BN_PARAMETER_POSITIONAL, .placeholder = "VALUE"},
    ALSO_PARAMETER,
    {},
};

static const BnParameter rules_parameters[] = {
    {BN_TEXT_PARAMETER("source", N_("House rules")), N_("A ruleset file"), BN_PARAMETER_POSITIONAL,
     .placeholder = "FILE"},
    {BN_FLAG_PARAMETER("inline", N_("Inline")),
     .help = N_("The operand is the text itself, not a file name")},
    {BN_TEXT_PARAMETER("table", N_("Table")), N_("Replace only the table with this XML name"),
     BN_PARAMETER_REPEATED, .placeholder = "NAME"},
    {},
};

const BnCommandSpec bn_record_specs[] = {
    {"add", N_("Add"), N_("Adds a record, or a note to the chronicle"),
     .parameters = add_parameters, .execute = add_record,
     .example = BN_EXAMPLE("add army --field name=Van --field realm=Wessex --troops men=200")},
    {"edit", N_("Edit"), N_("Sets fields of one or more records"),
     .parameters = BN_PARAMETERS(KIND_PARAMETER, RECORD_PARAMETER, ALSO_PARAMETER, FIELD_PARAMETER),
     .execute = edit_records,
     .example = BN_EXAMPLE("edit realm Wessex --also Mercia --field treasury=500")},
    {"set", N_("Edit"), N_("Sets one field of a record"), .parameters = set_parameters,
     .execute = set_field, .example = BN_EXAMPLE("set realm Wessex treasury 500")},
    {"delete", N_("Delete"), N_("Deletes a record and the records that it owns"),
     .parameters = BN_PARAMETERS(KIND_PARAMETER, RECORD_PARAMETER, ALSO_PARAMETER),
     .is_available = bn_target_is_deletable, .execute = delete_records,
     .example = BN_EXAMPLE("delete army Guard --also Stragglers")},
    {"rules", N_("Change the House Rules"), N_("Replaces the house rules, or some of their tables"),
     N_("Changed the house rules"), .parameters = rules_parameters, .execute = replace_rules,
     .example = BN_EXAMPLE(
         "rules '<ruleset><levy men-per-county=\"80\"/></ruleset>' --inline --table levy")},
    {},
};
