#include "commands/invocation.h"

#include "base/text.h"

#include <string.h>

static void clear_argument(gpointer argument)
{
    g_free(((BnArgument *)argument)->text);
}

BnInvocation *bn_invocation_new(const BnCommandSpec *spec, BnId subject)
{
    BnInvocation *invocation = g_new(BnInvocation, 1);
    *invocation = (BnInvocation){.spec = spec,
                                 .subject = subject,
                                 .arguments = g_array_new(false, false, sizeof(BnArgument)),
                                 .output = g_string_new(nullptr)};
    g_array_set_clear_func(invocation->arguments, clear_argument);
    return invocation;
}

BnInvocation *bn_invocation_new_with_defaults(const BnCommandSpec *spec, BnCampaign *campaign,
                                              BnCommandTarget target)
{
    if (!target.kind || !bn_store_get(bn_campaign_get_store(campaign), target.kind, target.id))
        target = (BnCommandTarget){};
    BnInvocation *invocation =
        bn_invocation_new(spec, target.kind == spec->subject_kind ? target.id : 0);
    if (spec->get_defaults && target.kind)
        spec->get_defaults(campaign, target, invocation);
    return invocation;
}

void bn_invocation_free(BnInvocation *invocation)
{
    if (invocation->free_input)
        invocation->free_input(invocation->input);
    g_free(invocation->label);
    g_free(invocation->subject_text);
    g_array_unref(invocation->arguments);
    g_string_free(invocation->output, true);
    g_free(invocation);
}

/* --- Arguments */

static const BnParameter *get_parameter(const BnInvocation *invocation, const char *name)
{
    const BnParameter *parameter = bn_command_spec_find_parameter(invocation->spec, name);
    if (!parameter)
        g_error("Command “%s” has no parameter “%s”", invocation->spec->name, name);
    return parameter;
}

static BnArgument *get_argument_at(const BnInvocation *invocation, guint index)
{
    return &g_array_index(invocation->arguments, BnArgument, index);
}

/* Takes ownership of `argument.text`. */
static void append_argument(BnInvocation *invocation, BnArgument argument)
{
    g_array_append_val(invocation->arguments, argument);
}

void bn_invocation_unset(BnInvocation *invocation, const char *name)
{
    const BnParameter *parameter = get_parameter(invocation, name);
    for (guint i = invocation->arguments->len; i > 0; i--)
        if (get_argument_at(invocation, i - 1)->parameter == parameter)
            g_array_remove_index(invocation->arguments, i - 1);
}

void bn_invocation_set_number(BnInvocation *invocation, const char *name, gint64 number)
{
    const BnParameter *parameter = get_parameter(invocation, name);
    bn_invocation_unset(invocation, name);
    if (number ||
        (parameter->field.type != BN_FIELD_FLAG && parameter->field.type != BN_FIELD_LINK))
        append_argument(invocation, (BnArgument){parameter, .number = number});
}

void bn_invocation_set_text(BnInvocation *invocation, const char *name, const char *text)
{
    char *copy = text && *text ? g_strdup(text) : nullptr;
    bn_invocation_unset(invocation, name);
    if (copy)
        append_argument(invocation, (BnArgument){get_parameter(invocation, name), .text = copy});
}

void bn_invocation_append_link(BnInvocation *invocation, const char *name, BnId id, gint64 amount)
{
    if (id)
        append_argument(invocation,
                        (BnArgument){get_parameter(invocation, name), id, .amount = amount});
}

void bn_invocation_append_text(BnInvocation *invocation, const char *name, const char *text)
{
    append_argument(invocation,
                    (BnArgument){get_parameter(invocation, name), .text = g_strdup(text)});
}

static bool parse_integer(const BnField *field, const char *text, gint64 *value, GError **error)
{
    g_autoptr(GError) cause = nullptr;
    return bn_field_get_number_format(field)->parse(text, field->min, field->max, value, &cause) ||
           bn_set_usage_error(error, "--%s: %s", field->name, cause->message);
}

static bool reject_choice(const BnParameter *parameter, const char *text, GError **error)
{
    g_autoptr(GString) keys = g_string_new(nullptr);
    for (const BnChoice *choice = parameter->field.choices; choice->key; choice++)
        g_string_append_printf(keys, "%s%s", keys->len ? ", " : "", choice->key);
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _("“%s” is not one of: %s"), text,
                keys->str);
    if (!(parameter->flags & BN_PARAMETER_POSITIONAL))
        g_prefix_error(error, "--%s: ", parameter->field.name);
    return false;
}

static bool parse_link_with_amount(const char *text, BnArgument *argument, GError **error)
{
    const BnParameter *parameter = argument->parameter;
    const char *separator = strrchr(text, '=');
    if (!separator)
        return bn_set_usage_error(error, _("--%s: “%s” is not of the form %s"),
                                  parameter->field.name, text, _(parameter->placeholder));
    if (!parse_integer(&parameter->field, separator + 1, &argument->amount, error))
        return false;
    argument->text = g_strstrip(g_strndup(text, (gsize)(separator - text)));
    return true;
}

