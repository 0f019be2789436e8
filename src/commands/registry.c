#include "commands/registry.h"

#include "base/text.h"
#include "commands/spec-tables.h"

#include <string.h>

const BnCommandSpec *const *bn_command_spec_get_all(void)
{
    static gpointer all_specs;

    if (g_once_init_enter(&all_specs)) {
        GPtrArray *specs = g_ptr_array_new();
        for (const BnCommandSpec *const *table = bn_command_spec_get_tables(); *table; table++)
            for (const BnCommandSpec *spec = *table; spec->name; spec++)
                g_ptr_array_add(specs, (gpointer)spec);
        g_ptr_array_add(specs, nullptr);
        g_once_init_leave(&all_specs, g_ptr_array_free(specs, false));
    }
    return all_specs;
}

const BnCommandSpec *bn_command_spec_find(const char *name)
{
    for (const BnCommandSpec *const *spec = bn_command_spec_get_all(); *spec; spec++)
        if (g_str_equal((*spec)->name, name))
            return *spec;
    return nullptr;
}

bool bn_command_spec_is_in_group(const BnCommandSpec *spec, const char *group)
{
    return g_str_has_prefix(spec->name, group) && strcspn(spec->name, " ") == strlen(group);
}

const BnCommandSpec *bn_command_spec_find_in_group(const char *group, const char *verb,
                                                   GError **error)
{
    g_autoptr(GString) verbs = g_string_new(nullptr);

    for (const BnCommandSpec *const *spec = bn_command_spec_get_all(); *spec; spec++) {
        if (!bn_command_spec_is_in_group(*spec, group))
            continue;
        const char *spec_verb = bn_command_spec_get_verb(*spec);
        if (!spec_verb || bn_matches_keyword(verb, spec_verb))
            return *spec;
        g_string_append_printf(verbs, "%s%s", verbs->len ? ", " : "", spec_verb);
    }
    if (verbs->len)
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _("“%s” is not one of: %s"),
                    verb, verbs->str);
    else
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    _("“%s” is not a command. “banneret-cli --help” lists them"), group);
    return nullptr;
}
