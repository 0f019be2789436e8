/* Tests the order reader's secrecy, authority checks, limits, canonical text and threads. */
#include "commands/invocation-text.h"
#include "commands/registry.h"
#include "support/orders.h"
#include "turn/reader/authority.h"
#include "turn/reader/grammar.h"
#include "turn/reader/thread.h"

static BnOrderReader *create_reader(BnCampaign *campaign, const char *realm)
{
    return bn_order_reader_new(campaign, test_find_id(campaign, BN_REALM, realm));
}

static char *describe_post(BnCampaign *campaign, const char *realm, const char *text)
{
    g_autoptr(BnOrderReader) reader = create_reader(campaign, realm);
    g_autoptr(GPtrArray) items = test_parse_post(reader, text);
    return test_describe_items(items);
}

static void assert_description(BnCampaign *campaign, const char *realm, const char *text,
                               const char *expected)
{
    g_autofree char *actual = describe_post(campaign, realm, text);
    g_assert_cmpstr(actual, ==, expected);
}

static void test_secret_records_read_as_missing(void)
{
    static const char post[] =
        "Night Wolves: march to Kent\nScout the Night Wolves\nScout Night Wolvs\nScout the Wolves\n"
        "Scout the enemy in Dorset\nScout the Danish army\nPay Ragnar 500\nScout Ragnar\n"
        "Merge the Fyrd of Kent into the Night Wolves\nFyrd of Kent follows the Dyfed army\n"
        "Army of Wessex -> Dorset\nAppoint Ragnar to lead the Fyrd of Kent\nScout Guthrum\n"
        "Fyrd of Kent follows the Host of Alba\nSplit off 50 from Alfred as \"Night Wolves\"\n"
        "Night Wolves -> Devon\nScout the Great Heathen Army\nScout Anwend";
    static const char *const secret_acts[] = {
        "muster Danes --men 50 --county Lindsey --name 'Night Wolves'",
        "set army 'Night Wolves' secret true",
        "army place 'Night Wolves' --county Dorset",
        "muster Alba --men 10 --name 'Hidden Host'",
        "set army 'Hidden Host' secret true",
        "set army 'Hidden Host' realm Dyfed",
        "set army 'Hidden Host' name 'Army of Wessex'",
        "set character Anwend name Ragnar",
        "army appoint 'Night Wolves' --character Guthrum",
        "set army 'Great Heathen Army' name 'Summer Host'",
        "relation Alba vassal Dyfed --secret",
    };
    g_autoptr(BnCampaign) campaign = test_create_order_campaign();
    g_autofree char *expected = describe_post(campaign, "Wessex", post);
    g_autoptr(BnOrderReader) first_reader = create_reader(campaign, "Wessex");
    g_autofree char *expected_template = bn_order_reader_format_template(first_reader);

    for (gsize i = 0; i < G_N_ELEMENTS(secret_acts); i++) {
        test_execute_invocation(campaign, secret_acts[i]);
        g_test_message("%s", secret_acts[i]);
        assert_description(campaign, "Wessex", post, expected);
    }
    g_autoptr(BnOrderReader) reader = create_reader(campaign, "Wessex");
    g_autofree char *actual_template = bn_order_reader_format_template(reader);
    g_assert_cmpstr(actual_template, ==, expected_template);
}

static void test_authority(void)
{
    static const char *const refused[] = {
        "army march 'Great Heathen Army' --county Essex",
        "army march 'No Such Army' --county Essex",
        "army place 'Army of Wessex' --county Essex",
        "money transfer Danes --realm Wessex --amount 5 --reason Theft",
        "muster Wessex --county Essex",
        "siege start Chippenham",
        "siege start Chippenham --army 'Army of Mercia'",
        "siege lift Cynwit",
    };
    g_autoptr(BnCampaign) campaign = test_create_order_campaign();
    BnId wessex = test_find_id(campaign, BN_REALM, "Wessex");
    g_autofree char *first_message = nullptr;

    for (gsize i = 0; i < G_N_ELEMENTS(refused); i++) {
        g_autoptr(GError) error = nullptr;
        g_assert_null(bn_order_resolve(campaign, wessex, refused[i], &error));
        g_assert_error(error, BN_ERROR, BN_ERROR_REFUSED);
        first_message = first_message ? first_message : g_strdup(error->message);
        g_assert_cmpstr(error->message, ==, first_message);
    }

    BnId own_army = test_find_id(campaign, BN_ARMY, "Fyrd of Kent");
    test_execute_invocation(campaign, "set army 'Host of Alba' name 'Fyrd of Kent'");
    g_autoptr(BnInvocation) invocation =
        bn_order_resolve(campaign, wessex, "army stop 'Fyrd of Kent'", nullptr);
    g_assert_cmpint(invocation->subject, ==, own_army);
}

