/* Streams the XML parts of a zip archive through SAX callbacks, within limits on size and depth. */
#pragma once

#include "base/job.h"

/* The limit on the uncompressed size of all the parts that are parsed. */
constexpr guint64 BN_MAX_UNPACKED_BYTES = 1024ULL * 1024 * 1024;

typedef struct BnArchive BnArchive;

/* The attributes of one element. Valid only during the `start_element` callback. */
typedef struct BnAttributes BnAttributes;

/* Element names have no namespace prefix. A callback stops the parser by setting `error`.
 * `end_element` and `append_text` may be nullptr. */
typedef struct {
    void (*start_element)(void *state, const char *name, BnAttributes *attributes, GError **error);
    void (*end_element)(void *state, const char *name, GError **error);
    void (*append_text)(void *state, const char *text, gsize length, GError **error);
} BnPartHandler;

/* `bytes` and `job` must outlive the archive. `job` may be nullptr. */
[[nodiscard]] BnArchive *bn_archive_open(GBytes *bytes, BnJob *job, GError **error);
void bn_archive_free(BnArchive *archive);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnArchive, bn_archive_free)

bool bn_archive_has_part(BnArchive *archive, const char *path);
/* Parses the part at `path`, and passes `state` to each callback of `handler`. */
[[nodiscard]] bool bn_archive_parse_part(BnArchive *archive, const char *path,
                                         const BnPartHandler *handler, void *state, GError **error);

/* Returns the value of the first attribute with the local name `name`, or "" if there is none. */
const char *bn_attributes_get_text(BnAttributes *attributes, const char *name);
/* Returns the attribute `name` as an integer from 0 to G_MAXINT, or `fallback` if it is absent or
 * invalid. */
guint bn_attributes_get_count(BnAttributes *attributes, const char *name, guint fallback);
/* Returns true if the attribute `name` is "true" or "1". */
bool bn_attributes_get_flag(BnAttributes *attributes, const char *name);
