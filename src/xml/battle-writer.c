#include "rules/dice/verifiable.h"
#include "xml/battle-names.h"
#include "xml/battle-xml.h"
#include "xml/system-xml.h"

static void write_contingent(BnXmlWriter *writer, const BnBattleContingent *contingent)
{
    bn_xml_open_element(writer, contingent->units ? "unit" : "contingent");
    bn_xml_put_string(writer, "kind", contingent->kind);
    if (contingent->units) {
        bn_xml_put_integer(writer, "count", contingent->units);
    } else {
        bn_xml_put_integer(writer, "men", contingent->men);
        bn_xml_put_nonzero(writer, "hit-dice", contingent->hit_dice);
    }
    bn_xml_put_nonzero(writer, "men-per-unit", contingent->men_per_unit);
    bn_xml_put_nonzero(writer, "rating", contingent->rating);
    if (contingent->assignment)
        bn_xml_put_string(writer, "section",
                          bn_position_choices.keys[contingent->assignment - BN_ASSIGNED_LEFT]);
    bn_xml_put_string(writer, "name", contingent->name);
    bn_xml_put_string(writer, "owner", contingent->owner);
    bn_xml_put_string(writer, "army", contingent->army);
    bn_xml_put_nonzero(writer, "id", contingent->id);
    bn_xml_put_nonzero(writer, "owner-id", contingent->owner_id);
    bn_xml_put_nonzero(writer, "army-id", contingent->army_id);
    bn_xml_close_element(writer);
}

/* Characters and modifiers have a `section` attribute instead of being nested in <section>, which
 * preserves their order. */
static void put_section(BnXmlWriter *writer, BnSectionIndex position)
{
    bn_xml_put_string(writer, "section", bn_section_choices.keys[position]);
}

static void write_character(BnXmlWriter *writer, const BnBattleCharacter *character)
{
    bn_xml_open_element(writer, "character");
    bn_xml_put_string(writer, "name", character->name);
    bn_xml_put_string(writer, "rank", character->rank);
    bn_xml_put_string(writer, "class", character->class_key);
    bn_xml_put_nonzero(writer, "level", character->level);
    bn_xml_put_string(writer, "skills", character->skills);
    put_section(writer, character->section);
    bn_xml_put_flag(writer, "assassinated", character->assassinated);
    bn_xml_put_string(writer, "owner", character->owner);
    bn_xml_put_nonzero(writer, "id", character->id);
    bn_xml_put_nonzero(writer, "owner-id", character->owner_id);
    bn_xml_put_die(writer, "fate-die", character->fate_die);
    bn_xml_put_die(writer, "wound-die", character->wound_die);
    bn_xml_close_element(writer);
}

static void write_modifier(BnXmlWriter *writer, const BnModifier *modifier)
{
    bn_xml_open_element(writer, "modifier");
    bn_xml_put_integer(writer, "value", modifier->value);
    bn_xml_put_string(writer, "reason", modifier->reason);
    put_section(writer, modifier->section);
    bn_xml_put_flag(writer, "conditional", modifier->is_conditional);
    bn_xml_close_element(writer);
}

static void write_side(BnXmlWriter *writer, const BnBattleSide *side, BnRole role)
{
    bn_xml_open_element(writer, "side");
    bn_xml_put_string(writer, "role", bn_role_choices.keys[role]);
    bn_xml_put_string(writer, "name", side->name);
    bn_xml_put_nonzero(writer, "castle", side->castle);
    if (!side->can_retreat)
        bn_xml_put_boolean(writer, "can-retreat", false);
    if (side->baggage)
        bn_xml_put_money(writer, "baggage", side->baggage);
    for (BnSystem index = 0; index < BN_N_SYSTEMS; index++)
        bn_system_xml[index]->put_side_attributes(writer, side);
    bn_xml_put_flag(writer, "waive-wounded", side->waive_wounded);
    bn_xml_put_die(writer, "wounded-die", side->wounded_die);
    for (BnSystem index = 0; index < BN_N_SYSTEMS; index++)
        if (bn_system_xml[index]->put_side_dice)
            bn_system_xml[index]->put_side_dice(writer, side);

    for (BnSystem index = 0; index < BN_N_SYSTEMS; index++)
        if (bn_system_xml[index]->write_side_elements)
            bn_system_xml[index]->write_side_elements(writer, side);
    for (guint i = 0; i < side->contingents->len; i++)
        write_contingent(writer, side->contingents->pdata[i]);
    for (guint i = 0; i < side->characters->len; i++)
        write_character(writer, side->characters->pdata[i]);
    for (guint i = 0; i < side->modifiers->len; i++)
        write_modifier(writer, side->modifiers->pdata[i]);
    bn_xml_close_element(writer);
}

