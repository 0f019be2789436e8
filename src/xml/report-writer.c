/* Nothing in this file is translated, so that a report can be verified in any locale. */
#include "rules/battle/disclosure.h"
#include "xml/battle-names.h"
#include "xml/battle-xml.h"
#include "xml/fingerprint.h"
#include "xml/report.h"
#include "xml/ruleset-xml.h"
#include "xml/system-xml.h"

static void open_role_element(BnXmlWriter *writer, const char *element, BnRole role)
{
    bn_xml_open_element(writer, element);
    bn_xml_put_string(writer, "role", bn_role_choices.keys[role]);
}

static void put_casualty_counts(BnXmlWriter *writer, const BnCasualtyCounts *counts)
{
    bn_xml_put_integer(writer, "before", counts->before);
    bn_xml_put_integer(writer, "fit", counts->fit);
    bn_xml_put_integer(writer, "wounded", counts->wounded);
    bn_xml_put_integer(writer, "dead", counts->dead);
    bn_xml_put_integer(writer, "captured", counts->captured);
}

static void write_casualty_counts(BnXmlWriter *writer, const BnResult *result, BnRole role)
{
    const BnBattleSide *forces = &result->battle->sides[role];
    const BnSideResult *side = &result->sides[role];

    bn_xml_open_element(writer, "men");
    put_casualty_counts(writer, &side->men);
    bn_xml_close_element(writer);
    for (guint i = 0; i < side->owners->len; i++) {
        const BnOwnerResult *owner = &g_array_index(side->owners, BnOwnerResult, i);
        bn_xml_open_element(writer, "owner");
        bn_xml_put_string(writer, "name", owner->name);
        put_casualty_counts(writer, &owner->men);
        bn_xml_close_element(writer);
    }
    for (guint i = 0; i < side->contingents->len; i++) {
        const BnBattleContingent *contingent = forces->contingents->pdata[i];
        bn_xml_open_element(writer, "contingent");
        bn_xml_put_string(writer, "name", contingent->name);
        bn_xml_put_string(writer, "kind", contingent->kind);
        bn_xml_put_string(writer, "owner", contingent->owner);
        bn_xml_put_string(writer, "army", contingent->army);
        put_casualty_counts(writer, &g_array_index(side->contingents, BnCasualtyCounts, i));
        bn_system_xml[result->battle->system]->write_contingent_result(writer, result, role, i);
        bn_xml_close_element(writer);
    }
}

static void write_side(BnXmlWriter *writer, const BnResult *result, BnRole role)
{
    const BnBattleSide *forces = &result->battle->sides[role];
    const BnSideResult *side = &result->sides[role];

    open_role_element(writer, "side", role);
    bn_xml_put_string(writer, "name", forces->name ? forces->name : "");
    bn_xml_put_integer(writer, "strength", side->strength);
    bn_xml_put_integer(writer, "lost", side->lost);
    bn_xml_put_integer(writer, "remaining", side->remaining);
    bn_xml_put_nonzero(writer, "castle", forces->castle);
    bn_system_xml[result->battle->system]->write_side_result(writer, result, role);
    write_casualty_counts(writer, result, role);
    bn_xml_close_element(writer);
}

static void write_outcome(BnXmlWriter *writer, const BnResult *result)
{
    bn_xml_open_element(writer, "outcome");
    bn_xml_put_string(writer, "winner", bn_role_choices.keys[result->winner]);
    bn_system_xml[result->battle->system]->put_outcome(writer, result);
    bn_xml_close_element(writer);
}

