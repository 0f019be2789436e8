#include "rules/battle/battle.h"

#include "base/i18n.h"
#include "rules/battle/system.h"
#include "rules/dice/verifiable.h"

#include <stdckdint.h>

const BnChoices bn_section_choices = {
    (const char *const[]){"left", "centre", "right", nullptr},
    (const char *const[]){N_("Left"), N_("Centre"), N_("Right"), nullptr},
};

const BnChoices bn_position_choices = {
    (const char *const[]){"left", "centre", "right", "rearguard", nullptr},
    (const char *const[]){N_("Left"), N_("Centre"), N_("Right"), N_("Rearguard"), nullptr},
};

/* The size of an entry struct and the offsets of the strings that it owns. */
typedef struct {
    gsize size;
    int n_strings;
    gsize strings[5];
} EntryLayout;

static const EntryLayout contingent_layout = {
    sizeof(BnBattleContingent),
    4,
    {offsetof(BnBattleContingent, name), offsetof(BnBattleContingent, owner),
     offsetof(BnBattleContingent, army), offsetof(BnBattleContingent, kind)}};
static const EntryLayout character_layout = {
    sizeof(BnBattleCharacter),
    5,
    {offsetof(BnBattleCharacter, name), offsetof(BnBattleCharacter, owner),
     offsetof(BnBattleCharacter, rank), offsetof(BnBattleCharacter, class_key),
     offsetof(BnBattleCharacter, skills)}};
static const EntryLayout modifier_layout = {sizeof(BnModifier), 1, {offsetof(BnModifier, reason)}};
static const EntryLayout override_layout = {
    sizeof(BnOverride), 2, {offsetof(BnOverride, key), offsetof(BnOverride, note)}};

static void free_entry(void *entry, const EntryLayout *layout)
{
    for (int i = 0; i < layout->n_strings; i++)
        g_free(G_STRUCT_MEMBER(char *, entry, layout->strings[i]));
    g_free(entry);
}

static void *copy_entry(const void *entry, void *data)
{
    const EntryLayout *layout = data;
    void *copy = g_memdup2(entry, layout->size);

    for (int i = 0; i < layout->n_strings; i++) {
        char **string = G_STRUCT_MEMBER_P(copy, layout->strings[i]);
        *string = g_strdup(*string);
    }
    return copy;
}

static void *add_entry(GPtrArray *entries, const void *entry, const EntryLayout *layout)
{
    void *copy = copy_entry(entry, (void *)layout);

    g_ptr_array_add(entries, copy);
    return copy;
}

static GPtrArray *copy_entries(GPtrArray *entries, const EntryLayout *layout)
{
    return g_ptr_array_copy(entries, copy_entry, (void *)layout);
}

static void free_contingent(void *entry)
{
    free_entry(entry, &contingent_layout);
}

static void free_character(void *entry)
{
    free_entry(entry, &character_layout);
}

static void free_modifier(void *entry)
{
    free_entry(entry, &modifier_layout);
}

static void free_override(void *entry)
{
    free_entry(entry, &override_layout);
}

