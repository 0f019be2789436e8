/* Imports Azgaar's Full JSON as a new world, or as an update of the campaign's existing world. */
#include "base/error.h"
#include "base/text.h"
#include "campaign/editing/edit.h"
#include "campaign/file/open.h"
#include "exchange/maps/azgaar-world.h"
#include "exchange/maps/matching.h"
#include "exchange/maps/merge.h"

/* Restores the kind that the previous import assigned to each unit, unless the GM has selected
 * another. */
static void restore_unit_kinds(const BnMapImportContext *context, const BnSnapshot *base)
{
    const BnRuleset *rules = bn_campaign_get_rules(context->command->campaign);
    for (guint i = 0; i < base->entries->len; i++) {
        const BnSnapshotEntry *entry = base->entries->pdata[i];
        const char *kind = bn_snapshot_get_value(entry, "kind");
        if (!*kind || bn_vocabulary_find_index(rules, BN_VOCABULARY_UNIT_KINDS, kind) < 0)
            continue;
        g_autofree char *unit = bn_fold_text(bn_snapshot_get_value(entry, "name"));
        if (!g_hash_table_contains(context->options->unit_kinds, unit))
            g_hash_table_insert(context->options->unit_kinds, g_steal_pointer(&unit),
                                g_strdup(kind));
    }
}

static BnSnapshot *update_world(const BnMapImportContext *context, const BnJson *root,
                                GError **error)
{
    BnCommand *command = context->command;
    g_autoptr(BnSnapshot) base = bn_snapshot_load(command->store);
    if (!base)
        base = bn_snapshot_reconstruct(command, context->job, error);
    if (!base)
        return nullptr;
    restore_unit_kinds(context, base);

    g_autoptr(BnCampaign) world =
        bn_campaign_create(nullptr, &(BnCampaignOptions){.name = "Azgaar"}, error);
    g_autoptr(BnCommand) world_command =
        world ? bn_command_begin(world, "", command->now, error) : nullptr;
    if (!world_command ||
        !bn_edit_replace_rules(world_command, bn_campaign_get_rules(command->campaign), error))
        return nullptr;
    BnMapImportContext world_context = *context;
    world_context.command = world_command;
    g_autoptr(BnSnapshot) incoming = bn_azgaar_add_world(&world_context, root, error);
    if (!incoming)
        return nullptr;
    if (!bn_is_same_world(base, incoming)) {
        bn_set_error(
            error, BN_ERROR_INVALID,
            _("This campaign has a map already, and this file is a different world. A whole "
              "world needs a new campaign."));
        return nullptr;
    }
    /* Discard the notes so far, which describe a first import. */
    g_ptr_array_set_size(context->options->notes, 0);
    bn_map_add_note(
        context, "%s",
        base->is_inferred
            ? _("This campaign has no record of its first import’s values, so every value that "
                "differs is kept. Later imports apply changes made in Azgaar from now on.")
            : _("This file is the campaign’s world. Changes made in Azgaar are applied, and "
                "changes made during play are kept."));
    return bn_merge_world(context, base, world, incoming, error) ? g_steal_pointer(&incoming)
                                                                 : nullptr;
}

/* Fails if a state in `root` has the name of a realm that has counties, settlements or armies, as
 * after an import of the same world's CSV exports. A new world would add those a second time. */
static bool check_realms_are_new(BnStore *store, const BnJson *root, GError **error)
{
    const BnJson *states = bn_json_get_member(bn_json_get_member(root, "pack"), "states");

    BN_JSON_FOREACH(state, states)
    {
        const char *name = bn_json_get_text(bn_json_get_member(state, "name"), "");
        if (!*name || !bn_azgaar_is_live(state))
            continue;
        BN_FOREACH (BnRealm, realm, bn_store_list_by_name(store, BN_REALM, name))
            if (bn_store_count_linked(store, BN_ARMY, "realm", realm->id) ||
                bn_store_count_linked(store, BN_COUNTY, "realm", realm->id) ||
                bn_store_count_linked(store, BN_SETTLEMENT, "realm", realm->id))
                return bn_set_error(error, BN_ERROR_INVALID,
                                    _("This campaign has land or armies of “%s” already, which the "
                                      "world would add a second time. Import the world into a new "
                                      "campaign first, and the tables after it."),
                                    name);
    }
    return true;
}

bool bn_azgaar_read(const BnMapImportContext *context, const BnJson *root, GError **error)
{
    BnStore *store = context->command->store;
    if (!bn_azgaar_check_export(root, error) ||
        (!bn_land_has_shapes(store) && !check_realms_are_new(store, root, error)))
        return false;
    g_autoptr(BnSnapshot) snapshot = bn_land_has_shapes(store)
                                         ? update_world(context, root, error)
                                         : bn_azgaar_add_world(context, root, error);
    if (!snapshot)
        return false;
    bn_snapshot_save(snapshot, store);
    bn_azgaar_note_custom_biomes(context, root);
    return true;
}
