/* Runs `fuzz-NAME NAME` without libFuzzer: tests the seeds, deterministic mutations of them, and
 * each file in found/NAME. Without `-m thorough`, it tests a sample of at most MAX_QUICK_SEEDS
 * seeds. */
#include "fuzz/fuzz.h"

constexpr int N_MUTATIONS = 40;
constexpr guint MAX_QUICK_SEEDS = 40;

static GPtrArray *seeds;

static void test_seeds(void)
{
    guint stride = g_test_thorough() ? 1 : (seeds->len + MAX_QUICK_SEEDS - 1) / MAX_QUICK_SEEDS;

    g_assert_cmpuint(seeds->len, >, 0);
    for (guint i = 0; i < seeds->len; i += stride)
        fuzz_run_input(fuzz_get_text(seeds->pdata[i]), fuzz_get_length(seeds->pdata[i]));
}

static void test_mutations(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (guint i = 0; i < N_MUTATIONS; i++) {
        GBytes *seed = seeds->pdata[i % seeds->len];
        g_autoptr(GString) text = g_string_new_len(fuzz_get_text(seed), fuzz_get_length(seed));
        fuzz_mutate_text(text, random);
        fuzz_run_input(text->str, text->len);
    }
}

static void test_regression_input(gconstpointer path)
{
    g_autofree char *input = nullptr;
    gsize size = 0;

    g_assert_true(g_file_get_contents(path, &input, &size, nullptr));
    fuzz_run_input(input, size);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_assert_cmpint(argc, ==, 2);
    seeds = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    fuzz_init_target(seeds);
    g_test_add_func("/seeds", test_seeds);
    g_test_add_func("/mutations", test_mutations);

    g_autofree char *directory_path =
        g_test_build_filename(G_TEST_DIST, "fuzz", "found", argv[1], nullptr);
    g_autoptr(GDir) directory = g_dir_open(directory_path, 0, nullptr);
    for (const char *name; directory && (name = g_dir_read_name(directory));) {
        g_autofree char *test_name = g_strconcat("/found/", name, nullptr);
        g_test_add_data_func_full(test_name, g_build_filename(directory_path, name, nullptr),
                                  test_regression_input, g_free);
    }
    return g_test_run();
}