static bool parse_value(const char *text, BnArgument *argument, GError **error)
{
    const BnField *field = &argument->parameter->field;

    if (argument->parameter->flags & BN_PARAMETER_WITH_AMOUNT)
        return parse_link_with_amount(text, argument, error);
    if (field->type == BN_FIELD_INTEGER)
        return parse_integer(field, text, &argument->number, error);
    if (field->type == BN_FIELD_CHOICE) {
        argument->number = bn_field_find_choice(field, text);
        return argument->number >= 0 || reject_choice(argument->parameter, text, error);
    }
    if (field->type == BN_FIELD_FLAG) {
        argument->number = true;
        return !text || bn_set_usage_error(error, _("--%s takes no value"), field->name);
    }
    argument->text = g_strdup(text);
    return true;
}

bool bn_invocation_parse_argument(BnInvocation *invocation, const char *name, const char *text,
                                  GError **error)
{
    BnArgument argument = {.parameter = get_parameter(invocation, name)};
    if (!parse_value(text, &argument, error))
        return false;
    append_argument(invocation, argument);
    return true;
}

const BnArgument *bn_invocation_get_argument(const BnInvocation *invocation, const char *name,
                                             guint index)
{
    const BnParameter *parameter = get_parameter(invocation, name);
    for (guint i = 0; i < invocation->arguments->len; i++)
        if (get_argument_at(invocation, i)->parameter == parameter && index-- == 0)
            return get_argument_at(invocation, i);
    return nullptr;
}

bool bn_invocation_has_argument(const BnInvocation *invocation, const char *name)
{
    return bn_invocation_get_argument(invocation, name, 0) != nullptr;
}

gint64 bn_invocation_get_number(const BnInvocation *invocation, const char *name)
{
    const BnArgument *argument = bn_invocation_get_argument(invocation, name, 0);
    return argument ? argument->number : get_parameter(invocation, name)->field.initial;
}

const char *bn_invocation_get_text(const BnInvocation *invocation, const char *name)
{
    const BnArgument *argument = bn_invocation_get_argument(invocation, name, 0);
    return argument ? argument->text : nullptr;
}

GArray *bn_invocation_list_ids(const BnInvocation *invocation, const char *name)
{
    const BnParameter *parameter = get_parameter(invocation, name);
    GArray *ids = g_array_new(false, false, sizeof(BnId));
    for (guint i = 0; i < invocation->arguments->len; i++)
        if (get_argument_at(invocation, i)->parameter == parameter)
            g_array_append_val(ids, get_argument_at(invocation, i)->number);
    return ids;
}

GStrv bn_invocation_list_texts(const BnInvocation *invocation, const char *name)
{
    const BnParameter *parameter = get_parameter(invocation, name);
    g_autoptr(GStrvBuilder) texts = g_strv_builder_new();
    for (guint i = 0; i < invocation->arguments->len; i++)
        if (get_argument_at(invocation, i)->parameter == parameter)
            g_strv_builder_add(texts, get_argument_at(invocation, i)->text);
    return g_strv_builder_end(texts);
}

void bn_invocation_get_limits(const BnInvocation *invocation, BnCampaign *campaign,
                              const BnParameter *parameter, gint64 *min, gint64 *max)
{
    *min = parameter->field.min;
    *max = parameter->field.max;
    if (parameter->get_limits)
        parameter->get_limits(campaign, invocation, min, max);
}

BnId bn_invocation_find_candidate(const BnInvocation *invocation, BnCampaign *campaign,
                                  const char *name)
{
    const BnParameter *parameter = get_parameter(invocation, name);
    BN_FOREACH (void, record,
                bn_store_list_all(bn_campaign_get_store(campaign), parameter->field.target))
        if (!parameter->filter || parameter->filter(campaign, invocation, record))
            return bn_record_get_id(record);
    return 0;
}

/* --- Validation and execution */

static bool is_required(const BnParameter *parameter)
{
    return parameter->flags & (BN_PARAMETER_REQUIRED | BN_PARAMETER_POSITIONAL);
}

const BnParameter *bn_invocation_find_missing(const BnInvocation *invocation)
{
    BN_FOREACH_PARAMETER (parameter, invocation->spec)
        if (is_required(parameter) &&
            !bn_invocation_has_argument(invocation, parameter->field.name))
            return parameter;
    return nullptr;
}

