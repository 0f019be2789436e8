/* Tests two concurrent exports of packets into one directory. */
#include "support/war.h"
#include "turn/dispatch/packets.h"

#include <sys/file.h>
#include <sys/syscall.h>
#include <unistd.h>

/* If not nullptr, the next flock() call first runs an export into this directory. */
static const char *competing_directory;

static guint write_packets(const char *output_directory)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(GPtrArray) names =
        bn_packets_write(test_war, output_directory, &(BnPacketOptions){}, nullptr, &error);

    g_assert_no_error(error);
    return names->len;
}

/* Overrides the C library's function, so that the second export runs after the first has created
 * its staging directory and before it has locked it. */
int flock(int fd, int operation)
{
    if (competing_directory)
        write_packets(g_steal_pointer(&competing_directory));
    return (int)syscall(SYS_flock, fd, operation);
}

static void test_export_survives_concurrent_cleanup(void)
{
    g_autofree char *output_directory = test_build_temp_path("packets");

    test_war_reset_campaign();
    competing_directory = output_directory;
    guint file_count = write_packets(output_directory);
    g_assert_null(competing_directory);
    g_assert_cmpuint(file_count, ==, 8);

    g_autoptr(GDir) directory = g_dir_open(output_directory, 0, nullptr);
    guint entry_count = 0;
    while (g_dir_read_name(directory))
        entry_count++;
    g_assert_cmpuint(entry_count, ==, file_count);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/packets/concurrent-exports", test_export_survives_concurrent_cleanup);
    return g_test_run();
}
