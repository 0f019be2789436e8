#include "app/players/view-loader.h"

#include "campaign/file/open.h"
#include "campaign/visibility/fog.h"
#include "store/query.h"
#include "store/records/land.h"

/* Debounces a burst of changes, such as brush strokes, into one reload. */
constexpr int DEBOUNCE_MS = 150;

typedef struct {
    BnCampaign *view;
    BnScene *scene;
} ViewSnapshot;

struct _BnViewLoader {
    GObject parent;
    BnSession *session;
    bool for_display;
    BnViewLoadedCallback callback;
    gpointer data;
    BnId realm;
    bool watching, in_callback;
    GCancellable *cancellable;
    guint debounce_source;
    ViewSnapshot
        last_snapshot; /* if `for_display`: the base for the next incremental scene update */
    bool geometry_changed;
};

typedef struct {
    char *path;
    BnViewer viewer;
    ViewSnapshot previous, current;
} ViewRequest;

G_DEFINE_FINAL_TYPE(BnViewLoader, bn_view_loader, G_TYPE_OBJECT)

static void snapshot_clear(ViewSnapshot *snapshot)
{
    g_clear_pointer(&snapshot->view, bn_campaign_free);
    g_clear_pointer(&snapshot->scene, bn_scene_unref);
}

static ViewSnapshot snapshot_steal(ViewSnapshot *snapshot)
{
    return (ViewSnapshot){g_steal_pointer(&snapshot->view), g_steal_pointer(&snapshot->scene)};
}

static void view_request_free(gpointer data)
{
    ViewRequest *request = data;

    g_free(request->path);
    snapshot_clear(&request->previous);
    snapshot_clear(&request->current);
    g_free(request);
}

/* Returns the date of the oldest of the last BN_MAX_NEWS_ENTRIES public entries, or G_MININT64 if
 * there are fewer. */
static gint64 find_first_news_day(BnCampaign *campaign)
{
    BnQuery query = {BN_ENTRY, .where = {{"audience", .number = BN_AUDIENCE_PUBLIC}},
                     .order_by = "date", .descending = true, .limit = BN_MAX_NEWS_ENTRIES};
    g_autoptr(GPtrArray) entries = bn_query_fetch_records(bn_campaign_get_store(campaign), &query);

    return entries->len < BN_MAX_NEWS_ENTRIES
               ? G_MININT64
               : ((const BnEntry *)entries->pdata[entries->len - 1])->date;
}

static BnScene *build_scene(ViewRequest *request, BnCampaign *campaign)
{
    g_autoptr(BnChanges) changes =
        request->previous.view &&
                bn_campaign_get_viewer(request->previous.view) == request->viewer.realm
            ? bn_changes_new_from_diff(bn_campaign_get_store(request->previous.view),
                                       bn_campaign_get_store(request->current.view))
            : nullptr;

    return changes
               ? bn_scene_update(request->previous.scene, request->current.view, campaign, changes)
               : bn_scene_new(request->current.view, campaign);
}

static void load_view_on_worker(GTask *task, gpointer self, gpointer data,
                                GCancellable *cancellable)
{
    ViewRequest *request = data;
    GError *error = nullptr;
    g_autoptr(BnCampaign) campaign = bn_campaign_open(request->path, &error);

    if (campaign) {
        /* If the realm has been deleted, use the public view. */
        if (!bn_realm_get(bn_campaign_get_store(campaign), request->viewer.realm))
            request->viewer.realm = 0;
        if (request->viewer.includes_recent_logs)
            request->viewer.since_day = find_first_news_day(campaign);
        request->current.view =
            bn_fog_create_view(campaign, &request->viewer, &(BnJob){cancellable, 0}, &error);
    }
    if (request->current.view && request->viewer.includes_recent_logs)
        request->current.scene = build_scene(request, campaign);
    snapshot_clear(&request->previous);
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, true);
}

static void on_view_loaded(GObject *source, GAsyncResult *result, gpointer data)
{
    BnViewLoader *self = BN_VIEW_LOADER(source);
    ViewRequest *request = g_task_get_task_data(G_TASK(result));
    g_autoptr(GError) error = nullptr;

    if (!g_task_propagate_boolean(G_TASK(result), &error) &&
        g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    self->in_callback = true;
    self->callback(self->data, &request->current.view, request->current.scene, error);
    self->in_callback = false;
    if (self->for_display)
        self->last_snapshot = snapshot_steal(&request->current);
}

static void cancel_load(BnViewLoader *self)
{
    g_clear_handle_id(&self->debounce_source, g_source_remove);
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
}

void bn_view_loader_watch_realm(BnViewLoader *self, BnId realm)
{
    ViewRequest *request = g_new0(ViewRequest, 1);

    cancel_load(self);
    if (self->geometry_changed)
        snapshot_clear(&self->last_snapshot);
    request->previous = snapshot_steal(&self->last_snapshot);
    self->geometry_changed = false;
    self->realm = realm;
    self->watching = true;
    self->cancellable = g_cancellable_new();
    request->path = g_strdup(bn_store_get_path(bn_session_get_source_store(self->session)));
    request->viewer = (BnViewer){realm, .skips_logs = self->for_display,
                                 .includes_recent_logs = self->for_display};

    g_autoptr(GTask) task = g_task_new(self, self->cancellable, on_view_loaded, nullptr);
    g_task_set_task_data(task, request, view_request_free);
    g_task_run_in_thread(task, load_view_on_worker);
}

void bn_view_loader_stop(BnViewLoader *self)
{
    cancel_load(self);
    snapshot_clear(&self->last_snapshot);
    self->watching = false;
}

static void on_debounce_timeout(gpointer data)
{
    BnViewLoader *self = data;

    self->debounce_source = 0;
    bn_view_loader_watch_realm(self, self->realm);
}

static void on_session_changed(BnViewLoader *self, const BnChanges *changes)
{
    if (!self->watching || self->in_callback)
        return;
    self->geometry_changed = self->geometry_changed || bn_changes_has_kind(changes, BN_SHAPE) ||
                             bn_changes_has_kind(changes, BN_SCENERY) ||
                             bn_changes_has_kind(changes, BN_ATLAS);
    g_clear_handle_id(&self->debounce_source, g_source_remove);
    self->debounce_source = g_timeout_add_once(DEBOUNCE_MS, on_debounce_timeout, self);
}

BnViewLoader *bn_view_loader_new(BnSession *session, bool for_display,
                                 BnViewLoadedCallback callback, gpointer data)
{
    BnViewLoader *self = g_object_new(BN_TYPE_VIEW_LOADER, nullptr);

    self->session = session;
    self->for_display = for_display;
    self->callback = callback;
    self->data = data;
    g_signal_connect_object(session, "changed", G_CALLBACK(on_session_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}

static void bn_view_loader_class_init(BnViewLoaderClass *class)
{
}

static void bn_view_loader_init(BnViewLoader *self)
{
}
