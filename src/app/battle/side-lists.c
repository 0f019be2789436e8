/* The lists in a side panel: troops, leaders and modifiers. */
#include "app/battle/side-lists.h"

#include "app/battle/conditional-terms.h"
#include "app/battle/system-panel.h"
#include "app/forms/picker.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/drop-down.h"
#include "app/widgets/summary.h"
#include "app/widgets/tooltip.h"
#include "base/text.h"
#include "campaign/core/troops.h"

constexpr int MAX_SUGGESTIONS = 4;

static BnCampaign *get_campaign(BnSideRef side_ref)
{
    return bn_battle_model_get_campaign(side_ref.model);
}

static GtkBox *add_item(GtkBox *box)
{
    GtkWidget *item = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_widget_add_css_class(item, "battle-item");
    gtk_box_append(box, item);
    return GTK_BOX(item);
}

static GtkWidget *create_title_with_caption(const char *title, const char *caption)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                  GTK_ALIGN_CENTER, nullptr);
    gtk_box_append(GTK_BOX(box), bn_label_new(title, nullptr));
    bn_set_tooltip(box, title);
    if (caption && *caption) {
        GtkWidget *label = bn_paragraph_new(caption, "battle-caption");
        /* The default minimum width would widen the panel when the label is next to a leader's
         * section drop-down. */
        gtk_label_set_width_chars(GTK_LABEL(label), 6);
        gtk_box_append(GTK_BOX(box), label);
    }
    return box;
}

static GtkWidget *create_remove_button(BnSideRef side_ref, const char *item_name,
                                       BnSideRefFunc callback, gpointer item)
{
    g_autofree char *name = g_strdup_printf(_("Remove %s"), item_name);
    return bn_side_button_new(side_ref, "window-close-symbolic", name, callback, item);
}

/* Creates a picker that displays `name` as its prompt. `on_picked` adds the selected record and
 * resets the picker. */
static GtkWidget *create_add_record_picker(BnSideRef side_ref, const BnKind *kind, const char *name,
                                           BnRecordFilter filter, GCallback on_picked)
{
    g_autofree char *accessible_name = bn_side_ref_format_name(side_ref, name);
    BnPicker *picker = bn_picker_new(side_ref.model->session, kind, accessible_name);
    BnSideRef *data = g_memdup2(&side_ref, sizeof side_ref);
    g_object_set_data_full(G_OBJECT(picker), "party", data, g_free);
    bn_picker_set_prompt(picker, name);
    bn_picker_set_filter(picker, filter, data);
    g_signal_connect(picker, "picked", on_picked, data);
    gtk_widget_add_css_class(GTK_WIDGET(picker), "battle-adder");
    gtk_widget_set_visible(GTK_WIDGET(picker), !side_ref.model->is_applied);
    return GTK_WIDGET(picker);
}

static BnId take_selected_id(BnPicker *picker)
{
    BnId id = bn_picker_get_id(picker);
    bn_picker_set_id(picker, 0);
    return id;
}

/* ---- Armies (campaign battle) ---- */

static void add_army_to_draft(BnSideRef side_ref, gpointer id)
{
    g_autoptr(GError) error = nullptr;
    if (!bn_draft_add_army(side_ref.model->draft, get_campaign(side_ref), side_ref.role,
                           *(BnId *)id, &error))
        bn_session_show_error(side_ref.model->session, _("The Army Could Not Be Added"), error);
}

static void remove_army(BnSideRef side_ref, gpointer army)
{
    bn_draft_remove_army(side_ref.model->draft, get_campaign(side_ref), ((BnDraftArmy *)army)->id);
}

/* Returns a summary of the contingents of `army`, such as "Fyrd 2,900 · Huskarls 500 (Mercia)". */
static char *describe_troops(BnSideRef side_ref, BnId army, BnId realm)
{
    const BnRuleset *rules = bn_battle_model_get_rules(side_ref.model);
    const GPtrArray *contingents = bn_side_ref_get_side(side_ref)->contingents;
    GString *text = g_string_new(nullptr);
    for (guint i = 0; i < contingents->len; i++) {
        const BnBattleContingent *troops = contingents->pdata[i];
        if (troops->army_id != army)
            continue;
        g_string_append_printf(text, "%s%s\u00a0%s", text->len ? " · " : "",
                               bn_contingent_get_label(rules, troops),
                               bn_format_grouped(troops->men).text);
        if (troops->owner && troops->owner_id != realm)
            g_string_append_printf(text, " (%s)", troops->owner);
    }
    return g_string_free(text, false);
}

