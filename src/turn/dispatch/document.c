/* The document model, and the sections common to all documents: realms, sieges and notes. */
#include "turn/dispatch/document.h"

#include "base/text.h"
#include "campaign/core/relations.h"
#include "campaign/visibility/columns.h"
#include "campaign/war/seasons.h"
#include "campaign/war/siege.h"
#include "turn/dispatch/news.h"
#include "turn/dispatch/own-fields.h"
#include "turn/reader/reader.h"

constexpr int MAP_WIDTH = 900;
constexpr int MAP_HEIGHT = 600;
constexpr int GAZETTE_MAP_HEIGHT = 820;
#define GAZETTE_COLOUR "#7a2e22"

static void free_table(gpointer data)
{
    g_ptr_array_unref(((BnDocumentTable *)data)->cells);
    g_free((char *)((BnDocumentTable *)data)->heading);
    g_free(data);
}

BnDocumentTable *bn_document_add_table(BnDocument *document, const char *heading,
                                       const BnDocumentColumn *columns)
{
    BnDocumentTable *table = g_new0(BnDocumentTable, 1);

    table->heading = g_strdup(heading);
    table->cells = g_ptr_array_new_with_free_func(g_free);
    for (; table->n_columns < BN_DOCUMENT_MAX_COLUMNS && columns->title; columns++)
        table->columns[table->n_columns++] = *columns;
    g_ptr_array_add(document->tables, table);
    return table;
}

void bn_document_add_row(BnDocumentTable *table, ...)
{
    va_list cells;

    va_start(cells, table);
    for (guint i = 0; i < table->n_columns; i++)
        g_ptr_array_add(table->cells, g_strdup(va_arg(cells, const char *)));
    va_end(cells);
}

void bn_document_add_statistic(BnDocument *document, const char *label, gint64 value)
{
    g_ptr_array_add(document->statistics, g_strdup(label));
    g_ptr_array_add(document->statistics, g_strdup(bn_format_grouped(value).text));
}

void bn_document_append_list_item(GString *list, const char *item)
{
    if (*item)
        g_string_append_printf(list, "%s%s", list->len ? C_("between items", ", ") : "", item);
}

static void list_relations(BnStore *store, BnId realm, GString *friends, GString *enemies)
{
    BN_FOREACH (BnRealm, other, bn_store_list_all(store, BN_REALM)) {
        BnStance stance = bn_get_stance(store, realm, other->id);
        if (other->id == realm || stance == BN_STANCE_NEUTRAL)
            continue;
        g_autofree char *name = bn_relation_find(store, realm, other->id, true)
                                    ? g_strdup_printf(_("%s (in secret)"), other->name)
                                    : g_strdup(other->name);
        bn_document_append_list_item(stance == BN_STANCE_WAR ? enemies : friends, name);
    }
}

static void add_realms(BnDocument *document, BnCampaign *view)
{
    BnStore *store = bn_campaign_get_store(view);
    BnId viewer = bn_campaign_get_viewer(view);
    BnDocumentTable *table = bn_document_add_table(
        document, viewer ? _("Friends and Enemies") : _("The Realms"),
        BN_DOCUMENT_COLUMNS(
            {_("Realm"), .width_percent = 24},
            {_("Counties"), 16, .is_numeric = true,
             .inline_format = C_("table cell", "counties: %s")},
            {_("Friends"), .width_percent = 30, .inline_format = C_("table cell", "friends: %s")},
            {_("At war with"), .width_percent = 30,
             .inline_format = C_("table cell", "at war with %s")}));

    BN_FOREACH (BnRealm, realm, bn_store_list_all(store, BN_REALM)) {
        g_autoptr(GString) friends = g_string_new(nullptr);
        g_autoptr(GString) enemies = g_string_new(nullptr);

        if (viewer && bn_get_stance(store, viewer, realm->id) == BN_STANCE_NEUTRAL)
            continue;
        list_relations(store, realm->id, friends, enemies);
        bn_document_add_row(
            table, realm->name,
            bn_format_grouped(bn_store_count_linked(store, BN_COUNTY, "realm", realm->id)).text,
            friends->str, enemies->str);
    }
}

/* Returns the date on which `siege` falls or fell and, if the viewer knows them, its stores. */
static char *format_siege_outlook(BnCampaign *view, const BnSiege *siege)
{
    if (siege->status == BN_SIEGE_FALLEN) {
        g_autofree char *end_date = bn_campaign_format_date(view, siege->end_day);
        return g_strdup_printf(_("Fell on %s"), end_date);
    }

    BnSiegeState state = bn_siege_compute_state(view, siege);
    g_autofree char *fall_date = bn_campaign_format_date(view, state.fall_day);
    GString *text = g_string_new(nullptr);
    g_string_printf(text, _("Falls on %s"), fall_date);
    if (!bn_view_is_field_known(view, BN_SIEGE, siege->id, bn_kind_find_field(BN_SIEGE, "stores")))
        return g_string_free(text, false);

    g_string_append_c(text, '\n');
    if (state.remaining_stores_months > 0)
        g_string_append_printf(text,
                               bn_plural("Stores for %s more month", "Stores for %s more months",
                                         state.remaining_stores_months),
                               bn_format_grouped(state.remaining_stores_months).text);
    else
        g_string_append(text, _("No stores are left"));
    return g_string_free(text, false);
}