/* Checks an argument that may have been set without parsing. */
static bool check_limits(const BnArgument *argument, GError **error)
{
    const BnField *field = &argument->parameter->field;
    bool has_amount = argument->parameter->flags & BN_PARAMETER_WITH_AMOUNT;
    gint64 value = has_amount ? argument->amount : argument->number;

    if (field->type == BN_FIELD_CHOICE) {
        for (const BnChoice *choice = field->choices; choice->key; choice++)
            if (choice - field->choices == value)
                return true;
        return reject_choice(argument->parameter, bn_format_plain(value).text, error);
    }
    if ((!has_amount && field->type != BN_FIELD_INTEGER) ||
        (value >= field->min && value <= field->max))
        return true;
    /* The parser produces the message for a value that is out of range. */
    return parse_integer(field, bn_field_get_number_format(field)->format_plain(value).text, &value,
                         error);
}

/* Checks the number and the limits of the arguments of `parameter` in one pass. */
static bool check_parameter(const BnInvocation *invocation, const BnParameter *parameter,
                            GError **error)
{
    g_autofree char *option = g_strconcat("--", parameter->field.name, nullptr);
    guint count = 0;

    for (guint i = 0; i < invocation->arguments->len; i++) {
        const BnArgument *argument = get_argument_at(invocation, i);
        if (argument->parameter != parameter)
            continue;
        if (++count > 1 && !(parameter->flags & BN_PARAMETER_REPEATED))
            return bn_set_usage_error(error, _("%s is given more than once"), option);
        if (!check_limits(argument, error))
            return false;
    }
    return count || !is_required(parameter) ||
           bn_set_usage_error(error, _("%s is missing"), option);
}

bool bn_invocation_check(const BnInvocation *invocation, GError **error)
{
    const BnKind *kind = invocation->spec->subject_kind;
    g_autoptr(GString) alternatives = g_string_new(nullptr);
    guint alternative_count = 0;

    if (kind && !invocation->subject && !invocation->subject_text)
        return bn_set_usage_error(error, _("%s is missing"), _(kind->label));
    BN_FOREACH_PARAMETER (parameter, invocation->spec) {
        const char *name = parameter->field.name;
        if (!check_parameter(invocation, parameter, error))
            return false;
        if (parameter->flags & BN_PARAMETER_ONE_OF) {
            g_string_append_printf(alternatives, "%s--%s", alternatives->len ? ", " : "", name);
            alternative_count += bn_invocation_has_argument(invocation, name);
        }
    }
    return !alternatives->len || alternative_count == 1 ||
           bn_set_usage_error(error, _("Give exactly one of: %s"), alternatives->str);
}

bool bn_invocation_load_input(BnInvocation *invocation, GError **error)
{
    return invocation->input || !invocation->spec->load_input ||
           invocation->spec->load_input(invocation, error);
}

/* Sets `*id` from `*text` and frees `*text`. If `*text` is nullptr, checks that `*id` exists. */
static bool resolve_record(BnCampaign *campaign, const BnKind *kind, char **text, BnId *id,
                           GError **error)
{
    if (!*text)
        return bn_store_get(bn_campaign_get_store(campaign), kind, *id) ||
               bn_set_error(error, BN_ERROR_NOT_FOUND, _("There is no “%s” among the %s"),
                            bn_format_plain(*id).text, _(kind->plural_label));
    *id = bn_campaign_find_record(campaign, kind, *text, error);
    if (*id)
        g_clear_pointer(text, g_free);
    return *id != 0;
}

bool bn_invocation_resolve(BnInvocation *invocation, BnCampaign *campaign, GError **error)
{
    const BnKind *kind = invocation->spec->subject_kind;

    if (kind &&
        !resolve_record(campaign, kind, &invocation->subject_text, &invocation->subject, error))
        return false;
    for (guint i = 0; i < invocation->arguments->len; i++) {
        BnArgument *argument = get_argument_at(invocation, i);
        const BnField *field = &argument->parameter->field;
        if (field->type == BN_FIELD_LINK &&
            !resolve_record(campaign, field->target, &argument->text, &argument->number, error))
            return false;
    }
    return true;
}

char *bn_invocation_format_label(const BnInvocation *invocation, BnCampaign *campaign)
{
    if (invocation->label)
        return g_strdup(invocation->label);

    const BnCommandSpec *spec = invocation->spec;
    GString *label = g_string_new(_(spec->undo_label ? spec->undo_label : spec->label));

    if (spec->subject_kind)
        g_string_replace(label, "%s",
                         bn_store_get_record_name(bn_campaign_get_store(campaign),
                                                  spec->subject_kind, invocation->subject),
                         1);
    return g_string_free(label, false);
}

bool bn_invocation_execute(BnCommand *command, gpointer invocation, GError **error)
{
    BnInvocation *self = invocation;

    g_string_truncate(self->output, 0);
    self->result = 0;
    if (!bn_invocation_check(self, error) || !bn_invocation_load_input(self, error) ||
        !bn_invocation_resolve(self, command->campaign, error))
        return false;

    g_autofree char *label = bn_invocation_format_label(self, command->campaign);
    bn_command_set_label(command, "%s", label);
    return self->spec->execute(command, self, error);
}
