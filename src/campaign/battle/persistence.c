#include "campaign/battle/persistence.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/battle/dice.h"
#include "campaign/battle/metadata.h"
#include "campaign/core/accounting.h"
#include "store/query.h"
#include "xml/battle-xml.h"
#include "xml/report.h"

static_assert((int)BN_DEFAULT_FLANKS == BN_SYSTEM_FLANKS &&
              (int)BN_DEFAULT_RATINGS == BN_SYSTEM_RATINGS);
static_assert((int)BN_VICTOR_DEFENDER == BN_DEFENDER && (int)BN_VICTOR_NONE == BN_NOBODY);

/* A side's armies are stored under the metadata keys "attacker.1.army", "attacker.2.army" and so
 * on; "attacker.0" holds the values of the side itself. */
static const struct {
    const char *name;
    gsize offset;
    gint64 max;
} army_number_fields[] = {
    {"army", offsetof(BnDraftArmy, id), BN_MAX_ID},
    {"realm", offsetof(BnDraftArmy, realm), BN_MAX_ID},
    {"county", offsetof(BnDraftArmy, county), BN_MAX_ID},
    {"settlement", offsetof(BnDraftArmy, settlement), BN_MAX_ID},
    {"morale", offsetof(BnDraftArmy, morale), BN_MAX_LEVEL},
    {"men", offsetof(BnDraftArmy, men), BN_MAX_MEN},
    {"left-in", offsetof(BnDraftArmy, final_county), BN_MAX_ID},
    {"left-inside", offsetof(BnDraftArmy, final_settlement), BN_MAX_ID},
};

static void write_side(BnBattle *battle, const char *key_prefix, const BnDraftSide *side)
{
    bn_metadata_clear_topic(battle, key_prefix);
    bn_metadata_set_number(battle, key_prefix, 0, "garrison", side->garrison);
    bn_metadata_set_number(battle, key_prefix, 0, "retreat-to", side->retreat_county);
    for (guint i = 0; i < side->armies->len; i++) {
        const BnDraftArmy *army = bn_draft_get_army(side, i);
        bn_metadata_set_text(battle, key_prefix, i + 1, "name", army->name);
        bn_metadata_set_text(battle, key_prefix, i + 1, "stamp", army->fingerprint);
        bn_metadata_set_money(battle, key_prefix, i + 1, "baggage", army->baggage);
        for (gsize n = 0; n < G_N_ELEMENTS(army_number_fields); n++)
            bn_metadata_set_number(battle, key_prefix, i + 1, army_number_fields[n].name,
                                   G_STRUCT_MEMBER(gint64, army, army_number_fields[n].offset));
    }
}

static void read_side(const BnBattle *battle, const char *key_prefix, BnDraftSide *side)
{
    side->garrison = bn_metadata_get_number(battle, key_prefix, 0, "garrison", 1) != 0;
    side->retreat_county = bn_metadata_get_number(battle, key_prefix, 0, "retreat-to", BN_MAX_ID);
    for (gint64 i = 1; bn_metadata_get_number(battle, key_prefix, i, "army", BN_MAX_ID); i++) {
        BnDraftArmy army = {.name = g_strdup(bn_metadata_get_text(battle, key_prefix, i, "name")),
                            .baggage = bn_metadata_get_money(battle, key_prefix, i, "baggage"),
                            .fingerprint =
                                g_strdup(bn_metadata_get_text(battle, key_prefix, i, "stamp"))};
        for (gsize n = 0; n < G_N_ELEMENTS(army_number_fields); n++)
            G_STRUCT_MEMBER(gint64, &army, army_number_fields[n].offset) = bn_metadata_get_number(
                battle, key_prefix, i, army_number_fields[n].name, army_number_fields[n].max);
        g_array_append_val(side->armies, army);
    }
}

static char *write_setup(const BnDraft *draft)
{
    g_autoptr(BnBattle) battle = bn_battle_copy(draft->battle);
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++)
        write_side(battle, bn_role_choices.keys[role], &draft->sides[role]);
    bn_metadata_set_text(battle, "settlement", 0, "stamp", draft->settlement_fingerprint);
    return bn_battle_write(battle);
}

