#include "campaign/formula/modifiers.h"

#include "base/error.h"
#include "campaign/formula/compile.h"

typedef struct {
    const BnConditionalModifier *modifier;
    const char *troops, *against; /* keys of troop classes; nullptr if there is no such condition */
    const char *terrain;          /* a key; nullable */
    BnFormula *condition;         /* nullable */
    BnFormula *formula;
} CompiledModifier;

struct BnModifierSet {
    BnCampaign *campaign;
    GArray *modifiers; /* CompiledModifier */
    char *warning;
};

static void clear_compiled_modifier(CompiledModifier *compiled)
{
    bn_formula_free(compiled->condition);
    bn_formula_free(compiled->formula);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CompiledModifier, clear_compiled_modifier)

static bool parse_troop_class(BnCampaign *campaign, const char *text, const char **key,
                              GError **error)
{
    if (!text || !*text)
        return true;

    const BnFormulaChoice *choice =
        bn_formula_find_choice(bn_campaign_get_schema(campaign)->troop_classes, text);
    if (!choice)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("“%s” is not a unit kind, “cavalry”, “infantry”, “levy” or “hired”."),
                            text);
    *key = choice->key;
    return true;
}

static bool parse_terrain(BnCampaign *campaign, const char *text, const char **key, GError **error)
{
    if (!text || !*text)
        return true;

    const BnFormulaScope *scope =
        bn_campaign_get_formula_environment(campaign, bn_activity_get_subject(BN_ACTIVITY_BATTLE))
            .record;
    const BnFormulaChoice *choice =
        bn_formula_find_choice(bn_formula_scope_find_name(scope, "terrain")->choices, text);
    if (!choice)
        return bn_set_error(error, BN_ERROR_INVALID, _("“%s” is not a terrain of the house rules."),
                            text);
    *key = choice->key;
    return true;
}

/* Fills the zeroed `compiled`, which the caller clears even on failure. */
static bool compile_modifier(BnCampaign *campaign, const BnConditionalModifier *modifier,
                             CompiledModifier *compiled, GError **error)
{
    const void *subject = bn_activity_get_subject(modifier->activity);

    compiled->modifier = modifier;
    if (!parse_troop_class(campaign, modifier->troops, &compiled->troops, error) ||
        !parse_troop_class(campaign, modifier->against, &compiled->against, error) ||
        !parse_terrain(campaign, modifier->terrain, &compiled->terrain, error))
        return false;
    if (compiled->against && modifier->activity != BN_ACTIVITY_BATTLE)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("Only a modifier for battles can apply against an enemy."));
    if (modifier->condition && *modifier->condition) {
        compiled->condition =
            bn_campaign_compile_formula(campaign, subject, modifier->condition,
                                        (BnFormulaOptions){.type = BN_VALUE_FLAG}, error);
        if (!compiled->condition) {
            g_prefix_error(error, "%s: ", _("Condition"));
            return false;
        }
    }
    compiled->formula = bn_campaign_compile_formula(
        campaign, subject, modifier->formula, (BnFormulaOptions){.type = BN_VALUE_NUMBER}, error);
    return compiled->formula;
}

static void set_warning(BnModifierSet *set, const BnConditionalModifier *modifier,
                        const GError *cause)
{
    if (!set->warning)
        set->warning =
            g_strdup_printf(_("The modifier “%s” cannot be computed, so it is left out. %s"),
                            modifier->name, cause->message);
}

BnModifierSet *bn_modifier_set_new(BnCampaign *campaign, BnActivity activity)
{
    BnModifierSet *set = nullptr;

    BN_FOREACH (BnConditionalModifier, modifier,
                bn_store_list_all(bn_campaign_get_store(campaign), BN_MODIFIER)) {
        g_autoptr(GError) error = nullptr;
        CompiledModifier compiled = {};

        if (modifier->activity != activity)
            continue;
        if (!set) {
            set = g_new0(BnModifierSet, 1);
            set->campaign = campaign;
            set->modifiers = g_array_new(false, false, sizeof(CompiledModifier));
            g_array_set_clear_func(set->modifiers, (GDestroyNotify)clear_compiled_modifier);
        }
        if (compile_modifier(campaign, modifier, &compiled, &error)) {
            g_array_append_val(set->modifiers, compiled);
        } else {
            set_warning(set, modifier, error);
            clear_compiled_modifier(&compiled);
        }
    }
    return set;
}

void bn_modifier_set_free(BnModifierSet *set)
{
    if (!set)
        return;
    g_array_unref(set->modifiers);
    g_free(set->warning);
    g_free(set);
}

const char *bn_modifier_set_get_warning(const BnModifierSet *set)
{
    return set ? set->warning : nullptr;
}

