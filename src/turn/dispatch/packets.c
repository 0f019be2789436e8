#include "turn/dispatch/packets.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/core/lookup.h"
#include "turn/dispatch/composer.h"
#include "turn/dispatch/text-formats.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define STAGING_PREFIX ".packets-"
#define STAGING_TEMPLATE STAGING_PREFIX "XXXXXX"
constexpr int MAX_NAME_BYTES = 100;
constexpr int MAX_DAYS_BETWEEN_TURNS = 3660;

/* Indexed by BnDispatchFormat. Each Markdown message is a file: STEM.01.md, STEM.02.md and so on.
 */
static const char *const suffixes[] = {".bbcode", ".md", ".txt", ".html", ".pdf"};

typedef struct {
    BnCampaign *campaign;
    const BnPacketOptions *options;
    const char *output_directory;
    char *staging_directory; /* hidden directory that holds the files until all are complete */
    GPtrArray *file_names;   /* names of the staged files */
    GPtrArray *stale_paths;  /* messages of an earlier export that no staged file replaces */
} PacketExport;

static bool has_packet_suffix(const char *name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(suffixes); i++)
        if (g_str_has_suffix(name, suffixes[i]))
            return true;
    return false;
}

bool bn_packets_parse_start_day(BnCampaign *campaign, const char *text, gint64 *start_day,
                                GError **error)
{
    return bn_calendar_parse(bn_campaign_get_calendar(campaign), text, start_day, error) &&
           (*start_day <= bn_campaign_get_current_day(campaign) ||
            bn_set_error(error, BN_ERROR_INVALID, _("“%s” is in the future."), text));
}

/* Appends `text` to `stem`, replacing each run of non-alphanumeric characters with '-', so that the
 * file name is valid on every platform. */
static void append_sanitized_text(GString *stem, const char *text)
{
    gsize limit = stem->len + MAX_NAME_BYTES;

    for (const char *cursor = text; *cursor && stem->len < limit;
         cursor = g_utf8_next_char(cursor)) {
        gunichar character = g_utf8_get_char(cursor);
        if (g_unichar_isalnum(character) || g_unichar_ismark(character))
            g_string_append_unichar(stem, character);
        else if (stem->len && stem->str[stem->len - 1] != '-')
            g_string_append_c(stem, '-');
    }
}

static char *format_file_stem(const char *title, gint64 copy_number, const char *date)
{
    GString *stem = g_string_new(nullptr);

    append_sanitized_text(stem, title);
    append_sanitized_text(stem, " ");
    append_sanitized_text(stem, copy_number > 1 ? bn_format_plain(copy_number).text : "");
    append_sanitized_text(stem, " ");
    append_sanitized_text(stem, date);
    return g_string_free(stem, false);
}

/* Returns the BnIds 0, for the gazette, and of every realm. */
static GArray *list_all_viewers(BnCampaign *campaign)
{
    GArray *realm_ids = g_array_set_size(g_array_new(false, true, sizeof(BnId)), 1);

    BN_FOREACH (BnRealm, realm, bn_store_list_all(bn_campaign_get_store(campaign), BN_REALM))
        g_array_append_val(realm_ids, realm->id);
    return realm_ids;
}

/* Returns a new table from each BnId * in `all_ids` to a distinct file stem. It covers the realms
 * that are not exported too, so that a realm never overwrites the files of another. */
static GHashTable *assign_file_stems(BnCampaign *campaign, const GArray *all_ids)
{
    GHashTable *stems = g_hash_table_new_full(g_int64_hash, g_int64_equal, nullptr, g_free);
    g_autoptr(GHashTable) used_stems =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    g_autofree char *date =
        bn_campaign_format_date(campaign, bn_campaign_get_current_day(campaign));

    for (guint i = 0; i < all_ids->len; i++) {
        BnId *id = &g_array_index(all_ids, BnId, i);

        for (gint64 copy_number = 1; !g_hash_table_contains(stems, id); copy_number++) {
            g_autofree char *stem =
                format_file_stem(bn_dispatch_get_title(campaign, *id), copy_number, date);
            if (g_hash_table_add(used_stems, bn_fold_text(stem)))
                g_hash_table_insert(stems, id, g_steal_pointer(&stem));
        }
    }
    return stems;
}

/* Returns the name of the file with the 0-based message `index` of `format`. */
static char *format_file_name(const char *stem, BnDispatchFormat format, guint index)
{
    return format == BN_DISPATCH_MARKDOWN
               ? g_strdup_printf("%s.%02u%s", stem, index + 1, suffixes[format])
               : g_strconcat(stem, suffixes[format], nullptr);
}

/* Returns the path of that file in the output directory, or nullptr if it does not exist. */
static char *find_exported_file(const PacketExport *context, const char *stem,
                                BnDispatchFormat format, guint index)
{
    g_autofree char *name = format_file_name(stem, format, index);
    g_autofree char *path = g_build_filename(context->output_directory, name, nullptr);

    return g_file_test(path, G_FILE_TEST_EXISTS) ? g_steal_pointer(&path) : nullptr;
}

