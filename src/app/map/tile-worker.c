#include "app/map/tile-worker.h"

#include "paint/paint.h"

#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

constexpr int MAX_THREADS = 4;
constexpr int NICE_INCREMENT = 5;

/* A message to the main thread. One with neither a layout nor a tile signals that the job is done.
 */
typedef struct {
    BnMapLayout *layout;
    bool has_tile;
    BnTile tile;
} Message;

struct BnTileWorker {
    const BnTileCallbacks *callbacks;
    gpointer data;
    GThreadPool *coordinator_pool, *helper_pool;
    int n_helpers;
    GAsyncQueue *queue;     /* Message * elements */
    GSource *wakeup_source; /* wakes the main thread to drain `queue` */
    bool busy;
    guint start_source_id;                /* id of the idle source that starts the job, or 0 */
    BnTileJob job;                        /* owned by the threads while `busy` is true */
    int cancelled, next_tile, n_painting; /* accessed atomically */
    BnTextCache *text_cache; /* exclusive to the coordinator until it starts the helpers */
    GMutex text_cache_lock;
};

static void message_free(gpointer data)
{
    Message *message = data;
    g_clear_pointer(&message->layout, bn_layout_unref);
    g_clear_object(&message->tile.texture);
    g_free(message);
}

static void send_message(BnTileWorker *worker, Message message)
{
    g_async_queue_push(worker->queue, g_memdup2(&message, sizeof message));
    g_source_set_ready_time(worker->wakeup_source, 0);
}

/* Converts `surface` to an RGB texture. Tiles are opaque, so RGB saves a quarter of the memory.
 * Also, GTK 4.8's cairo renderer converts every texture on every frame, and has a fast path for RGB
 * but none for cairo's native format. */
static GdkTexture *create_texture_from_surface(cairo_surface_t *surface, gsize side_length)
{
    cairo_surface_flush(surface);
    const guint32 *source_pixels = (const guint32 *)cairo_image_surface_get_data(surface);
    guchar *pixels = g_malloc0(side_length * side_length * 3);
    for (gsize i = 0; source_pixels && i < side_length * side_length; i++) {
        pixels[3 * i] = (guchar)(source_pixels[i] >> 16);
        pixels[3 * i + 1] = (guchar)(source_pixels[i] >> 8);
        pixels[3 * i + 2] = (guchar)source_pixels[i];
    }
    g_autoptr(GBytes) bytes = g_bytes_new_take(pixels, side_length * side_length * 3);
    return gdk_memory_texture_new((int)side_length, (int)side_length, GDK_MEMORY_R8G8B8, bytes,
                                  side_length * 3);
}

static GdkTexture *paint_texture(BnTileWorker *worker, BnCanvas canvas, const BnMapLayout *layout)
{
    int side_length = BN_TILE_SIZE * (int)canvas.density;
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, side_length, side_length);
    cairo_surface_set_device_scale(surface, canvas.density, canvas.density);
    canvas.cr = cairo_create(surface);
    cairo_translate(canvas.cr, -canvas.area.x0, -canvas.area.y0);
    bn_paint_land(&canvas);
    g_mutex_lock(&worker->text_cache_lock);
    bn_paint_items(&canvas, layout);
    g_mutex_unlock(&worker->text_cache_lock);
    cairo_destroy(canvas.cr);
    GdkTexture *texture = create_texture_from_surface(surface, (gsize)side_length);
    cairo_surface_destroy(surface);
    return texture;
}

static void render_tile(BnTileWorker *worker, BnTile tile)
{
    const BnTileJob *job = &worker->job;
    double x = (double)tile.column * BN_TILE_SIZE, y = (double)tile.row * BN_TILE_SIZE;
    BnCanvas canvas = {.scene = job->scene,
                       .palette = job->style.palette,
                       .text_cache = worker->text_cache,
                       .scale = job->style.scale,
                       .density = job->style.density,
                       .area = {x, y, x + BN_TILE_SIZE, y + BN_TILE_SIZE}};
    guint64 signature = bn_paint_compute_signature(&canvas, job->layout);
    if (signature != tile.signature)
        tile.texture = paint_texture(worker, canvas, job->layout);
    tile.signature = signature;
    send_message(worker, (Message){.has_tile = true, .tile = tile});
}

/* Raises the calling thread's nice value (per thread on Linux). Without a GPU, tile painting
 * competes for CPU time with frame rendering, which has priority. */
static void lower_thread_priority(void)
{
    setpriority(PRIO_PROCESS, (id_t)gettid(),
                getpriority(PRIO_PROCESS, (id_t)getpid()) + NICE_INCREMENT);
}

/* Releases free heap memory to the system. Tiles are allocated in several threads' malloc arenas,
 * each of which would otherwise stay at its peak size. */
