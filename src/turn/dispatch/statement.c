/* Builds the private sections of a realm's statement from the realm's view. */
#include "turn/dispatch/document.h"

#include "base/text.h"
#include "campaign/core/army-units.h"
#include "campaign/core/lookup.h"
#include "campaign/core/troops.h"
#include "campaign/visibility/columns.h"
#include "campaign/war/march.h"
#include "campaign/war/raids.h"
#include "campaign/war/siege.h"
#include "campaign/war/standing-text.h"

typedef struct {
    BnDocument *document;
    BnCampaign *view;
    BnStore *store;
    BnId realm;
} StatementContext;

static char *format_field(const StatementContext *context, const BnKind *kind, const char *field,
                          const void *record)
{
    return bn_field_format_value(context->view, bn_kind_find_field(kind, field), record,
                                 BN_FORMAT_FOR_DISPLAY);
}

static const char *get_realm_name(const StatementContext *context, BnId realm)
{
    return bn_store_get_record_name(context->store, BN_REALM, realm);
}

static const char *get_county_name(const StatementContext *context, BnId county)
{
    return bn_store_get_record_name(context->store, BN_COUNTY, county);
}

static G_GNUC_PRINTF(2, 3) void append_line(GString *cell, const char *format, ...)
{
    va_list values;

    if (cell->len)
        g_string_append_c(cell, '\n');
    va_start(values, format);
    g_string_append_vprintf(cell, format, values);
    va_end(values);
}

static void add_statistics(const StatementContext *context)
{
    gint64 men = 0, wounded = 0;

    BN_FOREACH (BnContingent, contingent,
                bn_store_list_linked(context->store, BN_CONTINGENT, "realm", context->realm))
        men += contingent->men;
    BN_FOREACH (BnAbsence, absence,
                bn_store_list_linked(context->store, BN_ABSENCE, "realm", context->realm))
        wounded += absence->state == BN_ABSENCE_WOUNDED ? absence->men : 0;
    bn_document_add_statistic(
        context->document, _("Counties"),
        bn_store_count_linked(context->store, BN_COUNTY, "realm", context->realm));
    bn_document_add_statistic(context->document, _("Men in armies"), men);
    bn_document_add_statistic(context->document, _("Wounded"), wounded);
    bn_document_add_statistic(context->document, _("Free to muster"),
                              bn_realm_compute_levy(context->view, context->realm).available);
    g_ptr_array_add(context->document->statistics, g_strdup(_("Treasury")));
    g_ptr_array_add(
        context->document->statistics,
        g_strdup(
            bn_money_format_grouped(bn_realm_get(context->store, context->realm)->treasury).text));
}

/* Formats a deadline; see campaign/core/clock.h. */
static char *format_due_date(const StatementContext *context, gint64 due_day, gint64 due_time)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(due_time);

    return due_time && time ? g_date_time_format(time, "%F %R UTC")
                            : bn_campaign_format_date(context->view, due_day);
}

static void format_march(const StatementContext *context, const BnMarch *march, GString *cell)
{
    g_autofree char *date = bn_campaign_format_date(context->view, march->start_day + march->days);

    if (march->halted)
        append_line(cell, _("Halted on the way to %s"),
                    get_county_name(context, march->destination));
    else
        append_line(cell, _("Reaches %s on %s"), get_county_name(context, march->destination),
                    date);
}

static void format_location(const StatementContext *context, const BnArmy *army, GString *cell)
{
    const BnSiege *siege = bn_siege_find_by_besieger(context->store, army->id);
    const BnMarch *march = bn_army_find_march(context->store, army->id);
    const BnRaid *raid = bn_army_find_raid(context->store, army->id);

    append_line(cell, "%s", bn_county_get_display_name(context->store, army->county));
    if (army->settlement)
        append_line(cell, _("Inside %s"),
                    bn_store_get_record_name(context->store, BN_SETTLEMENT, army->settlement));
    if (siege)
        append_line(cell, _("Besieging %s"),
                    bn_store_get_record_name(context->store, BN_SETTLEMENT, siege->settlement));
    if (march)
        format_march(context, march, cell);
    if (raid) {
        g_autofree char *date = bn_campaign_format_date(context->view, raid->end_day);
        append_line(cell, _("Raiding until %s"), date);
    }
    if (army->afloat)
        append_line(cell, "%s", _("On ships"));
    if (army->scattered) {
        g_autofree char *date = format_due_date(context, army->due_day, army->due_time);
        append_line(cell, _("Scattered, and rallies on %s"), date);
    }
}

