#include "campaign/battle/missing-men.h"

#include "base/text.h"
#include "campaign/battle/booking.h"
#include "campaign/battle/losses.h"
#include "campaign/battle/persistence.h"
#include "campaign/battle/successors.h"
#include "store/query.h"

static const char *const muster_columns[] = {"fit", "wounded", "captive", "dead", "deserted"};

GArray *bn_battle_list_versions(BnStore *store, BnId battle)
{
    /* Bounds the loop if a corrupt file has a cycle of amendments. */
    constexpr guint max_versions = 1000;
    GArray *ids = g_array_new(false, false, sizeof(BnId));

    for (const BnStoredBattle *row = bn_stored_battle_get(store, battle);
         row && ids->len < max_versions; row = bn_stored_battle_get(store, row->amends))
        g_array_append_val(ids, row->id);
    return ids;
}

static int compare_groups(gconstpointer a, gconstpointer b, gpointer data)
{
    gint64 first = ((const BnGroupSum *)a)->group;
    gint64 second = ((const BnGroupSum *)b)->group;
    return (first > second) - (first < second);
}

static GTree *create_sums(void)
{
    return g_tree_new_full(compare_groups, nullptr, g_free, nullptr);
}

/* Adds the men of the lines that match `query` to `sums`, a tree of BnGroupSum, grouped by the link
 * field `group`. */
static void add_sums(GTree *sums, BnStore *store, const BnQuery *query, const char *group)
{
    for (gsize column = 0; column < G_N_ELEMENTS(muster_columns); column++) {
        g_autoptr(GArray) rows = bn_query_sum_by_group(store, query, muster_columns[column], group);
        for (guint i = 0; i < rows->len; i++) {
            const BnGroupSum *row = &g_array_index(rows, BnGroupSum, i);
            BnGroupSum *sum = g_tree_lookup(sums, row);
            if (sum) {
                sum->sum += row->sum;
            } else {
                sum = g_memdup2(row, sizeof *row);
                g_tree_insert(sums, sum, sum);
            }
        }
    }
}

/* Detects format 1 by the absence of a roll time. */
static bool is_from_format_1(BnCampaign *campaign, BnId battle)
{
    g_autoptr(BnDraft) draft = bn_draft_load(campaign, battle, nullptr);
    g_autoptr(BnBattleEffects) effects = draft ? bn_battle_effects_read(draft->battle) : nullptr;
    return effects && !effects->roll_time;
}

void bn_check_missing_men(BnCampaign *campaign, bool is_format_1, GPtrArray *error_messages)
{
    BnStore *store = bn_campaign_get_store(campaign);
    BnQuery query = {.kind = BN_MUSTER_LINE, .where = {{"battle", BN_AT_LEAST, .number = 1}}};
    g_autoptr(GTree) sums = create_sums();
    add_sums(sums, store, &query, "battle");

    BN_FOREACH (BnStoredBattle, battle, bn_store_list_all(store, BN_STORED_BATTLE)) {
        if (battle->status != BN_BATTLE_APPLIED && battle->status != BN_BATTLE_VOIDED)
            continue;
        g_autoptr(GArray) versions = bn_battle_list_versions(store, battle->id);
        gint64 missing = 0;
        for (guint i = 0; i < versions->len; i++) {
            const BnGroupSum *sum =
                g_tree_lookup(sums, &(BnGroupSum){.group = g_array_index(versions, BnId, i)});
            missing -= sum ? sum->sum : 0;
        }
        if (missing > 0 && is_from_format_1(campaign, battle->id) == is_format_1)
            g_ptr_array_add(
                error_messages,
                g_strdup_printf(
                    bn_plural("%s (battle %s): %s man is in no army, garrison or list of captives. "
                              "Amend or void the battle again to account for him.",
                              "%s (battle %s): %s men are in no army, garrison or list of "
                              "captives. Amend or void the battle again to account for them.",
                              missing),
                    battle->name, bn_format_plain(battle->id).text,
                    bn_format_grouped(missing).text));
    }
}

bool bn_restore_missing_men(BnCommand *command, BnId battle)
{
    BnStore *store = command->store;
    const BnStoredBattle *row = bn_stored_battle_get(store, battle);
    g_autoptr(GArray) versions = bn_battle_list_versions(store, battle);
    g_autoptr(GTree) sums = create_sums();
    BnId outer_battle = command->battle;
    bool found = false;

    for (guint i = 0; i < versions->len; i++) {
        BnQuery query = {.kind = BN_MUSTER_LINE,
                         .where = {{"battle", .number = g_array_index(versions, BnId, i)}}};
        add_sums(sums, store, &query, "realm");
    }
    command->battle = battle;
    for (GTreeNode *node = g_tree_node_first(sums); node; node = g_tree_node_next(node)) {
        const BnGroupSum *sum = g_tree_node_value(node);
        if (sum->sum >= 0)
            continue;
        BnContingent contingent = {.realm = bn_realm_get(store, sum->group) ? sum->group : 0,
                                   .men = -sum->sum,
                                   .hit_dice = 1};
        bn_return_men(command, &contingent, row->settlement,
                      bn_find_garrison_successor(store, row->settlement, contingent.realm),
                      row->name);
        found = true;
    }
    command->battle = outer_battle;
    return found;
}
