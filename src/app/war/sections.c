#include "app/war/sections.h"

#include "app/session/record-link.h"
#include "app/war/absence-list.h"
#include "app/war/action-button.h"
#include "app/war/agenda-view.h"
#include "app/war/formatters.h"
#include "app/war/loot-form.h"
#include "app/war/relations-form.h"
#include "app/war/siege-text.h"
#include "app/war/sighting-window.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"
#include "base/text.h"
#include "campaign/core/relations.h"
#include "campaign/visibility/columns.h"
#include "campaign/war/construction.h"
#include "campaign/war/march.h"
#include "campaign/war/raids.h"
#include "store/query.h"

constexpr int MAX_SIGHTINGS = 3;
constexpr int MAX_LINES = 12;

G_GNUC_PRINTF(2, 3) static void add_formatted_text(GtkWidget *summary, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    bn_summary_add_text(summary, text);
}

/* Returns `summary`, or destroys it and returns nullptr if it contains only its heading. */
static GtkWidget *discard_if_empty(GtkWidget *summary)
{
    if (gtk_widget_get_first_child(summary) != gtk_widget_get_last_child(summary))
        return summary;
    g_object_unref(g_object_ref_sink(summary));
    return nullptr;
}

/* Adds a clickable line that calls `action(session, id)`. Returns the box inside the button. */
static GtkWidget *add_link(GtkWidget *summary, const char *label, const char *value,
                           BnSession *session, BnIdAction action, BnId id)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", false, nullptr);
    g_autofree char *name = g_strdup_printf("%s: %s", label, value);
    bn_summary_add_line(box, label, value);
    gtk_widget_add_css_class(button, "summary-record");
    gtk_box_append(GTK_BOX(summary), bn_button_connect_action(bn_accessible_set_name(button, name),
                                                              session, action, id));
    return box;
}

/* Adds a line with `label`, and `due_text` below it. */
static void add_dated_line(GtkWidget *summary, const char *label, const char *due_text)
{
    bn_summary_add_line(summary, label, nullptr);
    gtk_box_append(GTK_BOX(summary), bn_paragraph_new(due_text, "due-detail"));
}

/* --- Armies */

static void add_territory_text(GtkWidget *summary, BnStore *store, const BnArmy *army)
{
    const BnCounty *county = bn_county_get(store, army->county);
    BnId controller = !county ? 0 : county->occupier ? county->occupier : county->realm;
    if (!controller || !army->realm || bn_are_realms_friendly(store, controller, army->realm))
        return;
    add_formatted_text(summary,
                       bn_are_realms_at_war(store, controller, army->realm)
                           ? _("In the land of %s, an enemy.")
                           : _("In the land of %s, which is neutral until it is attacked."),
                       bn_store_get_record_name(store, BN_REALM, controller));
}

static void share_loot(BnSession *session, BnId army)
{
    bn_show_share_loot_dialog(session);
}

static void add_march_text(GtkWidget *summary, BnCampaign *campaign, const BnMarch *march)
{
    const char *destination =
        bn_store_get_record_name(bn_campaign_get_store(campaign), BN_COUNTY, march->destination);
    g_autofree char *date = bn_campaign_format_date(campaign, march->start_day + march->days);
    if (march->halted)
        add_formatted_text(summary, _("Halted by an enemy, on the way to %s."), destination);
    else
        add_formatted_text(summary, _("Marching to %s, to arrive on %s."), destination, date);
}

static void add_wounded_line(GtkWidget *summary, BnSession *session, BnId army)
{
    const BnAbsence *first = nullptr;
    BN_FOREACH (BnAbsence, absence,
                bn_store_list_linked(bn_session_get_store(session), BN_ABSENCE, "army", army))
        if (!first && absence->state == BN_ABSENCE_WOUNDED)
            first = absence;
    if (!first)
        return;
    g_autofree char *due_text = bn_format_due_time(session, first->due_day, first->due_time);
    add_dated_line(summary, _("Next wounded back"), due_text);
}

