#include "campaign/battle/loot-shares.h"

#include "campaign/battle/persistence.h"
#include "campaign/core/money-shares.h"
#include "campaign/core/relations.h"
#include "store/query.h"

/* The period since an army's baggage was last empty. */
typedef struct {
    BnId first_line; /* id of the period's first ledger line */
    gint64 first_day;
} Expedition;

/* Returns an empty array of BnLootShare. Each `amount` holds a number of men until
 * bn_loot_suggest_shares() divides the baggage. */
static GArray *create_shares(void)
{
    return g_array_new(false, true, sizeof(BnLootShare));
}

/* Returns the share of `realm`, appending it to `shares` if it is missing. */
static BnLootShare *get_or_add_share(GArray *shares, BnId realm)
{
    for (guint i = 0; i < shares->len; i++)
        if (g_array_index(shares, BnLootShare, i).realm == realm)
            return &g_array_index(shares, BnLootShare, i);
    g_array_append_vals(shares, &(BnLootShare){.realm = realm}, 1);
    return &g_array_index(shares, BnLootShare, shares->len - 1);
}

/* Sets each realm's `amount` in `shares` to the maximum of its amounts in `shares` and in `action`.
 */
static void merge_action(GArray *shares, const GArray *action)
{
    for (guint i = 0; i < action->len; i++) {
        const BnLootShare *claim = &g_array_index(action, BnLootShare, i);
        BnLootShare *share = get_or_add_share(shares, claim->realm);
        share->amount = MAX(share->amount, claim->amount);
    }
}

static void add_army_owners(GArray *shares, BnStore *store, BnId army)
{
    BN_FOREACH (BnContingent, troops, bn_store_list_linked(store, BN_CONTINGENT, "army", army))
        get_or_add_share(shares, troops->realm)->amount += troops->men;
    BN_FOREACH (BnAbsence, absence, bn_store_list_linked(store, BN_ABSENCE, "army", army))
        if (absence->state == BN_ABSENCE_WOUNDED)
            get_or_add_share(shares, absence->realm)->amount += absence->men;
}

/* Adds the contingent owners on the side of `army` in `battle` to `shares`, unless `battle` was
 * amended or voided. */
static void add_battle_owners(GArray *shares, BnCampaign *campaign, BnId army, BnId battle,
                              bool has_yielded_loot)
{
    bool is_current = bn_battle_check_correctable(bn_campaign_get_store(campaign), battle, nullptr);
    g_autoptr(BnDraft) draft = is_current ? bn_draft_load(campaign, battle, nullptr) : nullptr;
    g_autoptr(GArray) action = create_shares();
    BnRole role;
    if (!draft || !bn_draft_find_army(draft, army, &role))
        return;

    const GPtrArray *contingents = draft->battle->sides[role].contingents;
    for (guint i = 0; i < contingents->len; i++) {
        const BnBattleContingent *troops = contingents->pdata[i];
        get_or_add_share(action, troops->owner_id)->amount += has_yielded_loot ? troops->men : 0;
    }
    merge_action(shares, action);
}

static BnId find_latest_version(BnStore *store, BnId battle)
{
    for (BnId next; (next = bn_battle_find_amendment(store, battle)) > battle;)
        battle = next;
    return battle;
}

/* Calls add_battle_owners() for the latest version of each battle in `sums`, an array of BnGroupSum
 * grouped by battle. */
static void add_battles(GArray *shares, BnCampaign *campaign, BnId army, const GArray *sums,
                        bool have_yielded_loot)
{
    for (guint i = 0; i < sums->len; i++) {
        BnId battle = g_array_index(sums, BnGroupSum, i).group;
        if (battle)
            add_battle_owners(shares, campaign, army,
                              find_latest_version(bn_campaign_get_store(campaign), battle),
                              have_yielded_loot);
    }
}

/* Adds the besiegers of each capture during `expedition` to `shares`. A capture writes a loot entry
 * for the carrier and a claim entry for every other besieging army. */