static void write_aftermath(BnXmlWriter *writer, const BnBattle *battle)
{
    bn_xml_open_element(writer, "aftermath");
    for (BnStep step = 0; step < BN_N_STEPS; step++)
        if (battle->steps[step] != BN_SWITCH_AS_RULES)
            bn_xml_put_boolean(writer, bn_step_choices.keys[step],
                               battle->steps[step] == BN_SWITCH_ON);
    bn_xml_put_boolean(writer, "pursue", battle->pursue);
    bn_xml_put_nonzero(writer, "pursuit-modifier", battle->pursuit_modifier);
    bn_xml_put_die(writer, "pursuit-die", battle->pursuit_die);
    bn_xml_put_die(writer, "baggage-die", battle->baggage_die);
    bn_xml_close_element(writer);
}

static void write_overrides(BnXmlWriter *writer, const BnBattle *battle)
{
    for (guint i = 0; i < battle->overrides->len; i++) {
        const BnOverride *override = battle->overrides->pdata[i];
        bn_xml_open_element(writer, "override");
        bn_xml_put_string(writer, "figure", override->key);
        bn_xml_put_result_value(writer, "value", override->key, override->value);
        bn_xml_put_string(writer, "note", override->note);
        bn_xml_close_element(writer);
    }
    if (battle->refusal_note) {
        bn_xml_open_element(writer, "override-refusal");
        bn_xml_put_string(writer, "note", battle->refusal_note);
        bn_xml_close_element(writer);
    }
}

static void write_dice_source(BnXmlWriter *writer, const BnDiceSource *source)
{
    bn_xml_open_element(writer, "dice-source");
    bn_xml_put_integer(writer, "turn", source->turn_number);
    bn_xml_put_string(writer, "key-hash", source->key_hash);
    bn_xml_put_string(writer, "event", source->event);
    bn_xml_put_string(writer, "attacker-word", source->words[BN_ATTACKER]);
    bn_xml_put_string(writer, "defender-word", source->words[BN_DEFENDER]);
    bn_xml_close_element(writer);
}

static void write_draft(BnXmlWriter *writer, GHashTable *draft)
{
    g_autoptr(GList) keys = g_list_sort(g_hash_table_get_keys(draft), (GCompareFunc)g_strcmp0);

    for (const GList *key = keys; key; key = key->next) {
        bn_xml_open_element(writer, "draft");
        bn_xml_put_string(writer, "key", key->data);
        bn_xml_put_string(writer, "value", g_hash_table_lookup(draft, key->data));
        bn_xml_close_element(writer);
    }
}

void bn_battle_write_element(BnXmlWriter *writer, const BnBattle *battle)
{
    bn_xml_open_element(writer, "battle");
    bn_xml_put_string(writer, "system", bn_system_choices.keys[battle->system]);
    bn_xml_put_string(writer, "name", battle->name);
    bn_xml_put_string(writer, "place", battle->location);
    bn_xml_put_string(writer, "date", battle->date);
    for (BnSystem index = 0; index < BN_N_SYSTEMS; index++)
        bn_system_xml[index]->put_battle_attributes(writer, battle);
    for (BnRole role = 0; role < BN_N_SIDES; role++)
        write_side(writer, &battle->sides[role], role);
    write_aftermath(writer, battle);
    write_overrides(writer, battle);
    if (battle->dice_source)
        write_dice_source(writer, battle->dice_source);
    write_draft(writer, battle->metadata);
    bn_xml_close_element(writer);
}

char *bn_battle_write(const BnBattle *battle)
{
    BnXmlWriter *writer = bn_xml_writer_new();

    bn_battle_write_element(writer, battle);
    return bn_xml_writer_finish(writer);
}
