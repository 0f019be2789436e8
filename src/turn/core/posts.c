#include "turn/core/posts.h"

#include "turn/core/apply.h"
#include "turn/core/turns.h"
#include "turn/reader/reader.h"
#include "turn/reader/thread.h"

#include <string.h>

static const BnOrderStatus item_statuses[] = {
    [BN_POST_ITEM_OK] = BN_ORDER_OK,
    [BN_POST_ITEM_DOUBTFUL] = BN_ORDER_DOUBTFUL,
    [BN_POST_ITEM_REFUSED] = BN_ORDER_REFUSED,
    [BN_POST_ITEM_PROSE] = BN_ORDER_PROSE,
};

static GPtrArray *parse_post(BnCampaign *campaign, BnId realm_id, const char *text, gsize length,
                             GError **error)
{
    g_autoptr(BnOrderReader) reader = bn_order_reader_new(campaign, realm_id);
    return bn_order_reader_parse_post(reader, text, length, error);
}

/* Returns the number of BnPostItems in `items` (nullable) that have `status`. */
static int count_items(const GPtrArray *items, BnPostItemStatus status)
{
    int count = 0;

    for (guint i = 0; items && i < items->len; i++)
        count += ((const BnPostItem *)items->pdata[i])->status == status;
    return count;
}

/* Returns BnOrder.readings for `item`. The caller frees it. */
static char *format_readings(const BnPostItem *item)
{
    GString *text = g_string_new(nullptr);

    for (guint i = 0; item->status == BN_POST_ITEM_DOUBTFUL && i < item->readings->len; i++) {
        const BnOrderReading *reading = item->readings->pdata[i];
        g_string_append_printf(text, "%s%s\n%s", i ? "\n" : "", reading->order,
                               reading->invocation);
    }
    return g_string_free(text, false);
}

/* Removes the order that `order` repeats from `applied_orders`, and returns it or nullptr. An order
 * that the GM edited is matched by its words. */
static const BnOrder *take_repeated_order(GPtrArray *applied_orders, const BnOrder *order)
{
    for (guint i = 0; i < applied_orders->len; i++)
        if (!g_strcmp0(((const BnOrder *)applied_orders->pdata[i])->invocation, order->invocation))
            return g_ptr_array_steal_index(applied_orders, i);
    for (guint i = 0; i < applied_orders->len; i++) {
        const BnOrder *applied = applied_orders->pdata[i];
        if (g_str_equal(applied->words, order->words) &&
            (order->status != BN_ORDER_OK || applied->edited))
            return g_ptr_array_steal_index(applied_orders, i);
    }
    return nullptr;
}

static void store_item(BnStore *store, const BnPost *post, const BnPostItem *item, gint64 position,
                       GPtrArray *applied_orders)
{
    const BnOrderReading *reading = item->readings->len ? item->readings->pdata[0] : nullptr;
    g_autofree char *words = g_strndup(post->text + item->start, item->end - item->start);
    g_autofree char *readings = format_readings(item);
    BnOrder order = {.turn = post->turn,
                     .realm = post->realm,
                     .words = words,
                     .status = item_statuses[item->status],
                     .text = reading ? reading->order : nullptr,
                     .message = item->message,
                     .invocation = reading ? reading->invocation : nullptr,
                     .readings = readings};
    const BnOrder *repeated_order = take_repeated_order(applied_orders, &order);

    if (repeated_order)
        order = *repeated_order;
    order.post = post->id;
    order.line = item->line;
    order.position = position;
    bn_order_put(store, &order);
}

/* Marks the current post as replaced, deletes its unapplied orders, and returns a new array of the
 * applied ones. */
static GPtrArray *retire_post(BnStore *store, BnId turn_id, BnId realm_id)
{
    const BnPost *post = bn_post_find_current(store, turn_id, realm_id);
    GPtrArray *applied_orders = g_ptr_array_new();

    if (post) {
        BnPost replaced = *post;
        replaced.replaced = true;
        bn_post_put(store, &replaced);
    }
    BN_FOREACH (BnOrder, order, bn_order_list(store, turn_id, realm_id))
        if (order->outcome == BN_OUTCOME_APPLIED)
            g_ptr_array_add(applied_orders, (gpointer)order);
        else
            bn_store_delete(store, BN_ORDER, order->id);
    return applied_orders;
}