static void write_casualties(BnXmlWriter *writer, const BnResult *result, BnRole role)
{
    const BnSideResult *side = &result->sides[role];

    open_role_element(writer, "casualties", role);
    bn_xml_put_integer(writer, "men", side->casualties);
    if (side->wounded_rolled) {
        bn_xml_put_integer(writer, "die", result->battle->sides[role].wounded_die.value);
        bn_xml_put_integer(writer, "modifier", side->wounded_modifier);
        bn_xml_put_integer(writer, "percent", side->wounded_percent);
    }
    bn_xml_put_integer(writer, "wounded", side->men.wounded + side->wounded_captured);
    bn_xml_put_flag(writer, "wounded-captured", side->wounded_captured > 0);
    bn_xml_put_integer(writer, "dead", side->men.dead);
    bn_xml_close_element(writer);
}

static void write_retreat(BnXmlWriter *writer, const BnResult *result, BnRole loser)
{
    const BnSideResult *side = &result->sides[loser];

    if (result->pursuit.possible) {
        open_role_element(writer, "pursuit", loser);
        bn_xml_put_boolean(writer, "rearguard", result->pursuit.guarded);
        bn_xml_put_flag(writer, "large-rearguard", result->pursuit.large_rearguard);
        if (result->pursuit.rolled) {
            bn_xml_put_integer(writer, "die", result->battle->pursuit_die.value);
            bn_xml_put_integer(writer, "modifier", result->battle->pursuit_modifier);
            bn_xml_put_integer(writer, "percent", result->pursuit.percent);
        }
        bn_xml_close_element(writer);
    }
    open_role_element(writer, "loser", loser);
    bn_xml_put_boolean(writer, "retreats", side->retreats);
    bn_xml_put_flag(writer, "trapped", side->trapped);
    bn_xml_put_flag(writer, "scattered", side->scattered);
    bn_xml_put_integer(writer, "captured", side->men.captured);
    bn_xml_close_element(writer);
}

static void write_fate(BnXmlWriter *writer, const BnCharacterResult *outcome, BnRole role)
{
    const BnBattleCharacter *character = outcome->character;

    open_role_element(writer, "character", role);
    bn_xml_put_string(writer, "name", character->name);
    bn_xml_put_flag(writer, "assassinated", character->assassinated);
    bn_xml_put_nonzero(writer, "die", character->fate_die.value);
    bn_xml_put_string(writer, "fate", bn_fate_choices.keys[outcome->fate]);
    bn_xml_put_flag(writer, "freed", outcome->freed);
    if (outcome->fate == BN_FATE_WOUNDED) {
        bn_xml_put_integer(writer, "wound-die", character->wound_die.value);
        bn_xml_put_string(writer, "wound", bn_wound_choices.keys[outcome->wound]);
    }
    bn_xml_close_element(writer);
}

static void write_baggage(BnXmlWriter *writer, const BnResult *result, BnRole loser)
{
    open_role_element(writer, "baggage", loser);
    bn_xml_put_nonzero(writer, "die", result->battle->baggage_die.value);
    bn_xml_put_integer(writer, "percent", result->baggage.percent);
    if (bn_result_uses_baggage(result))
        bn_xml_put_money(writer, "loot", result->battle->sides[loser].baggage);
    bn_xml_put_money(writer, "seized", result->baggage.seized);
    bn_xml_close_element(writer);
}

static void write_aftermath(BnXmlWriter *writer, const BnResult *result)
{
    bn_xml_open_element(writer, "aftermath");
    for (BnRole role = 0; role < BN_N_SIDES; role++)
        write_casualties(writer, result, role);
    if (result->winner != BN_NOBODY)
        write_retreat(writer, result, bn_get_enemy_role(result->winner));
    for (BnRole role = 0; role < BN_N_SIDES; role++) {
        const GArray *characters = result->sides[role].characters;
        for (guint i = 0; i < characters->len; i++)
            write_fate(writer, &g_array_index(characters, BnCharacterResult, i), role);
    }
    if (result->baggage.rolled || result->baggage.seized)
        write_baggage(writer, result, bn_get_enemy_role(result->winner));
    bn_xml_close_element(writer);
}

