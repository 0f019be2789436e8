#include "cli/synopsis.h"

#include "store/records/battle.h"

#include <string.h>

static char *format_kind_placeholder(const BnKind *kind)
{
    static const struct {
        const BnKind *kind;
        const char *placeholder;
    } placeholders[] = {{BN_ARMY, N_("ARMY")},
                        {BN_CHARACTER, N_("CHARACTER")},
                        {BN_COUNTY, N_("COUNTY")},
                        {BN_REALM, N_("REALM")},
                        {BN_SETTLEMENT, N_("SETTLEMENT")},
                        {BN_STORED_BATTLE, "BATTLE-ID"}};

    for (gsize i = 0; i < G_N_ELEMENTS(placeholders); i++)
        if (placeholders[i].kind == kind)
            return g_strdup(placeholders[i].placeholder);
    return g_strdup("ID");
}

char *bn_cli_format_placeholder(const BnParameter *parameter)
{
    const BnField *field = &parameter->field;

    if (parameter->placeholder)
        return g_strdup(parameter->placeholder);
    if (field->type == BN_FIELD_LINK)
        return format_kind_placeholder(field->target);
    if (field->type != BN_FIELD_CHOICE)
        return g_strdup(field->type == BN_FIELD_INTEGER ? "N" : N_("TEXT"));

    GString *keys = g_string_new(nullptr);
    for (const BnChoice *choice = field->choices; choice->key; choice++)
        g_string_append_printf(keys, "%s%s", keys->len ? "|" : "", choice->key);
    return g_string_free(keys, false);
}

void bn_cli_append_operands(GString *text, const BnCommandSpec *spec)
{
    if (spec->subject_kind) {
        g_autofree char *subject = format_kind_placeholder(spec->subject_kind);
        g_string_append_printf(text, " %s", subject);
    }
    BN_FOREACH_PARAMETER (parameter, spec)
        if (parameter->flags & BN_PARAMETER_POSITIONAL) {
            g_autofree char *placeholder = bn_cli_format_placeholder(parameter);
            g_string_append_printf(text, " %s", placeholder);
        }
}

static void append_option(GString *text, const char *prefix, const BnParameter *parameter,
                          const char *suffix)
{
    g_autofree char *placeholder = bn_cli_format_placeholder(parameter);

    g_string_append_printf(text, "%s--%s", prefix, parameter->field.name);
    if (parameter->field.type != BN_FIELD_FLAG)
        g_string_append_printf(text, " %s", placeholder);
    g_string_append_printf(text, "%s%s", suffix,
                           parameter->flags & BN_PARAMETER_REPEATED ? "…" : "");
}

char *bn_cli_format_example(const BnCommandSpec *spec)
{
    GString *text = g_string_new(bn_command_spec_get_example(spec));

    g_string_insert(text, (gssize)strcspn(spec->name, " "), " war.banneret");
    return g_string_free(g_string_prepend(text, "banneret-cli "), false);
}

char *bn_cli_format_synopsis(const BnCommandSpec *spec)
{
    GString *text = g_string_new(spec->name);
    const char *separator = " (";

    g_string_insert(text, (gssize)strcspn(spec->name, " "), " CAMPAIGN");
    bn_cli_append_operands(text, spec);
    BN_FOREACH_PARAMETER (parameter, spec)
        if (parameter->flags & BN_PARAMETER_ONE_OF) {
            append_option(text, separator, parameter, "");
            separator = " | ";
        }
    if (g_str_equal(separator, " | "))
        g_string_append_c(text, ')');
    BN_FOREACH_PARAMETER (parameter, spec) {
        bool is_required = parameter->flags & BN_PARAMETER_REQUIRED;
        if (!(parameter->flags & (BN_PARAMETER_ONE_OF | BN_PARAMETER_POSITIONAL)))
            append_option(text, is_required ? " " : " [", parameter, is_required ? "" : "]");
    }
    return g_string_free(text, false);
}
