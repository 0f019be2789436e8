#include "campaign/war/route-causes.h"

#include "base/text.h"
#include "campaign/geography/links.h"
#include "campaign/war/seasons.h"

static void add_slow_terrain(GPtrArray *terrains, BnCampaign *campaign, BnId county)
{
    const BnCountyTerrain *terrain = bn_ruleset_find_county_terrain(
        bn_campaign_get_rules(campaign),
        bn_county_get(bn_campaign_get_store(campaign), county)->terrain);

    if (terrain && terrain->speed_percent < 100 && !g_ptr_array_find(terrains, terrain, nullptr))
        g_ptr_array_add(terrains, (gpointer)terrain);
}

void bn_route_append_causes(GString *text, BnCampaign *campaign, const BnRoute *route)
{
    const BnRuleset *rules = bn_campaign_get_rules(campaign);
    g_autoptr(GPtrArray) terrains = g_ptr_array_new();
    gint64 road_count = 0, river_count = 0;
    BnId previous = route->origin;

    for (guint i = 0; i < route->steps->len; i++) {
        const BnRouteStep *step = &g_array_index(route->steps, BnRouteStep, i);
        const BnLink *link = step->by_sea ? nullptr
                                          : bn_link_find_between(bn_campaign_get_store(campaign),
                                                                 previous, step->county);

        if (link && link->road) {
            road_count++;
        } else if (link) {
            river_count += link->river;
            add_slow_terrain(terrains, campaign, previous);
            add_slow_terrain(terrains, campaign, step->county);
        }
        previous = step->county;
    }
    bn_season_append_speeds(text, campaign, route->arrival_day);
    if (road_count)
        g_string_append_printf(g_string_append_c(text, '\n'),
                               bn_plural("It crosses %s border by road, at %d%% of its speed.",
                                         "It crosses %s borders by road, at %d%% of its speed.",
                                         road_count),
                               bn_format_grouped(road_count).text, rules->march.road_percent);
    BN_FOREACH (BnCountyTerrain, terrain, g_ptr_array_ref(terrains))
        g_string_append_printf(
            g_string_append_c(text, '\n'), _("The terrain “%s” slows it to %d%% of its speed."),
            bn_vocabulary_entry_get_label(&terrain->word), terrain->speed_percent);
    if (river_count && rules->march.river_days) {
        gint64 days = river_count * rules->march.river_days;
        g_string_append_printf(g_string_append_c(text, '\n'),
                               bn_plural("Crossing rivers with no road adds %s day.",
                                         "Crossing rivers with no road adds %s days.", days),
                               bn_format_grouped(days).text);
    }
}