bool bn_post_store(BnCommand *command, BnId realm_id, const char *text, gsize length,
                   GError **error)
{
    g_autoptr(GPtrArray) items = parse_post(command->campaign, realm_id, text, length, error);
    if (!items)
        return false;

    g_autofree char *terminated_text = g_strndup(text, length);
    BnPost post = {.turn = bn_turn_ensure_open(command),
                   .realm = realm_id,
                   .text = terminated_text,
                   .received_at = command->now};
    g_autoptr(GPtrArray) applied_orders = retire_post(command->store, post.turn, realm_id);
    gint64 first_position =
        applied_orders->len
            ? ((const BnOrder *)applied_orders->pdata[applied_orders->len - 1])->position + 1
            : 0;

    bn_player_add(command, realm_id, nullptr);
    post.id = bn_post_put(command->store, &post);
    for (guint i = 0; i < items->len; i++)
        store_item(command->store, &post, items->pdata[i], first_position + i, applied_orders);
    if (!bn_store_check_status(command->store, error))
        return false;
    bn_turn_check_orders(command, realm_id);
    return true;
}

/* --- Threads */

static bool is_prose(BnCampaign *campaign, BnId realm_id, const char *text)
{
    g_autoptr(GPtrArray) items = parse_post(campaign, realm_id, text, strlen(text), nullptr);
    return !items || count_items(items, BN_POST_ITEM_PROSE) == (int)items->len;
}

/* Stores the BnThreadPosts `posts` of `text` that belong to `realm_id`. */
static bool store_realm_posts(BnCommand *command, BnId realm_id, const char *text,
                              const GArray *posts, GError **error)
{
    g_autoptr(GString) current_text = g_string_new(nullptr);

    for (guint i = 0; i < posts->len; i++) {
        const BnThreadPost *post = &g_array_index(posts, BnThreadPost, i);
        if (post->realm != realm_id)
            continue;
        g_autofree char *post_text = g_strndup(text + post->start, post->end - post->start);
        if (current_text->len && !post->is_addendum &&
            !is_prose(command->campaign, realm_id, post_text)) {
            if (!bn_post_store(command, realm_id, current_text->str, current_text->len, error))
                return false;
            g_string_truncate(current_text, 0);
        }
        g_string_append_printf(current_text, "%s%s", current_text->len ? "\n\n" : "", post_text);
    }
    return bn_post_store(command, realm_id, current_text->str, current_text->len, error);
}

GArray *bn_thread_store(BnCommand *command, const char *text, gsize length, GError **error)
{
    if (!bn_post_validate(text, length, error))
        return nullptr;

    g_autoptr(GArray) posts = bn_thread_split_posts(command->campaign, text);
    g_autoptr(GArray) realm_ids = g_array_new(false, false, sizeof(BnId));
    g_autoptr(GHashTable) stored_realms = g_hash_table_new(g_int64_hash, g_int64_equal);

    for (guint i = 0; i < posts->len; i++) {
        BnThreadPost *post = &g_array_index(posts, BnThreadPost, i);
        if (!post->realm || !g_hash_table_add(stored_realms, &post->realm))
            continue;
        if (!store_realm_posts(command, post->realm, text, posts, error))
            return nullptr;
        g_array_append_val(realm_ids, post->realm);
    }
    if (realm_ids->len)
        return g_steal_pointer(&realm_ids);
    g_set_error_literal(error, BN_ERROR, BN_ERROR_INVALID,
                        _("No heading names the author of this post. Choose its realm, or start "
                          "each post with a line such as “== Wessex ==”."));
    return nullptr;
}

char *bn_thread_get_unattributed_text(BnCampaign *campaign, const char *text, guint *post_count)
{
    g_autoptr(GArray) posts = bn_thread_split_posts(campaign, text);
    GString *unattributed = g_string_new(nullptr);
    guint attributed_count = 0;

    for (guint i = 0; i < posts->len; i++) {
        const BnThreadPost *post = &g_array_index(posts, BnThreadPost, i);
        if (post->realm)
            attributed_count++;
        else
            g_string_append_len(unattributed, text + post->start,
                                (gssize)(post->end - post->start));
    }
    if (post_count)
        *post_count = attributed_count;
    return g_strstrip(g_string_free(unattributed, false));
}

BnId bn_post_guess_realm(BnCampaign *campaign, const char *text)
{
    constexpr gsize MAX_SAMPLE_BYTES = 4096;
    BnStore *store = bn_campaign_get_store(campaign);
    bool has_players = bn_store_count_records(store, BN_PLAYER) > 0;
    g_autofree char *sample = g_utf8_make_valid(text, (gssize)strnlen(text, MAX_SAMPLE_BYTES));
    BnId best_realm = 0;
    int best_score = 0;

    BN_FOREACH (BnRealm, realm, bn_store_list_all(store, BN_REALM)) {
        if (has_players && !bn_player_find(store, realm->id))
            continue;
        g_autoptr(GPtrArray) items =
            parse_post(campaign, realm->id, sample, strlen(sample), nullptr);
        int score = count_items(items, BN_POST_ITEM_OK);
        if (score >= best_score)
            best_realm = score > best_score ? realm->id : 0;
        best_score = MAX(score, best_score);
    }
    return best_realm;
}