static void assert_rejected(BnOrderReader *reader, const char *text, gsize length, BnError code)
{
    g_autoptr(GError) error = nullptr;
    g_assert_null(bn_order_reader_parse_post(reader, text, length, &error));
    g_assert_error(error, BN_ERROR, (int)code);
}

static void test_line_endings(void)
{
    static const char *const posts[] = {"Pay Dyfed 20\nPay Alba 30", "Pay Dyfed 20\r\nPay Alba 30",
                                        "Pay Dyfed 20\rPay Alba 30"};
    g_autoptr(BnCampaign) campaign = test_create_order_campaign();
    g_autoptr(BnOrderReader) reader = create_reader(campaign, "Wessex");

    for (gsize i = 0; i < G_N_ELEMENTS(posts); i++) {
        g_autoptr(GPtrArray) items = test_parse_post(reader, posts[i]);
        g_assert_cmpuint(items->len, ==, 2);
        const BnPostItem *second = items->pdata[1];
        g_assert_cmpint(second->status, ==, BN_POST_ITEM_OK);
        g_assert_cmpuint(second->line, ==, 2);
    }
}

static void test_invalid_posts(void)
{
    g_autoptr(BnCampaign) campaign = test_create_order_campaign();
    g_autoptr(BnOrderReader) reader = create_reader(campaign, "Wessex");
    g_autofree char *oversized = g_strnfill(BN_MAX_POST_BYTES + 1, 'a');
    g_autoptr(GString) many_lines = g_string_new(nullptr);

    for (guint i = 0; i <= BN_MAX_POST_ITEMS; i++)
        g_string_append(many_lines, "rain\n");
    assert_rejected(reader, "", 0, BN_ERROR_INVALID);
    assert_rejected(reader, " \r\n", 3, BN_ERROR_INVALID);
    assert_rejected(reader, "a\0b", 3, BN_ERROR_INVALID);
    assert_rejected(reader, "a\xff", 2, BN_ERROR_INVALID);
    assert_rejected(reader, oversized, BN_MAX_POST_BYTES + 1, BN_ERROR_LIMIT);
    assert_rejected(reader, many_lines->str, many_lines->len, BN_ERROR_LIMIT);
}

static void test_item_spans(void)
{
    static const char post[] =
        "\xEF\xBB\xBFRain.\r\n\r\n2) [b]Rebuild Wareham[/b] and scout Dorset\r\n";
    static const struct {
        guint line;
        const char *words;
    } expected[] = {{1, "Rain."}, {3, "Rebuild Wareham"}, {3, "scout Dorset"}};
    g_autoptr(BnCampaign) campaign = test_create_order_campaign();
    g_autoptr(BnOrderReader) reader = create_reader(campaign, "Wessex");
    g_autoptr(GPtrArray) items = test_parse_post(reader, post);

    g_assert_cmpuint(items->len, ==, G_N_ELEMENTS(expected));
    for (guint i = 0; i < items->len; i++) {
        const BnPostItem *item = items->pdata[i];
        g_autofree char *words = g_strndup(post + item->start, item->end - item->start);
        g_assert_cmpuint(item->line, ==, expected[i].line);
        g_assert_cmpstr(words, ==, expected[i].words);
    }
}