static void write_dice(BnXmlWriter *writer, const BnResult *result)
{
    bn_xml_open_element(writer, "dice");
    for (guint i = 0; i < result->dice->len; i++) {
        const BnDieSlot *slot = result->dice->pdata[i];
        bn_xml_open_element(writer, "die");
        bn_xml_put_string(writer, "slot", slot->slot);
        bn_xml_put_integer(writer, "sides", slot->sides);
        bn_xml_put_integer(writer, "value", slot->die->value);
        bn_xml_put_string(writer, "origin", bn_die_origin_keys[slot->die->origin]);
        bn_xml_put_nonzero(writer, "rerolls", slot->die->rerolls);
        bn_xml_close_element(writer);
    }
    bn_xml_close_element(writer);
}

static void write_overrides(BnXmlWriter *writer, const BnResult *result)
{
    if (result->refusal != BN_REFUSAL_NONE) {
        bn_xml_open_element(writer, "refusal");
        bn_xml_put_string(writer, "rule", result->refusal == BN_REFUSAL_MEANS ? "means" : "centre");
        bn_xml_put_string(writer, "note", result->battle->refusal_note);
        bn_xml_close_element(writer);
    }
    for (guint i = 0; i < result->values->len; i++) {
        const BnResultValue *result_value = result->values->pdata[i];
        if (!result_value->note)
            continue;
        bn_xml_open_element(writer, "override");
        bn_xml_put_string(writer, "figure", result_value->key);
        bn_xml_put_result_value(writer, "by-rules", result_value->key,
                                result_value->computed_value);
        bn_xml_put_result_value(writer, "value", result_value->key, result_value->value);
        bn_xml_put_string(writer, "note", result_value->note);
        bn_xml_close_element(writer);
    }
}

static void write_inputs(BnXmlWriter *writer, const BnResult *result)
{
    bn_battle_write_element(writer, result->battle);
    bn_ruleset_write_for_battle(writer, result->rules);
}

static char *compute_fingerprint(const BnResult *result)
{
    BnXmlWriter *writer = bn_xml_writer_new();

    bn_xml_open_element(writer, "inputs");
    write_inputs(writer, result);

    g_autofree char *text = bn_xml_writer_finish(writer);
    g_autoptr(BnXml) xml = bn_xml_parse(text, -1, nullptr, nullptr, G_MAXINT, nullptr);
    return xml ? bn_compute_report_fingerprint(bn_xml_get_root(xml)) : nullptr;
}

char *bn_report_write_verbatim(const BnResult *result)
{
    const BnBattle *battle = result->battle;
    g_autofree char *digest = compute_fingerprint(result);
    BnXmlWriter *writer = bn_xml_writer_new();

    bn_xml_open_element(writer, "battle-report");
    bn_xml_put_integer(writer, "version",
                       result->rules->legacy_arithmetic ? BN_LEGACY_REPORT_VERSION
                                                        : BN_REPORT_VERSION);
    bn_xml_put_string(writer, "system", bn_system_choices.keys[battle->system]);
    bn_xml_put_string(writer, "name", battle->name);
    bn_xml_put_string(writer, "place", battle->location);
    bn_xml_put_string(writer, "date", battle->date);
    bn_xml_put_string(writer, "fingerprint", digest);
    for (BnRole role = 0; role < BN_N_SIDES; role++)
        write_side(writer, result, role);
    write_outcome(writer, result);
    write_aftermath(writer, result);
    write_dice(writer, result);
    write_overrides(writer, result);
    write_inputs(writer, result);
    return bn_xml_writer_finish(writer);
}

char *bn_report_write(const BnResult *result)
{
    g_autoptr(BnBattle) inputs = bn_result_copy_used_inputs(result);
    g_autoptr(BnResult) disclosed = bn_battle_resolve(result->rules, inputs, nullptr);

    g_return_val_if_fail(disclosed, nullptr);
    return bn_report_write_verbatim(disclosed);
}
