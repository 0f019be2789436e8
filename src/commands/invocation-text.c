#include "commands/invocation-text.h"

#include "base/text.h"
#include "commands/registry.h"

#include <string.h>

static char *format_record(BnCampaign *campaign, const BnKind *kind, BnId id)
{
    const char *name = bn_store_get_record_name(bn_campaign_get_store(campaign), kind, id);
    return *name && bn_campaign_find_record(campaign, kind, name, nullptr) == id
               ? g_strdup(name)
               : g_strconcat("#", bn_format_plain(id).text, nullptr);
}

static char *format_value(BnCampaign *campaign, const BnArgument *argument)
{
    const BnField *field = &argument->parameter->field;
    const BnNumberFormat *format = bn_field_get_number_format(field);
    g_autofree char *value = nullptr;

    if (argument->text)
        value = g_strdup(argument->text);
    else if (field->type == BN_FIELD_LINK)
        value = format_record(campaign, field->target, argument->number);
    else if (field->type == BN_FIELD_CHOICE)
        value = g_strdup(field->choices[argument->number].key);
    else
        value = g_strdup(format->format_plain(argument->number).text);
    return argument->parameter->flags & BN_PARAMETER_WITH_AMOUNT
               ? g_strconcat(value, "=", format->format_plain(argument->amount).text, nullptr)
               : g_steal_pointer(&value);
}

static void append_quoted(GString *text, const char *prefix, const char *value)
{
    bool is_plain = *value && !value[strspn(value, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-=")];
    g_autofree char *quoted = is_plain ? g_strdup(value) : g_shell_quote(value);
    g_string_append_printf(text, "%s%s", prefix, quoted);
}

char *bn_invocation_print(const BnInvocation *invocation, BnCampaign *campaign)
{
    const BnCommandSpec *spec = invocation->spec;
    GString *text = g_string_new(spec->name);
    g_autoptr(GString) options = g_string_new(nullptr);

    if (spec->subject_kind) {
        g_autofree char *subject =
            invocation->subject_text
                ? g_strdup(invocation->subject_text)
                : format_record(campaign, spec->subject_kind, invocation->subject);
        append_quoted(text, " ", subject);
    }
    BN_FOREACH_PARAMETER (parameter, spec) {
        const BnArgument *argument;
        for (guint i = 0;
             (argument = bn_invocation_get_argument(invocation, parameter->field.name, i)); i++) {
            g_autofree char *value = format_value(campaign, argument);
            if (parameter->flags & BN_PARAMETER_POSITIONAL) {
                append_quoted(text, " ", value);
                continue;
            }
            g_string_append_printf(options, " --%s", parameter->field.name);
            if (parameter->field.type != BN_FIELD_FLAG)
                append_quoted(options, "=", value);
        }
    }
    return g_string_free(g_string_append(text, options->str), false);
}

/* Like bn_invocation_parse_operands(), but allows further words. Returns the first of them, or
 * nullptr on error. */
static char *const *consume_operands(BnInvocation *invocation, char *const *words, GError **error)
{
    if (invocation->spec->subject_kind && *words) {
        g_free(invocation->subject_text);
        invocation->subject_text = g_strdup(*words++);
    }
    BN_FOREACH_PARAMETER (parameter, invocation->spec) {
        if (!(parameter->flags & BN_PARAMETER_POSITIONAL) || !*words)
            continue;
        if (!bn_invocation_parse_argument(invocation, parameter->field.name, *words, error))
            return nullptr;
        words++;
    }
    return words;
}

static bool reject_word(const char *word, GError **error)
{
    return bn_set_usage_error(error, _("Unexpected argument “%s”"), word);
}

bool bn_invocation_parse_operands(BnInvocation *invocation, char *const *operands, GError **error)
{
    char *const *remaining = consume_operands(invocation, operands, error);
    return remaining && (!*remaining || reject_word(*remaining, error));
}

bool bn_invocation_parse_option(BnInvocation *invocation, const char *name, const char *text,
                                GError **error)
{
    const BnCommandSpec *spec = invocation->spec;
    const BnParameter *parameter = bn_command_spec_find_parameter(spec, name);
    const char *verb = bn_command_spec_get_verb(spec);
    g_autofree char *option = g_strconcat("--", name, nullptr);

    if (!parameter || parameter->flags & BN_PARAMETER_POSITIONAL)
        return bn_set_usage_error(error, _("%s cannot be used with “%s”"), option,
                                  verb ? verb : spec->name);
    if (!text && parameter->field.type != BN_FIELD_FLAG)
        return bn_set_usage_error(error, _("%s needs a value"), option);
    return bn_invocation_parse_argument(invocation, name, text, error);
}

/* Parses `words` of the forms "--flag", "--name=value" and "--name" "value". */
static bool parse_options(BnInvocation *invocation, char *const *words, GError **error)
{
    for (; *words; words++) {
        if (!g_str_has_prefix(*words, "--") || !(*words)[2])
            return reject_word(*words, error);

        g_auto(GStrv) parts = g_strsplit(*words + 2, "=", 2);
        const BnParameter *parameter = bn_command_spec_find_parameter(invocation->spec, parts[0]);
        const char *value = parts[1];
        if (!value && parameter && parameter->field.type != BN_FIELD_FLAG && words[1])
            value = *++words;
        if (!bn_invocation_parse_option(invocation, parts[0], value, error))
            return false;
    }
    return true;
}

BnInvocation *bn_invocation_parse(const char *text, GError **error)
{
    g_auto(GStrv) words = nullptr;
    if (!g_shell_parse_argv(text, nullptr, &words, error))
        return nullptr;

    const BnCommandSpec *spec =
        bn_command_spec_find_in_group(words[0], words[1] ? words[1] : "", error);
    if (!spec)
        return nullptr;

    g_autoptr(BnInvocation) invocation = bn_invocation_new(spec, 0);
    char *const *options =
        consume_operands(invocation, words + (bn_command_spec_get_verb(spec) ? 2 : 1), error);
    return options && parse_options(invocation, options, error) &&
                   bn_invocation_check(invocation, error)
               ? g_steal_pointer(&invocation)
               : nullptr;
}
