/* Imports Azgaar's regiments and fleets. */
#include "base/error.h"
#include "base/text.h"
#include "campaign/core/accounting.h"
#include "exchange/maps/azgaar-world.h"
#include "exchange/maps/record-factory.h"

#include <math.h>

constexpr int MAX_UNITS = 500;

typedef struct {
    const BnAzgaarWorld *world;
    const BnJson *units;
    double population_rate;      /* troops per population point; 0 if regiments count troops */
    GHashTable *name_counts;     /* maps a regiment name to the number of regiments that have it */
    GHashTable *undefined_units; /* the undefined unit names that were already reported */
} ArmyImportContext;

static const BnJson *find_unit(const ArmyImportContext *context, const char *name)
{
    BN_JSON_FOREACH(unit, context->units)
    if (g_str_equal(bn_json_get_text(bn_json_get_member(unit, "name"), ""), name))
        return unit;
    return nullptr;
}

static const char *guess_kind(const BnCommand *command, const char *name, const char *type)
{
    static const struct {
        const char *pattern, *kind;
    } kind_patterns[] = {
        {"mounted|cavalry|knight|horse|rider|lancer", "mounted"},
        {"machinery|artillery|catapult|cannon|trebuchet|siege", "artillery"},
        {"aviation", "unique-mounted"},
        {"armored|magical|elite|guard", "elite-foot"},
    };
    if (bn_vocabulary_find_index(bn_campaign_get_rules(command->campaign), BN_VOCABULARY_UNIT_KINDS,
                                 name) >= 0)
        return name;
    g_autofree char *search_text = g_strjoin(" ", type, name, nullptr);
    for (guint i = 0; i < G_N_ELEMENTS(kind_patterns); i++)
        if (g_regex_match_simple(kind_patterns[i].pattern, search_text, G_REGEX_CASELESS, 0))
            return kind_patterns[i].kind;
    return "foot";
}

/* Returns the mapping for the unit `name`. If there is none, creates one from the GM's choice or a
 * guessed kind and adds it to the options. */
static BnUnitMapping *get_or_create_mapping(const ArmyImportContext *context, const char *name,
                                            GError **error)
{
    GPtrArray *mappings = context->world->context->options->units;
    for (guint i = 0; i < mappings->len; i++)
        if (g_str_equal(((BnUnitMapping *)mappings->pdata[i])->name, name))
            return mappings->pdata[i];
    if (mappings->len >= MAX_UNITS) {
        g_set_error(error, BN_ERROR, BN_ERROR_LIMIT, _("A world may have up to %d kinds of unit."),
                    MAX_UNITS);
        return nullptr;
    }
    BnCommand *command = context->world->command;
    const char *type = bn_json_get_text(bn_json_get_member(find_unit(context, name), "type"), "");
    g_autofree char *folded = bn_fold_text(name);
    const char *selected_kind =
        g_hash_table_lookup(context->world->context->options->unit_kinds, folded);
    BnUnitMapping *mapping = g_new0(BnUnitMapping, 1);
    mapping->name = g_strdup(name);
    mapping->kind =
        g_strdup(selected_kind ? selected_kind
                               : bn_resolve_vocabulary_key(command, BN_VOCABULARY_UNIT_KINDS,
                                                           guess_kind(command, name, type)));
    g_ptr_array_add(mappings, mapping);
    return mapping;
}

static bool add_contingent(const ArmyImportContext *context, const BnArmy *army,
                           const BnJson *count, GError **error)
{
    BnCommand *command = context->world->command;
    const BnJson *unit = find_unit(context, count->key);
    double crew = bn_json_get_member(unit, "crew")
                      ? bn_json_get_number(bn_json_get_member(unit, "crew"), -1)
                      : 1;
    if (crew < 0)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("The crew of the unit “%s” is not a number of men."), count->key);
    double unit_count = count->type == BN_JSON_NULL ? 0 : bn_json_get_number(count, -1);
    /* Convert population points as Azgaar does: round to three decimals, then round up. */
    if (context->population_rate > 0 && unit_count > 0)
        unit_count = ceil(round(unit_count * context->population_rate * 1000) / 1000);
    double men = round(unit_count * (crew > 0 ? crew : 1));
    if (men < 0 || men > BN_MAX_MEN) {
        g_autofree char *text = bn_json_format_value(count);
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("%s has “%s” of the unit “%s”, which is not from 0 to %s men."),
                            army->name, text ? text : "", count->key,
                            bn_format_grouped(BN_MAX_MEN).text);
    }
    if (men == 0)
        return true;
    BnUnitMapping *mapping = get_or_create_mapping(context, count->key, error);
    const char *kind = mapping ? bn_vocabulary_parse(bn_campaign_get_rules(command->campaign),
                                                     BN_VOCABULARY_UNIT_KINDS, mapping->kind, error)
                               : nullptr;
    if (!kind)
        return false;
    if (!unit && g_hash_table_add(context->undefined_units, (gpointer)count->key))
        bn_map_add_note(context->world->context,
                        _("The file does not define the unit “%s”, so each counts as one man."),
                        count->key);
    if (fmod(unit_count, 1) != 0)
        bn_map_add_note(
            context->world->context,
            _("%s has %g of the unit “%s”. This version of Azgaar counts whole troops, so "
              "that was rounded to %s men."),
            army->name, unit_count, count->key, bn_format_grouped((gint64)men).text);
    mapping->men += (gint64)men;
    BnContingent contingent = {
        .army = army->id,
        .name = count->key,
        .realm = army->realm,
        .kind = kind,
        .men = (gint64)men,
        .source = BN_SOURCE_HIRED,
        .hit_dice = 1,
    };
    bn_snapshot_add_entry(
        context->world->snapshot, BN_CONTINGENT, -1,
        bn_accounting_save_record(command, BN_CONTINGENT, &contingent, _("Imported")));
    return true;
}