static void add_army_row(GtkBox *box, BnSideRef side_ref, BnDraftArmy *army)
{
    const BnDraftSide *side = &side_ref.model->draft->sides[side_ref.role];
    g_autofree char *troops = describe_troops(side_ref, army->id, army->realm);
    GtkWidget *remove_button = create_remove_button(side_ref, army->name, remove_army, army);
    if (side->armies->len == 1 && !side->garrison)
        gtk_widget_set_visible(remove_button, false);
    gtk_box_append(add_item(box),
                   bn_row_new(create_title_with_caption(army->name, troops),
                              bn_numeric_label_new(bn_format_grouped(army->men).text, nullptr),
                              remove_button, nullptr));
}

static void toggle_garrison(BnSideRef side_ref, gpointer unused)
{
    BnDraft *draft = side_ref.model->draft;
    bn_draft_set_garrison(draft, get_campaign(side_ref), side_ref.role,
                          !draft->sides[side_ref.role].garrison);
}

static void add_suggestion(GtkBox *box, BnSideRef side_ref, const char *name, const char *caption,
                           BnSideRefFunc callback, BnId id)
{
    g_autofree char *accessible_name = g_strdup_printf(_("Add %s"), name);
    BnId *data = g_memdup2(&id, sizeof id);
    GtkWidget *button =
        bn_side_button_new(side_ref, "list-add-symbolic", accessible_name, callback, data);
    GtkBox *item = add_item(box);
    g_object_set_data_full(G_OBJECT(button), "id", data, g_free);
    gtk_widget_add_css_class(GTK_WIDGET(item), "offer");
    gtk_box_append(item, bn_row_new(create_title_with_caption(name, caption), button, nullptr));
}

static void add_garrison(GtkBox *box, BnSideRef side_ref)
{
    const BnDraft *draft = side_ref.model->draft;
    const GPtrArray *contingents = bn_side_ref_get_side(side_ref)->contingents;
    bool is_optional = bn_draft_is_garrison_optional(draft, side_ref.role);
    for (guint i = 0; i < contingents->len; i++) {
        const BnBattleContingent *troops = contingents->pdata[i];
        if (troops->army_id)
            continue;
        gtk_box_append(
            add_item(box),
            bn_row_new(create_title_with_caption(troops->name, nullptr),
                       bn_numeric_label_new(bn_format_grouped(troops->men).text, nullptr),
                       is_optional && draft->sides[side_ref.role].armies->len
                           ? create_remove_button(side_ref, troops->name, toggle_garrison, nullptr)
                           : nullptr,
                       nullptr));
    }

    const BnSettlement *settlement =
        bn_settlement_get(bn_campaign_get_store(get_campaign(side_ref)), draft->settlement);
    if (is_optional && !draft->sides[side_ref.role].garrison && !side_ref.model->is_applied &&
        settlement && settlement->garrison > 0) {
        g_autofree char *name = g_strdup_printf(_("Garrison of %s"), settlement->name);
        g_autofree char *men = g_strdup_printf(
            bn_plural("%s man could sally", "%s men could sally", settlement->garrison),
            bn_format_grouped(settlement->garrison).text);
        add_suggestion(box, side_ref, name, men, toggle_garrison, 0);
    }
}

static void add_ally_suggestions(GtkBox *box, BnSideRef side_ref)
{
    BnStore *store = bn_campaign_get_store(get_campaign(side_ref));
    g_autoptr(GArray) allies =
        bn_draft_list_allies(side_ref.model->draft, get_campaign(side_ref), side_ref.role);
    for (guint i = 0; i < MIN(allies->len, MAX_SUGGESTIONS); i++) {
        const BnArmy *army = bn_army_get(store, g_array_index(allies, BnId, i));
        gint64 men = bn_army_count_men(store, army->id);
        g_autofree char *caption = g_strdup_printf(
            bn_plural("%s man in %s could join", "%s men in %s could join", men),
            bn_format_grouped(men).text, bn_store_get_record_name(store, BN_COUNTY, army->county));
        add_suggestion(box, side_ref, army->name, caption, add_army_to_draft, army->id);
    }
}

static bool can_army_join(BnCampaign *campaign, const void *record, gpointer data)
{
    const BnSideRef *side_ref = data;

    return bn_draft_can_add_army(side_ref->model->draft, side_ref->role, record);
}

static void on_army_picked(BnPicker *picker, BnSideRef *side_ref)
{
    BnId id = take_selected_id(picker);
    add_army_to_draft(*side_ref, &id);
    bn_battle_model_emit_reshaped(side_ref->model);
}

