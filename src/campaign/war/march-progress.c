#include "campaign/war/march-progress.h"

#include "campaign/war/march.h"

#include "base/text.h"
#include "campaign/core/entry-templates.h"
#include "campaign/core/lookup.h"
#include "campaign/war/anchorage.h"
#include "campaign/war/march-group.h"
#include "campaign/war/meetings.h"
#include "campaign/war/seasons.h"
#include "geo/polygon.h"

#include <math.h>
#include <string.h>

/* Reads the track of the step that ends at `end` in the text `route`. Returns nullptr if it has
 * none. */
static GArray *read_track(const char *route, const char *end)
{
    const char *step = memrchr(route, '@', end - route);
    char *text = memchr(step, ':', end - step);
    GArray *track = text ? g_array_new(false, false, sizeof(BnPoint)) : nullptr;

    while (text && *text == ':') {
        double x = BN_GRID_STEP * (double)g_ascii_strtoll(text + 1, &text, 10);
        double y = *text == ',' ? BN_GRID_STEP * (double)g_ascii_strtoll(text + 1, &text, 10) : 0;
        BnPoint point = bn_point_snap((BnPoint){x, y});
        g_array_append_val(track, point);
    }
    return track;
}

static void write_track(GString *route, const GArray *track)
{
    for (guint i = 0; track && i < track->len; i++) {
        BnPoint point = g_array_index(track, BnPoint, i);
        g_string_append_printf(route, ":%s,%s",
                               bn_format_plain(llround(point.x / BN_GRID_STEP)).text,
                               bn_format_plain(llround(point.y / BN_GRID_STEP)).text);
    }
}

/* Parses the step at `*text`, without its track, and advances `*text` past it. Returns false at the
 * end of the route or on malformed input. */
static bool read_step(const BnMarch *march, const char **text, BnRouteStep *step)
{
    char *end = nullptr;

    *step = (BnRouteStep){.county = g_ascii_strtoll(*text, &end, 10)};
    if (*end != '@')
        return false;
    gint64 days = g_ascii_strtoll(end + 1, &end, 10);
    step->day = march->start_day + CLAMP(days, 1, march->days);
    step->by_sea = *end == 's';
    *text = end + strcspn(end, " ");
    /* Merging counties updates the `destination` link, but not the route string. */
    if (**text == '\0')
        step->county = march->destination;
    return true;
}

void bn_march_save_with_route(BnStore *store, const BnMarch *march, const BnRouteStep *steps,
                              guint n_steps)
{
    g_autoptr(GString) route = g_string_new(nullptr);
    BnMarch stored = *march;

    for (guint i = 0; i < n_steps; i++) {
        stored.days = MAX(1, steps[i].day - march->start_day);
        stored.destination = steps[i].county;
        g_string_append_printf(route, "%s%s@%s%s", i ? " " : "",
                               bn_format_plain(steps[i].county).text,
                               bn_format_plain(stored.days).text, steps[i].by_sea ? "s" : "");
        write_track(route, steps[i].track);
    }
    stored.route = route->str;
    bn_march_put(store, &stored);
}

gint64 bn_march_get_next_step_day(const BnMarch *march, gint64 after)
{
    BnRouteStep step;

    if (march->halted)
        return G_MAXINT64;
    for (const char *text = march->route; read_step(march, &text, &step);)
        if (step.day > after)
            return step.day;
    return after + 1;
}

/* Reads the next step dated `day` or later, skipping steps in deleted counties. Returns false if
 * there is none. */
static bool read_next_step(BnStore *store, const BnMarch *march, gint64 day, const char **text,
                           BnRouteStep *step)
{
    while (read_step(march, text, step))
        if (step->day >= day && bn_county_get(store, step->county))
            return true;
    return false;
}

static GArray *list_steps_from_day(BnStore *store, const BnMarch *march, gint64 day)
{
    GArray *steps = bn_route_steps_new();
    BnRouteStep step;

    for (const char *text = march->route; read_next_step(store, march, day, &text, &step);) {
        step.track = read_track(march->route, text);
        g_array_append_val(steps, step);
    }
    return steps;
}

GArray *bn_march_list_remaining_steps(BnCampaign *campaign, const BnMarch *march)
{
    gint64 today = bn_campaign_get_current_day(campaign);
    GArray *steps = list_steps_from_day(bn_campaign_get_store(campaign), march,
                                        (march->halted ? march->start_day : today) + 1);

    for (guint i = 0; march->halted && i < steps->len; i++) {
        BnRouteStep *step = &g_array_index(steps, BnRouteStep, i);
        step->day = today + bn_season_rescale_days(campaign, march->start_day,
                                                   step->day - march->start_day);
    }
    return steps;
}

