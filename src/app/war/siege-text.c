#include "app/war/siege-text.h"

#include "app/war/formatters.h"
#include "base/text.h"
#include "campaign/visibility/columns.h"

static char *format_stores(const BnSiegeState *state)
{
    if (state->starvation)
        return g_strdup_printf(_("Starving, %s"), bn_format_signed(state->starvation).text);
    if (state->remaining_stores_months <= 0)
        return g_strdup(C_("stores", "None"));
    return g_strdup_printf(bn_plural("%s month", "%s months", state->remaining_stores_months),
                           bn_format_grouped(state->remaining_stores_months).text);
}

static char *format_disease_losses(const BnSiege *siege)
{
    if (siege->besiegers_lost)
        return g_strdup_printf(_("%s in, %s outside"),
                               bn_format_grouped(siege->defenders_lost).text,
                               bn_format_grouped(siege->besiegers_lost).text);
    return siege->defenders_lost ? bn_format_men_count(siege->defenders_lost)
                                 : g_strdup(C_("losses", "None"));
}

BnSiegeText bn_siege_format_text(BnCampaign *campaign, const BnSiege *siege)
{
    bool knows_defenders = bn_view_is_detail_known(campaign, BN_SIEGE, siege->id, BN_DETAIL_FORCES);
    bool knows_losses = bn_view_is_field_known(campaign, BN_SIEGE, siege->id,
                                               bn_kind_find_field(BN_SIEGE, "defenders_lost"));
    BnSiegeState state = bn_siege_compute_state(campaign, siege);
    bool has_fallen = siege->status == BN_SIEGE_FALLEN;
    g_autofree char *date =
        bn_campaign_format_date(campaign, has_fallen ? siege->end_day : state.fall_day);
    return (BnSiegeText){
        .months = g_strdup_printf(
            bn_plural("%s of %s month", "%s of %s months", siege->months_needed),
            bn_format_grouped(siege->months).text, bn_format_grouped(siege->months_needed).text),
        .end = g_strdup_printf(has_fallen ? _("Fell on %s") : _("Falls on %s"), date),
        .units = g_strdup_printf(_("%s, of %s needed"),
                                 bn_are_realm_forces_known(campaign, siege->realm)
                                     ? bn_format_grouped(state.units).text
                                     : "?",
                                 bn_format_grouped(state.units_needed).text),
        .defenders = knows_defenders ? bn_format_men_count(state.defenders) : g_strdup("?"),
        .stores = knows_defenders && !has_fallen ? format_stores(&state)
                                                 : g_strdup(has_fallen ? "–" : "?"),
        .disease = knows_losses ? format_disease_losses(siege) : g_strdup("?"),
        .progress = has_fallen ? 1 : state.progress,
        .starving = knows_defenders && !has_fallen && state.starvation,
    };
}

void bn_siege_text_clear(BnSiegeText *text)
{
    g_free(text->months);
    g_free(text->end);
    g_free(text->units);
    g_free(text->defenders);
    g_free(text->stores);
    g_free(text->disease);
}
