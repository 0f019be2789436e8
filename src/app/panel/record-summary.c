#include "app/panel/record-summary.h"

#include "app/panel/contingents.h"
#include "app/session/record-link.h"
#include "app/widgets/summary.h"
#include "base/text.h"
#include "campaign/core/army-units.h"
#include "campaign/core/garrison.h"
#include "campaign/core/troops.h"
#include "campaign/geography/links.h"
#include "campaign/visibility/columns.h"
#include "rules/ruleset.h"

constexpr int MAX_LISTED_RECORDS = 8;

typedef struct {
    GtkBox *box;
    BnSession *session;
    BnCampaign *campaign;
    BnStore *store;
} SummaryContext;

/* --- Components */

static char *format_field(BnCampaign *campaign, const BnKind *kind, const void *record,
                          const char *field)
{
    return bn_field_format_value(campaign, bn_kind_find_field(kind, field), record,
                                 BN_FORMAT_FOR_DISPLAY);
}

/* Returns the text of the column `name` of `record`, subject to the fog of war. */
static BnFormattedNumber format_column(const SummaryContext *context, const BnKind *kind,
                                       const void *record, const char *name)
{
    const BnColumn *column = bn_kind_get_columns(kind);
    while (!g_str_equal(column->name, name))
        column++;

    g_autofree char *text =
        bn_column_format_value(context->campaign, column, record, BN_FORMAT_FOR_DISPLAY);
    BnFormattedNumber number;
    g_strlcpy(number.text, text, sizeof number.text);
    return number;
}

static GtkWidget *add_summary(const SummaryContext *context, const char *heading)
{
    GtkWidget *summary = bn_summary_new(heading);
    gtk_box_append(context->box, summary);
    return summary;
}

static GtkWidget *add_statistics_row(const SummaryContext *context)
{
    GtkWidget *statistics = g_object_new(GTK_TYPE_BOX, "homogeneous", true, nullptr);
    gtk_widget_add_css_class(statistics, "figures");
    gtk_box_append(context->box, statistics);
    return statistics;
}

static void add_statistic(GtkWidget *statistics, BnFormattedNumber number, const char *caption)
{
    GtkWidget *statistic = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *labels[] = {
        bn_label_new(number.text, strlen(number.text) > 7 ? "heading" : "figure"),
        bn_label_new(caption, "figure-caption")};
    for (gsize i = 0; i < G_N_ELEMENTS(labels); i++) {
        gtk_label_set_xalign(GTK_LABEL(labels[i]), 0.5F);
        gtk_box_append(GTK_BOX(statistic), labels[i]);
    }
    gtk_widget_set_valign(statistic, GTK_ALIGN_END);
    gtk_box_append(GTK_BOX(statistics), statistic);
}

static void add_count(GtkWidget *summary, const char *label, gint64 count)
{
    bn_summary_add_line(summary, label, bn_format_grouped(count).text);
}

static void add_link(const SummaryContext *context, const char *heading, const BnKind *kind,
                     BnId id)
{
    if (id)
        bn_summary_add_record(add_summary(context, heading), context->session, kind, id, nullptr);
}

/* Returns true if the strength of `army` is displayed as units and a rating. A scouted range is
 * always in men. */
static bool shows_units(const SummaryContext *context, BnId army)
{
    return bn_campaign_counts_units(context->campaign) &&
           bn_view_is_detail_known(context->campaign, BN_ARMY, army, BN_DETAIL_FORCES);
}

static BnFormattedNumber format_strength(const SummaryContext *context, const BnArmy *army)
{
    if (!shows_units(context, army->id))
        return format_column(context, BN_ARMY, army, "men");
    return bn_format_units(bn_army_count_total_units(context->campaign, army->id),
                           bn_army_count_men(context->store, army->id));
}

/* Returns the new text displayed beside `record` in a list, or nullptr. */
static char *format_list_value(const SummaryContext *context, const BnKind *kind,
                               const void *record)
{
    if (kind == BN_ARMY)
        return g_strdup(format_strength(context, record).text);
    if (kind == BN_SETTLEMENT)
        return ((const BnSettlement *)record)->ruined
                   ? g_strdup(_("Ruined"))
                   : format_field(context->campaign, kind, record, "type");
    if (kind != BN_CHARACTER)
        return nullptr;
    const BnCharacter *character = record;
    return format_field(context->campaign, kind, record,
                        character->status != BN_STATUS_FREE ? "status"
                        : *character->rank                  ? "rank"
                                                            : "class");
}

