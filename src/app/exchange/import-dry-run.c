#include "app/exchange/import-dry-run.h"

#include "base/error.h"
#include "campaign/file/open.h"
#include "commands/import-specs.h"
#include "exchange/summary.h"
#include "paint/paint.h"

/* The preview is rendered larger than it is displayed, so that banners and labels cover less of the
 * map. */
constexpr int PREVIEW_WIDTH = 850;
constexpr int PREVIEW_HEIGHT = 540;
constexpr double PREVIEW_FILL_RATIO = 0.94; /* the remainder is margin */

void bn_dry_run_free(BnDryRun *dry_run)
{
    if (!dry_run)
        return;
    g_ptr_array_unref(dry_run->summaries);
    g_ptr_array_unref(dry_run->warnings);
    g_ptr_array_unref(dry_run->notes);
    g_clear_object(&dry_run->map_preview);
    g_free(dry_run);
}

static void *copy_text(const void *text, gpointer data)
{
    return g_strdup(text);
}

static GdkTexture *texture_from_surface(cairo_surface_t *surface)
{
    int height = cairo_image_surface_get_height(surface);
    gsize stride = (gsize)cairo_image_surface_get_stride(surface);

    cairo_surface_flush(surface);
    g_autoptr(GBytes) pixels = g_bytes_new(cairo_image_surface_get_data(surface), stride * height);
    return gdk_memory_texture_new(cairo_image_surface_get_width(surface), height,
                                  GDK_MEMORY_DEFAULT, pixels, stride);
}

static GdkTexture *render_map_preview(BnCampaign *campaign, bool dark)
{
    g_autoptr(BnScene) scene = bn_scene_new(campaign, campaign);
    if (bn_scene_is_empty(scene))
        return nullptr;

    const double width = PREVIEW_WIDTH, height = PREVIEW_HEIGHT;
    double scale = PREVIEW_FILL_RATIO * MIN(width / (scene->bounds.x1 - scene->bounds.x0),
                                            height / (scene->bounds.y1 - scene->bounds.y0));
    BnPoint centre = bn_point_scale(bn_box_get_centre(scene->bounds), scale);
    BnBox area = {centre.x - width / 2, centre.y - height / 2, centre.x + width / 2,
                  centre.y + height / 2};
    g_autoptr(BnTextCache) text_cache = bn_text_cache_new();
    g_autoptr(BnMapLayout) layout = bn_layout_new(scene, text_cache, scale, area);

    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, PREVIEW_WIDTH, PREVIEW_HEIGHT);
    cairo_t *cr = cairo_create(surface);
    cairo_translate(cr, -area.x0, -area.y0);
    bn_paint_map(&(BnCanvas){cr, scene, bn_palette_get_default(dark), text_cache, scale, 1, area},
                 layout);
    cairo_destroy(cr);

    GdkTexture *texture = texture_from_surface(surface);
    cairo_surface_destroy(surface);
    return texture;
}

static BnDryRun *run_and_roll_back(BnCampaign *campaign, BnImport *import, gint64 now,
                                   const char *override, bool dark, GError **error)
{
    g_autoptr(BnCommand) command = bn_command_begin(campaign, "", now, error);
    if (!command)
        return nullptr;

    command->override_note = override;
    if (!bn_import_execute(command, import, error))
        return nullptr;
    bn_command_reconcile_writes(command);
    if (!bn_store_check_status(command->store, error) ||
        !bn_job_report_progress(&import->job, 1, error))
        return nullptr;

    BnDryRun dry_run = {
        .summaries = bn_summarise_command(command),
        .warnings = g_ptr_array_copy(command->warnings, copy_text, nullptr),
        .notes = g_ptr_array_copy(import->notes, copy_text, nullptr),
        .map_preview = import->kind == BN_IMPORT_TABLE || import->kind == BN_IMPORT_RULES
                           ? nullptr
                           : render_map_preview(campaign, dark),
        .has_changes = bn_store_get_write_count(command->store) > 0,
    };
    return g_memdup2(&dry_run, sizeof dry_run);
}

BnDryRun *bn_dry_run_import(const char *path, BnImport *import, gint64 now, bool dark,
                            GError **error)
{
    g_autoptr(BnCampaign) campaign = bn_campaign_open(path, error);
    if (!campaign)
        return nullptr;

    g_autoptr(GError) local_error = nullptr;
    BnDryRun *dry_run = run_and_roll_back(campaign, import, now, nullptr, dark, &local_error);
    if (!g_error_matches(local_error, BN_ERROR, BN_ERROR_REFUSED)) {
        if (local_error)
            g_propagate_error(error, g_steal_pointer(&local_error));
        return dry_run;
    }

    dry_run = run_and_roll_back(campaign, import, now, local_error->message, dark, error);
    if (dry_run)
        g_ptr_array_insert(dry_run->warnings, 0, g_strdup(local_error->message));
    return dry_run;
}
