#include "exchange/import.h"

#include "base/error.h"
#include "base/file.h"
#include "exchange/campaign-xml/campaign-xml.h"
#include "exchange/file-type.h"
#include "exchange/house-rules.h"
#include "paint/map-image.h"

static BnImport *import_new(BnImportKind kind, const char *source)
{
    BnImport *import = g_new0(BnImport, 1);

    import->kind = kind;
    import->source = g_utf8_make_valid(source, -1);
    import->table = bn_table_options_new();
    import->map = bn_map_options_new();
    import->workbook = bn_workbook_options_new();
    import->notes = g_ptr_array_new_with_free_func(g_free);
    return import;
}

BnImport *bn_import_new(GBytes *bytes, const char *source, GError **error)
{
    g_autoptr(BnImport) import = import_new(BN_IMPORT_TABLE, source);

    import->bytes = g_bytes_ref(bytes);
    return bn_file_type_detect(bytes, import->source, &import->kind, error)
               ? g_steal_pointer(&import)
               : nullptr;
}

BnImport *bn_import_open(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = bn_file_read(path, BN_MAX_IMPORT_BYTES, error);
    g_autofree char *name = g_path_get_basename(path);

    return bytes ? bn_import_new(bytes, name, error) : nullptr;
}

BnImport *bn_import_new_generated(const BnWorldOptions *plan)
{
    BnImport *import = import_new(BN_IMPORT_GENERATED, "");

    import->plan = *plan;
    return import;
}

void bn_import_free(BnImport *import)
{
    if (!import)
        return;
    g_free(import->source);
    g_clear_pointer(&import->bytes, g_bytes_unref);
    bn_table_options_free(import->table);
    bn_map_options_free(import->map);
    bn_workbook_options_free(import->workbook);
    g_ptr_array_unref(import->notes);
    g_free(import);
}

bool bn_import_is_tabular(const BnImport *import)
{
    return import->kind == BN_IMPORT_TABLE || import->kind == BN_IMPORT_WORKBOOK;
}

static bool run_reader(BnCommand *command, BnImport *import, GError **error)
{
    switch (import->kind) {
    case BN_IMPORT_TABLE:
        return bn_table_import(command, import->bytes, import->source, import->table, &import->job,
                               error);
    case BN_IMPORT_WORKBOOK:
        return bn_workbook_import(command, import->bytes, import->source, import->workbook,
                                  import->table, &import->job, error);
    case BN_IMPORT_MAP:
        return bn_map_import(command, import->bytes, import->source, import->map, &import->job,
                             error);
    case BN_IMPORT_CAMPAIGN:
        return bn_campaign_xml_import(command, import->bytes, import->source, &import->job, error);
    case BN_IMPORT_RULES:
        return bn_rules_import(command, import->bytes, import->source, import->notes, error);
    case BN_IMPORT_GENERATED:
        return bn_world_generate(command, &import->plan, &import->job, error);
    case BN_IMPORT_IMAGE:
        return bn_map_image_import(command, import->bytes, import->source, &import->job, error);
    }
    g_return_val_if_reached(false);
}

bool bn_import_run(BnCommand *command, gpointer data, GError **error)
{
    BnImport *import = data;

    g_ptr_array_set_size(import->notes, 0);
    if (!run_reader(command, import, error))
        return false;

    const GPtrArray *notes =
        bn_import_is_tabular(import) ? import->table->notes : import->map->notes;
    for (guint i = 0; i < notes->len; i++)
        g_ptr_array_add(import->notes, g_strdup(notes->pdata[i]));
    if (import->kind == BN_IMPORT_GENERATED)
        bn_command_set_label(command, "%s", _("Generate a world"));
    else if (import->pasted)
        bn_command_set_label(command, "%s", _("Paste from a spreadsheet"));
    else
        bn_command_set_label(command, _("Import %s"), import->source);
    return true;
}
