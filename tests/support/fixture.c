#include "support/fixture.h"

#include "base/text.h"
#include "campaign/editing/edit.h"
#include "campaign/file/open.h"
#include "campaign/integrity/integrity-check.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

constexpr int MAX_OPEN_DIRECTORIES = 8;

static char *temp_directory;
static pid_t owner_pid;

static int remove_entry(const char *path, const struct stat *status, int type,
                        struct FTW *walk_state)
{
    return remove(path);
}

static void remove_temp_directory(void)
{
    if (getpid() == owner_pid)
        nftw(temp_directory, remove_entry, MAX_OPEN_DIRECTORIES, FTW_DEPTH | FTW_PHYS);
}

char *test_build_temp_path(const char *name)
{
    if (!temp_directory) {
        temp_directory = g_dir_make_tmp("banneret-test-XXXXXX", nullptr);
        owner_pid = getpid();
        g_assert_nonnull(temp_directory);
        g_assert_cmpint(atexit(remove_temp_directory), ==, 0);
        /* Redirects the backups of campaign files into the temporary directory, so that they are
         * removed with it. */
        g_setenv("XDG_DATA_HOME", temp_directory, true);
    }
    return g_build_filename(temp_directory, name, nullptr);
}

BnCampaign *test_create_campaign(BnCommandFunc fill, gpointer data)
{
    static int count;
    g_autofree char *name = g_strdup_printf("campaign-%d" BN_FILE_SUFFIX, ++count);
    g_autofree char *path = test_build_temp_path(name);
    g_autoptr(GError) error = nullptr;
    BnCampaignOptions plan = {.name = "Test", .seed = 1, .populate = fill, .populate_data = data};
    BnCampaign *campaign = bn_campaign_create(path, &plan, &error);

    g_assert_no_error(error);
    return campaign;
}

BnCommand *test_begin_command(BnCampaign *campaign)
{
    g_autoptr(GError) error = nullptr;
    BnCommand *command = bn_command_begin(campaign, "Test", TEST_NOW, &error);

    g_assert_no_error(error);
    return command;
}

void test_commit_command(BnCommand *command)
{
    g_autoptr(GError) error = nullptr;

    (void)bn_command_commit(command, &error);
    g_assert_no_error(error);
    bn_command_free(command);
}

BnId test_add_record(BnCommand *command, const BnKind *kind, ...)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(BnEdit) edit = bn_edit_begin(command, kind, 0, &error);
    va_list pairs;

    va_start(pairs, kind);
    for (const char *field = va_arg(pairs, const char *); field && !error;
         field = va_arg(pairs, const char *))
        (void)bn_edit_set_from_text(edit, field, va_arg(pairs, const char *), &error);
    va_end(pairs);
    g_assert_no_error(error);

    BnId id = bn_edit_save(edit, &error);
    g_assert_no_error(error);
    return id;
}

BnId test_add_army(BnCommand *command, const char *name, const char *realm, const char *county,
                   gint64 men)
{
    BnId army =
        test_add_record(command, BN_ARMY, "name", name, "realm", realm, "county", county, nullptr);
    g_autofree char *link = g_strconcat("#", bn_format_plain(army).text, nullptr);

    if (men)
        test_add_record(command, BN_CONTINGENT, "army", link, "kind", "foot", "men",
                        bn_format_plain(men).text, nullptr);
    return army;
}

BnId test_find_id(BnCampaign *campaign, const BnKind *kind, const char *name)
{
    g_autoptr(GError) error = nullptr;
    BnId id = bn_campaign_find_record(campaign, kind, name, &error);

    g_assert_no_error(error);
    return id;
}

static void hash_record(GChecksum *checksum, const BnKind *kind, const void *record)
{
    g_checksum_update(checksum, record, sizeof(BnId));
    for (const BnField *field = kind->fields; field->name; field++) {
        if (bn_field_is_text(field)) {
            g_checksum_update(checksum, (const guchar *)bn_field_get_text(field, record), -1);
            g_checksum_update(checksum, (const guchar *)"", 1);
        } else if (field->type == BN_FIELD_BYTES) {
            GBytes *bytes = bn_field_get_bytes(field, record);
            g_checksum_update(checksum, g_bytes_get_data(bytes, nullptr),
                              (gssize)g_bytes_get_size(bytes));
        } else if (field->type == BN_FIELD_REAL) {
            double real = bn_field_get_real(field, record);
            g_checksum_update(checksum, (const guchar *)&real, sizeof real);
        } else {
            gint64 number = bn_field_get_number(field, record);
            g_checksum_update(checksum, (const guchar *)&number, sizeof number);
        }
    }
}

char *test_compute_digest(BnCampaign *campaign)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);

    for (const BnKind *const *kind = bn_kind_get_all(); *kind; kind++) {
        if ((*kind)->flags & BN_KIND_NO_UNDO)
            continue;
        g_checksum_update(checksum, (const guchar *)(*kind)->name, -1);
        BN_FOREACH (void, record, bn_store_list_all(bn_campaign_get_store(campaign), *kind))
            hash_record(checksum, *kind, record);
    }
    return g_strdup(g_checksum_get_string(checksum));
}

void test_assert_consistent(BnCampaign *campaign)
{
    g_autoptr(GPtrArray) problems = bn_check_records(campaign);

    g_assert_cmpstr(problems->len ? problems->pdata[0] : nullptr, ==, nullptr);
}
