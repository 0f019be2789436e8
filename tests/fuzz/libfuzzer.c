/* The libFuzzer entry points. If the last command-line argument is a directory, the target's seeds
 * are written to it. */
#include "fuzz/fuzz.h"

#include <stdint.h>
#include <string.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    g_autoptr(GPtrArray) seeds = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    const char *corpus = (*argv)[*argc - 1];

    g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
    fuzz_init_target(seeds);
    for (guint i = 0; i < seeds->len && g_file_test(corpus, G_FILE_TEST_IS_DIR); i++) {
        g_autofree char *path = g_strdup_printf("%s/seed-%u", corpus, i);
        g_assert_true(g_file_set_contents(path, fuzz_get_text(seeds->pdata[i]),
                                          fuzz_get_length(seeds->pdata[i]), nullptr));
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_run_input(data, size);
    return 0;
}

/* Prefers fuzz_mutate_text(), because byte-level mutations rarely pass the underlying XML, JSON and
 * CSV parsers. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    if (seed % 4 == 0 || memchr(data, '\0', size))
        return LLVMFuzzerMutate(data, size, max_size);

    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)size);
    fuzz_mutate_text(text, random);
    memcpy(data, text->str, MIN(text->len, max_size));
    return MIN(text->len, max_size);
}