static GHashTable *create_metadata_table(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static void create_system_data(BnBattle *battle, BnSystem index)
{
    const BnBattleSystem *system = bn_battle_system_get(index);

    battle->system_data[index] = g_malloc0(system->battle_data_size);
    for (BnRole role = 0; role < BN_N_SIDES; role++) {
        battle->sides[role].system_data[index] = g_malloc0(system->side_data_size);
        if (system->init_side)
            system->init_side(&battle->sides[role]);
    }
}

/* Replaces the data of the system `index` in the shallow copy `battle` with a deep copy. */
static void unshare_system_data(BnBattle *battle, BnSystem index)
{
    const BnBattleSystem *system = bn_battle_system_get(index);

    battle->system_data[index] = g_memdup2(battle->system_data[index], system->battle_data_size);
    for (BnRole role = 0; role < BN_N_SIDES; role++) {
        BnBattleSide *side = &battle->sides[role];
        side->system_data[index] = g_memdup2(side->system_data[index], system->side_data_size);
        if (system->unshare_side)
            system->unshare_side(side);
    }
}

static void free_system_data(BnBattle *battle, BnSystem index)
{
    const BnBattleSystem *system = bn_battle_system_get(index);

    for (BnRole role = 0; role < BN_N_SIDES; role++) {
        if (system->finalize_side)
            system->finalize_side(&battle->sides[role]);
        g_free(battle->sides[role].system_data[index]);
    }
    g_free(battle->system_data[index]);
}

BnBattle *bn_battle_new(BnSystem system)
{
    BnBattle *battle = g_new0(BnBattle, 1);

    battle->system = system;
    battle->pursue = true;
    battle->overrides = g_ptr_array_new_with_free_func(free_override);
    battle->metadata = create_metadata_table();
    for (BnRole role = 0; role < BN_N_SIDES; role++)
        battle->sides[role] = (BnBattleSide){
            .contingents = g_ptr_array_new_with_free_func(free_contingent),
            .characters = g_ptr_array_new_with_free_func(free_character),
            .modifiers = g_ptr_array_new_with_free_func(free_modifier),
            .can_retreat = true,
        };
    for (BnSystem index = 0; index < BN_N_SYSTEMS; index++)
        create_system_data(battle, index);
    return battle;
}

static void copy_metadata_entry(void *key, void *value, void *metadata)
{
    g_hash_table_insert(metadata, g_strdup(key), g_strdup(value));
}

BnBattle *bn_battle_copy(const BnBattle *battle)
{
    BnBattle *copy = g_memdup2(battle, sizeof *battle);

    copy->name = g_strdup(battle->name);
    copy->location = g_strdup(battle->location);
    copy->date = g_strdup(battle->date);
    copy->refusal_note = g_strdup(battle->refusal_note);
    copy->source = g_strdup(battle->source);
    copy->dice_source = bn_dice_source_copy(battle->dice_source);
    copy->overrides = copy_entries(battle->overrides, &override_layout);
    copy->metadata = create_metadata_table();
    g_hash_table_foreach(battle->metadata, copy_metadata_entry, copy->metadata);
    for (BnRole role = 0; role < BN_N_SIDES; role++) {
        BnBattleSide *side = &copy->sides[role];
        side->name = g_strdup(side->name);
        side->contingents = copy_entries(side->contingents, &contingent_layout);
        side->characters = copy_entries(side->characters, &character_layout);
        side->modifiers = copy_entries(side->modifiers, &modifier_layout);
    }
    for (BnSystem index = 0; index < BN_N_SYSTEMS; index++)
        unshare_system_data(copy, index);
    return copy;
}

void bn_battle_free(BnBattle *battle)
{
    if (!battle)
        return;
    for (BnSystem index = 0; index < BN_N_SYSTEMS; index++)
        free_system_data(battle, index);
    for (BnRole role = 0; role < BN_N_SIDES; role++) {
        BnBattleSide *side = &battle->sides[role];
        g_free(side->name);
        g_ptr_array_unref(side->contingents);
        g_ptr_array_unref(side->characters);
        g_ptr_array_unref(side->modifiers);
    }
    g_free(battle->name);
    g_free(battle->location);
    g_free(battle->date);
    g_free(battle->refusal_note);
    g_free(battle->source);
    bn_dice_source_free(battle->dice_source);
    g_ptr_array_unref(battle->overrides);
    g_hash_table_unref(battle->metadata);
    g_free(battle);
}

BnBattleContingent *bn_side_add_contingent(BnBattleSide *side, const char *kind, gint64 men)
{
    BnBattleContingent contingent = {.kind = (char *)kind, .men = men};
    return add_entry(side->contingents, &contingent, &contingent_layout);
}

BnBattleCharacter *bn_side_add_character(BnBattleSide *side, const char *name)
{
    BnBattleCharacter character = {.name = (char *)name, .section = BN_NO_SECTION};
    return add_entry(side->characters, &character, &character_layout);
}

BnModifier *bn_side_add_modifier(BnBattleSide *side, int value, const char *reason,
                                 BnSectionIndex section)
{
    BnModifier modifier = {value, (char *)reason, .section = section};
    return add_entry(side->modifiers, &modifier, &modifier_layout);
}

void bn_battle_mirror_modifier(BnBattle *battle, BnRole role, const BnModifier *modifier)
{
    BnSectionIndex section_index = modifier->section;

    bn_side_add_modifier(
        &battle->sides[bn_get_enemy_role(role)], -modifier->value, modifier->reason,
        section_index == BN_NO_SECTION ? section_index : bn_get_facing_section(section_index));
}

void bn_battle_set_override(BnBattle *battle, const char *key, gint64 value, const char *note)
{
    guint previous_count = battle->overrides->len;

    /* Copy before removing: the strings may be those of the override that this replaces. */
    if (note)
        add_entry(battle->overrides, &(BnOverride){(char *)key, value, (char *)note},
                  &override_layout);
    for (guint i = 0; i < previous_count; i++) {
        if (g_str_equal(((BnOverride *)battle->overrides->pdata[i])->key, key)) {
            g_ptr_array_remove_index(battle->overrides, i);
            return;
        }
    }
}

const char *bn_battle_get_side_name(const BnBattle *battle, BnRole role)
{
    const char *name = battle->sides[role].name;
    return name && *name ? name : bn_choices_get_label(&bn_role_choices, role);
}

gint64 bn_contingent_count_men(const BnRuleset *rules, const BnBattleContingent *contingent)
{
    gint64 men_per_unit =
        contingent->men_per_unit ? contingent->men_per_unit : rules->ratings.hit_dice_per_unit;

    if (!contingent->units)
        return contingent->men;

    gint64 men;
    return ckd_mul(&men, contingent->units, men_per_unit) ? G_MAXINT64 : men;
}

const char *bn_contingent_get_label(const BnRuleset *rules, const BnBattleContingent *contingent)
{
    if (contingent->name && *contingent->name)
        return contingent->name;
    if (contingent->kind && *contingent->kind)
        return bn_vocabulary_get_label_for_key(rules, BN_VOCABULARY_UNIT_KINDS, contingent->kind);
    return bn_vocabulary_get_label(rules, BN_VOCABULARY_UNIT_KINDS, 0);
}

BnDeployedMen bn_side_count_deployed_men(const BnBattleSide *side)
{
    BnDeployedMen total = {};

    for (BnSystem index = 0; index < BN_N_SYSTEMS; index++) {
        const BnBattleSystem *system = bn_battle_system_get(index);
        BnDeployedMen men =
            system->count_deployed_men ? system->count_deployed_men(side) : (BnDeployedMen){};
        total.line += men.line;
        total.rearguard += men.rearguard;
    }
    return total;
}

gint64 bn_side_count_men(const BnRuleset *rules, const BnBattleSide *side)
{
    if (side->contingents->len == 0) {
        BnDeployedMen deployed = bn_side_count_deployed_men(side);
        return deployed.line + deployed.rearguard;
    }

    gint64 men = 0;
    for (guint i = 0; i < side->contingents->len; i++)
        if (ckd_add(&men, men, bn_contingent_count_men(rules, side->contingents->pdata[i])))
            return G_MAXINT64;
    return men;
}

gint64 bn_side_compute_min_rearguard(const BnRuleset *rules, const BnBattleSide *side)
{
    gint64 min_men =
        (bn_side_count_men(rules, side) * rules->rearguard.sufficient_percent + 99) / 100;
    return MAX(min_men, 1);
}

bool bn_battle_is_step_enabled(const BnRuleset *rules, const BnBattle *battle, BnStep step)
{
    if (battle->steps[step] == BN_SWITCH_AS_RULES)
        return rules->steps[battle->system].on[step];
    return battle->steps[step] == BN_SWITCH_ON;
}

GPtrArray *bn_battle_list_all_dice(BnBattle *battle)
{
    GPtrArray *dice = g_ptr_array_sized_new(32);

    for (BnSystem index = 0; index < BN_N_SYSTEMS; index++)
        bn_battle_system_get(index)->list_dice(battle, dice);
    g_ptr_array_add(dice, &battle->pursuit_die);
    g_ptr_array_add(dice, &battle->baggage_die);
    for (BnRole role = 0; role < BN_N_SIDES; role++) {
        BnBattleSide *side = &battle->sides[role];
        g_ptr_array_add(dice, &side->wounded_die);
        for (guint i = 0; i < side->characters->len; i++) {
            BnBattleCharacter *character = side->characters->pdata[i];
            g_ptr_array_add(dice, &character->fate_die);
            g_ptr_array_add(dice, &character->wound_die);
        }
    }
    return dice;
}

char **bn_character_split_skills(const BnBattleCharacter *character)
{
    char **skills = g_strsplit_set(character->skills ? character->skills : "", " ,;\t\r\n", -1);
    char **end = skills;

    for (char **skill = skills; *skill; skill++) {
        if (**skill)
            *end++ = *skill;
        else
            g_free(*skill);
    }
    *end = nullptr;
    return skills;
}
