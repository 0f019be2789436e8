/* Copies a whole store to a new file or a temporary database. */
#pragma once

#include "store/store.h"

#define BN_TEMP_FILE_SUFFIX ".part"
/* The path of a temporary file; g_auto() deletes the file and frees the path. */
typedef char *BnTempFilePath;
void bn_temp_file_discard(BnTempFilePath temporary_path);
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(BnTempFilePath, bn_temp_file_discard, nullptr)
/* Returns a unique temporary path in the directory of `path`. */
BnTempFilePath bn_temp_file_choose_path(const char *path);
/* Renames `temporary_path` to `path`, which must not exist, and syncs the directory. */
[[nodiscard]] bool bn_temp_file_publish(const char *temporary_path, const char *path,
                                        GError **error);
/* Fails unless a new campaign file can be created at `path`. */
[[nodiscard]] bool bn_store_validate_new_path(const char *path, GError **error);
/* Copies `store` to `temporary_path` and checks the copy's pages. The message of a write error
 * names `path`. */
[[nodiscard]] bool bn_store_write_pages(BnStore *store, const char *temporary_path,
                                        const char *path, GError **error);
/* Copies the file to a temporary database that all later SQL uses, so that `store` holds no lock on
 * the file. Sets the store's error on failure. */
bool bn_store_switch_to_copy(BnStore *store);
/* Discards the copy made by bn_store_switch_to_copy(), if there is one. */
void bn_store_switch_to_file(BnStore *store);
