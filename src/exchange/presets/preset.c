#include "exchange/presets/preset.h"

#include "base/data.h"
#include "base/file.h"
#include "campaign/editing/edit.h"
#include "exchange/presets/preset-tables.h"
#include "xml/ruleset-xml.h"

constexpr int PRESET_VERSION = 1;

const BnBuiltinPreset *bn_preset_list_builtin(void)
{
    static const BnBuiltinPreset presets[BN_N_BUILTIN_PRESETS + 1] = {
        [BN_PRESET_FORUM] = {"forum", N_("Forum game"), N_("Men, jarls and shillings")},
        [BN_PRESET_RATINGS] = {"ratings", N_("Ratings battles"),
                               N_("Units and gold, with no further rules")},
        [BN_PRESET_DOMAIN] = {"domain", N_("Domain game"),
                              N_("Province levels, tax, upkeep and events")},
    };
    return presets;
}

void bn_preset_free(BnPreset *preset)
{
    if (!preset)
        return;
    g_free(preset->calendar);
    g_clear_pointer(&preset->rules, bn_ruleset_free);
    g_clear_pointer(&preset->xml, bn_xml_free);
    g_free(preset);
}

/* --- Reading */

/* Returns the choice of the settings field that `attribute` of the root holds, by default 0. */
static int read_setting(BnXml *xml, const char *attribute)
{
    g_autoptr(GPtrArray) keys = g_ptr_array_new_null_terminated(0, nullptr, true);

    for (const BnChoice *choice = bn_kind_find_field(BN_SETTINGS, attribute)->choices; choice->key;
         choice++)
        g_ptr_array_add(keys, (gpointer)choice->key);
    return bn_xml_get_choice(xml, bn_xml_get_root(xml), attribute, (const char *const *)keys->pdata,
                             0);
}

/* Returns the root's child `name`, or nullptr. Stores an error if there are several. */
static const xmlNode *find_section(BnXml *xml, const char *name)
{
    const xmlNode *element = bn_xml_find_first_child(bn_xml_get_root(xml), name);
    const xmlNode *duplicate = element ? bn_xml_find_next_sibling(element, name) : nullptr;

    if (duplicate)
        bn_xml_set_error(xml, duplicate, _("a preset may have only one <%s>"), name);
    return element;
}

/* Returns the definition in <calendar>, whose content may also be the key of a built-in calendar.
 * The caller frees it. */
static char *read_calendar(BnXml *xml)
{
    const xmlNode *element = find_section(xml, "calendar");
    if (!element)
        return g_strdup(bn_calendar_get_default_text());

    char *text = bn_xml_get_content(element);
    bn_xml_check_allowed_content(xml, element, "", "#text");
    for (const BnCalendarPreset *builtin = bn_calendar_get_presets(); builtin->key; builtin++) {
        if (bn_matches_keyword(text, builtin->key)) {
            g_free(text);
            return g_strdup(builtin->text);
        }
    }

    g_autoptr(GError) error = nullptr;
    g_autoptr(BnCalendar) calendar = bn_calendar_read(text, &error);
    if (!calendar)
        bn_xml_set_error(xml, element, "<calendar>: %s", error->message);
    return text;
}

BnPreset *bn_preset_parse(GBytes *bytes, const char *source, GError **error)
{
    gsize size;
    const char *text = g_bytes_get_data(bytes, &size);
    g_autoptr(BnPreset) preset = g_new0(BnPreset, 1);
    BnXml *xml = preset->xml =
        bn_xml_parse(text, (gssize)size, source, "preset", BN_XML_MAX_BYTES, error);
    if (!xml)
        return nullptr;

    const xmlNode *root = bn_xml_get_root(xml);
    if (bn_xml_get_integer(xml, root, "version", 1, G_MAXINT, 1) > PRESET_VERSION)
        bn_xml_set_error(xml, root, _("this preset is from a newer Banneret"));
    bn_xml_check_allowed_content(xml, root, "version name system clock distance-unit",
                                 "calendar ruleset tables");
    bn_xml_require_attributes(xml, root, "version name");
    preset->name = bn_xml_get_string(root, "name");
    preset->system = read_setting(xml, "system");
    preset->clock = read_setting(xml, "clock");
    preset->distance_unit = read_setting(xml, "distance-unit");
    preset->calendar = read_calendar(xml);

    const xmlNode *ruleset = find_section(xml, "ruleset");
    if (ruleset)
        preset->rules = bn_ruleset_read_element(xml, ruleset);
    return bn_xml_check_error(xml, error) ? g_steal_pointer(&preset) : nullptr;
}