static void format_troops(const StatementContext *context, const BnArmy *army, GString *cell)
{
    g_autoptr(GArray) units = bn_campaign_counts_units(context->view)
                                  ? bn_army_count_units(context->view, army->id)
                                  : nullptr;
    guint index = 0;

    BN_FOREACH (BnContingent, contingent,
                bn_store_list_linked(context->store, BN_CONTINGENT, "army", army->id)) {
        g_autofree char *kind = format_field(context, BN_CONTINGENT, "kind", contingent);
        g_autoptr(GString) description = g_string_new(contingent->name);

        bn_document_append_list_item(description, kind);
        bn_document_append_list_item(description, contingent->realm == army->realm
                                                      ? ""
                                                      : get_realm_name(context, contingent->realm));
        append_line(cell, "%s %s", bn_format_grouped(contingent->men).text, description->str);
        if (units)
            g_string_append_printf(
                cell, " (%s)",
                bn_format_units(g_array_index(units, gint64, index++), contingent->men).text);
    }
}

static void add_army(const StatementContext *context, const BnArmy *army, BnDocumentTable *table)
{
    g_autoptr(GString) name = g_string_new(army->name);
    g_autoptr(GString) location = g_string_new(nullptr);
    g_autoptr(GString) troops = g_string_new(nullptr);
    bool is_baggage_known = bn_view_is_field_known(context->view, BN_ARMY, army->id,
                                                   bn_kind_find_field(BN_ARMY, "baggage"));

    if (army->realm != context->realm)
        append_line(name, "(%s)", get_realm_name(context, army->realm));
    format_location(context, army, location);
    format_troops(context, army, troops);
    bn_document_add_row(table, name->str, location->str, troops->str,
                        bn_format_grouped(bn_army_count_men(context->store, army->id)).text,
                        bn_format_grouped(army->morale).text,
                        is_baggage_known ? bn_money_format_grouped(army->baggage).text : "?");
}

static BnDocumentTable *add_army_table(const StatementContext *context, const char *heading)
{
    const BnDocumentColumn *columns = BN_DOCUMENT_COLUMNS(
        {_("Army"), .width_percent = 20},
        {_("Where"), .width_percent = 21, .inline_format = C_("table cell", "in %s")},
        {_("Troops"), 28, .starts_line = true},
        {_("Men"), 10, .is_numeric = true, .inline_format = C_("table cell", "men: %s"),
         .starts_line = true},
        {_("Morale"), 10, .is_numeric = true, .inline_format = C_("table cell", "morale: %s")},
        {_("Baggage"), 11, .is_numeric = true, .inline_format = C_("table cell", "baggage: %s"),
         .omits_zero = true});

    return bn_document_add_table(context->document, heading, columns);
}

static void add_standing_orders(const StatementContext *context)
{
    BnDocumentTable *table =
        bn_document_add_table(context->document, _("Standing Orders"), BN_LABELLED_PROSE_COLUMNS);

    BN_FOREACH (BnArmy, army,
                bn_store_list_linked(context->store, BN_ARMY, "realm", context->realm)) {
        g_auto(GStrv) sentences = bn_standing_orders_describe(context->store, army->id);
        g_autofree char *text = g_strjoinv("\n", sentences);
        if (*text)
            bn_document_add_row(table, army->name, text);
    }
}