static void add_sieges(BnDocument *document, BnCampaign *view)
{
    BnStore *store = bn_campaign_get_store(view);
    BnId viewer = bn_campaign_get_viewer(view);
    BnDocumentTable *table = bn_document_add_table(
        document, _("Sieges"),
        BN_DOCUMENT_COLUMNS(
            {_("Settlement"), .width_percent = 20},
            {_("Held by"), .width_percent = 18, .inline_format = C_("table cell", "held by %s")},
            {_("Besieger"), .width_percent = 20,
             .inline_format = C_("table cell", "besieged by %s")},
            {_("Months"), 12, .is_numeric = true, .inline_format = C_("table cell", "months: %s")},
            {_("Outlook"), .width_percent = 30}));

    BN_FOREACH (BnSiege, siege, bn_store_list_all(store, BN_SIEGE)) {
        const BnSettlement *settlement = bn_settlement_get(store, siege->settlement);
        if (!settlement || !bn_siege_is_open(siege) ||
            (viewer && !bn_are_realm_forces_known(view, settlement->realm) &&
             !bn_are_realm_forces_known(view, siege->realm)))
            continue;

        g_autofree char *end_text = format_siege_outlook(view, siege);
        g_autofree char *months =
            g_strdup_printf(_("%s of %s"), bn_format_grouped(siege->months).text,
                            bn_format_grouped(siege->months_needed).text);
        bn_document_add_row(
            table, settlement->name, bn_store_get_record_name(store, BN_REALM, settlement->realm),
            bn_store_get_record_name(store, BN_REALM, siege->realm), months, end_text);
    }
}

static void add_notes(BnDocument *document, const char *notes)
{
    if (*notes)
        bn_document_add_row(bn_document_add_table(document, _("Notes"),
                                                  BN_DOCUMENT_COLUMNS({"", .width_percent = 100})),
                            notes);
}

BnDocument *bn_document_new(BnCampaign *view, BnCampaign *geometry_campaign, const BnScene *scene,
                            const BnNewsRange *range)
{
    const BnRealm *realm = bn_realm_get(bn_campaign_get_store(view), bn_campaign_get_viewer(view));
    BnDocument *document = g_new(BnDocument, 1);

    *document = (BnDocument){
        .campaign = g_strdup(bn_campaign_get_settings(view)->name),
        .title = g_strdup(bn_dispatch_get_title(view, bn_campaign_get_viewer(view))),
        .date = bn_campaign_format_today(view),
        .footer = realm ? _("Private to this realm") : _("Public"),
        .colour = bn_rgb_parse(realm ? realm->colour : GAZETTE_COLOUR),
        .statistics = g_ptr_array_new_with_free_func(g_free),
        .tables = g_ptr_array_new_with_free_func(free_table),
        .view = view,
        .geometry_campaign = geometry_campaign,
        .scene = !scene || bn_scene_is_empty(scene) ? nullptr : bn_scene_ref(scene),
    };
    document->map_options = (BnMapExportOptions){realm ? document->title : document->campaign,
                                                 document->date,
                                                 bn_campaign_get_viewer(view),
                                                 MAP_WIDTH,
                                                 realm ? MAP_HEIGHT : GAZETTE_MAP_HEIGHT,
                                                 .density = 1.5};
    if (realm) {
        bn_document_add_answers(document);
        document->answer_table_count = document->tables->len;
        bn_document_add_own_armies(document);
        add_sieges(document, view);
        bn_document_add_letters(document, range);
    }
    bn_document_add_news(document, range);
    if (realm)
        bn_document_add_statement(document);
    else
        add_sieges(document, view);
    bn_document_add_own_fields(document, range->start_day);
    add_realms(document, view);
    add_notes(document, realm ? realm->notes : bn_campaign_get_settings(view)->notes);
    if (realm)
        document->order_template = bn_order_format_realm_template(geometry_campaign, realm->id);
    else
        bn_document_add_dice_keys(document, geometry_campaign, range);
    return document;
}

void bn_document_free(BnDocument *document)
{
    g_free(document->campaign);
    g_free(document->title);
    g_free(document->date);
    g_free(document->order_template);
    g_ptr_array_unref(document->statistics);
    g_ptr_array_unref(document->tables);
    g_clear_pointer(&document->scene, bn_scene_unref);
    g_free(document);
}
