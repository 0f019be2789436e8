/* Fixtures and result formatting for the tests of the order reader. */
#pragma once

#include "support/fixture.h"
#include "turn/reader/reader.h"

#define TEST_INVOCATION_SEPARATOR " ; "

/* Creates the sample campaign, in which Wessex has also scouted Ubba’s Raiders. */
BnCampaign *test_create_order_campaign(void);
/* Executes the invocation text `text` as one command. */
void test_execute_invocation(BnCampaign *campaign, const char *text);

/* Returns the items of the valid post `text`. */
GPtrArray *test_parse_post(BnOrderReader *reader, const char *text);
/* These return new strings: `invocation` without its shell quoting; the unquoted first readings of
 * the `items` with `status`; and one line for each item, with all that its realm may be sent. */
char *test_unquote_invocation(const char *invocation);
char *test_join_invocations(const GPtrArray *items, BnPostItemStatus status);
char *test_describe_items(const GPtrArray *items);