static void test_reader_forgets_previous_post(void)
{
    g_autoptr(BnCampaign) campaign = test_create_order_campaign();
    g_autoptr(BnOrderReader) reader = create_reader(campaign, "Wessex");
    g_autoptr(GPtrArray) first = test_parse_post(reader, "Split 50 from Alfred as \"Red Band\"");
    g_autoptr(GPtrArray) second = test_parse_post(reader, "\"Red Band\" -> Kent\nRed Band -> Kent");
    g_autofree char *accepted = test_join_invocations(second, BN_POST_ITEM_OK);

    g_assert_cmpint(((BnPostItem *)first->pdata[0])->status, ==, BN_POST_ITEM_OK);
    g_assert_cmpstr(accepted, ==, "");
}

static void test_template(void)
{
    g_autoptr(BnCampaign) campaign = test_create_order_campaign();

    BN_FOREACH (BnRealm, realm, bn_store_list_all(bn_campaign_get_store(campaign), BN_REALM)) {
        g_autoptr(BnOrderReader) reader = bn_order_reader_new(campaign, realm->id);
        g_autofree char *text = bn_order_reader_format_template(reader);
        assert_description(campaign, realm->name, text, "");
    }

    g_autoptr(BnOrderReader) reader = create_reader(campaign, "Wessex");
    g_autofree char *text = bn_order_reader_format_template(reader);
    g_autoptr(GString) filled = g_string_new(text);
    g_string_replace(filled, "in Somerset\n", "in Somerset\nmarch to Dorset\n", 1);
    g_string_replace(filled, "Fyrd of Kent:", "Fyrd of Kent: march to Surrey", 1);
    g_autoptr(GPtrArray) items = test_parse_post(reader, filled->str);
    g_autofree char *actual = test_join_invocations(items, BN_POST_ITEM_OK);
    g_assert_cmpuint(items->len, ==, 2);
    g_assert_cmpstr(actual, ==,
                    "army march Army of Wessex --county=Dorset ; "
                    "army march Fyrd of Kent --county=Surrey");
}

/* Each name is given to an army and to a county, and the canonical march must read back. */
static void test_awkward_names(void)
{
    static const char *const names[] = {
        "March",      "No Man's Land",
        "The 2nd",    "St. Mary-le-Bow",
        "Hold",       "If",
        "Kent",       "Army of Wessex",
        "Дружина",    "京都",
        "A \"B\" C",  "Host (north)",
        "To and Fro", "x_y*z",
        "300",        "Army of Wessex 2",
        "Last Week",
    };
    g_autoptr(BnCampaign) campaign = test_create_order_campaign();
    BnStore *store = bn_campaign_get_store(campaign);
    BnId army_id = test_find_id(campaign, BN_ARMY, "Fyrd of Kent");
    BnId county_id = test_find_id(campaign, BN_COUNTY, "Surrey");

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(BnCommand) command = test_begin_command(campaign);
        BnArmy army = *bn_army_get(store, army_id);
        BnCounty county = *bn_county_get(store, county_id);
        army.name = county.name = names[i];
        bn_army_put(store, &army);
        bn_county_put(store, &county);

        g_autoptr(BnOrderReader) reader = create_reader(campaign, "Wessex");
        g_autoptr(BnInvocation) march =
            bn_invocation_new(bn_command_spec_find("army march"), army_id);
        bn_invocation_set_number(march, "county", county_id);
        g_autofree char *order = bn_order_reader_format_order(reader, march);
        g_autofree char *printed = bn_invocation_print(march, campaign);
        g_autofree char *expected = test_unquote_invocation(printed);
        g_autoptr(GPtrArray) items = test_parse_post(reader, order);
        g_autofree char *actual = test_join_invocations(items, BN_POST_ITEM_OK);
        g_test_message("%s", order);
        g_assert_cmpstr(actual, ==, expected);
    }
}