static void add_other_armies(const StatementContext *context)
{
    BnDocumentTable *friendly_table =
        add_army_table(context, _("Friendly Armies, and Those with Your Men"));
    BnDocumentTable *visible_table = bn_document_add_table(
        context->document, _("Armies in Sight"),
        BN_DOCUMENT_COLUMNS(
            {_("Army"), .width_percent = 41}, {_("Realm"), .width_percent = 28},
            {_("Where"), .width_percent = 31, .inline_format = C_("table cell", "in %s")}));

    BN_FOREACH (BnArmy, army, bn_store_list_all(context->store, BN_ARMY)) {
        if (army->realm == context->realm)
            continue;
        if (bn_view_is_detail_known(context->view, BN_ARMY, army->id, BN_DETAIL_FORCES))
            add_army(context, army, friendly_table);
        else
            bn_document_add_row(visible_table, army->name, get_realm_name(context, army->realm),
                                get_county_name(context, army->county));
    }
}

/* Lists only the latest sighting for each name and army, because it supersedes the older ones. */
static void add_scouting(const StatementContext *context)
{
    g_autoptr(GPtrArray) sightings = bn_store_list_all(context->store, BN_SIGHTING);
    g_autoptr(GHashTable) reported_keys =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    BnDocumentTable *table = bn_document_add_table(
        context->document, _("Scouting"),
        BN_DOCUMENT_COLUMNS(
            {_("Date"), .width_percent = 20}, {_("Scouted"), .width_percent = 26},
            {_("Where"), .width_percent = 18, .inline_format = C_("table cell", "in %s")},
            {_("Sent by"), .width_percent = 18, .inline_format = C_("table cell", "scouts of %s")},
            {_("Men"), 18, .is_numeric = true, .inline_format = C_("table cell", "men: %s")}));

    for (guint i = sightings->len; i-- > 0;) {
        const BnSighting *sighting = sightings->pdata[i];
        if (sighting->outcome != BN_SIGHTING_REPORT ||
            !g_hash_table_add(
                reported_keys,
                g_strjoin("\n", sighting->name, bn_format_plain(sighting->army).text, nullptr)))
            continue;

        g_autofree char *date = bn_campaign_format_date(context->view, sighting->date);
        g_autoptr(GString) men = g_string_new(bn_format_grouped(sighting->low).text);
        if (sighting->high != sighting->low)
            g_string_append_printf(men, "–%s", bn_format_grouped(sighting->high).text);
        bn_document_add_row(table, date, sighting->name, get_county_name(context, sighting->county),
                            get_realm_name(context, sighting->realm), men->str);
    }
}

static void format_absence(const StatementContext *context, const BnAbsence *absence, GString *cell)
{
    g_autofree char *date = format_due_date(context, absence->due_day, absence->due_time);

    if (absence->state == BN_ABSENCE_WOUNDED)
        append_line(cell, _("Wounded, and back on %s"), date);
    else if (absence->captor)
        append_line(cell, _("Captives of %s"), get_realm_name(context, absence->captor));
    else
        append_line(cell, "%s", _("Captives"));
}

static void add_absences(const StatementContext *context)
{
    BnDocumentTable *table = bn_document_add_table(
        context->document, _("Wounded and Captives"),
        BN_DOCUMENT_COLUMNS(
            {_("From"), .width_percent = 41}, {_("State"), .width_percent = 47},
            {_("Men"), 12, .is_numeric = true, .inline_format = C_("table cell", "men: %s")}));

    BN_FOREACH (BnAbsence, absence, bn_store_list_all(context->store, BN_ABSENCE)) {
        if (absence->realm != context->realm && absence->captor != context->realm)
            continue;

        g_autofree char *kind = format_field(context, BN_ABSENCE, "kind", absence);
        g_autoptr(GString) origin = g_string_new(nullptr);
        g_autoptr(GString) state = g_string_new(nullptr);
        bn_document_append_list_item(origin, absence->realm == context->realm
                                                 ? ""
                                                 : get_realm_name(context, absence->realm));
        bn_document_append_list_item(
            origin, bn_store_get_record_name(context->store, BN_ARMY, absence->army));
        bn_document_append_list_item(
            origin, bn_store_get_record_name(context->store, BN_SETTLEMENT, absence->settlement));
        bn_document_append_list_item(origin, *absence->name ? absence->name : kind);
        format_absence(context, absence, state);
        bn_document_add_row(table, origin->str, state->str, bn_format_grouped(absence->men).text);
    }
}

