/* Scores the order reader on the corpus in tests/turn/orders, whose README describes the format. */
#include "support/orders.h"

#include <string.h>

static constexpr char EXPECTATION_PREFIX[] = "⇒ ";

typedef struct {
    guint order_count, understood_count, other_count, correct_count, false_ok_count;
} Score;

/* Asserts that the canonical text of each ok item, read as one post, gives the same invocations. */
static void assert_round_trip(BnOrderReader *reader, const GPtrArray *items, const char *expected)
{
    g_autoptr(GString) post = g_string_new(nullptr);

    for (guint i = 0; i < items->len; i++) {
        const BnPostItem *item = items->pdata[i];
        if (item->status == BN_POST_ITEM_OK)
            g_string_append_printf(post, "%s\n\n",
                                   ((BnOrderReading *)item->readings->pdata[0])->order);
    }
    if (!post->len)
        return;

    g_autoptr(GPtrArray) reread = test_parse_post(reader, post->str);
    g_autofree char *actual = test_join_invocations(reread, BN_POST_ITEM_OK);
    if (!g_str_equal(actual, expected))
        g_test_fail_printf("The canonical text %s reads back as %s",
                           g_strdelimit(post->str, "\n", ' '), actual);
}

/* Returns true if each of the invocations joined in `actual` is one of those in `expected`. */
static bool is_subset(const char *actual, const char *expected)
{
    g_auto(GStrv) actual_parts = g_strsplit(actual, TEST_INVOCATION_SEPARATOR, -1);
    g_auto(GStrv) expected_parts = g_strsplit(expected, TEST_INVOCATION_SEPARATOR, -1);

    for (char **part = actual_parts; *part; part++)
        if (!g_strv_contains((const char *const *)expected_parts, *part))
            return false;
    return true;
}

/* `expected` is a status or "none", optionally with the first reading, or else invocations. */
static bool matches_status(const GPtrArray *items, const char *expected)
{
    static const char *const names[] = {"ok", "doubtful", "refused", "prose"};
    bool is_found = g_str_equal(expected, "none");

    for (guint i = 0; i < items->len; i++) {
        const BnPostItem *item = items->pdata[i];
        const char *name = names[item->status];
        if (!g_str_has_prefix(expected, name)) {
            if (g_str_equal(expected, "prose"))
                return false;
            continue;
        }
        g_autofree char *reading =
            item->readings->len
                ? test_unquote_invocation(((BnOrderReading *)item->readings->pdata[0])->invocation)
                : nullptr;
        is_found |= !expected[strlen(name)] || !g_strcmp0(reading, expected + strlen(name) + 1);
    }
    return is_found;
}

static void score_case(BnOrderReader *reader, const char *line, const char *expected, Score *score)
{
    g_autofree char *post = g_strcompress(line);
    g_autoptr(GPtrArray) items = test_parse_post(reader, post);
    g_autofree char *actual = test_join_invocations(items, BN_POST_ITEM_OK);
    bool is_order = !g_regex_match_simple("^(none|prose|refused|doubtful)\\b", expected,
                                          G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
    bool is_false_ok = is_order ? !is_subset(actual, expected) : *actual;
    bool is_correct =
        is_order ? g_str_equal(actual, expected) : !*actual && matches_status(items, expected);

    *(is_order ? &score->order_count : &score->other_count) += 1;
    *(is_order ? &score->understood_count : &score->correct_count) += is_correct;
    score->false_ok_count += is_false_ok;
    if (!is_correct) {
        g_autofree char *description = test_describe_items(items);
        g_test_message("%s: %s ⟹ %s(expected %.40s)", is_false_ok ? "FALSE OK" : "missed", line,
                       g_strdelimit(description, "\n", ' '), expected);
    }
    assert_round_trip(reader, items, actual);
}

static Score score_file(const char *name)
{
    g_autoptr(BnCampaign) campaign = test_create_order_campaign();
    g_autoptr(BnOrderReader) reader = nullptr;
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "turn", "orders", name, nullptr);
    g_autofree char *text = nullptr;
    const char *expected = "none";
    Score score = {};

    g_assert_true(g_file_get_contents(path, &text, nullptr, nullptr));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        if (**line == '@') {
            g_clear_pointer(&reader, bn_order_reader_free);
            reader = bn_order_reader_new(campaign, test_find_id(campaign, BN_REALM, *line + 1));
        } else if (g_str_has_prefix(*line, EXPECTATION_PREFIX)) {
            expected = *line + strlen(EXPECTATION_PREFIX);
        } else if (**line) {
            score_case(reader, *line, expected, &score);
        }
    }
    g_test_message("%s: %u of %u orders understood, %u of %u others correct, %u false ok", name,
                   score.understood_count, score.order_count, score.correct_count,
                   score.other_count, score.false_ok_count);
    g_assert_cmpuint(score.false_ok_count, ==, 0);
    return score;
}

static void test_development_corpus(gconstpointer name)
{
    Score score = score_file(name);
    g_assert_cmpuint(score.understood_count, ==, score.order_count);
    g_assert_cmpuint(score.correct_count, ==, score.other_count);
}

static void test_minimum_score(gconstpointer name)
{
    Score score = score_file(name);
    g_assert_cmpuint(10ULL * score.understood_count, >=, 9ULL * score.order_count);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_set_nonfatal_assertions();
    g_test_add_data_func("/corpus/orders", "orders.txt", test_development_corpus);
    g_test_add_data_func("/corpus/varied", "varied.txt", test_development_corpus);
    g_test_add_data_func("/corpus/non-orders", "non-orders.txt", test_development_corpus);
    g_test_add_data_func("/corpus/german", "german.txt", test_development_corpus);
    g_test_add_data_func("/corpus/hard", "hard.txt", test_minimum_score);

    return g_test_run();
}