/* ---- Manually entered troops (quick battle) ---- */

static void on_troops_changed(BnSideRef side_ref, gpointer unused)
{
    const BnSystemPanel *panel = bn_battle_model_get_panel(side_ref.model);
    if (panel->on_troops_changed)
        panel->on_troops_changed(side_ref);
}

static void remove_troops(BnSideRef side_ref, gpointer troops)
{
    g_ptr_array_remove(bn_side_ref_get_side(side_ref)->contingents, troops);
    on_troops_changed(side_ref, nullptr);
}

static void add_manual_troops(GtkBox *box, BnSideRef side_ref, BnBattleContingent *troops)
{
    bool in_men = troops->men > 0 && troops->units == 0;
    GtkWidget *count =
        in_men ? bn_bound_number_new(side_ref, _("Men"), &troops->men, BN_MAX_MEN)
               : bn_bound_number_new(side_ref, _("Units"), &troops->units, BN_MAX_UNITS);
    GtkBox *item = add_item(box);
    bn_bound_control_set_callback(count, on_troops_changed, nullptr);
    if (troops->name)
        gtk_box_append(item, bn_label_new(troops->name, nullptr));
    gtk_box_append(
        item, bn_row_new(bn_bound_key_drop_down_new(side_ref, _("Kind"), &troops->kind,
                                                    BN_VOCABULARY_UNIT_KINDS, nullptr),
                         count, create_remove_button(side_ref, _("troops"), remove_troops, troops),
                         nullptr));
    const BnSystemPanel *panel = bn_battle_model_get_panel(side_ref.model);
    if (panel->append_troop_rows)
        panel->append_troop_rows(item, side_ref, troops);
}

void bn_fill_troops(GtkBox *box, BnSideRef side_ref)
{
    const GPtrArray *contingents = bn_side_ref_get_side(side_ref)->contingents;
    GArray *armies = side_ref.model->draft->sides[side_ref.role].armies;
    if (!side_ref.model->session) {
        for (guint i = 0; i < contingents->len; i++)
            add_manual_troops(box, side_ref, contingents->pdata[i]);
        return;
    }
    for (guint i = 0; i < armies->len; i++)
        add_army_row(box, side_ref, &g_array_index(armies, BnDraftArmy, i));
    add_garrison(box, side_ref);
    if (!side_ref.model->is_applied && !side_ref.model->draft->amends)
        add_ally_suggestions(box, side_ref);
}

GtkWidget *bn_add_troops_control_new(BnSideRef side_ref)
{
    if (side_ref.model->session)
        return create_add_record_picker(side_ref, BN_ARMY, _("Add army"), can_army_join,
                                        G_CALLBACK(on_army_picked));
    const BnSystemPanel *panel = bn_battle_model_get_panel(side_ref.model);
    return panel->create_add_troops_button ? panel->create_add_troops_button(side_ref) : nullptr;
}

/* ---- Leaders ---- */

static void add_manual_leader(BnSideRef side_ref, gpointer unused)
{
    bn_side_add_character(bn_side_ref_get_side(side_ref), nullptr)->section = BN_CENTRE;
}

static void remove_leader(BnSideRef side_ref, gpointer character)
{
    g_ptr_array_remove(bn_side_ref_get_side(side_ref)->characters, character);
}

static void add_leader_row(GtkBox *box, BnSideRef side_ref, BnBattleCharacter *character)
{
    const char *name = character->name ? character->name : _("leader");
    const BnSystemPanel *panel = bn_battle_model_get_panel(side_ref.model);
    g_autofree char *assassinate_name = g_strdup_printf(_("Assassinate %s"), name);
    GtkBox *item = add_item(box);
    GtkWidget *remove_button = create_remove_button(side_ref, name, remove_leader, character);
    GtkWidget *assassinate_toggle = bn_bound_toggle_button_new(
        side_ref, "bn-dagger-symbolic", assassinate_name, &character->assassinated);
    if (character->id && side_ref.model->session) {
        g_autofree char *description =
            panel->describe_leader(bn_battle_model_get_rules(side_ref.model), character);
        GtkWidget *row = bn_row_new(create_title_with_caption(name, description),
                                    assassinate_toggle, remove_button, nullptr);
        gtk_box_set_spacing(GTK_BOX(row), 0);
        if (panel->create_leader_drop_down) {
            GtkWidget *section = panel->create_leader_drop_down(side_ref, character);
            bn_drop_down_disable_ellipsis(GTK_DROP_DOWN(section));
            gtk_box_insert_child_after(GTK_BOX(row), section, gtk_widget_get_first_child(row));
        }
        gtk_box_append(item, row);
        return;
    }

    gtk_box_append(item,
                   bn_row_new(bn_bound_entry_new(side_ref, _("Leader’s name"), &character->name),
                              assassinate_toggle, remove_button, nullptr));
    panel->append_leader_rows(item, side_ref, character);
}

