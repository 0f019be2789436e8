/* Fuzzes the order reader and the thread splitter. Each reading must parse, and be
 * within the authority of its realm. */
#include "commands/invocation-text.h"
#include "fuzz/fuzz.h"
#include "support/orders.h"
#include "turn/reader/authority.h"
#include "turn/reader/thread.h"

static BnCampaign *campaign;
static BnId realm_id;

void fuzz_init_target(GPtrArray *seeds)
{
    static const char *const posts[] = {
        "== Danes ==\n1) Guthrum marches on London, by way of Berks.\n- Pay Mercia 2,000s for "
        "ships",
        "Split off 500 from the Great Heathen Army as \"Anwend's Band\"\nAnwend's Band > Dorset",
        "Hold Wiltshire. If more than 5,000 come, fall back to Chippenham.\nScout Devon (+2 RP)",
        "[quote=Alfred]march to Kent[/quote]\n> Ubba lifts the siege\n~~Sack Cynwit~~ // no",
        "Ubba's Raiders:\nL200 C800 R200, Ubba centre\nEDIT: sail to Kent #10 and besiege "
        "Rochester",
        "Letter to Mercia:\n„Grüße“\n\nHeuere zwei Huskarls für Thurferth an\nWord: raven",
        "Alfred wrote:\nAll armies march to Essex, then to Kent; declare war on Alba and Powys",
    };

    campaign = test_create_order_campaign();
    realm_id = test_find_id(campaign, BN_REALM, "Danes");
    for (gsize i = 0; i < G_N_ELEMENTS(posts); i++)
        fuzz_add_seed(seeds, posts[i]);
}

static void check_item(const BnPostItem *item, const char *text, gsize length, bool creates_army)
{
    g_assert_cmpuint(item->start, <=, item->end);
    g_assert_cmpuint(item->end, <=, length);
    g_assert_true(g_utf8_validate_len(text + item->start, item->end - item->start, nullptr));
    g_assert_true(g_utf8_validate(item->message, -1, nullptr));
    if (item->status != BN_POST_ITEM_DOUBTFUL)
        g_assert_cmpuint(item->readings->len, ==, item->status == BN_POST_ITEM_OK);
    for (guint i = 0; i < item->readings->len; i++) {
        const BnOrderReading *reading = item->readings->pdata[i];
        g_autoptr(BnInvocation) invocation = bn_invocation_parse(reading->invocation, nullptr);
        g_assert_nonnull(invocation);
        g_assert_true(g_utf8_validate(reading->order, -1, nullptr));
        /* An army that the post creates may have the name of another realm's army. */
        if (bn_invocation_resolve(invocation, campaign, nullptr) && !creates_army)
            g_assert_true(bn_order_check_authority(campaign, realm_id, invocation, nullptr));
    }
}

void fuzz_process_input(GBytes *input)
{
    FUZZ_ERROR;
    const char *text = fuzz_get_text(input);
    gsize length = (gsize)fuzz_get_length(input);
    g_autoptr(BnOrderReader) reader = bn_order_reader_new(campaign, realm_id);
    g_autoptr(GPtrArray) items = bn_order_reader_parse_post(reader, text, length, error);

    if (!FUZZ_TRY(items))
        return;
    bool creates_army = false;
    for (guint i = 0; i < items->len; i++) {
        const BnPostItem *item = items->pdata[i];
        check_item(item, text, length, creates_army);
        creates_army |= item->readings->len &&
                        strstr(((BnOrderReading *)item->readings->pdata[0])->invocation, "--name=");
    }

    g_autoptr(GArray) posts = bn_thread_split_posts(campaign, text);
    for (guint i = 0; i < posts->len; i++)
        g_assert_cmpuint(g_array_index(posts, BnThreadPost, i).end, <=, length);
}