/* Marks the county `id` as coastal. A county with a fleet borders water, even if only a lake. */
static void mark_county_coastal(BnStore *store, BnId id)
{
    BnCounty county = *bn_county_get(store, id);
    county.coastal = true;
    bn_county_put(store, &county);
}

static char *get_regiment_name(const BnJson *regiment)
{
    char *name = bn_json_format_value(bn_json_get_member(regiment, "name"));
    return name ? name : g_strdup(_("Regiment"));
}

static GHashTable *count_names(const BnJson *states)
{
    GHashTable *name_counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    BN_JSON_FOREACH(state, states)
    {
        const BnJson *regiments =
            bn_azgaar_is_live(state) ? bn_json_get_member(state, "military") : nullptr;
        BN_JSON_FOREACH(regiment, regiments)
        {
            char *name = get_regiment_name(regiment);
            int previous_count = GPOINTER_TO_INT(g_hash_table_lookup(name_counts, name));
            g_hash_table_insert(name_counts, name, GINT_TO_POINTER(previous_count + 1));
        }
    }
    return name_counts;
}

/* Returns the name of `regiment`, with its realm appended if the name is not unique: nearly every
 * state has a "1st Fleet". */
static char *format_army_name(const ArmyImportContext *context, BnId realm, const BnJson *regiment)
{
    g_autofree char *name = get_regiment_name(regiment);
    if (!realm || GPOINTER_TO_INT(g_hash_table_lookup(context->name_counts, name)) < 2)
        return g_steal_pointer(&name);
    /* Translators: an army and its realm, as in "1st Fleet of Conzia". */
    return g_strdup_printf(
        C_("army of realm", "%s of %s"), name,
        bn_store_get_record_name(context->world->command->store, BN_REALM, realm));
}

static bool add_army(const ArmyImportContext *context, BnId realm, const BnJson *regiment,
                     GError **error)
{
    BnCommand *command = context->world->command;
    g_autofree char *name = format_army_name(context, realm, regiment);
    BnArmy army = {
        .name = name,
        .realm = realm,
        .county = bn_azgaar_find_county(context->world, regiment),
        .morale = bn_kind_find_field(BN_ARMY, "morale")->initial,
        .afloat = bn_json_get_number(bn_json_get_member(regiment, "n"), 0) != 0,
    };
    if (army.afloat && army.county) {
        army.afloat_since = bn_campaign_get_current_day(command->campaign);
        mark_county_coastal(command->store, army.county);
    }
    army.id = bn_accounting_save_record(command, BN_ARMY, &army, _("Imported"));
    bn_snapshot_add_entry(context->world->snapshot, BN_ARMY,
                          bn_json_get_index(bn_json_get_member(regiment, "i")), army.id);
    const BnJson *counts = bn_json_get_member(regiment, "u");
    BN_JSON_FOREACH(count, counts)
    if (!add_contingent(context, &army, count, error))
        return false;
    return true;
}

/* Returns the unit definitions, whose location changed in version 1.152. */
static const BnJson *find_unit_list(const BnJson *settings)
{
    const BnJson *options = bn_json_get_member(settings, "options");
    const BnJson *units = bn_json_get_member(
        bn_json_get_member(bn_json_get_member(options, "map"), "military"), "units");
    return units ? units : bn_json_get_member(options, "military");
}

bool bn_azgaar_read_armies(const BnAzgaarWorld *world, GError **error)
{
    const BnJson *states = bn_json_get_member(world->pack, "states");
    g_autoptr(GHashTable) name_counts = count_names(states);
    g_autoptr(GHashTable) undefined_units = g_hash_table_new(g_str_hash, g_str_equal);
    ArmyImportContext context = {world, find_unit_list(world->settings), 0, name_counts,
                                 undefined_units};
    if (bn_azgaar_has_version(world, 1, 157)) {
        context.population_rate =
            bn_json_get_number(bn_json_get_member(world->settings, "populationRate"), 0);
        if (context.population_rate <= 0)
            return bn_set_error(error, BN_ERROR_INVALID,
                                _("Its regiments are in population points, but "
                                  "“settings.populationRate” is not a positive number."));
    }
    GPtrArray *mappings = world->context->options->units;
    for (guint i = 0; i < mappings->len; i++)
        ((BnUnitMapping *)mappings->pdata[i])->men = 0;

    BN_JSON_FOREACH(state, states)
    {
        BnId realm = bn_azgaar_find_realm(world, bn_json_get_member(state, "i"));
        const BnJson *regiments =
            bn_azgaar_is_live(state) ? bn_json_get_member(state, "military") : nullptr;
        BN_JSON_FOREACH(regiment, regiments)
        if (regiment->type == BN_JSON_OBJECT && !add_army(&context, realm, regiment, error))
            return false;
    }
    return true;
}