GtkWidget *bn_army_status_section_new(BnSession *session, BnId id)
{
    BnCampaign *campaign = bn_session_get_campaign(session);
    BnStore *store = bn_campaign_get_store(campaign);
    const BnArmy *army = bn_army_get(store, id);
    const BnMarch *march = bn_army_find_march(store, id);
    const BnRaid *raid = bn_army_find_raid(store, id);
    const BnSiege *siege = bn_siege_find_by_besieger(store, id);
    GtkWidget *summary = bn_summary_new(_("Now"));
    if (army->scattered && (army->due_day || army->due_time)) {
        g_autofree char *due_text = bn_format_due_time(session, army->due_day, army->due_time);
        add_dated_line(summary, _("Scattered, until it rallies"), due_text);
    }
    if (march)
        add_march_text(summary, campaign, march);
    if (raid) {
        g_autofree char *date = bn_campaign_format_date(campaign, raid->end_day);
        add_formatted_text(summary, _("Raiding %s, until %s."),
                           bn_store_get_record_name(store, BN_COUNTY, raid->county), date);
    }
    if (army->afloat)
        add_formatted_text(
            summary, _("On ships. It rolls for disease each month, except in a friendly port."));
    if (siege)
        bn_summary_add_record(summary, session, BN_SETTLEMENT, siege->settlement, _("Besieging"));
    if (army->settlement)
        bn_summary_add_record(summary, session, BN_SETTLEMENT, army->settlement,
                              bn_siege_find_by_defender(store, id) ? _("Besieged in")
                                                                   : _("In garrison"));
    if (!siege && !army->settlement)
        add_territory_text(summary, store, army);
    add_wounded_line(summary, session, id);
    if (army->baggage > 0 && bn_session_is_editable(session))
        gtk_box_append(GTK_BOX(bn_summary_add_line(summary, _("Carries loot"), nullptr)),
                       bn_small_button_new(_("Share Out…"), army->name, session, share_loot, id));
    return discard_if_empty(summary);
}

/* --- Scouting */

/* Formats the result of `sighting` as it was reported to the player. */
static char *format_sighting(BnCampaign *campaign, const BnSighting *sighting)
{
    if (sighting->outcome != BN_SIGHTING_REPORT)
        return bn_field_format_value(campaign, bn_kind_find_field(BN_SIGHTING, "outcome"), sighting,
                                     BN_FORMAT_FOR_DISPLAY);
    if (sighting->low == sighting->high)
        return bn_format_men_count(sighting->low);
    return g_strdup_printf("%s–%s", bn_format_grouped(sighting->low).text,
                           bn_format_grouped(sighting->high).text);
}

static GtkWidget *create_sightings_section(BnSession *session, const char *target, BnId id)
{
    BnCampaign *campaign = bn_session_get_campaign(session);
    BnStore *store = bn_campaign_get_store(campaign);
    GtkWidget *summary = bn_summary_new(_("Scouted by"));
    BN_FOREACH (BnSighting, sighting,
                bn_query_fetch_records(store, &(BnQuery){BN_SIGHTING,
                                                         {{target, BN_IS, .number = id}},
                                                         .descending = true,
                                                         .limit = MAX_SIGHTINGS})) {
        g_autofree char *date = bn_campaign_format_date(campaign, sighting->date);
        g_autofree char *report_text = format_sighting(campaign, sighting);
        GtkWidget *link =
            add_link(summary, bn_store_get_record_name(store, BN_REALM, sighting->realm),
                     report_text, session, bn_show_sighting, sighting->id);
        gtk_box_append(GTK_BOX(link), bn_label_new(date, "due-detail"));
    }
    return discard_if_empty(summary);
}

GtkWidget *bn_army_sightings_section_new(BnSession *session, BnId id)
{
    return create_sightings_section(session, "army", id);
}

GtkWidget *bn_settlement_sightings_section_new(BnSession *session, BnId id)
{
    return create_sightings_section(session, "settlement", id);
}

/* --- Settlements */

GtkWidget *bn_settlement_siege_section_new(BnSession *session, BnId id)
{
    BnStore *store = bn_session_get_store(session);
    const BnSiege *siege = bn_siege_find_by_settlement(store, id);
    if (!siege)
        return nullptr;
    g_auto(BnSiegeText) text = bn_siege_format_text(bn_session_get_campaign(session), siege);
    GtkWidget *summary =
        bn_summary_new(siege->status == BN_SIEGE_FALLEN ? _("Fallen") : _("Under siege"));
    bn_summary_add_line(summary, _("Time"), text.months);
    bn_summary_add_line(summary, _("Units"), text.units);
    bn_summary_add_line(summary, _("Stores"), text.stores);
    bn_summary_add_line(summary, _("Struck by disease"), text.disease);
    guint line_count = 0;
    BN_FOREACH (BnArmy, army, bn_siege_list_besiegers(store, siege->id))
        if (line_count++ < MAX_LINES)
            bn_summary_add_record(summary, session, BN_ARMY, army->id, _("Besieging"));
    bn_summary_add_text(summary, text.end);
    return summary;
}