void bn_fill_leaders(GtkBox *box, BnSideRef side_ref)
{
    const GPtrArray *characters = bn_side_ref_get_side(side_ref)->characters;
    for (guint i = 0; i < characters->len; i++)
        add_leader_row(box, side_ref, characters->pdata[i]);
}

static bool can_character_lead(BnCampaign *campaign, const void *record, gpointer data)
{
    const BnSideRef *side_ref = data;
    return bn_draft_can_add_character(side_ref->model->draft, bn_campaign_get_store(campaign),
                                      side_ref->role, record);
}

static void on_leader_picked(BnPicker *picker, BnSideRef *side_ref)
{
    BnId id = take_selected_id(picker);
    if (id)
        bn_draft_add_character(side_ref->model->draft, get_campaign(*side_ref), side_ref->role, id);
    else
        add_manual_leader(*side_ref, nullptr);
    bn_battle_model_emit_reshaped(side_ref->model);
}

GtkWidget *bn_add_leader_control_new(BnSideRef side_ref)
{
    GtkWidget *manual_button = bn_side_button_new(
        side_ref, side_ref.model->session ? "document-edit-symbolic" : "list-add-symbolic",
        side_ref.model->session ? _("Add a leader who is not in the campaign") : _("Add leader"),
        add_manual_leader, nullptr);
    if (!side_ref.model->session)
        return manual_button;
    GtkWidget *row =
        bn_row_new(manual_button,
                   create_add_record_picker(side_ref, BN_CHARACTER, _("Add leader"),
                                            can_character_lead, G_CALLBACK(on_leader_picked)),
                   nullptr);
    gtk_box_set_spacing(GTK_BOX(row), 0);
    return row;
}

/* ---- Modifiers ---- */

static void add_modifier(BnSideRef side_ref, gpointer unused)
{
    bn_side_add_modifier(bn_side_ref_get_side(side_ref), 1, nullptr, BN_NO_SECTION);
}

static void remove_modifier(BnSideRef side_ref, gpointer modifier)
{
    g_ptr_array_remove(bn_side_ref_get_side(side_ref)->modifiers, modifier);
}

static void mirror_modifier(BnSideRef side_ref, gpointer modifier)
{
    bn_battle_mirror_modifier(side_ref.model->battle, side_ref.role, modifier);
}

static void add_modifier_item(GtkBox *box, BnSideRef side_ref, BnModifier *modifier)
{
    GtkBox *item = add_item(box);
    GtkWidget *mirror =
        bn_side_button_new(side_ref, "object-flip-horizontal-symbolic",
                           _("Give the enemy the opposite modifier"), mirror_modifier, modifier);
    GtkWidget *remove_button =
        create_remove_button(side_ref, _("modifier"), remove_modifier, modifier);
    GtkWidget *scope =
        bn_battle_model_get_panel(side_ref.model)->create_modifier_scope(side_ref, modifier);
    gtk_box_append(item, bn_row_new(bn_bound_entry_new(side_ref, _("Reason"), &modifier->reason),
                                    bn_bound_int_new(side_ref, _("Modifier"), &modifier->value,
                                                     -BN_MAX_MODIFIER, BN_MAX_MODIFIER, 0),
                                    nullptr));
    gtk_box_append(item, bn_row_new(scope, mirror, remove_button, nullptr));
}

void bn_fill_modifiers(GtkBox *box, BnSideRef side_ref)
{
    const GPtrArray *modifiers = bn_side_ref_get_side(side_ref)->modifiers;

    gtk_box_append(box, bn_conditional_terms_new(side_ref));
    for (guint i = 0; i < modifiers->len; i++)
        if (!bn_battle_model_computes_modifier(side_ref.model, modifiers->pdata[i]))
            add_modifier_item(box, side_ref, modifiers->pdata[i]);
}

GtkWidget *bn_add_modifier_control_new(BnSideRef side_ref)
{
    return bn_side_button_new(side_ref, "list-add-symbolic", _("Add modifier"), add_modifier,
                              nullptr);
}

void bn_fill_placements(GtkBox *box, BnSideRef side_ref)
{
    const BnSystemPanel *panel = bn_battle_model_get_panel(side_ref.model);
    if (panel->append_placements)
        panel->append_placements(box, side_ref);
}