static void test_each_order_has_wording(void)
{
    static const char *const language_codes[] = {"en", "de"};
    const GPtrArray *frames = bn_order_grammar_get()->frames;

    for (gsize i = 0; i < G_N_ELEMENTS(language_codes); i++) {
        g_autoptr(GKeyFile) file = bn_order_data_load(language_codes[i]);
        for (const BnCommandSpec *const *spec = bn_command_spec_get_all(); *spec; spec++) {
            bool has_pattern = false;
            for (guint j = 0; j < frames->len; j++) {
                const BnOrderFrame *frame = frames->pdata[j];
                has_pattern |= frame->spec == *spec &&
                               g_key_file_has_key(file, "canonical", frame->name, nullptr);
            }
            if (has_pattern != ((*spec)->order.phase != BN_ORDER_PHASE_NONE))
                g_test_fail_printf("%s.ini has no pattern for “%s”", language_codes[i],
                                   (*spec)->name);
        }
    }
}

static void test_thread_splitting(void)
{
    static const struct {
        const char *thread, *expected;
    } cases[] = {
        {"Week 3\n== Wessex ==\nAlfred:\nPay Dyfed 5\nDyfed,\n[quote]Danes:\nx[/quote]\n"
         "Letter to Mercia: hello\n[b]Orders of the Isles[/b]\nSail to Man\nAlba: pay 5\n",
         "{Week 3\n}Wessex{Alfred:\nPay Dyfed 5\nDyfed,\n[quote]Danes:\nx[/quote]\n"
         "Letter to Mercia: hello\n}The Isles{Sail to Man\nAlba: pay 5\n}"},
        {"Guthrum wrote:\n== Danes ==\nHold\nAnarawd — Today at 18:02\nAlba must burn\n",
         "Danes{== Danes ==\nHold\n}Gwynedd{Alba must burn\n}"},
        {"Mercia: hold\nAlba: hold\n", "Mercia{ hold\n}Alba{ hold\n}"},
        {"Mercia\nHold\n\nAlba\nHold\n", "Mercia{Hold\n\n}Alba{Hold\n}"},
        /* Doubtful headings */
        {"== Wessex ==\nHold\n\nMercia\nPay Wessex 9\n== Alba ==\nHold\n",
         "Wessex{Hold\n\n}{Mercia\nPay Wessex 9\n}Alba{Hold\n}"},
        {"Alfred wrote:\nHold\n== Mercia ==\nPay Wessex 9\n",
         "Wessex{Hold\n}{== Mercia ==\nPay Wessex 9\n}"},
        {"== Wessex ==\nHold\nCeolwulf wrote:\nPay Wessex 9\n",
         "Wessex{Hold\n}{Ceolwulf wrote:\nPay Wessex 9\n}"},
        {"Wessex\nHold\nMercia\nPay Wessex 9\n", "Wessex{Hold\n}{Mercia\nPay Wessex 9\n}"},
        {"Hold\nMercia\nPay Wessex 9\n", "{Hold\n}{Mercia\nPay Wessex 9\n}"},
    };
    g_autoptr(BnCampaign) campaign = test_create_order_campaign();

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GArray) posts = bn_thread_split_posts(campaign, cases[i].thread);
        g_autoptr(GString) actual = g_string_new(nullptr);

        for (guint j = 0; j < posts->len; j++) {
            const BnThreadPost *post = &g_array_index(posts, BnThreadPost, j);
            g_string_append_printf(
                actual, "%s{%.*s}",
                bn_store_get_record_name(bn_campaign_get_store(campaign), BN_REALM, post->realm),
                (int)(post->end - post->start), cases[i].thread + post->start);
        }
        g_assert_cmpstr(actual->str, ==, cases[i].expected);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/reader/secret-records", test_secret_records_read_as_missing);
    g_test_add_func("/reader/authority", test_authority);
    g_test_add_func("/reader/line-endings", test_line_endings);
    g_test_add_func("/reader/invalid-posts", test_invalid_posts);
    g_test_add_func("/reader/item-spans", test_item_spans);
    g_test_add_func("/reader/previous-post", test_reader_forgets_previous_post);
    g_test_add_func("/reader/template", test_template);
    g_test_add_func("/reader/awkward-names", test_awkward_names);
    g_test_add_func("/reader/wording", test_each_order_has_wording);
    g_test_add_func("/reader/thread", test_thread_splitting);
    return g_test_run();
}