static void trim_heap(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

/* Renders the job's tiles until none remain or the job is cancelled. The last thread to finish
 * releases the job and signals completion. */
static void render_pending_tiles(gpointer task, gpointer data)
{
    BnTileWorker *worker = data;
    BnTileJob *job = &worker->job;
    lower_thread_priority();
    while (!g_atomic_int_get(&worker->cancelled)) {
        guint tile_index = (guint)g_atomic_int_add(&worker->next_tile, 1);
        if (tile_index >= job->tiles->len)
            break;
        render_tile(worker, g_array_index(job->tiles, BnTile, tile_index));
    }
    if (!g_atomic_int_dec_and_test(&worker->n_painting))
        return;
    if (!job->high_priority && !g_atomic_int_get(&worker->cancelled))
        trim_heap();
    g_array_unref(job->tiles);
    bn_layout_unref(job->layout);
    bn_scene_unref(job->scene);
    send_message(worker, (Message){0});
}

static void run_job(gpointer task, gpointer data)
{
    BnTileWorker *worker = data;
    BnTileJob *job = &worker->job;
    if (!worker->text_cache)
        worker->text_cache = bn_text_cache_new();
    if (!job->layout) {
        job->layout = bn_layout_new(job->scene, worker->text_cache, job->style.scale, job->area);
        send_message(worker, (Message){.layout = bn_layout_ref(job->layout)});
    }
    int n_helpers = job->high_priority ? worker->n_helpers : 0;
    g_atomic_int_set(&worker->next_tile, 0);
    g_atomic_int_set(&worker->n_painting, 1 + n_helpers);
    for (int i = 0; i < n_helpers; i++)
        g_thread_pool_push(worker->helper_pool, job, nullptr);
    render_pending_tiles(job, worker);
}

static gboolean dispatch_messages(gpointer data)
{
    BnTileWorker *worker = data;
    g_source_set_ready_time(worker->wakeup_source, -1);
    for (Message *message; (message = g_async_queue_try_pop(worker->queue));
         message_free(message)) {
        bool is_active = !g_atomic_int_get(&worker->cancelled);
        if (!message->layout && !message->has_tile) {
            worker->busy = false;
            worker->callbacks->done(worker->data);
        } else if (is_active && message->layout) {
            worker->callbacks->laid_out(worker->data, message->layout);
        } else if (is_active) {
            worker->callbacks->painted(worker->data, &message->tile);
        }
    }
    return G_SOURCE_CONTINUE;
}

static gboolean dispatch_source(GSource *source, GSourceFunc callback, gpointer data)
{
    return callback(data);
}

BnTileWorker *bn_tile_worker_new(const BnTileCallbacks *callbacks, gpointer data)
{
    static GSourceFuncs wakeup_source_funcs = {.dispatch = dispatch_source};
    BnTileWorker *worker = g_new0(BnTileWorker, 1);
    worker->callbacks = callbacks;
    worker->data = data;
    worker->queue = g_async_queue_new_full(message_free);
    worker->n_helpers = MIN((int)g_get_num_processors(), MAX_THREADS) - 1;
    worker->coordinator_pool = g_thread_pool_new(run_job, worker, 1, true, nullptr);
    worker->helper_pool =
        g_thread_pool_new(render_pending_tiles, worker, MAX(worker->n_helpers, 1), true, nullptr);
    g_mutex_init(&worker->text_cache_lock);
    worker->wakeup_source = g_source_new(&wakeup_source_funcs, sizeof(GSource));
    g_source_set_callback(worker->wakeup_source, dispatch_messages, worker, nullptr);
    g_source_attach(worker->wakeup_source, nullptr);
    return worker;
}

static void submit_job(gpointer data)
{
    BnTileWorker *worker = data;
    worker->start_source_id = 0;
    g_thread_pool_push(worker->coordinator_pool, &worker->job, nullptr);
}

void bn_tile_worker_free(BnTileWorker *worker)
{
    bn_tile_worker_cancel(worker);
    if (worker->start_source_id && g_source_remove(worker->start_source_id))
        submit_job(worker);
    g_thread_pool_free(worker->coordinator_pool, false, true);
    g_thread_pool_free(worker->helper_pool, false, true);
    g_mutex_clear(&worker->text_cache_lock);
    g_source_destroy(worker->wakeup_source);
    g_source_unref(worker->wakeup_source);
    g_async_queue_unref(worker->queue);
    g_clear_pointer(&worker->text_cache, bn_text_cache_free);
    g_free(worker);
}

void bn_tile_worker_start(BnTileWorker *worker, const BnTileJob *job)
{
    worker->busy = true;
    g_atomic_int_set(&worker->cancelled, false);
    worker->job = *job;
    if (job->after_frame)
        worker->start_source_id = g_idle_add_once(submit_job, worker);
    else
        submit_job(worker);
}

void bn_tile_worker_cancel(BnTileWorker *worker)
{
    g_atomic_int_set(&worker->cancelled, true);
}

bool bn_tile_worker_is_busy(const BnTileWorker *worker)
{
    return worker->busy;
}
