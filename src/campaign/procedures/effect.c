#include "campaign/procedures/effect.h"

#include "base/error.h"
#include "base/money.h"
#include "campaign/core/accounting.h"
#include "campaign/fields/number-text.h"
#include "campaign/fields/own-fields.h"

/* --- Targets */

/* Contingents are excluded, because campaign/core/troops.h maintains their numbers. */
static bool is_target_field(const BnKind *kind, const BnField *field)
{
    return kind != BN_CONTINGENT && field->type == BN_FIELD_INTEGER &&
           !(field->flags & BN_FIELD_INTERNAL);
}

static bool is_target_link(const BnField *field)
{
    return field->type == BN_FIELD_LINK && !(field->flags & BN_FIELD_INTERNAL);
}

/* Returns the name at `*cursor`, without brackets, and moves `*cursor` to the dot that follows it
 * or to the end of the path. The caller frees the result. */
static char *read_name(const char **cursor)
{
    const char *start = *cursor + strspn(*cursor, " ");
    const char *bracket = *start == '[' ? strchr(start, ']') : nullptr;
    const char *end = bracket ? bracket + 1 + strspn(bracket + 1, " ") : nullptr;

    if (end && (!*end || *end == '.')) {
        *cursor = end;
        return g_strndup(start + 1, (gsize)(bracket - start - 1));
    }
    *cursor = start + strcspn(start, ".");
    return g_strchomp(g_strndup(start, (gsize)(*cursor - start)));
}

static bool resolve_field(BnEffect *effect, BnStore *store, const char *name, GError **error)
{
    const BnField *field = bn_kind_find_field(effect->kind, name);
    if (field && is_target_field(effect->kind, field)) {
        effect->field = field;
        return true;
    }

    effect->own_field = bn_own_field_find(store, effect->kind, name);
    if (effect->own_field && effect->own_field->type == BN_OWN_NUMBER)
        return bn_own_field_check_writable(effect->own_field, error);
    return bn_set_error(error, BN_ERROR_INVALID,
                        _("%s have no number field “%s”. Name a field such as “%s”."),
                        _(effect->kind->plural_label), name,
                        effect->kind == BN_REALM ? "treasury" : "realm.treasury");
}

static bool resolve_target(BnEffect *effect, BnStore *store, const char *path, GError **error)
{
    for (const char *cursor = path;; cursor++) {
        g_autofree char *name = read_name(&cursor);
        if (!*cursor)
            return resolve_field(effect, store, name, error);

        const BnField *link = bn_kind_find_field(effect->kind, name);
        if (!link && bn_matches_keyword(name, effect->kind->name))
            continue;
        if (!link || !is_target_link(link))
            return bn_set_error(error, BN_ERROR_INVALID, _("%s have no link “%s”."),
                                _(effect->kind->plural_label), name);
        if (effect->link_count == BN_EFFECT_MAX_LINKS)
            return bn_set_error(error, BN_ERROR_LIMIT, _("“%s” follows more than %d links."), path,
                                BN_EFFECT_MAX_LINKS);
        effect->links[effect->link_count++] = link;
        effect->kind = link->target;
    }
}

static void append_target(GArray *targets, const BnField *link, const char *name, const char *label)
{
    g_autofree char *quoted_name = bn_formula_quote_name(name);
    BnEffectTarget target = {
        link ? g_strconcat(link->name, ".", quoted_name, nullptr) : g_strdup(quoted_name),
        link ? g_strconcat(_(link->label), ": ", label, nullptr) : g_strdup(label)};

    g_array_append_val(targets, target);
}

/* `link` (nullable) leads from the subject to a record of `kind`. */
static void append_targets(GArray *targets, BnStore *store, const BnField *link, const BnKind *kind)
{
    const GPtrArray *own_fields = bn_own_field_list(store, kind);

    for (const BnField *field = kind->fields; field->name; field++)
        if (is_target_field(kind, field))
            append_target(targets, link, field->name, _(field->label));
    for (guint i = 0; i < own_fields->len; i++) {
        const BnOwnField *field = own_fields->pdata[i];
        if (field->type == BN_OWN_NUMBER && !bn_own_field_is_computed(field))
            append_target(targets, link, field->name, field->name);
    }
}

static void clear_target(gpointer data)
{
    g_free(((BnEffectTarget *)data)->path);
    g_free(((BnEffectTarget *)data)->label);
}