static void add_levy(const StatementContext *context)
{
    BnLevy levy = bn_realm_compute_levy(context->view, context->realm);
    BnDocumentTable *table = bn_document_add_table(
        context->document, _("Levy"),
        BN_DOCUMENT_COLUMNS(
            {_("Levy due"), 20, .is_numeric = true, .inline_format = C_("table cell", "Due: %s")},
            {_("In the field"), 20, .is_numeric = true,
             .inline_format = C_("table cell", "in the field: %s")},
            {_("Wounded"), 20, .is_numeric = true, .inline_format = C_("table cell", "wounded: %s"),
             .omits_zero = true},
            {_("Captives"), 20, .is_numeric = true,
             .inline_format = C_("table cell", "captives: %s"), .omits_zero = true},
            {_("Free to muster"), 20, .is_numeric = true,
             .inline_format = C_("table cell", "free to muster: %s")}));

    bn_document_add_row(table, bn_format_grouped(levy.due).text,
                        bn_format_grouped(levy.in_field).text, bn_format_grouped(levy.wounded).text,
                        bn_format_grouped(levy.captive).text,
                        bn_format_grouped(levy.available).text);
}

/* The view contains only the ledger lines since the first day of the news, so the opening balance
 * is computed backwards from the current treasury. */
static void add_treasury(const StatementContext *context)
{
    g_autoptr(GPtrArray) lines = bn_store_list_all(context->store, BN_LEDGER_LINE);
    gint64 balance = bn_realm_get(context->store, context->realm)->treasury;
    g_autofree char *heading = g_strdup_printf(
        _("Treasury, in %s"), bn_ruleset_get_currency(bn_campaign_get_rules(context->view)));
    BnDocumentTable *table = bn_document_add_table(context->document, heading, BN_LEDGER_COLUMNS);

    BN_FOREACH (BnLedgerLine, line, g_ptr_array_ref(lines))
        balance -= line->army ? 0 : line->amount;
    bn_document_add_row(table, "", _("Brought forward"), "", bn_money_format_grouped(balance).text);
    BN_FOREACH (BnLedgerLine, line, g_ptr_array_ref(lines)) {
        if (line->army)
            continue;
        g_autofree char *date = bn_campaign_format_date(context->view, line->date);
        balance += line->amount;
        bn_document_add_row(table, date, line->reason, bn_money_format_signed(line->amount).text,
                            bn_money_format_grouped(balance).text);
    }
}

static void add_counties(const StatementContext *context)
{
    g_autoptr(GString) controlled_list = g_string_new(nullptr);
    g_autoptr(GString) occupied_list = g_string_new(nullptr);
    g_autoptr(GString) ravaged_list = g_string_new(nullptr);
    g_autoptr(GString) occupied_abroad_list = g_string_new(nullptr);
    BnDocumentTable *table =
        bn_document_add_table(context->document, _("Lands"), BN_LABELLED_PROSE_COLUMNS);

    BN_FOREACH (BnCounty, county,
                bn_store_list_linked(context->store, BN_COUNTY, "realm", context->realm)) {
        if (county->occupier)
            append_line(occupied_list, "%s (%s)", county->name,
                        get_realm_name(context, county->occupier));
        else
            bn_document_append_list_item(controlled_list, county->name);
        if (county->ravaged_until) {
            g_autofree char *date = bn_campaign_format_date(context->view, county->ravaged_until);
            append_line(ravaged_list, _("%s, until %s"), county->name, date);
        }
    }
    BN_FOREACH (BnCounty, county,
                bn_store_list_linked(context->store, BN_COUNTY, "occupier", context->realm))
        bn_document_append_list_item(occupied_abroad_list, county->name);
    if (controlled_list->len)
        bn_document_add_row(table, _("Counties"), controlled_list->str);
    if (occupied_list->len)
        bn_document_add_row(table, _("Under occupation"), occupied_list->str);
    if (ravaged_list->len)
        bn_document_add_row(table, _("Ravaged"), ravaged_list->str);
    if (occupied_abroad_list->len)
        bn_document_add_row(table, _("Occupied abroad"), occupied_abroad_list->str);
}

