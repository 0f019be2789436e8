#include "app/war/march-form.h"

#include "app/forms/form-rows.h"
#include "app/forms/form.h"
#include "app/forms/invocation-form.h"
#include "base/text.h"
#include "campaign/core/distance.h"
#include "campaign/war/march.h"
#include "campaign/war/route-causes.h"

static constexpr int MAX_WAYPOINTS = 3;
static constexpr int MAX_VISIBLE_STEPS = 12;

typedef struct {
    BnInvocationForm base;
    BnPicker *waypoints[MAX_WAYPOINTS];
} MarchForm;

static bool collect_waypoints(gpointer data, GError **error)
{
    MarchForm *self = data;
    bn_invocation_unset(self->base.invocation, "via");
    for (int i = 0; i < MAX_WAYPOINTS; i++) {
        BnId county = bn_picker_get_id(self->waypoints[i]);
        bn_invocation_append_link(self->base.invocation, "via", county, 0);
        bn_form_set_row_visible(self->waypoints[i],
                                i == 0 || county || bn_picker_get_id(self->waypoints[i - 1]));
    }
    return true;
}

/* Appends the county names of `steps` to `text`. For consecutive sea steps, only the last is
 * listed. */
static void append_steps(GString *text, BnStore *store, const GArray *steps)
{
    guint listed_count = 0;
    for (guint i = 0; i < steps->len; i++) {
        const BnRouteStep *step = &g_array_index(steps, BnRouteStep, i);
        bool is_last = i + 1 == steps->len;
        if (!is_last && step->by_sea && step[1].by_sea)
            continue;
        if (!is_last && listed_count++ >= MAX_VISIBLE_STEPS) {
            g_string_append(text, listed_count == MAX_VISIBLE_STEPS + 1 ? " → …" : "");
            continue;
        }
        g_string_append(text, " → ");
        g_string_append_printf(text, step->by_sea ? _("%s (by sea)") : "%s",
                               bn_store_get_record_name(store, BN_COUNTY, step->county));
    }
}

static char *summarize_march(BnSession *session, gpointer data, GError **error)
{
    const BnInvocation *invocation = ((MarchForm *)data)->base.invocation;
    BnCampaign *campaign = bn_session_get_campaign(session);
    BnStore *store = bn_campaign_get_store(campaign);
    g_autoptr(GArray) stops = bn_invocation_list_ids(invocation, "via");
    BnId destination = bn_invocation_get_number(invocation, "county");
    g_array_append_val(stops, destination);
    BnMarchOrder order = {invocation->subject, (BnId *)stops->data, stops->len,
                          bn_invocation_has_argument(invocation, "ship"),
                          bn_invocation_get_number(invocation, "days")};

    g_autoptr(BnRoute) route = bn_route_plan(campaign, &order, error);
    const BnArmy *army = bn_army_get(store, invocation->subject);
    if (!route || !army)
        return nullptr;
    g_autofree char *date = bn_campaign_format_date(campaign, route->arrival_day);
    gint64 days = route->arrival_day - bn_campaign_get_current_day(campaign);
    GString *text = g_string_new(bn_store_get_record_name(store, BN_COUNTY, army->county));
    append_steps(text, store, route->steps);
    g_string_append_c(text, '\n');
    g_string_append_printf(text,
                           bn_plural("It arrives on %s, after %s day and %s.",
                                     "It arrives on %s, after %s days and %s.", days),
                           date, bn_format_grouped(days).text,
                           bn_campaign_format_distance(campaign, (double)route->km).text);
    if (!order.days)
        bn_route_append_causes(text, campaign, route);
    if (route->modifier_text)
        g_string_append_printf(text, "\n%s", route->modifier_text);
    return g_string_free(text, false);
}

void bn_show_march_dialog(BnSession *session)
{
    const char *waypoint_labels[MAX_WAYPOINTS] = {_("Via"), _("Then via"), _("And then via")};
    MarchForm *self = g_new0(MarchForm, 1);
    bn_invocation_form_init_for_selection(&self->base, session, "army march", _("_March"));
    self->base.collect = collect_waypoints;
    self->base.summarize = summarize_march;

    bn_invocation_form_add_row(&self->base, "county");
    for (int i = 0; i < MAX_WAYPOINTS; i++) {
        self->waypoints[i] = bn_form_add_picker(self->base.form, waypoint_labels[i], BN_COUNTY, 0);
        bn_picker_allow_none(self->waypoints[i], _("Fastest route"));
    }
    bn_invocation_form_add_row(&self->base, "ship");
    bn_invocation_form_add_row(&self->base, "days");
    bn_invocation_form_present(&self->base);
}
