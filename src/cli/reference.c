#include "cli/reference.h"

#include "base/text.h"
#include "cli/registry-adapter.h"
#include "cli/synopsis.h"

static void print_parameter(const BnParameter *parameter)
{
    const BnField *field = &parameter->field;
    g_autofree char *placeholder = bn_cli_format_placeholder(parameter);
    bool is_positional = parameter->flags & BN_PARAMETER_POSITIONAL;

    printf("- `%s%s`: %s", is_positional ? "" : "--", is_positional ? placeholder : field->name,
           parameter->help);
    if (field->type == BN_FIELD_INTEGER && field->max < BN_MAX_MEN)
        printf(" (%s to %s)", bn_format_plain(field->min).text, bn_format_plain(field->max).text);
    puts(".");
}

void bn_cli_print_reference(void)
{
    for (const BnCliCommand *command = bn_cli_get_registry_commands(); command->name; command++) {
        printf("\n### %s\n", command->name);
        for (const BnCommandSpec *const *spec = command->specs; *spec; spec++) {
            g_autofree char *synopsis = bn_cli_format_synopsis(*spec);
            printf("\n`%s`\n\n%s.\n%s", synopsis, (*spec)->summary,
                   (*spec)->parameters ? "\n" : "");
            BN_FOREACH_PARAMETER (parameter, *spec)
                print_parameter(parameter);
            g_autofree char *example = bn_cli_format_example(*spec);
            printf("\nExample: `%s`\n", example);
        }
    }
    putchar('\n');
}