/* Adds a list of the records whose `field` links to `id`, with a button for `action`, which adds
 * another. */
static void add_list(const SummaryContext *context, const char *heading, const BnKind *kind,
                     const char *field, BnId id, const char *action, const char *action_name)
{
    g_autoptr(GPtrArray) records = bn_store_list_linked(context->store, kind, field, id);
    if (records->len == 0 && !bn_session_is_editable(context->session))
        return;
    GtkWidget *summary = add_summary(context, nullptr);
    bn_summary_add_heading(summary, heading, action, action_name);
    for (guint i = 0; i < MIN(records->len, MAX_LISTED_RECORDS); i++) {
        g_autofree char *value = format_list_value(context, kind, records->pdata[i]);
        bn_summary_add_record(summary, context->session, kind, bn_record_get_id(records->pdata[i]),
                              value);
    }
    bn_summary_add_omitted_count(summary, (gint64)records->len - MAX_LISTED_RECORDS);
}

static const char *get_armies_heading(bool all_known)
{
    return all_known ? _("Armies") : _("Armies known");
}

static void add_armies(const SummaryContext *context, const char *field, BnId id, bool all_known)
{
    add_list(context, get_armies_heading(all_known), BN_ARMY, field, id, "win.new-army",
             _("Add an Army"));
}

/* --- Summaries by kind */

static const char *get_next_step_hint(const SummaryContext *context)
{
    if (!bn_session_is_editable(context->session))
        return _("Select an army, a county or a settlement to see it here.");
    if (bn_store_count_records(context->store, BN_REALM) == 0)
        return _("Start with the realms that will fight this war.");
    if (bn_store_count_records(context->store, BN_ARMY) == 0)
        return _("Choose a realm in the sidebar, and press Muster to raise its first army.");
    return _("Select an army, a county or a settlement to see it here. Drag an army onto an enemy "
             "to attack.");
}

static void add_campaign_summary(const SummaryContext *context, const void *record)
{
    GtkWidget *statistics = add_statistics_row(context);
    add_statistic(statistics, bn_format_grouped(bn_store_count_records(context->store, BN_REALM)),
                  _("Realms"));
    add_statistic(statistics, bn_format_grouped(bn_store_count_records(context->store, BN_COUNTY)),
                  _("Counties"));
    add_statistic(statistics, bn_format_grouped(bn_store_count_records(context->store, BN_ARMY)),
                  get_armies_heading(!bn_campaign_is_fogged(context->campaign)));

    gtk_widget_add_css_class(
        bn_summary_add_text(add_summary(context, nullptr), get_next_step_hint(context)),
        "dim-label");
    if (bn_store_count_records(context->store, BN_REALM) == 0 &&
        bn_session_is_editable(context->session))
        gtk_box_append(context->box, g_object_new(GTK_TYPE_BUTTON, "label", _("Add a Realm…"),
                                                  "action-name", "win.new-realm", nullptr));
}

static void add_levy(const SummaryContext *context, BnId realm)
{
    BnLevy levy = bn_realm_compute_levy(context->campaign, realm);
    GtkWidget *summary = add_summary(context, _("Levy"));
    add_count(summary, _("Due"), levy.due);
    if (!bn_view_is_detail_known(context->campaign, BN_REALM, realm, BN_DETAIL_ACCOUNTS))
        return;
    add_count(summary, _("In the field"), levy.in_field);
    add_count(summary, _("Wounded"), levy.wounded);
    if (levy.captive)
        add_count(summary, _("Captive"), levy.captive);
    gtk_widget_add_css_class(
        bn_summary_add_line(summary, _("Free to muster"), bn_format_grouped(levy.available).text),
        "heading");
}

static void add_realm_summary(const SummaryContext *context, const void *record)
{
    const BnRealm *realm = record;
    GtkWidget *statistics = add_statistics_row(context);
    add_statistic(statistics, format_column(context, BN_REALM, record, "counties"), _("Counties"));
    add_statistic(statistics, format_column(context, BN_REALM, record, "treasury"),
                  bn_ruleset_get_currency(bn_campaign_get_rules(context->campaign)));
    if (bn_campaign_counts_units(context->campaign) &&
        bn_are_realm_forces_known(context->campaign, realm->id))
        add_statistic(statistics,
                      bn_format_grouped(bn_realm_count_units(context->campaign, realm->id)),
                      _("Units"));

    add_levy(context, realm->id);
    add_armies(context, "realm", realm->id,
               bn_are_realm_forces_known(context->campaign, realm->id));
    add_list(context, _("Characters"), BN_CHARACTER, "realm", realm->id, "win.new-character",
             _("Add a Character"));
}

