#include "support/orders.h"

#include "commands/invocation-text.h"
#include "exchange/sample.h"

static bool populate_sample(BnCommand *command, gpointer data, GError **error)
{
    return bn_sample_populate(command, error);
}

void test_execute_invocation(BnCampaign *campaign, const char *text)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(BnInvocation) invocation = bn_invocation_parse(text, &error);
    g_assert_no_error(error);

    BnCommand *command = test_begin_command(campaign);
    (void)bn_invocation_execute(command, invocation, &error);
    g_assert_no_error(error);
    test_commit_command(command);
}

BnCampaign *test_create_order_campaign(void)
{
    BnCampaign *campaign = test_create_campaign(populate_sample, nullptr);
    test_execute_invocation(campaign, "scout Wessex --army 'Ubba’s Raiders' --die 19");
    return campaign;
}

GPtrArray *test_parse_post(BnOrderReader *reader, const char *text)
{
    g_autoptr(GError) error = nullptr;
    GPtrArray *items = bn_order_reader_parse_post(reader, text, strlen(text), &error);
    g_assert_no_error(error);
    return items;
}

char *test_unquote_invocation(const char *invocation)
{
    g_auto(GStrv) words = nullptr;
    g_assert_true(g_shell_parse_argv(invocation, nullptr, &words, nullptr));
    return g_strdelimit(g_strjoinv(" ", words), "\n", '/');
}

char *test_join_invocations(const GPtrArray *items, BnPostItemStatus status)
{
    GString *text = g_string_new(nullptr);

    for (guint i = 0; i < items->len; i++) {
        const BnPostItem *item = items->pdata[i];
        if (item->status != status || !item->readings->len)
            continue;
        g_autofree char *invocation =
            test_unquote_invocation(((BnOrderReading *)item->readings->pdata[0])->invocation);
        g_string_append_printf(text, "%s%s", text->len ? TEST_INVOCATION_SEPARATOR : "",
                               invocation);
    }
    return g_string_free(text, false);
}

char *test_describe_items(const GPtrArray *items)
{
    static const char *const status_names[] = {"ok", "doubtful", "refused", "prose"};
    GString *text = g_string_new(nullptr);

    for (guint i = 0; i < items->len; i++) {
        const BnPostItem *item = items->pdata[i];
        g_string_append_printf(text, "%u %s", item->line, status_names[item->status]);
        for (guint j = 0; j < item->readings->len; j++)
            g_string_append_printf(text, " <%s>",
                                   ((BnOrderReading *)item->readings->pdata[j])->order);
        g_string_append_printf(text, "%s%s\n", *item->message ? " " : "", item->message);
    }
    return g_string_free(text, false);
}
