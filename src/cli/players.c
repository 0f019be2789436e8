/* The commands that produce output for players: event, packets and map. */
#include "campaign/history/timeline.h"
#include "campaign/visibility/fog.h"
#include "campaign/visibility/reports.h"
#include "cli/cli.h"
#include "cli/interrupt.h"
#include "commands/invocation.h"
#include "paint/export.h"
#include "store/records/land.h"
#include "store/records/war.h"
#include "turn/dispatch/packets.h"
#include "xml/render.h"

static char *since_text, *date_text;
static char *viewer;
static char *format_name;
static char **format_names, **realm_names;
static gboolean use_dark_palette;
static gboolean include_secrets;

/* Adds each --format to the bit set `*formats`. */
static bool parse_packet_formats(guint *formats, GError **error)
{
    for (char **name = format_names; name && *name; name++) {
        int format = bn_field_find_choice(&(BnField){.choices = bn_dispatch_formats}, *name);
        if (format < 0)
            return bn_set_usage_error(
                error, _("--format: “%s” is not one of html, pdf, bbcode, markdown and text"),
                *name);
        *formats |= 1U << format;
    }
    return true;
}

/* Appends the id of each --realm to `realm_ids`, without duplicates. */
static bool parse_packet_realms(BnCampaign *campaign, GArray *realm_ids, GError **error)
{
    for (char **name = realm_names; name && *name; name++) {
        BnId realm_id = 0;
        if (!bn_cli_find_viewer(campaign, *name, &realm_id, error))
            return false;
        if (!g_array_binary_search(realm_ids, &realm_id, bn_compare_ids, nullptr))
            g_array_sort(g_array_append_val(realm_ids, realm_id), bn_compare_ids);
    }
    return true;
}

static bool run_packets(BnCliInvocation *call, GError **error)
{
    BnPacketOptions options = {.has_start_day = since_text != nullptr};
    if (!parse_packet_formats(&options.formats, error))
        return false;

    g_autoptr(BnInterruptGuard) guard = bn_interrupt_guard_new();
    BnJob job = {.cancellable = bn_interrupt_guard_get_cancellable(guard)};
    g_autoptr(BnCampaign) campaign = bn_cli_open_campaign(call, nullptr, error);
    if (!campaign)
        return false;

    g_autoptr(GArray) realm_ids = g_array_new(false, false, sizeof(BnId));
    options.realm_ids = realm_names ? realm_ids : nullptr;
    if (!parse_packet_realms(campaign, realm_ids, error)) {
        g_prefix_error(error, "--realm: ");
        return false;
    }
    if (since_text && !bn_packets_parse_start_day(campaign, since_text, &options.start_day, error))
        return bn_cli_prefix_option_error("--since", error);

    g_autoptr(GPtrArray) names =
        bn_packets_write(campaign, call->operands[1], &options, &job, error);
    for (guint i = 0; names && i < names->len; i++)
        puts(names->pdata[i]);
    return names != nullptr;
}

/* Copies to `past` the records that determine visibility but have no history: the county links, and
 * the scouting reports up to its date with the entries that hold their audiences. */
static bool copy_visibility_records(BnCampaign *campaign, BnCampaign *past, GError **error)
{
    BnStore *source = bn_campaign_get_store(campaign), *target = bn_campaign_get_store(past);
    gint64 day = bn_campaign_get_current_day(past);

    if (!bn_store_begin(target, error))
        return false;
    BN_FOREACH (BnLink, link, bn_store_list_all(source, BN_LINK))
        if (bn_county_get(target, link->county) && bn_county_get(target, link->other))
            bn_store_put(target, BN_LINK, link);
    BN_FOREACH (BnSighting, sighting, bn_store_list_all(source, BN_SIGHTING)) {
        if (sighting->date > day || !bn_realm_get(target, sighting->realm))
            continue;
        const BnEntry *entry = bn_entry_get(source, sighting->entry);
        if (entry)
            bn_store_put(target, BN_ENTRY, entry);
        bn_store_put(target, BN_SIGHTING, sighting);
    }
    return bn_store_check_status(source, error) && bn_store_commit(target, nullptr, nullptr, error);
}

/* Returns the state of `campaign` at the end of the day that --date names, or nullptr on error. */
static BnCampaign *load_past_state(BnCampaign *campaign, GError **error)
{
    const BnSettings *settings = bn_campaign_get_settings(campaign);
    gint64 day;

    if (!bn_calendar_parse(bn_campaign_get_calendar(campaign), date_text, &day, error)) {
        g_prefix_error(error, "--date: ");
        return nullptr;
    }
    if (day < settings->start_day || day > settings->today) {
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID,
                    _("--date: “%s” is not between the campaign’s start and today"), date_text);
        return nullptr;
    }

    bn_store_begin_read(bn_campaign_get_store(campaign));
    g_autoptr(BnTimeline) timeline = bn_timeline_new(campaign, nullptr, nullptr, error);
    g_autoptr(BnCampaign) view = timeline ? bn_timeline_view_new(campaign, error) : nullptr;
    bn_store_end_read(bn_campaign_get_store(campaign));
    return view && bn_timeline_seek(timeline, view, day, error) ? g_steal_pointer(&view) : nullptr;
}

/* Returns the state that --date and --for select. The viewer sees what the fog of war allowed on
 * that date. */