static void add_county_summary(const SummaryContext *context, const void *record)
{
    const BnCounty *county = record;
    add_link(context, _("Occupied by"), BN_REALM, county->occupier);
    if (county->ravaged_until) {
        g_autofree char *date = bn_campaign_format_date(context->campaign, county->ravaged_until);
        bn_summary_add_line(add_summary(context, _("Ravaged until")), date, nullptr);
    }
    add_list(context, _("Settlements"), BN_SETTLEMENT, "county", county->id, "win.new-settlement",
             _("Add a Settlement"));
    add_armies(context, "county", county->id,
               bn_are_realm_forces_known(context->campaign, county->realm));

    g_autoptr(GPtrArray) links = bn_county_list_links(context->store, county->id);
    GtkWidget *summary = links->len ? add_summary(context, _("Neighbours")) : nullptr;
    for (guint i = 0; i < MIN(links->len, MAX_LISTED_RECORDS); i++) {
        const BnLink *link = links->pdata[i];
        bn_summary_add_record(summary, context->session, BN_COUNTY,
                              bn_link_get_other_county(link, county->id),
                              link->by_sea ? _("By sea") : nullptr);
    }
    bn_summary_add_omitted_count(summary, (gint64)links->len - MAX_LISTED_RECORDS);
}

/* Adds the garrison's total to `statistics`, and lists its contingents if it has any or the
 * campaign counts units. */
static void add_garrison(const SummaryContext *context, GtkWidget *statistics,
                         const BnSettlement *settlement)
{
    bool counts_units = bn_campaign_counts_units(context->campaign);
    gint64 men = bn_garrison_count_men(context->campaign, settlement->id);

    if (!bn_view_is_field_known(context->campaign, BN_SETTLEMENT, settlement->id,
                                bn_kind_find_field(BN_SETTLEMENT, "garrison"))) {
        add_statistic(statistics, format_column(context, BN_SETTLEMENT, settlement, "garrison"),
                      _("Garrison"));
        return;
    }
    if (counts_units)
        add_statistic(statistics,
                      bn_format_grouped(bn_garrison_count_units(context->campaign, settlement->id)),
                      _("Units in garrison"));
    else
        add_statistic(statistics, bn_format_grouped(men), _("Garrison"));
    if (bn_garrison_find_army(context->store, settlement->id) ||
        (counts_units && bn_session_is_editable(context->session)))
        gtk_box_append(context->box, bn_garrison_contingents_new(context->session, settlement));
}

static void add_settlement_summary(const SummaryContext *context, const void *record)
{
    const BnSettlement *settlement = record;
    GtkWidget *statistics = add_statistics_row(context);
    add_statistic(statistics, format_column(context, BN_SETTLEMENT, record, "castle"),
                  settlement->ruined ? _("Ruined level") : _("Castle level"));
    add_garrison(context, statistics, settlement);

    GtkWidget *army_summary = nullptr;
    BN_FOREACH (BnArmy, army,
                bn_store_list_linked(context->store, BN_ARMY, "settlement", settlement->id)) {
        if (army == bn_garrison_find_army(context->store, settlement->id))
            continue;
        army_summary = army_summary ? army_summary : add_summary(context, _("Within the walls"));
        bn_summary_add_record(army_summary, context->session, BN_ARMY, army->id,
                              format_strength(context, army).text);
    }
    if (bn_store_count_linked(context->store, BN_CHARACTER, "settlement", settlement->id))
        add_list(context, _("Residents"), BN_CHARACTER, "settlement", settlement->id,
                 "win.new-character", _("Add a Character"));
    add_link(context, _("County"), BN_COUNTY, settlement->county);
}

