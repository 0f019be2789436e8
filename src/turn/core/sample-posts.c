#include "turn/core/sample-posts.h"

#include "base/data.h"
#include "exchange/sample.h"
#include "turn/core/posts.h"
#include "turn/core/turns.h"

/* The players' realms that have not posted. */
static const char *const awaited_realms[] = {"Jorvik", "Mercia"};

bool bn_sample_populate_with_posts(BnCommand *command, GError **error)
{
    if (!bn_sample_populate(command, error))
        return false;
    for (gsize i = 0; i < G_N_ELEMENTS(awaited_realms); i++) {
        BnId realm_id =
            bn_campaign_find_record(command->campaign, BN_REALM, awaited_realms[i], error);
        if (!realm_id)
            return false;
        bn_player_add(command, realm_id, nullptr);
    }

    g_autoptr(GBytes) thread = bn_data_load("sample/posts.txt");
    g_autoptr(GArray) realm_ids = bn_thread_store(command, g_bytes_get_data(thread, nullptr),
                                                  g_bytes_get_size(thread), error);
    return realm_ids != nullptr;
}