static gint64 count_lost_men(const BnResult *result, BnRole role)
{
    return result ? result->sides[role].men.before - result->sides[role].men.fit : 0;
}

BnId bn_battle_save_record(BnCommand *command, BnId id, const BnDraft *draft,
                           const BnResult *result)
{
    const BnRuleset *rules = bn_draft_get_rules(draft, command->campaign);
    const BnBattle *battle = draft->battle;
    /* An amendment retains the date of its battle, and a draft retains its creation date. */
    const BnStoredBattle *date_source =
        bn_stored_battle_get(command->store, draft->amends || result ? draft->amends : id);
    BnStoredBattle row = {
        .id = id,
        .date = date_source ? date_source->date : bn_campaign_get_current_day(command->campaign),
        .name = bn_draft_get_title(draft),
        .status = result ? BN_BATTLE_APPLIED : BN_BATTLE_DRAFT,
        .system = (BnDefaultSystem)battle->system,
        .type = draft->type,
        .county = draft->county,
        .settlement = draft->settlement,
        .attacker = bn_battle_get_side_name(battle, BN_ATTACKER),
        .defender = bn_battle_get_side_name(battle, BN_DEFENDER),
        .attacker_realm = draft->sides[BN_ATTACKER].realm,
        .defender_realm = draft->sides[BN_DEFENDER].realm,
        .winner = result ? (BnVictor)result->winner : BN_VICTOR_NONE,
        .attacker_men = MIN(bn_side_count_men(rules, &battle->sides[BN_ATTACKER]), BN_MAX_MEN),
        .defender_men = MIN(bn_side_count_men(rules, &battle->sides[BN_DEFENDER]), BN_MAX_MEN),
        .attacker_lost = count_lost_men(result, BN_ATTACKER),
        .defender_lost = count_lost_men(result, BN_DEFENDER),
        .amends = draft->amends,
        .note = draft->note,
        .event = draft->event,
    };
    id = bn_stored_battle_put(command->store, &row);

    g_autofree char *setup = write_setup(draft);
    g_autofree char *report = result ? bn_report_write(result) : nullptr;
    bn_battle_papers_put(command->store, &(BnBattleDocuments){id, id, setup, report});
    return id;
}

void bn_battle_save_metadata(BnStore *store, BnId id, const BnDraft *draft)
{
    const BnBattleDocuments *stored = bn_battle_papers_get(store, id);
    if (!stored)
        return;
    g_autofree char *setup = write_setup(draft);
    BnBattleDocuments documents = *stored;
    documents.setup = setup;
    bn_battle_papers_put(store, &documents);
}

static bool set_battle_not_found_error(BnId id, GError **error)
{
    return bn_set_error(error, BN_ERROR_NOT_FOUND, _("There is no battle #%s."),
                        bn_format_plain(id).text);
}

static bool check_is_draft(const BnStoredBattle *row, GError **error)
{
    return row->status == BN_BATTLE_DRAFT ||
           bn_set_error(error, BN_ERROR_INVALID, _("“%s” has been applied already."), row->name);
}

bool bn_draft_find_stored_id(BnStore *store, const BnDraft *draft, BnId *id, GError **error)
{
    /* The id of a draft that was undone may since have been reused. */
    const BnStoredBattle *row = bn_stored_battle_get(store, draft->id);
    *id = row && g_str_equal(row->event, draft->event) ? row->id : 0;
    return !*id || check_is_draft(row, error);
}

BnId bn_draft_save(BnCommand *command, const BnDraft *draft, GError **error)
{
    BnId id;
    if (!bn_draft_find_stored_id(command->store, draft, &id, error))
        return 0;
    id = bn_battle_save_record(command, id, draft, nullptr);
    if (!bn_store_check_status(command->store, error))
        return 0;
    bn_log_draft_dice(command, draft, id);
    return id;
}

bool bn_draft_discard(BnCommand *command, BnId id, GError **error)
{
    const BnStoredBattle *row = bn_stored_battle_get(command->store, id);
    if (!row)
        return set_battle_not_found_error(id, error);
    if (!check_is_draft(row, error))
        return false;
    bn_delete_logged_draft_dice(command, id);
    bn_accounting_delete_record(command, BN_STORED_BATTLE, id, row->name);
    return true;
}