/* Sets `*day` to the date of the latest gazette before today in the output directory. Returns false
 * if there is none. */
static bool find_last_gazette(const PacketExport *context, gint64 *day)
{
    const BnSettings *settings = bn_campaign_get_settings(context->campaign);
    gint64 earliest = MAX(settings->start_day, settings->today - MAX_DAYS_BETWEEN_TURNS);
    g_autoptr(GHashTable) stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    g_autoptr(GDir) files = g_dir_open(context->output_directory, 0, nullptr);

    for (const char *name; files && (name = g_dir_read_name(files));)
        if (has_packet_suffix(name))
            g_hash_table_add(stems, g_strndup(name, strcspn(name, ".")));
    for (*day = settings->today - 1; g_hash_table_size(stems) && *day >= earliest; (*day)--) {
        g_autofree char *date = bn_campaign_format_date(context->campaign, *day);
        g_autofree char *stem =
            format_file_stem(bn_dispatch_get_title(context->campaign, 0), 1, date);
        if (g_hash_table_contains(stems, stem))
            return true;
    }
    return false;
}

/* Writes `owned_bytes` to the staging directory and takes ownership of them. Returns false if
 * `owned_bytes` is nullptr, in which case `error` is already set. */
static bool stage_file(PacketExport *context, const char *stem, BnDispatchFormat format,
                       guint index, GBytes *owned_bytes, GError **error)
{
    g_autoptr(GBytes) bytes = owned_bytes;
    char *name = format_file_name(stem, format, index);
    g_autofree char *path = g_build_filename(context->staging_directory, name, nullptr);

    g_ptr_array_add(context->file_names, name);
    return bytes && g_file_set_contents_full(path, g_bytes_get_data(bytes, nullptr),
                                             (gssize)g_bytes_get_size(bytes),
                                             G_FILE_SET_CONTENTS_NONE, 0666, error);
}

static bool stage_format(PacketExport *context, const BnDocument *document, const char *stem,
                         BnDispatchFormat format, GError **error)
{
    if (format == BN_DISPATCH_HTML)
        return stage_file(context, stem, format, 0, bn_document_to_html(document, error), error);
    if (format == BN_DISPATCH_PDF)
        return stage_file(context, stem, format, 0, bn_document_to_pdf(document, error), error);

    g_auto(GStrv) messages = bn_document_to_messages(document, format);
    guint index = 0;
    for (; messages[index]; index++) {
        char *text = g_strconcat(messages[index], "\n", nullptr);
        if (!stage_file(context, stem, format, index, g_bytes_new_take(text, strlen(text)), error))
            return false;
    }
    for (char *path; format == BN_DISPATCH_MARKDOWN &&
                     (path = find_exported_file(context, stem, format, index));
         index++)
        g_ptr_array_add(context->stale_paths, path);
    return true;
}

static bool stage_documents(PacketExport *context, BnJob *job, GError **error)
{
    BnCampaign *campaign = context->campaign;
    const BnPacketOptions *options = context->options;
    guint formats = options->formats ? options->formats : BN_PACKETS_DEFAULT_FORMATS;
    g_autoptr(GArray) all_ids = list_all_viewers(campaign);
    const GArray *realm_ids = options->realm_ids ? options->realm_ids : all_ids;
    g_autoptr(GHashTable) stems = assign_file_stems(campaign, all_ids);
    g_autoptr(BnComposer) composer = bn_composer_new(campaign, formats >= 1U << BN_DISPATCH_HTML);
    gint64 start_day = options->start_day;
    /* The day of the last gazette is included again, because events may have been added to it
     * after that export. */
    bool has_gazette = !options->has_start_day && find_last_gazette(context, &start_day);
    BnNewsRange dated_range = bn_news_range_from_day(
        campaign, options->has_start_day || has_gazette ? start_day
                                                        : bn_news_get_default_start_day(campaign));

    for (guint i = 0; i < realm_ids->len; i++) {
        BnId realm_id = g_array_index(realm_ids, BnId, i);
        BnNewsRange range;

        if (options->has_start_day ||
            !bn_news_range_from_sent_dispatch(campaign, realm_id, &range) ||
            (has_gazette && range.start_day < start_day))
            range = dated_range;
        if (!bn_job_report_progress(job, (double)i / realm_ids->len, error) ||
            (realm_id &&
             !bn_require_record(bn_campaign_get_store(campaign), BN_REALM, realm_id, error)))
            return false;

        const BnDocument *document = bn_composer_build_document(composer, realm_id, &range, error);
        if (!document)
            return false;
        for (BnDispatchFormat format = 0; format < BN_DISPATCH_FORMAT_COUNT; format++)
            if (formats & 1U << format &&
                !stage_format(context, document, g_hash_table_lookup(stems, &realm_id), format,
                              error))
                return false;
    }
    return bn_job_report_progress(job, 1, error);
}

