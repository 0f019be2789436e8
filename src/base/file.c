#include "base/file.h"

#include "base/error.h"
#include "base/i18n.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <sys/stat.h>

constexpr gsize EXTRA_CAPACITY_BYTES = (gsize)64 * 1024;

static GBytes *set_read_error(const char *path, int error_number, GError **error)
{
    g_autofree char *display_path = g_utf8_make_valid(path, -1);

    g_set_error(error, BN_ERROR, error_number == ENOENT ? BN_ERROR_NOT_FOUND : BN_ERROR_INVALID,
                _("“%s” cannot be read: %s"), display_path, g_strerror(error_number));
    return nullptr;
}

static GBytes *set_size_error(const char *path, gsize max_bytes, GError **error)
{
    g_autofree char *display_path = g_utf8_make_valid(path, -1);
    g_autofree char *limit = g_format_size_full(max_bytes, G_FORMAT_SIZE_IEC_UNITS);

    g_set_error(error, BN_ERROR, BN_ERROR_LIMIT, _("%s is larger than the limit of %s"),
                display_path, limit);
    return nullptr;
}

static GBytes *read_stream(FILE *file, const char *path, gsize max_bytes, GError **error)
{
    struct stat status;
    if (fstat(fileno(file), &status) != 0)
        return set_read_error(path, errno, error);
    if ((guint64)status.st_size > max_bytes)
        return set_size_error(path, max_bytes, error);

    /* A pipe reports no size, so grow the buffer until the end of the stream. */
    g_autofree char *data = nullptr;
    gsize size = 0, capacity = (gsize)status.st_size + EXTRA_CAPACITY_BYTES;
    for (;; capacity *= 2) {
        capacity = MIN(capacity, max_bytes + 1);
        data = g_realloc(data, capacity);
        size += fread(data + size, 1, capacity - size, file);
        if (feof(file) || ferror(file))
            break;
        if (size > max_bytes)
            return set_size_error(path, max_bytes, error);
    }
    if (ferror(file))
        return set_read_error(path, errno, error);
    data[size] = '\0';
    return g_bytes_new_take(g_steal_pointer(&data), size);
}

GBytes *bn_file_read(const char *path, gsize max_bytes, GError **error)
{
    FILE *file = g_fopen(path, "rbe");
    if (!file)
        return set_read_error(path, errno, error);

    GBytes *bytes = read_stream(file, path, max_bytes, error);
    fclose(file);
    return bytes;
}

GBytes *bn_file_capture_output(BnWriteFunc write, gpointer data, GError **error)
{
    char *text = nullptr;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    bool written = !out || write(out, data, error);
    bool is_complete = out && !ferror(out);

    is_complete = out && fclose(out) == 0 && is_complete;
    if (written && is_complete)
        return g_bytes_new_with_free_func(text, size, free, text);
    if (written)
        g_set_error_literal(error, BN_ERROR, BN_ERROR_LIMIT, _("There is not enough memory"));
    free(text);
    return nullptr;
}
