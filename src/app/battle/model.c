#include "app/battle/model.h"

#include "app/widgets/summary.h"
#include "campaign/battle/conditional-modifiers.h"

enum {
    CHANGED,
    RESHAPED,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(BnBattleModel, bn_battle_model, G_TYPE_OBJECT)

BnCampaign *bn_battle_model_get_campaign(BnBattleModel *self)
{
    return self->session ? bn_session_get_source_campaign(self->session) : nullptr;
}

const BnRuleset *bn_battle_model_get_rules(BnBattleModel *self)
{
    return bn_draft_get_rules(self->draft, bn_battle_model_get_campaign(self));
}

guint64 bn_battle_model_get_seed(BnBattleModel *self)
{
    return self->session
               ? (guint64)bn_campaign_get_settings(bn_battle_model_get_campaign(self))->seed
               : self->quick_seed;
}

const char *bn_battle_model_get_colour(BnBattleModel *self, BnRole role)
{
    const BnDraftSide *sides = self->draft->sides;
    const char *colour = nullptr;
    if (self->session && sides[BN_ATTACKER].realm != sides[BN_DEFENDER].realm)
        colour = bn_record_get_colour(bn_campaign_get_store(bn_battle_model_get_campaign(self)),
                                      BN_REALM, sides[role].realm);
    if (colour && *colour)
        return colour;
    return role == BN_ATTACKER ? "#c8553d" : "#3f76b5";
}

static void clear_result(BnBattleModel *self)
{
    g_clear_error(&self->validation_error);
    g_clear_error(&self->resolve_error);
    g_clear_pointer(&self->modifier_warning, g_free);
    g_clear_pointer(&self->result, bn_result_free);
}

static void compute_result(BnBattleModel *self)
{
    const BnRuleset *rules = bn_battle_model_get_rules(self);
    clear_result(self);
    if (self->session)
        self->modifier_warning =
            bn_draft_update_modifiers(self->draft, bn_battle_model_get_campaign(self));
    if (bn_battle_validate(rules, self->battle, &self->validation_error))
        self->result = bn_battle_resolve(rules, self->battle, &self->resolve_error);
}

void bn_battle_model_emit_changed(BnBattleModel *self)
{
    self->is_edited = true;
    compute_result(self);
    g_signal_emit(self, signals[CHANGED], 0);
}

void bn_battle_model_emit_reshaped(BnBattleModel *self)
{
    g_signal_emit(self, signals[RESHAPED], 0);
    bn_battle_model_emit_changed(self);
}

void bn_battle_model_subscribe(BnBattleModel *self, gpointer widget, GCallback update)
{
    g_signal_connect_object(self, "changed", update, widget, G_CONNECT_SWAPPED);
    ((void (*)(gpointer))update)(widget);
}

static void on_field_finalized(gpointer fields, GObject *field)
{
    g_ptr_array_remove_fast(fields, field);
    g_ptr_array_unref(fields);
}

void bn_battle_model_register_field(BnBattleModel *self, BnNumberField *field)
{
    g_ptr_array_add(self->fields, field);
    g_object_weak_ref(G_OBJECT(field), on_field_finalized, g_ptr_array_ref(self->fields));
}

bool bn_battle_model_has_valid_fields(BnBattleModel *self)
{
    for (guint i = 0; i < self->fields->len; i++) {
        GtkWidget *field = self->fields->pdata[i];
        if (gtk_widget_get_root(field) &&
            !bn_number_field_try_get_value(BN_NUMBER_FIELD(field), nullptr))
            return false;
    }
    return true;
}

BnBattle bn_battle_model_get_overridden_battle(BnBattleModel *self)
{
    static char note[] = "Suppose";
    BnBattle battle = *self->battle;
    battle.refusal_note = note;
    return battle;
}

bool bn_battle_model_has_forces(BnBattleModel *self)
{
    return bn_draft_has_forces(self->draft, bn_battle_model_get_rules(self));
}

bool bn_battle_model_can_fight(BnBattleModel *self)
{
    return !self->validation_error && bn_battle_model_has_forces(self);
}

BnBattleModel *bn_battle_model_new(BnSession *session, BnDraft *draft, bool is_applied)
{
    BnBattleModel *self = g_object_new(BN_TYPE_BATTLE_MODEL, nullptr);
    g_set_object(&self->session, session);
    self->draft = draft;
    self->battle = draft->battle;
    self->is_applied = is_applied;
    compute_result(self);
    return self;
}

static void bn_battle_model_finalize(GObject *object)
{
    BnBattleModel *self = BN_BATTLE_MODEL(object);
    clear_result(self);
    bn_draft_free(self->draft);
    g_free(self->merge_key);
    g_free(self->save_error_message);
    g_ptr_array_unref(self->fields);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(bn_battle_model_parent_class)->finalize(object);
}

static void bn_battle_model_class_init(BnBattleModelClass *class)
{
    GType type = G_TYPE_FROM_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = bn_battle_model_finalize;
    signals[CHANGED] = g_signal_new("changed", type, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                                    nullptr, G_TYPE_NONE, 0);
    signals[RESHAPED] = g_signal_new("reshaped", type, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                                     nullptr, G_TYPE_NONE, 0);
}

static void bn_battle_model_init(BnBattleModel *self)
{
    self->fields = g_ptr_array_new();
    self->merge_key = g_uuid_string_random();
    self->quick_seed = (guint64)bn_campaign_generate_seed();
}
