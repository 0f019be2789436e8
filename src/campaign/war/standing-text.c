#include "campaign/war/standing-text.h"

#include "base/text.h"
#include "campaign/war/march-group.h"

static char *format_follow(BnStore *store, const BnStandingOrders *orders)
{
    const BnArmy *leader = bn_army_get(store, orders->leader);

    return bn_army_can_follow(store, bn_army_get(store, orders->army), leader)
               ? g_strdup_printf(_("March with %s."), leader->name)
               : nullptr;
}

static char *format_arrival(BnStore *store, const BnStandingOrders *orders)
{
    const BnSettlement *settlement = bn_settlement_get(store, orders->arrival_settlement);
    const BnCounty *county = bn_county_get(store, orders->arrival_county);
    const char *county_name = county ? county->name : _("the next destination");

    switch (orders->on_arrival) {
    case BN_ON_ARRIVAL_NONE:
        return nullptr;
    case BN_ON_ARRIVAL_BESIEGE:
        return settlement ? g_strdup_printf(_("On arrival, besiege %s."), settlement->name)
                          : g_strdup_printf(_("On arrival in %s, begin a siege."), county_name);
    case BN_ON_ARRIVAL_GARRISON:
        return settlement ? g_strdup_printf(_("On arrival, garrison %s."), settlement->name)
                          : g_strdup_printf(_("On arrival in %s, join a garrison."), county_name);
    case BN_ON_ARRIVAL_SCOUT:
        return g_strdup_printf(_("On arrival in %s, scout the county."), county_name);
    case BN_ON_ARRIVAL_RAID:
        return g_strdup_printf(_("On arrival in %s, raid the county."), county_name);
    }
    g_return_val_if_reached(nullptr);
}

static char *format_meeting(BnStore *store, const BnStandingOrders *orders)
{
    if (orders->on_meeting != BN_ON_MEETING_AVOID)
        return orders->on_meeting ? g_strdup(_("Fight any enemy.")) : nullptr;

    const char *fallback_name =
        orders->fallback_settlement
            ? bn_store_get_record_name(store, BN_SETTLEMENT, orders->fallback_settlement)
            : bn_store_get_record_name(store, BN_COUNTY, orders->fallback_county);
    if (!*fallback_name)
        fallback_name = _("the nearest refuge");
    if (!orders->avoid_above)
        return g_strdup_printf(_("Avoid any enemy, and fall back to %s."), fallback_name);
    return g_strdup_printf(bn_plural("Avoid an enemy of more than %s man, and fall back to %s.",
                                     "Avoid an enemy of more than %s men, and fall back to %s.",
                                     orders->avoid_above),
                           bn_format_grouped(orders->avoid_above).text, fallback_name);
}

static void append_leaders(GString *text, BnStore *store, BnId army_id)
{
    BN_FOREACH (BnLeaderPosition, position,
                bn_store_list_linked(store, BN_LEADER_POSITION, "army", army_id)) {
        const BnCharacter *character = bn_character_get(store, position->character);
        if (!character || character->army != army_id)
            continue;
        if (text->len)
            g_string_append_c(text, ' ');
        if (position->section == BN_CENTRE)
            g_string_append_printf(text, _("%s leads the centre."), character->name);
        else
            g_string_append_printf(text,
                                   position->section == BN_LEFT ? _("%s leads the left.")
                                                                : _("%s leads the right."),
                                   character->name);
    }
}

static char *format_deployment(BnStore *store, const BnStandingOrders *orders)
{
    GString *text = g_string_new(nullptr);

    if (bn_standing_orders_count_deployed_men(orders))
        g_string_printf(text, _("Deploy %s left, %s centre and %s right."),
                        bn_format_grouped(orders->left_men).text,
                        bn_format_grouped(orders->centre_men).text,
                        bn_format_grouped(orders->right_men).text);
    if (orders->rearguard_men) {
        g_string_append_c(text, ' ');
        g_string_append_printf(text, _("Keep a rearguard of %s."),
                               bn_format_grouped(orders->rearguard_men).text);
    }
    append_leaders(text, store, orders->army);
    return g_string_free(text, text->len == 0);
}

char *bn_standing_orders_format_part(BnStore *store, BnId army_id, BnStandingPart part)
{
    BnStandingOrders orders = bn_army_get_standing_orders(store, army_id);

    if (!bn_army_get(store, army_id))
        return nullptr;
    switch (part) {
    case BN_STANDING_FOLLOW:
        return format_follow(store, &orders);
    case BN_STANDING_ARRIVAL:
        return format_arrival(store, &orders);
    case BN_STANDING_MEETING:
        return format_meeting(store, &orders);
    case BN_STANDING_NOTE:
        return *orders.note ? g_strdup_printf(_("Note for meetings: %s"), orders.note) : nullptr;
    case BN_STANDING_DEPLOYMENT:
        return format_deployment(store, &orders);
    case BN_STANDING_ALL:
        break;
    }
    g_return_val_if_reached(nullptr);
}

GStrv bn_standing_orders_describe(BnStore *store, BnId army_id)
{
    g_autoptr(GStrvBuilder) sentences = g_strv_builder_new();

    for (BnStandingPart part = BN_STANDING_FOLLOW; part <= BN_STANDING_DEPLOYMENT; part++) {
        g_autofree char *sentence = bn_standing_orders_format_part(store, army_id, part);
        if (sentence)
            g_strv_builder_add(sentences, sentence);
    }
    return g_strv_builder_end(sentences);
}