static void add_army_summary(const SummaryContext *context, const void *record)
{
    const BnArmy *army = record;
    if (!army->county && bn_session_has_map(context->session) &&
        bn_session_is_editable(context->session))
        gtk_widget_add_css_class(
            bn_summary_add_text(add_summary(context, nullptr),
                                _("This army is not on the map. Choose its county below.")),
            "warning");
    GtkWidget *statistics = add_statistics_row(context);
    if (shows_units(context, army->id)) {
        add_statistic(statistics,
                      bn_format_grouped(bn_army_count_total_units(context->campaign, army->id)),
                      _("Units"));
        add_statistic(statistics,
                      bn_format_signed(bn_army_compute_rating(context->campaign, army->id)),
                      _("Rating"));
    }
    add_statistic(statistics, format_column(context, BN_ARMY, record, "men"), _("Men"));
    if (!shows_units(context, army->id) || bn_army_count_wounded(context->store, army->id))
        add_statistic(statistics, format_column(context, BN_ARMY, record, "wounded"), _("Wounded"));
    if (army->baggage)
        add_statistic(statistics, format_column(context, BN_ARMY, record, "baggage"), _("Loot"));
    if (bn_store_count_linked(context->store, BN_CONTINGENT, "army", army->id) ||
        bn_session_is_editable(context->session))
        gtk_box_append(context->box, bn_contingents_new(context->session, army->id));
    add_list(context, _("Leaders"), BN_CHARACTER, "army", army->id, "win.army-leader",
             _("Add a Leader"));
}

static void add_character_summary(const SummaryContext *context, const void *record)
{
    const BnCharacter *character = record;
    if (character->status != BN_STATUS_FREE) {
        g_autofree char *status = format_field(context->campaign, BN_CHARACTER, record, "status");
        bn_summary_add_line(add_summary(context, _("Status")), status, character->wound);
    }
    add_link(context, _("Held by"), BN_REALM, character->captor);
    add_link(context, _("Rides with"), BN_ARMY, character->army);
    add_link(context, _("Lives in"), BN_SETTLEMENT, character->settlement);
    add_link(context, _("Heir"), BN_CHARACTER, character->heir);
}

static const struct {
    const BnKind *kind;
    const char *subtitle_fields; /* space-separated field names */
    void (*populate)(const SummaryContext *context, const void *record);
} summary_types[] = {
    {BN_SETTINGS, "today", add_campaign_summary},
    {BN_REALM, "", add_realm_summary},
    {BN_COUNTY, "realm terrain coastal", add_county_summary},
    {BN_SETTLEMENT, "type realm ruined", add_settlement_summary},
    {BN_ARMY, "realm county afloat scattered", add_army_summary},
    {BN_CHARACTER, "rank class realm", add_character_summary},
};

static void append_fields(GString *text, BnCampaign *campaign, const BnKind *kind,
                          const void *record, const char *fields)
{
    g_auto(GStrv) names = g_strsplit(fields, " ", -1);
    for (char **name = names; *name; name++) {
        const BnField *field = bn_kind_find_field(kind, *name);
        g_autofree char *field_text =
            field->type != BN_FIELD_FLAG
                ? bn_field_format_value(campaign, field, record, BN_FORMAT_FOR_DISPLAY)
                : g_strdup(bn_field_get_number(field, record) ? _(field->label) : "");
        if (*field_text)
            g_string_append_printf(text, "%s%s", text->len ? " · " : "", field_text);
    }
}

char *bn_record_summary_format_subtitle(BnCampaign *campaign, const BnKind *kind, BnId id)
{
    const void *record = bn_store_get(bn_campaign_get_store(campaign), kind, id);
    GString *text = g_string_new(nullptr);
    for (gsize i = 0; record && i < G_N_ELEMENTS(summary_types); i++)
        if (summary_types[i].kind == kind)
            append_fields(text, campaign, kind, record, summary_types[i].subtitle_fields);
    return g_string_free(text, false);
}

void bn_record_summary_populate(GtkBox *box, BnSession *session, const BnKind *kind, BnId id)
{
    SummaryContext context = {box, session, bn_session_get_campaign(session),
                              bn_session_get_store(session)};
    const void *record = bn_store_get(context.store, kind, id);
    if (!record)
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(summary_types); i++)
        if (summary_types[i].kind == kind)
            summary_types[i].populate(&context, record);

    /* In an editable session, the editor below shows the notes of other kinds. */
    const BnField *notes = bn_kind_find_field(kind, "notes");
    if (notes && *bn_field_get_text(notes, record) &&
        (kind == BN_SETTINGS || !bn_session_is_editable(session)))
        bn_summary_add_text(add_summary(&context, _("Notes")), bn_field_get_text(notes, record));
}