GtkWidget *bn_settlement_construction_section_new(BnSession *session, BnId id)
{
    BnStore *store = bn_session_get_store(session);
    const BnWork *work = bn_construction_find_at(store, id);
    GtkWidget *summary = bn_summary_new(_("Walls"));
    if (bn_settlement_get(store, id)->ruined)
        add_formatted_text(summary, _("In ruins, with no defence until it is rebuilt."));
    if (!work)
        return discard_if_empty(summary);
    g_autofree char *date =
        bn_campaign_format_date(bn_session_get_campaign(session), work->end_day);
    if (work->paused)
        add_formatted_text(summary, _("Construction is paused until the siege ends."));
    else if (work->rebuilding)
        add_formatted_text(summary, _("The rebuilding will be done on %s."), date);
    else
        add_formatted_text(summary, _("Level %s will be built by %s."),
                           bn_format_grouped(work->level).text, date);
    return summary;
}

/* --- Realms */

static void show_absences(BnSession *session, BnId realm)
{
    bn_show_absences(session);
}

/* Adds a link with the number of captive men and characters whose `field` references `realm`,
 * unless it is 0. */
static void add_captives(GtkWidget *summary, BnSession *session, const char *label,
                         const char *field, BnId realm)
{
    BnStore *store = bn_session_get_store(session);
    gint64 captive_count = 0;
    BN_FOREACH (BnAbsence, absence, bn_store_list_linked(store, BN_ABSENCE, field, realm))
        captive_count += absence->state == BN_ABSENCE_CAPTIVE ? absence->men : 0;
    BN_FOREACH (BnCharacter, character, bn_store_list_linked(store, BN_CHARACTER, field, realm))
        captive_count += character->status == BN_STATUS_CAPTURED;
    if (captive_count)
        add_link(summary, label, bn_format_grouped(captive_count).text, session, show_absences,
                 realm);
}

/* Adds a line for each occupied county whose `field` references `realm`, up to MAX_LINES. */
static void add_occupied_counties(GtkWidget *summary, BnSession *session, const char *label,
                                  const char *field, BnId realm)
{
    gint64 count = 0;
    BN_FOREACH (BnCounty, county,
                bn_store_list_linked(bn_session_get_store(session), BN_COUNTY, field, realm))
        if (county->occupier && count++ < MAX_LINES)
            bn_summary_add_record(summary, session, BN_COUNTY, county->id, label);
    bn_summary_add_omitted_count(summary, count - MAX_LINES);
}

GtkWidget *bn_realm_war_section_new(BnSession *session, BnId id)
{
    GtkWidget *summary = bn_summary_new(_("Won and lost"));
    add_occupied_counties(summary, session, C_("county", "Taken"), "occupier", id);
    add_occupied_counties(summary, session, C_("county", "Lost"), "realm", id);
    if (bn_view_is_detail_known(bn_session_get_campaign(session), BN_REALM, id,
                                BN_DETAIL_ACCOUNTS)) {
        add_captives(summary, session, _("Its prisoners"), "captor", id);
        add_captives(summary, session, _("Its people in captivity"), "realm", id);
    }
    return discard_if_empty(summary);
}

GtkWidget *bn_realm_relations_section_new(BnSession *session, BnId id)
{
    BnStore *store = bn_session_get_store(session);
    GtkWidget *summary = bn_summary_new(_("Relations"));
    BN_FOREACH (BnRealm, other, bn_store_list_all(store, BN_REALM)) {
        const BnRelation *stored = bn_relation_find_effective(store, id, other->id);
        BnStance stance = other->id == id ? BN_STANCE_NEUTRAL : bn_get_stance(store, other->id, id);
        if (!stored && stance == BN_STANCE_NEUTRAL)
            continue;

        /* Translators: %s is a stance, such as "Ally". */
        g_autofree char *label =
            !stored          ? bn_format_derived_stance(stance)
            : stored->secret ? g_strdup_printf(_("%s, in secret"), bn_stance_get_label(stance))
                             : g_strdup(bn_stance_get_label(stance));
        if (bn_session_is_editable(session))
            add_link(summary, other->name, label, session, bn_show_relations_dialog_for_realm,
                     other->id);
        else
            bn_summary_add_line(summary, other->name, label);
    }
    return discard_if_empty(summary);
}

/* --- Characters */

GtkWidget *bn_character_status_section_new(BnSession *session, BnId id)
{
    const BnCharacter *character = bn_character_get(bn_session_get_store(session), id);
    GtkWidget *summary = bn_summary_new(_("Now"));
    if (character->status == BN_STATUS_WOUNDED && (character->due_day || character->due_time)) {
        g_autofree char *due_text =
            bn_format_due_time(session, character->due_day, character->due_time);
        add_dated_line(summary, _("Recovers from the wound"), due_text);
    }
    if (character->status == BN_STATUS_MORTALLY_WOUNDED)
        add_formatted_text(summary, _("Mortally wounded; the GM decides when the character dies."));
    return discard_if_empty(summary);
}