BnPreset *bn_preset_load(const char *source, GError **error)
{
    const BnBuiltinPreset *builtin = bn_preset_list_builtin();
    while (builtin->key && !g_str_equal(source, builtin->key))
        builtin++;

    g_autofree char *path =
        builtin->key ? g_strdup_printf("presets/%s.xml", source) : g_strdup(source);
    g_autofree char *name = g_filename_display_basename(path);
    g_autoptr(GBytes) bytes =
        builtin->key ? bn_data_load(path) : bn_file_read(path, BN_XML_MAX_BYTES, error);
    return bytes ? bn_preset_parse(bytes, name, error) : nullptr;
}

bool bn_preset_apply(BnCommand *command, BnPreset *preset, GError **error)
{
    BnSettings settings = *bn_campaign_get_settings(command->campaign);
    const xmlNode *tables = find_section(preset->xml, "tables");

    settings.distance_unit = preset->distance_unit;
    bn_settings_put(command->store, &settings);
    if (preset->rules && !bn_edit_replace_rules(command, preset->rules, error))
        return false;
    if (tables)
        bn_preset_read_tables(command, preset->xml, tables);
    return bn_xml_check_error(preset->xml, error);
}

static bool populate_from_setup(BnCommand *command, gpointer data, GError **error)
{
    const BnPresetSetup *setup = data;
    return bn_preset_apply(command, setup->preset, error) &&
           (!setup->populate || setup->populate(command, setup->populate_data, error));
}

void bn_preset_configure_options(BnPresetSetup *setup, BnCampaignOptions *options)
{
    options->system = setup->preset->system;
    options->clock = setup->preset->clock;
    options->calendar = setup->preset->calendar;
    options->populate = populate_from_setup;
    options->populate_data = setup;
}

/* --- Writing */

static void write_setting(BnXmlWriter *writer, const char *attribute, const BnSettings *settings)
{
    const BnField *field = bn_kind_find_field(BN_SETTINGS, attribute);
    bn_xml_put_string(writer, attribute, field->choices[bn_field_get_number(field, settings)].key);
}

GBytes *bn_preset_export(BnCampaign *campaign)
{
    const BnSettings *settings = bn_campaign_get_settings(campaign);
    g_autofree char *rules = bn_ruleset_write(bn_campaign_get_rules(campaign));
    g_autoptr(BnXml) ruleset = bn_xml_parse(rules, -1, "", "ruleset", BN_XML_MAX_BYTES, nullptr);
    BnXmlWriter *writer = bn_xml_writer_new();

    bn_xml_open_element(writer, "preset");
    bn_xml_put_integer(writer, "version", PRESET_VERSION);
    bn_xml_put_string(writer, "name", settings->name);
    write_setting(writer, "system", settings);
    write_setting(writer, "clock", settings);
    write_setting(writer, "distance-unit", settings);
    bn_xml_open_element(writer, "calendar");
    bn_xml_put_content(writer, settings->calendar);
    bn_xml_close_element(writer);
    bn_xml_put_element(writer, bn_xml_get_root(ruleset));
    bn_xml_open_element(writer, "tables");
    bn_preset_write_tables(writer, campaign);

    char *text = bn_xml_writer_finish(writer);
    return g_bytes_new_take(text, strlen(text));
}
