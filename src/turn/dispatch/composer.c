#include "turn/dispatch/composer.h"

#include "campaign/visibility/fog.h"
#include "store/changes.h"

struct BnComposer {
    BnCampaign *campaign;
    bool draws_maps;
    BnCampaign *view; /* this and the following members are those of the latest viewer */
    BnScene *scene;
    BnDocument *document;
};

BnComposer *bn_composer_new(BnCampaign *campaign, bool draws_maps)
{
    return g_memdup2(&(BnComposer){campaign, .draws_maps = draws_maps}, sizeof(BnComposer));
}

void bn_composer_free(BnComposer *composer)
{
    g_clear_pointer(&composer->document, bn_document_free);
    g_clear_pointer(&composer->scene, bn_scene_unref);
    bn_campaign_free(composer->view);
    g_free(composer);
}

static bool load_view(BnComposer *composer, const BnViewer *viewer, GError **error)
{
    if (!composer->view)
        composer->view = bn_fog_create_view(composer->campaign, viewer, nullptr, error);
    else if (!bn_fog_switch_viewer(composer->view, composer->campaign, viewer, error))
        g_clear_pointer(&composer->view, bn_campaign_free);
    return composer->view != nullptr;
}

static void update_scene(BnComposer *composer)
{
    g_autoptr(BnScene) previous_scene = composer->scene;
    g_autoptr(BnChanges) changes = bn_changes_new();

    /* After a change of the rules, a scene keeps its base map and reads every other record again,
     * so nothing remains of the previous viewer. */
    bn_changes_add(changes, BN_HOUSE_RULES, BN_SINGLETON_ID);
    composer->scene = bn_scene_update(previous_scene, composer->view, composer->campaign, changes);
}

const BnDocument *bn_composer_build_document(BnComposer *composer, BnId realm_id,
                                             const BnNewsRange *range, GError **error)
{
    BnViewer viewer = {realm_id,
                       .skips_logs = true,
                       .includes_recent_logs = true,
                       .since_day = range->continues_dispatch ? -BN_MAX_DAY : range->start_day,
                       .last_entry = range->last_entry,
                       .last_ledger_line = range->last_ledger_line,
                       .last_order = range->last_order};

    g_clear_pointer(&composer->document, bn_document_free);
    if (!load_view(composer, &viewer, error))
        return nullptr;
    if (composer->draws_maps)
        update_scene(composer);
    composer->document =
        bn_document_new(composer->view, composer->campaign, composer->scene, range);
    return bn_campaign_check_status(composer->campaign, error) ? composer->document : nullptr;
}