GArray *bn_effect_list_targets(BnStore *store, const BnKind *kind)
{
    GArray *targets = g_array_new(false, false, sizeof(BnEffectTarget));

    g_array_set_clear_func(targets, clear_target);
    append_targets(targets, store, nullptr, kind);
    for (const BnField *field = kind->fields; field->name; field++)
        if (is_target_link(field))
            append_targets(targets, store, field, field->target);
    return targets;
}

/* --- Effects */

BnEffect *bn_effect_compile(BnCampaign *campaign, const BnKind *kind, const char *target,
                            const char *formula, GError **error)
{
    g_autoptr(BnEffect) effect = g_new0(BnEffect, 1);

    effect->kind = kind;
    if (!*target || !*formula) {
        g_set_error_literal(error, BN_ERROR, BN_ERROR_INVALID,
                            _("Give both a formula and the field to add it to."));
        return nullptr;
    }
    if (!resolve_target(effect, bn_campaign_get_store(campaign), target, error)) {
        g_prefix_error(error, "%s: ", _("Add to"));
        return nullptr;
    }
    effect->formula = bn_campaign_compile_formula(
        campaign, kind, formula, (BnFormulaOptions){BN_VALUE_NUMBER, .allows_dice = true}, error);
    if (effect->formula)
        return g_steal_pointer(&effect);
    g_prefix_error(error, "%s: ", _("Formula"));
    return nullptr;
}

void bn_effect_free(BnEffect *effect)
{
    if (effect)
        g_clear_pointer(&effect->formula, bn_formula_free);
    g_free(effect);
}

const char *bn_effect_get_field_label(const BnEffect *effect)
{
    return effect->field ? _(effect->field->label) : effect->own_field->name;
}

const void *bn_effect_find_receiver(const BnEffect *effect, BnStore *store, const void *record)
{
    for (int i = 0; record && i < effect->link_count; i++)
        record = bn_store_get(store, effect->links[i]->target,
                              bn_field_get_number(effect->links[i], record));
    return record;
}

/* Returns `amount` × `scale`, rounded with halves away from 0. Saturates at ±G_MAXINT64 / 2, which
 * exceeds the range of every field. */
static gint64 round_scaled(const mpq_t amount, gint64 scale)
{
    mpz_t magnitude;

    mpz_init(magnitude);
    mpz_abs(magnitude, mpq_numref(amount));
    mpz_mul_si(magnitude, magnitude, 2 * scale);
    mpz_add(magnitude, magnitude, mpq_denref(amount));
    mpz_fdiv_q(magnitude, magnitude, mpq_denref(amount));
    gint64 doubled = mpz_fits_slong_p(magnitude) ? mpz_get_si(magnitude) : G_MAXINT64;
    mpz_clear(magnitude);
    return mpq_sgn(amount) * (doubled / 2);
}

bool bn_effect_apply(const BnEffect *effect, BnCommand *command, const void *receiver, mpq_t amount,
                     const char *reason, GError **error)
{
    const BnField *field = effect->field;

    if (!mpq_sgn(amount))
        return true;
    if (!field)
        return bn_own_field_add_amount(command, effect->own_field, bn_record_get_id(receiver),
                                       amount, reason, error);

    gint64 scale = bn_field_is_money(field) ? BN_MONEY_SCALE : 1;
    gint64 old_value = bn_field_get_number(field, receiver);
    gint64 change = round_scaled(amount, scale);
    if (effect->kind == BN_REALM && field->offset == offsetof(BnRealm, treasury)) {
        bn_accounting_adjust_treasury(command, bn_record_get_id(receiver), change, reason);
    } else {
        g_autofree void *updated = g_memdup2(receiver, effect->kind->size);
        change = CLAMP(old_value + change, field->min, field->max) - old_value;
        bn_field_set_number(field, updated, old_value + change);
        bn_accounting_save_record(command, effect->kind, updated, reason);
    }
    mpq_set_si(amount, change, (unsigned long)scale);
    mpq_canonicalize(amount);
    return bn_store_check_status(command->store, error);
}

char *bn_effect_format_amount(const mpq_t amount)
{
    g_autofree char *text = bn_own_number_format(amount);
    return g_strconcat(mpq_sgn(amount) > 0 ? "+" : "", text, nullptr);
}