static BnCampaign *load_displayed_state(const BnCliInvocation *call, BnCampaign *campaign,
                                        GError **error)
{
    if (!date_text)
        return bn_cli_open_campaign(call, viewer, error);

    g_autoptr(BnCampaign) past = load_past_state(campaign, error);
    if (!past || !viewer)
        return g_steal_pointer(&past);

    /* `viewer` is the realm's current name, which another realm may have had on that date. */
    BnViewer options = {.skips_logs = true};
    if (!bn_cli_find_viewer(campaign, viewer, &options.realm, error))
        return nullptr;
    if (options.realm && !bn_realm_get(bn_campaign_get_store(past), options.realm)) {
        g_set_error(error, BN_ERROR, BN_ERROR_NOT_FOUND, _("--for: “%s” did not exist on %s"),
                    viewer, date_text);
        return nullptr;
    }
    return copy_visibility_records(campaign, past, error)
               ? bn_fog_create_view(past, &options, nullptr, error)
               : nullptr;
}

static bool run_map(BnCliInvocation *call, GError **error)
{
    BnMapFormat format;
    if (!bn_map_format_from_path(call->operands[1], &format, error))
        return false;

    call->skips_battle_reports = true;
    g_autoptr(BnCampaign) geometry_campaign = bn_cli_open_campaign(call, nullptr, error);
    if (!geometry_campaign)
        return false;
    g_autoptr(BnCampaign) displayed_campaign = load_displayed_state(call, geometry_campaign, error);
    if (!displayed_campaign)
        return false;

    g_autoptr(BnScene) scene = bn_scene_new(displayed_campaign, geometry_campaign);
    if (!bn_campaign_check_status(geometry_campaign, error))
        return false;

    g_autofree char *date = bn_campaign_format_date(
        displayed_campaign, bn_campaign_get_current_day(displayed_campaign));
    BnMapExportOptions export_options = {bn_campaign_get_settings(displayed_campaign)->name, date,
                                         bn_campaign_get_viewer(displayed_campaign),
                                         .dark = use_dark_palette};
    g_autoptr(GBytes) bytes = bn_map_export(scene, &export_options, format, error);
    return bytes && g_file_set_contents(call->operands[1], g_bytes_get_data(bytes, nullptr),
                                        (gssize)g_bytes_get_size(bytes), error);
}

static char *load_event_report(BnCampaign *campaign, const char *key, GError **error)
{
    BnId id;

    if (viewer)
        return bn_cli_find_viewer(campaign, viewer, &id, error)
                   ? bn_fog_load_event_report(campaign, id, key, error)
                   : nullptr;
    id = bn_campaign_find_record(campaign, BN_ENTRY, key, error);

    const BnEventReport *report =
        id ? bn_entry_get_report(bn_campaign_get_store(campaign), id) : nullptr;
    if (id && !report)
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID,
                    _("Entry “%s” has no siege, scouting or disease report."), key);
    return report ? g_strdup(include_secrets && *report->gm_xml ? report->gm_xml : report->xml)
                  : nullptr;
}

static bool run_event(BnCliInvocation *call, GError **error)
{
    BnReportFormat format = BN_REPORT_XML;
    if (format_name && !bn_report_format_parse(format_name, &format, error))
        return bn_cli_prefix_option_error("--format", error);

    g_autoptr(BnCampaign) campaign = bn_cli_open_campaign(call, nullptr, error);
    g_autofree char *xml =
        campaign ? load_event_report(campaign, call->operands[1], error) : nullptr;
    g_autofree char *text = xml ? bn_report_render(xml, format, error) : nullptr;
    if (text)
        puts(g_strchomp(text));
    return text != nullptr;
}

static const GOptionEntry event_options[] = {
    {"format", 0, 0, G_OPTION_ARG_STRING, &format_name,
     N_("xml (the default), text, markdown, bbcode or html"), "F"},
    {"secrets", 0, 0, G_OPTION_ARG_NONE, &include_secrets,
     N_("Add what only the GM knows, such as the scouting die"), nullptr},
    BN_CLI_VIEWER_OPTION(&viewer),
    {0},
};

static const GOptionEntry packets_options[] = {
    {"since", 0, 0, G_OPTION_ARG_STRING, &since_text,
     N_("The first day of the news; by default, that of the last dispatch"), N_("DATE")},
    {"format", 0, 0, G_OPTION_ARG_STRING_ARRAY, &format_names,
     N_("html, pdf, bbcode, markdown or text; repeatable. By default, html and pdf"), "F"},
    {"realm", 0, 0, G_OPTION_ARG_STRING_ARRAY, &realm_names,
     N_("Write only this realm’s statement, or the gazette for “public”; repeatable"), N_("REALM")},
    {0},
};

static const GOptionEntry map_options[] = {
    BN_CLI_VIEWER_OPTION(&viewer),
    {"date", 0, 0, G_OPTION_ARG_STRING, &date_text, N_("Draw the map as it was on this date"),
     N_("DATE")},
    {"dark", 0, 0, G_OPTION_ARG_NONE, &use_dark_palette, N_("Use the dark colours"), nullptr},
    {0},
};

const BnCliCommand bn_cli_players_commands[] = {
    {"event", "CAMPAIGN ENTRY-ID",
     N_("Prints the siege, scouting or disease report of a chronicle entry"), event_options,
     .run = run_event},
    {"packets", "CAMPAIGN FOLDER", N_("Writes each realm’s statement and the public gazette"),
     packets_options, .run = run_packets},
    {"map", "CAMPAIGN FILE", N_("Draws the map as PNG, SVG or PDF"), map_options, .run = run_map},
    {0},
};