static const BnBattleDocuments *find_documents(BnStore *store, BnId id, GError **error)
{
    const BnBattleDocuments *documents = bn_battle_papers_get(store, id);
    if (documents && bn_stored_battle_get(store, id))
        return documents;

    /* A viewer's copy contains a battle without its documents if the viewer knows only the outcome.
     */
    const char *name = bn_store_get_record_name(store, BN_STORED_BATTLE, id);
    if (*name)
        g_set_error(error, BN_ERROR, BN_ERROR_NOT_FOUND,
                    _("Only the location and the winner of “%s” are known."), name);
    else
        set_battle_not_found_error(id, error);
    return nullptr;
}

static BnRuleset *load_report_rules(BnCampaign *campaign, BnId id, GError **error)
{
    g_autofree char *report = bn_battle_load_report(campaign, id, error);
    const char *name =
        bn_store_get_record_name(bn_campaign_get_store(campaign), BN_STORED_BATTLE, id);
    g_autoptr(BnResult) result = report ? bn_report_read(report, -1, name, error) : nullptr;
    return result ? bn_ruleset_copy(result->rules) : nullptr;
}

BnDraft *bn_draft_load(BnCampaign *campaign, BnId id, GError **error)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnBattleDocuments *documents = find_documents(store, id, error);
    if (!documents)
        return nullptr;
    const BnStoredBattle *row = bn_stored_battle_get(store, id);
    BnBattle *battle = bn_battle_read(documents->setup, -1, row->name, nullptr, error);
    if (!battle)
        return nullptr;
    /* Clear the source name and line numbers: they refer to internal XML that the GM never sees. */
    g_clear_pointer(&battle->source, g_free);
    battle->sides[BN_ATTACKER].line = battle->sides[BN_DEFENDER].line = 0;

    g_autoptr(BnDraft) draft = bn_draft_new_from_battle(battle);
    draft->id = id;
    draft->amends = row->amends;
    draft->type = row->type;
    draft->county = row->county;
    draft->settlement = row->settlement;
    draft->sides[BN_ATTACKER].realm = row->attacker_realm;
    draft->sides[BN_DEFENDER].realm = row->defender_realm;
    g_free(draft->event);
    draft->event = g_strdup(row->event);
    draft->note = g_strdup(row->note);
    draft->settlement_fingerprint =
        g_strdup(bn_metadata_get_text(battle, "settlement", 0, "stamp"));
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++)
        read_side(battle, bn_role_choices.keys[role], &draft->sides[role]);
    bn_draft_load_dice_keys(draft, store);

    BnId applied_battle_id = row->status == BN_BATTLE_DRAFT ? row->amends : id;
    if (!applied_battle_id) {
        g_free(battle->date);
        battle->date = bn_campaign_format_date(campaign, bn_campaign_get_current_day(campaign));
    } else {
        draft->rules = load_report_rules(campaign, applied_battle_id, error);
        if (!draft->rules)
            return nullptr;
    }
    return g_steal_pointer(&draft);
}

BnResult *bn_battle_load_result(BnCampaign *campaign, const BnDraft *previous_draft, GError **error)
{
    return bn_battle_resolve(bn_draft_get_rules(previous_draft, campaign), previous_draft->battle,
                             error);
}

bool bn_battle_check_correctable(BnStore *store, BnId battle, GError **error)
{
    const BnStoredBattle *row = bn_stored_battle_get(store, battle);
    if (!row)
        return set_battle_not_found_error(battle, error);
    switch (row->status) {
    case BN_BATTLE_DRAFT:
        return bn_set_error(error, BN_ERROR_INVALID, _("“%s” is still a draft."), row->name);
    case BN_BATTLE_AMENDED:
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("“%s” has been amended. Correct the amendment instead."), row->name);
    case BN_BATTLE_VOIDED:
        return bn_set_error(error, BN_ERROR_INVALID, _("“%s” has been voided."), row->name);
    default:
        return true;
    }
}