static void add_besiegers(GArray *shares, BnStore *store, BnId army, Expedition expedition)
{
    BnQuery captures = {.kind = BN_ENTRY,
                        .where = {{"army", .number = army},
                                  {"topic", .number = BN_TOPIC_MONEY},
                                  {"report", BN_AT_LEAST, .number = 1},
                                  {"date", BN_AT_LEAST, .number = expedition.first_day}}};
    BN_FOREACH (BnEntry, capture, bn_query_fetch_records(store, &captures)) {
        BnQuery claims = {.kind = BN_ENTRY,
                          .where = {{"settlement", .number = capture->settlement},
                                    {"topic", .number = BN_TOPIC_MONEY},
                                    {"date", .number = capture->date},
                                    {"army", BN_AT_LEAST, .number = 1},
                                    {"battle", .number = 0}}};
        g_autoptr(GArray) action = create_shares();
        BN_FOREACH (BnEntry, claim, bn_query_fetch_records(store, &claims)) {
            get_or_add_share(action, claim->realm);
            add_army_owners(action, store, claim->army);
        }
        merge_action(shares, action);
    }
}

static Expedition find_expedition(BnStore *store, BnId army)
{
    BnQuery query = {.kind = BN_LEDGER_LINE, .where = {{"army", .number = army}}};
    Expedition expedition = {.first_day = G_MININT64};
    gint64 balance = 0;

    BN_FOREACH (BnLedgerLine, line, bn_query_fetch_records(store, &query)) {
        balance += line->amount;
        if (balance == 0)
            expedition = (Expedition){line->id + 1, line->date};
    }
    return expedition;
}

static void add_allies(GArray *shares, BnCampaign *campaign, BnId army)
{
    BnStore *store = bn_campaign_get_store(campaign);
    Expedition expedition = find_expedition(store, army);
    BnQuery gains = {.kind = BN_LEDGER_LINE,
                     .where = {{"army", .number = army},
                               {"id", BN_AT_LEAST, .number = expedition.first_line},
                               {"amount", BN_AT_LEAST, .number = 1}}};
    BnQuery losses = {
        .kind = BN_MUSTER_LINE,
        .where = {{"army", .number = army}, {"date", BN_AT_LEAST, .number = expedition.first_day}}};
    g_autoptr(GArray) gains_by_battle = bn_query_sum_by_group(store, &gains, "amount", "battle");
    g_autoptr(GArray) losses_by_battle = bn_query_sum_by_group(store, &losses, "fit", "battle");

    add_battles(shares, campaign, army, gains_by_battle, true);
    add_besiegers(shares, store, army, expedition);
    add_battles(shares, campaign, army, losses_by_battle, false);
}

GArray *bn_loot_suggest_shares(BnCampaign *campaign, BnId army)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnArmy *carrier = bn_army_get(store, army);
    GArray *shares = create_shares();
    gint64 total_men = 0;
    if (!carrier)
        return shares;

    add_army_owners(shares, store, army);
    add_allies(shares, campaign, army);
    get_or_add_share(shares, carrier->realm);
    for (guint i = shares->len; i-- > 0;) {
        BnLootShare *share = &g_array_index(shares, BnLootShare, i);
        if (bn_are_realms_at_war(store, share->realm, carrier->realm))
            share->amount = 0;
        if (bn_realm_get(store, share->realm))
            total_men += share->amount;
        else
            g_array_remove_index(shares, i);
    }

    g_autofree gint64 *weights = g_new0(gint64, shares->len + 1);
    g_autofree gint64 *amounts = g_new0(gint64, shares->len + 1);
    for (guint i = 0; i < shares->len; i++) {
        const BnLootShare *share = &g_array_index(shares, BnLootShare, i);
        weights[i] = total_men ? share->amount : share->realm == carrier->realm;
    }
    bn_money_split_by_weight(carrier->baggage, weights, shares->len, amounts);
    for (guint i = 0; i < shares->len; i++)
        g_array_index(shares, BnLootShare, i).amount = amounts[i];
    return shares;
}