static void add_settlements(const StatementContext *context)
{
    BnDocumentTable *table = bn_document_add_table(
        context->document, _("Settlements"),
        BN_DOCUMENT_COLUMNS(
            {_("Settlement"), .width_percent = 22},
            {_("County"), .width_percent = 22, .inline_format = C_("table cell", "in %s")},
            {_("Type"), .width_percent = 34},
            {_("Castle"), 10, .is_numeric = true, .inline_format = C_("table cell", "castle: %s"),
             .omits_zero = true},
            {_("Garrison"), 12, .is_numeric = true,
             .inline_format = C_("table cell", "garrison: %s"), .omits_zero = true}));

    BN_FOREACH (BnSettlement, settlement,
                bn_store_list_linked(context->store, BN_SETTLEMENT, "realm", context->realm)) {
        g_autofree char *type = format_field(context, BN_SETTLEMENT, "type", settlement);
        g_autoptr(GString) description = g_string_new(type);

        bn_document_append_list_item(description, settlement->ruined ? _("in ruins") : "");
        BN_FOREACH (BnWork, work,
                    bn_store_list_linked(context->store, BN_WORK, "settlement", settlement->id)) {
            g_autofree char *date = bn_campaign_format_date(context->view, work->end_day);
            if (work->paused)
                append_line(description, "%s", _("Building has stopped"));
            else
                append_line(description, _("Building ends on %s"), date);
        }
        bn_document_add_row(table, settlement->name, get_county_name(context, settlement->county),
                            description->str, bn_format_grouped(settlement->castle).text,
                            bn_format_grouped(settlement->garrison).text);
    }
}

static void add_characters(const StatementContext *context)
{
    BnDocumentTable *table = bn_document_add_table(
        context->document, _("Characters"),
        BN_DOCUMENT_COLUMNS(
            {_("Name"), .width_percent = 28}, {_("Rank"), .width_percent = 16},
            {_("Army"), .width_percent = 28, .inline_format = C_("table cell", "with %s")},
            {_("Status"), .width_percent = 28}));

    BN_FOREACH (BnCharacter, character, bn_store_list_all(context->store, BN_CHARACTER)) {
        if (character->realm != context->realm && character->captor != context->realm)
            continue;

        g_autofree char *rank = format_field(context, BN_CHARACTER, "rank", character);
        g_autofree char *status = format_field(context, BN_CHARACTER, "status", character);
        g_autoptr(GString) state = g_string_new(status);
        if (character->captor)
            append_line(state, _("Held by %s"), get_realm_name(context, character->captor));
        bn_document_add_row(table, character->name, rank,
                            bn_store_get_record_name(context->store, BN_ARMY, character->army),
                            state->str);
    }
}

static StatementContext create_context(BnDocument *document)
{
    return (StatementContext){document, document->view, bn_campaign_get_store(document->view),
                              bn_campaign_get_viewer(document->view)};
}

void bn_document_add_own_armies(BnDocument *document)
{
    StatementContext context = create_context(document);
    BnDocumentTable *table = add_army_table(&context, _("Armies"));

    BN_FOREACH (BnArmy, army, bn_store_list_linked(context.store, BN_ARMY, "realm", context.realm))
        add_army(&context, army, table);
    add_standing_orders(&context);
}

void bn_document_add_statement(BnDocument *document)
{
    StatementContext context = create_context(document);

    add_statistics(&context);
    add_other_armies(&context);
    add_scouting(&context);
    add_absences(&context);
    add_levy(&context);
    add_treasury(&context);
    add_counties(&context);
    add_settlements(&context);
    add_characters(&context);
}