/* Returns the value of `compiled` in `situation`: 0 if it does not apply, or sets `error`. */
static int evaluate_modifier(const CompiledModifier *compiled, const BnRuleset *rules,
                             const BnSituation *situation, GError **error)
{
    const BnConditionalModifier *modifier = compiled->modifier;
    BnValue value;
    gint64 rounded;

    if (compiled->terrain &&
        !(situation->county && g_str_equal(compiled->terrain, situation->county->terrain)))
        return 0;

    BnTroops troops = bn_troops_sum_class(situation->troops, rules, compiled->troops);
    if ((compiled->troops && !troops.men) ||
        (compiled->against &&
         !bn_troops_sum_class(situation->enemy->troops, rules, compiled->against).men))
        return 0;
    if (compiled->condition &&
        !(bn_formula_evaluate(compiled->condition, situation, nullptr, &value, error) &&
          bn_value_is_true(value)))
        return 0;
    if (!bn_formula_evaluate(compiled->formula, situation, nullptr, &value, error))
        return 0;
    if (!bn_rational_scale(value.number, modifier->per_unit ? troops.units : 1, &rounded))
        rounded = value.number.numerator < 0 ? G_MININT64 : G_MAXINT64;
    return (int)CLAMP(rounded, -BN_MAX_MODIFIER, BN_MAX_MODIFIER);
}

int bn_modifier_set_evaluate(BnModifierSet *set, const BnSituation *situation, GArray *terms)
{
    int sum = 0;

    for (guint i = 0; set && i < set->modifiers->len; i++) {
        const CompiledModifier *compiled = &g_array_index(set->modifiers, CompiledModifier, i);
        g_autoptr(GError) error = nullptr;
        int value =
            evaluate_modifier(compiled, bn_campaign_get_rules(set->campaign), situation, &error);

        if (error)
            set_warning(set, compiled->modifier, error);
        if (value)
            sum += (int)bn_terms_add(
                terms,
                (BnTerm){BN_TERM_MODIFIER, .name = compiled->modifier->name, .value = value});
    }
    return sum;
}

/* ---- Validation ---- */

/* Returns true if `reference` is read directly from the army or realm of a BnSituation. */
static bool is_about_own_force(const GArray *references, const BnFormulaReference *reference)
{
    const BnFormulaReference *link = reference;

    do {
        if (link->parent < 0)
            return false;
        link = &g_array_index(references, BnFormulaReference, link->parent);
    } while (link->name->type == BN_VALUE_LIST);
    return link->parent < 0 && (g_str_equal(link->name->name, BN_ARMY->name) ||
                                g_str_equal(link->name->name, BN_REALM->name));
}

/* Both sides read a battle's terms. Only the force's realm reads those of the other activities. */
static const char *find_secret_reference(const BnFormula *formula, BnActivity activity)
{
    const GArray *references = formula ? bn_formula_get_references(formula) : nullptr;

    for (guint i = 0; references && i < references->len; i++) {
        const BnFormulaReference *reference = &g_array_index(references, BnFormulaReference, i);
        BnSecrecy secrecy = bn_schema_name_from_base(reference->name)->secrecy;

        if (secrecy == BN_SECRECY_GM ||
            (secrecy == BN_SECRECY_OWNER &&
             (activity == BN_ACTIVITY_BATTLE || !is_about_own_force(references, reference))))
            return reference->name->name;
    }
    return nullptr;
}

const char *bn_modifier_find_secret(BnCampaign *campaign, const BnConditionalModifier *modifier)
{
    g_auto(CompiledModifier) compiled = {};

    /* If one formula is invalid, the other can still be examined. */
    compile_modifier(campaign, modifier, &compiled, nullptr);

    const char *name = find_secret_reference(compiled.condition, modifier->activity);
    return name ? name : find_secret_reference(compiled.formula, modifier->activity);
}

bool bn_modifier_check(BnCampaign *campaign, const BnConditionalModifier *modifier, GError **error)
{
    g_auto(CompiledModifier) compiled = {};
    BnValue value;

    if (!compile_modifier(campaign, modifier, &compiled, error))
        return false;
    if (!bn_formula_get_references(compiled.formula)->len &&
        !bn_formula_evaluate(compiled.formula, nullptr, nullptr, &value, error))
        return false;

    const char *secret = modifier->reveals ? nullptr : bn_modifier_find_secret(campaign, modifier);
    return !secret || bn_set_error(error, BN_ERROR_INVALID,
                                   _("Players see this modifier, and could work out “%s” from it. "
                                     "To allow that, switch on “May reveal secrets”."),
                                   secret);
}

bool bn_modifiers_check_writes(BnCommand *command, guint first_write, GError **error)
{
    bool is_affected = false;

    for (guint i = first_write; i < bn_store_get_write_count(command->store); i++) {
        const BnKind *kind = bn_store_get_write(command->store, i).kind;
        is_affected |= kind == BN_MODIFIER || kind == BN_OWN_FIELD || kind == BN_HOUSE_RULES;
    }
    if (!is_affected)
        return true;
    if (bn_store_count_records(command->store, BN_MODIFIER) > BN_MAX_CONDITIONAL_MODIFIERS)
        return bn_set_error(error, BN_ERROR_LIMIT, _("A campaign can have at most %d modifiers."),
                            BN_MAX_CONDITIONAL_MODIFIERS);

    BN_FOREACH (BnConditionalModifier, modifier, bn_store_list_all(command->store, BN_MODIFIER))
        if (!bn_modifier_check(command->campaign, modifier, error)) {
            g_prefix_error(error, _("%s “%s”: "), _(BN_MODIFIER->label), modifier->name);
            return false;
        }
    return true;
}