/* Stages every file from one consistent state of the campaign. */
static bool stage_all_packets(PacketExport *context, BnJob *job, GError **error)
{
    BnStore *store = bn_campaign_get_store(context->campaign);

    bn_store_begin_read(store);
    bool is_staged = stage_documents(context, job, error);
    bn_store_end_read(store);
    return is_staged;
}

static bool set_write_error(const char *path, GError **error)
{
    const char *reason = g_strerror(errno);
    g_autofree char *name = g_filename_display_name(path);

    return bn_set_error(error, BN_ERROR_INVALID, _("“%s” could not be written: %s"), name, reason);
}

/* Moves the staged files into the output directory if `is_complete`, and always removes the staging
 * directory. Returns true if all files were moved. */
static bool finish_staging(const PacketExport *context, bool is_complete, GError **error)
{
    BN_FOREACH (char, name, g_ptr_array_ref(context->file_names)) {
        g_autofree char *staged_path = g_build_filename(context->staging_directory, name, nullptr);
        g_autofree char *path = g_build_filename(context->output_directory, name, nullptr);

        is_complete =
            is_complete && (g_rename(staged_path, path) == 0 || set_write_error(path, error));
        if (!is_complete)
            g_unlink(staged_path);
    }
    for (guint i = 0; is_complete && i < context->stale_paths->len; i++)
        g_unlink(context->stale_paths->pdata[i]);
    g_rmdir(context->staging_directory);
    return is_complete;
}

/* Opens the staging directory `path` and locks it with the flock() `operation`, until the returned
 * descriptor is closed or the process ends. Returns -1 if `path` is not a directory or cannot be
 * locked. */
static int lock_staging_directory(const char *path, int operation)
{
    int descriptor = g_open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC, 0);

    if (descriptor < 0 || flock(descriptor, operation) == 0)
        return descriptor;
    g_close(descriptor, nullptr);
    return -1;
}

/* Creates a staging directory in `output_directory` and returns its path, or nullptr with `error`
 * set. Sets `*lock` to the descriptor that locks it, or to -1 if the file system has no locks. */
static char *create_staging_directory(const char *output_directory, int *lock, GError **error)
{
    /* Until the new directory is locked, a concurrent export may remove it as stale. Each export
     * scans only once, so the number of iterations is bounded. */
    for (;;) {
        g_autofree char *path = g_build_filename(output_directory, STAGING_TEMPLATE, nullptr);

        if (g_mkdir_with_parents(output_directory, 0777) != 0 || !g_mkdtemp(path)) {
            set_write_error(output_directory, error);
            return nullptr;
        }
        *lock = lock_staging_directory(path, LOCK_EX);
        if (g_file_test(path, G_FILE_TEST_IS_DIR))
            return g_steal_pointer(&path);
        if (*lock >= 0)
            g_close(*lock, nullptr);
    }
}

/* Removes the staging directories that killed exports have left in `output_directory`. */
static void remove_stale_staging_directories(const char *output_directory)
{
    g_autoptr(GDir) children = g_dir_open(output_directory, 0, nullptr);

    for (const char *name; children && (name = g_dir_read_name(children));) {
        if (!g_str_has_prefix(name, STAGING_PREFIX) || strlen(name) != strlen(STAGING_TEMPLATE))
            continue;

        g_autofree char *staging_directory = g_build_filename(output_directory, name, nullptr);
        int lock = lock_staging_directory(staging_directory, LOCK_EX | LOCK_NB);
        if (lock < 0)
            continue;

        g_autoptr(GDir) files = g_dir_open(staging_directory, 0, nullptr);
        for (const char *file; files && (file = g_dir_read_name(files));)
            if (has_packet_suffix(file))
                unlinkat(lock, file, 0);
        g_rmdir(staging_directory);
        g_close(lock, nullptr);
    }
}

GPtrArray *bn_packets_write(BnCampaign *campaign, const char *output_directory,
                            const BnPacketOptions *options, BnJob *job, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) stale_paths = g_ptr_array_new_with_free_func(g_free);
    bool is_new = !g_file_test(output_directory, G_FILE_TEST_EXISTS);

    remove_stale_staging_directories(output_directory);

    int lock = -1;
    g_autofree char *staging_directory = create_staging_directory(output_directory, &lock, error);
    if (!staging_directory)
        return nullptr;

    PacketExport context = {campaign,          options, output_directory,
                            staging_directory, names,   stale_paths};
    bool is_written = finish_staging(&context, stage_all_packets(&context, job, error), error);
    if (lock >= 0)
        g_close(lock, nullptr);
    if (is_written)
        return g_steal_pointer(&names);
    if (is_new)
        g_rmdir(output_directory);
    return nullptr;
}
