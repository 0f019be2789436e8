/* Checks a whole campaign against the invariants that reconcile.c maintains. */
#include "campaign/time/reconcile.h"

#include "base/text.h"
#include "campaign/war/construction.h"
#include "campaign/war/march-progress.h"
#include "campaign/war/march.h"
#include "campaign/war/raids.h"
#include "campaign/war/siege-state.h"
#include "campaign/war/siege.h"

static void check_ongoing_siege(BnCampaign *campaign, const BnSiege *siege, GPtrArray *problems)
{
    const char *name =
        bn_store_get_record_name(bn_campaign_get_store(campaign), BN_SETTLEMENT, siege->settlement);
    BnSiegeState state = bn_siege_compute_state(campaign, siege);
    gint64 months =
        bn_calendar_count_whole_months(bn_campaign_get_calendar(campaign), siege->start_day,
                                       bn_campaign_get_current_day(campaign));

    if (state.units < state.units_needed)
        g_ptr_array_add(problems, g_strdup_printf(_("The siege of %s has too few units: %s of %s."),
                                                  name, bn_format_grouped(state.units).text,
                                                  bn_format_grouped(state.units_needed).text));
    if (months != siege->months || months >= siege->months_needed)
        g_ptr_array_add(
            problems,
            g_strdup_printf(_("The months of the siege of %s do not match its dates."), name));
}

static void check_sieges(BnCampaign *campaign, GPtrArray *problems)
{
    BnStore *store = bn_campaign_get_store(campaign);

    BN_FOREACH (BnSiege, siege, bn_store_list_all(store, BN_SIEGE)) {
        if (siege->status == BN_SIEGE_ONGOING)
            check_ongoing_siege(campaign, siege, problems);
        if (bn_siege_is_open(siege) &&
            bn_siege_find_by_settlement(store, siege->settlement) != siege)
            g_ptr_array_add(problems, g_strdup_printf(_("%s has two sieges at the same time."),
                                                      bn_store_get_record_name(store, BN_SETTLEMENT,
                                                                               siege->settlement)));
    }
    BN_FOREACH (BnBesieger, besieger, bn_store_list_all(store, BN_BESIEGER)) {
        const BnSiege *siege = bn_siege_get(store, besieger->siege);
        const BnArmy *army = bn_army_get(store, besieger->army);
        if (siege && army &&
            (!bn_siege_is_open(siege) || !bn_siege_is_eligible_besieger(store, siege, army) ||
             bn_siege_find_by_besieger(store, army->id) != siege))
            g_ptr_array_add(
                problems,
                g_strdup_printf(_("%s is counted in a siege that it cannot be in."), army->name));
    }
}

void bn_war_check_invariants(BnCampaign *campaign, GPtrArray *problems)
{
    BnStore *store = bn_campaign_get_store(campaign);

    check_sieges(campaign, problems);
    BN_FOREACH (BnMarch, march, bn_store_list_all(store, BN_MARCH))
        if (!bn_march_is_valid(campaign, march) || bn_army_find_march(store, march->army) != march)
            g_ptr_array_add(problems,
                            g_strdup_printf(_("The position of %s does not match its march."),
                                            bn_store_get_record_name(store, BN_ARMY, march->army)));
    BN_FOREACH (BnRaid, raid, bn_store_list_all(store, BN_RAID))
        if (!bn_raid_is_valid(store, raid) || bn_army_find_raid(store, raid->army) != raid)
            g_ptr_array_add(problems,
                            g_strdup_printf(_("%s has a raid that it cannot carry out."),
                                            bn_store_get_record_name(store, BN_ARMY, raid->army)));
    BN_FOREACH (BnWork, work, bn_store_list_all(store, BN_WORK))
        if (!(work->paused || work->despite_siege) !=
                !bn_siege_find_by_settlement(store, work->settlement) ||
            bn_construction_find_at(store, work->settlement) != work)
            g_ptr_array_add(
                problems,
                g_strdup_printf(_("The construction at %s does not match the settlement’s state."),
                                bn_store_get_record_name(store, BN_SETTLEMENT, work->settlement)));
}