bool bn_march_is_valid(BnCampaign *campaign, const BnMarch *march)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnArmy *army = bn_army_get(store, march->army);
    gint64 today = bn_campaign_get_current_day(campaign);
    BnId expected_county = march->origin;
    BnRouteStep step;

    for (const char *text = march->route;
         !march->halted && read_step(march, &text, &step) && step.day <= today;)
        if (bn_county_get(store, step.county))
            expected_county = step.county;
    return army && army->county == expected_county && !army->settlement &&
           (!army->scattered || march->retreat);
}

/* Halts `march` and saves its remaining steps, which may include some of today's. Deletes `march`
 * if no step remains. */
static void halt_march(BnCommand *command, const BnMarch *march, const BnArmy *army)
{
    gint64 today = bn_command_get_current_day(command);
    g_autoptr(GArray) steps = list_steps_from_day(command->store, march, today);
    const BnRouteStep *step_data = (const BnRouteStep *)steps->data;
    guint completed_count = 0;

    for (guint i = 0; i < steps->len && step_data[i].day == today; i++)
        if (step_data[i].county == army->county)
            completed_count = i + 1;

    BnMarch halted = *march;
    halted.halted = true;
    halted.origin = army->county;
    halted.start_day = today;
    if (completed_count < steps->len)
        bn_march_save_with_route(command->store, &halted, step_data + completed_count,
                                 steps->len - completed_count);
    else
        bn_store_delete(command->store, BN_MARCH, march->id);
}

static void handle_encounter(BnCommand *command, const BnArmy *army, const BnArmy *enemy)
{
    BnEntry entry = bn_make_army_entry(army, BN_TOPIC_MARCH);
    BnStore *store = command->store;
    const BnArmy *armies[] = {army, enemy};

    for (guint i = 0; i < G_N_ELEMENTS(armies); i++)
        BN_FOREACH (BnMarch, march,
                    bn_army_list_group_marches(store, bn_army_find_group_leader(store, armies[i])))
            if (!march->halted)
                halt_march(command, march, bn_army_get(store, march->army));
    entry.audience = BN_AUDIENCE_GM;
    entry.other_realm = enemy->realm;
    bn_command_add_chronicle_entry(command, &entry, _("%s meets %s in %s."), army->name,
                                   enemy->name,
                                   bn_county_get_display_name(command->store, army->county));
}

void bn_march_meet_enemies(BnCommand *command, const BnArmy *army)
{
    bn_meetings_handle_arrival(command, army);
    BN_FOREACH (BnArmy, enemy, bn_meeting_list_enemies(command->store, army))
        handle_encounter(command, army, enemy);
}

bool bn_march_advance_day(BnCommand *command, const BnMarch *march)
{
    BnStore *store = command->store;
    const BnArmy *army = bn_army_get(store, march->army);
    gint64 today = bn_command_get_current_day(command);
    const char *text = march->route;
    g_autoptr(GPtrArray) enemies = g_ptr_array_new();
    BnRouteStep step;
    bool has_next_step = army && read_next_step(store, march, today, &text, &step);
    bool moves_today = has_next_step && step.day == today;

    while (has_next_step && !enemies->len && step.day == today) {
        g_autoptr(GArray) track = read_track(march->route, text);
        g_autofree char *anchorage = bn_anchorage_format(step.county, track);
        BnArmy moved = *army;
        moved.county = step.county;
        moved.anchorage = anchorage;
        has_next_step = read_next_step(store, march, today, &text, &step);
        moved.afloat = has_next_step ? step.by_sea : march->stays_afloat;
        bn_army_put(store, &moved);
        g_ptr_array_extend_and_steal(enemies, bn_meeting_list_enemies(store, army));
    }
    if (!has_next_step)
        bn_store_delete(store, BN_MARCH, march->id);
    if (moves_today && !has_next_step) {
        BnEntry entry = bn_make_army_entry(army, BN_TOPIC_MARCH);
        bn_command_add_chronicle_entry(command, &entry, _("%s arrives in %s."), army->name,
                                       bn_county_get_display_name(store, army->county));
    }
    for (guint i = 0; army && i < enemies->len; i++)
        handle_encounter(command, army, enemies->pdata[i]);
    return enemies->len > 0;
}
