#include "campaign/core/dice-verification.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "xml/fingerprint.h"
#include "xml/report.h"

/* Returns the name that a report gives to the die `die` of the character at `index` of `role`. */
static char *format_character_slot(const BnBattle *battle, BnRole role, guint index,
                                   const BnDie *die)
{
    const GPtrArray *characters = battle->sides[role].characters;
    const BnBattleCharacter *character = characters->pdata[index];
    GString *slot = g_string_new(nullptr);
    int occurrence = 1;

    for (guint i = 0; i < index; i++)
        occurrence += g_strcmp0(((const BnBattleCharacter *)characters->pdata[i])->name,
                                character->name) == 0;
    g_string_printf(slot, "%s.character.%s", bn_role_choices.keys[role],
                    character->name ? character->name : "");
    if (occurrence > 1)
        g_string_append_printf(slot, "#%d", occurrence);
    g_string_append(slot, die == &character->fate_die ? ".fate" : ".wound");
    return g_string_free(slot, false);
}

/* Returns the name of `slot` in a report, which identifies a character by name instead of by id. */
static char *format_report_slot(const BnBattle *battle, const BnDieSlot *slot)
{
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++)
        for (guint i = 0; i < battle->sides[role].characters->len; i++) {
            const BnBattleCharacter *character = battle->sides[role].characters->pdata[i];
            if (slot->die == &character->fate_die || slot->die == &character->wound_die)
                return format_character_slot(battle, role, i, slot->die);
        }
    return g_strdup(slot->slot);
}

static int compute_die(const BnBattle *battle, const BnDieSlot *slot, const BnTurnKey *key)
{
    g_autofree char *name = format_report_slot(battle, slot);
    return bn_dice_source_roll(battle->dice_source, key, name, slot->die->rerolls, slot->sides);
}

void bn_battle_roll_verifiable_die(const BnBattle *battle, const BnDieSlot *slot,
                                   const BnTurnKey *key)
{
    slot->die->value = compute_die(battle, slot, key);
    slot->die->origin = slot->die->rerolls ? BN_DIE_REROLLED : BN_DIE_ROLLED;
}

static const BnTurnKey *find_key(const GArray *keys, const BnDiceSource *source)
{
    for (guint i = 0; i < keys->len; i++) {
        const BnTurnKey *key = &g_array_index(keys, BnTurnKey, i);
        if (g_str_equal(bn_turn_key_compute_hash(key).text, source->key_hash))
            return key;
    }
    return nullptr;
}

static bool verify_die(const BnBattle *battle, const BnDieSlot *slot, const BnTurnKey *key,
                       GString *output, GError **error)
{
    const BnDie *die = slot->die;
    int expected = die->origin == BN_DIE_MANUAL ? die->value : compute_die(battle, slot, key);

    if (die->value != expected)
        return bn_set_error(
            error, BN_ERROR_INVALID,
            _("The die “%s” is %d in the report, but the key and the words give %d."), slot->slot,
            die->value, expected);
    if (die->origin == BN_DIE_ROLLED && die->rerolls)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("The die “%s” was rerolled, but the report calls it rolled."),
                            slot->slot);

    g_string_append_printf(output, "  %s: %d, ", slot->slot, die->value);
    if (die->origin == BN_DIE_MANUAL)
        g_string_append(output, _("typed in by the GM, so not proven"));
    else if (die->rerolls)
        g_string_append_printf(output,
                               bn_plural("proven, but rerolled %d time",
                                         "proven, but rerolled %d times", die->rerolls),
                               die->rerolls);
    else
        g_string_append(output, _("proven"));
    g_string_append_c(output, '\n');
    return true;
}

/* Verifies the dice of `result` if `keys` has its key, and then increments `checked_count`. */
static bool verify_battle(const BnResult *result, const GArray *keys, GString *output,
                          guint *checked_count, GError **error)
{
    const BnDiceSource *source = result->battle->dice_source;
    const char *name = result->battle->name ? result->battle->name : _("Battle");
    const BnTurnKey *key = source ? find_key(keys, source) : nullptr;
    if (!source && !keys->len)
        return true;

    if (!source)
        g_string_append_printf(output, _("%s: the dice do not come from a turn’s key."), name);
    else if (!key)
        g_string_append_printf(
            output, _("%s: the dice are not checked. Give the key of turn %s with --key."), name,
            bn_format_plain(source->turn_number).text);
    else
        g_string_append_printf(
            output,
            _("%s: the key has the hash %s. The event is “%s”, and the words are “%s” and “%s”."),
            name, source->key_hash, source->event, source->words[BN_ATTACKER],
            source->words[BN_DEFENDER]);
    g_string_append_c(output, '\n');
    *checked_count += key != nullptr;
    for (guint i = 0; key && i < result->dice->len; i++)
        if (!verify_die(result->battle, result->dice->pdata[i], key, output, error)) {
            g_prefix_error(error, "%s: ", name);
            return false;
        }
    return true;
}

bool bn_report_verify_dice(const char *text, gssize length, const char *source_name,
                           const GArray *keys, GString *output, GError **error)
{
    g_autoptr(BnXml) xml =
        bn_xml_parse(text, length, source_name, nullptr, BN_REPORT_MAX_BYTES, error);
    if (!xml)
        return false;

    const xmlNode *root = bn_xml_get_root(xml);
    bool is_bundle = bn_xml_is_element(root, "battle-reports");
    guint checked_count = 0;
    for (const xmlNode *report = is_bundle ? bn_xml_find_first_child(root, nullptr) : root; report;
         report = is_bundle ? bn_xml_find_next_sibling(report, nullptr) : nullptr) {
        g_autoptr(BnResult) result = bn_report_read_element(xml, report, error);
        if (!result || !verify_battle(result, keys, output, &checked_count, error))
            return false;
    }
    return checked_count || !keys->len ||
           bn_set_error(error, BN_ERROR_INVALID,
                        _("%s: no report has the hash of that key. It is the key of another turn, "
                          "or the dice do not come from a turn’s key."),
                        source_name);
}