BnDraft *bn_draft_new_amendment(BnCampaign *campaign, BnId battle, GError **error)
{
    if (!bn_battle_check_correctable(bn_campaign_get_store(campaign), battle, error))
        return nullptr;
    BnDraft *draft = bn_draft_load(campaign, battle, error);
    if (draft) {
        draft->id = 0;
        draft->amends = battle;
        g_clear_pointer(&draft->note, g_free);
        bn_metadata_clear_topic(draft->battle, "thrown-away");
    }
    return draft;
}

GPtrArray *bn_list_drafts(BnStore *store)
{
    return bn_query_fetch_records(
        store,
        &(BnQuery){.kind = BN_STORED_BATTLE, .where = {{"status", .number = BN_BATTLE_DRAFT}}});
}

static bool has_army(const BnDraft *draft, BnRole role, BnId army)
{
    BnRole found_role;
    return bn_draft_find_army(draft, army, &found_role) && found_role == role;
}

static bool matches_encounter(const BnDraft *draft, const BnEncounter *encounter)
{
    if (draft->amends ||
        (encounter->attacker && !has_army(draft, BN_ATTACKER, encounter->attacker)))
        return false;
    if (encounter->defender)
        return has_army(draft, BN_DEFENDER, encounter->defender);
    return draft->settlement == encounter->settlement &&
           (encounter->attacker || draft->type == BN_BATTLE_SALLY);
}

BnId bn_draft_find_for_encounter(BnCampaign *campaign, const BnEncounter *encounter)
{
    BN_FOREACH (BnStoredBattle, row, bn_list_drafts(bn_campaign_get_store(campaign))) {
        g_autoptr(BnDraft) draft = bn_draft_load(campaign, row->id, nullptr);
        if (draft && matches_encounter(draft, encounter))
            return row->id;
    }
    return 0;
}

/* Returns a copy of the report in `documents`, annotated if the battle was corrected or is a
 * correction. The stored text never changes. */
static char *format_annotated_report(BnStore *store, const BnBattleDocuments *documents,
                                     GError **error)
{
    const BnStoredBattle *row = bn_stored_battle_get(store, documents->id);
    if (row && row->status == BN_BATTLE_VOIDED)
        return bn_report_add_correction(documents->report, BN_CORRECTION_VOIDED, row->note, error);
    if (row && row->status == BN_BATTLE_AMENDED)
        return bn_report_add_correction(documents->report, BN_CORRECTION_AMENDED, nullptr, error);
    if (row && row->amends)
        return bn_report_add_correction(documents->report, BN_CORRECTION_AMENDMENT, row->note,
                                        error);
    return g_strdup(documents->report);
}

char *bn_battle_load_report(BnCampaign *campaign, BnId battle, GError **error)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnBattleDocuments *documents = find_documents(store, battle, error);
    if (documents && !*documents->report) {
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("“%s” is still a draft."),
                    bn_store_get_record_name(store, BN_STORED_BATTLE, battle));
        return nullptr;
    }
    return documents ? format_annotated_report(store, documents, error) : nullptr;
}

typedef struct {
    BnStore *store;
    GStrvBuilder *reports;
} ReportCollector;

/* A corrupt report is collected unchanged, so that its parser reports the error. */
static bool collect_report(const void *record, gpointer data)
{
    const BnBattleDocuments *documents = record;
    const ReportCollector *collector = data;
    if (*documents->report) {
        g_autofree char *annotated = format_annotated_report(collector->store, documents, nullptr);
        g_strv_builder_add(collector->reports, annotated ? annotated : documents->report);
    }
    return true;
}

char **bn_battle_load_all_reports(BnStore *store)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    bn_query_scan(store, &(BnQuery){.kind = BN_BATTLE_DOCUMENTS}, collect_report,
                  &(ReportCollector){store, builder});
    return g_strv_builder_end(builder);
}

BnId bn_battle_find_amendment(BnStore *store, BnId battle)
{
    BN_FOREACH (BnStoredBattle, row,
                bn_store_list_linked(store, BN_STORED_BATTLE, "amends", battle))
        if (row->status != BN_BATTLE_DRAFT)
            return row->id;
    return 0;
}
