/* The two opposing battle lines of the flanks system. The attacker's left section is at the top. */
#include "app/battle/battle-line.h"

#include "app/battle/chart-widgets.h"
#include "app/battle/controls.h"
#include "app/battle/odds-view.h"
#include "app/widgets/summary.h"
#include "app/widgets/tooltip.h"
#include "base/text.h"
#include "rules/battle/odds.h"
#include "rules/systems/flanks/bonus.h"
#include "rules/systems/flanks/deployment.h"
#include "rules/systems/flanks/odds.h"

typedef struct {
    GtkLabel *bonus;
    GtkLabel *modifiers;
    GtkWidget *men;
    GtkWidget *ranks;
    GtkWidget *error;
} Section;

typedef struct {
    Section sections[BN_N_SECTIONS];
    /* Sections from least to most recently edited. The first absorbs the difference when another is
     * edited, so that the entered values are preserved in any editing order. */
    BnSectionIndex edit_order[BN_N_SECTIONS];
    bool manually_edited;
    GtkLabel *rearguard;
} SideState;

typedef struct {
    BnBattleModel *model;
    SideState sides[BN_N_SIDES];
    GtkWidget *bars[BN_N_SECTIONS];
    GtkLabel *chances[BN_N_SECTIONS];
} BattleLine;

typedef struct {
    SideState *side_state;
    BnSectionIndex section_index; /* BN_NO_SECTION for the rearguard */
} FieldContext;

static void rebalance_sections(BnSideRef side_ref, gpointer data)
{
    const FieldContext *context = data;
    const BnRuleset *rules = bn_battle_model_get_rules(side_ref.model);
    BnBattleSide *side = bn_side_ref_get_side(side_ref);
    BnSectionIndex *edit_order = context->side_state->edit_order;
    gint64 men = bn_side_count_men(rules, side);
    if (side->contingents->len == 0)
        return;
    if (context->section_index == BN_NO_SECTION && !context->side_state->manually_edited &&
        bn_side_is_in_thirds(rules, side)) {
        if (bn_side_get_flanks(side)->rearguard <= men)
            bn_side_deploy_thirds(rules, side);
        return;
    }

    context->side_state->manually_edited = true;
    for (int i = 0; i + 1 < BN_N_SECTIONS; i++)
        if (edit_order[i] == context->section_index) {
            edit_order[i] = edit_order[i + 1];
            edit_order[i + 1] = context->section_index;
        }
    gint64 other_men = bn_side_count_line_men(side) + bn_side_get_flanks(side)->rearguard -
                       bn_side_get_flanks(side)->sections[edit_order[0]];
    bn_side_get_flanks(side)->sections[edit_order[0]] = MAX(men - other_men, 0);
}

static void deploy_thirds(BnSideRef side_ref, gpointer data)
{
    ((SideState *)data)->manually_edited = false;
    bn_side_deploy_thirds(bn_battle_model_get_rules(side_ref.model),
                          bn_side_ref_get_side(side_ref));
}

static GtkWidget *men_field_new(BnSideRef side_ref, SideState *side_state,
                                BnSectionIndex section_index)
{
    BnBattleSide *side = bn_side_ref_get_side(side_ref);
    GtkWidget *field =
        section_index == BN_NO_SECTION
            ? bn_bound_number_new(side_ref, _("Rearguard"), &bn_side_get_flanks(side)->rearguard,
                                  BN_MAX_MEN)
            : bn_bound_number_new(side_ref,
                                  bn_choices_get_label(&bn_section_choices, (int)section_index),
                                  &bn_side_get_flanks(side)->sections[section_index], BN_MAX_MEN);
    FieldContext *context = g_new(FieldContext, 1);
    *context = (FieldContext){side_state, section_index};
    g_object_set_data_full(G_OBJECT(field), "place", context, g_free);
    bn_bound_control_set_callback(field, rebalance_sections, context);
    return field;
}

/* Creates the card of one section, with a stripe on the edge that faces the enemy. */
static GtkWidget *section_new(BnSideRef side_ref, SideState *side_state,
                              BnSectionIndex section_index)
{
    Section *section = &side_state->sections[section_index];
    GtkWidget *body = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   2, "hexpand", true, nullptr);
    section->bonus = GTK_LABEL(bn_numeric_label_new("", "battle-bonus"));
    section->modifiers = GTK_LABEL(bn_label_new("", "battle-caption"));
    section->men = men_field_new(side_ref, side_state, section_index);
    gtk_widget_set_valign(GTK_WIDGET(section->bonus), GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(body, "battle-section");
    gtk_box_append(GTK_BOX(body), bn_row_new(bn_label_new(bn_choices_get_label(&bn_section_choices,
                                                                               (int)section_index),
                                                          "heading"),
                                             GTK_WIDGET(section->bonus), section->men, nullptr));
    section->ranks = bn_formation_view_new(side_ref);
    gtk_box_append(GTK_BOX(body), section->ranks);
    gtk_box_append(GTK_BOX(body), GTK_WIDGET(section->modifiers));
    section->error = bn_error_label_new();
    gtk_box_append(GTK_BOX(body), section->error);

    GtkWidget *card = g_object_new(GTK_TYPE_BOX, "overflow", GTK_OVERFLOW_HIDDEN, nullptr);
    gtk_widget_add_css_class(card, "card");
    gtk_box_append(GTK_BOX(card), body);
    gtk_box_insert_child_after(GTK_BOX(card), bn_side_stripe_new(side_ref),
                               side_ref.role == BN_ATTACKER ? body : nullptr);
    return card;
}

static GtkWidget *clash_new(BattleLine *self, BnSectionIndex section_index)
{
    GtkWidget *box =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, "valign",
                     GTK_ALIGN_CENTER, "vexpand", true, "width-request", 76, nullptr);
    GtkWidget *icon = g_object_new(GTK_TYPE_IMAGE, "icon-name", "bn-clash-symbolic",
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, nullptr);
    self->bars[section_index] = bn_chance_bar_new(self->model, 6);
    self->chances[section_index] = GTK_LABEL(bn_numeric_label_new("", "battle-caption"));
    gtk_label_set_xalign(self->chances[section_index], 0.5F);
    gtk_widget_add_css_class(icon, "dim-label");
    bn_set_tooltip(box, _("Each side’s chance to win this clash"));
    gtk_box_append(GTK_BOX(box), icon);
    gtk_box_append(GTK_BOX(box), self->bars[section_index]);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->chances[section_index]));
    return g_object_new(ADW_TYPE_BIN, "child", box, nullptr);
}

static GtkWidget *rearguard_new(BnSideRef side_ref, SideState *side_state)
{
    GtkWidget *labels = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "valign", GTK_ALIGN_CENTER, nullptr);
    side_state->rearguard = GTK_LABEL(bn_label_new("", "battle-caption"));
    gtk_box_append(GTK_BOX(labels),
                   g_object_new(GTK_TYPE_LABEL, "label", _("Rearguard"), "xalign", 0.0, nullptr));
    gtk_box_append(GTK_BOX(labels), GTK_WIDGET(side_state->rearguard));
    GtkWidget *row =
        bn_row_new(labels, men_field_new(side_ref, side_state, BN_NO_SECTION), nullptr);
    gtk_widget_add_css_class(row, "battle-rearguard");
    gtk_widget_add_css_class(row, bn_role_choices.keys[side_ref.role]);
    return row;
}

static void show_section(BnSideRef side_ref, BnSectionIndex section_index, const Section *section)
{
    const BnRuleset *rules = bn_battle_model_get_rules(side_ref.model);
    g_autoptr(GArray) modifiers = g_array_new(false, false, sizeof(BnTerm));
    g_autoptr(GString) text = g_string_new(nullptr);
    gint64 bonus = bn_section_compute_bonus(rules, side_ref.model->battle, side_ref.role,
                                            section_index, modifiers);
    for (guint i = 0; i < modifiers->len; i++) {
        const BnTerm *modifier = &g_array_index(modifiers, BnTerm, i);
        g_autofree char *label = modifier->kind == BN_TERM_RANK && modifier->name
                                     ? g_strdup(modifier->name)
                                     : bn_term_format_label(rules, modifier);
        g_string_append_printf(text, "%s%s %s", i ? " · " : "", label,
                               bn_format_signed(modifier->value).text);
    }
    gtk_label_set_text(section->bonus, bn_format_signed(bonus).text);
    gtk_widget_set_visible(GTK_WIDGET(section->bonus), modifiers->len > 0);
    gtk_label_set_text(section->modifiers, modifiers->len ? text->str : _("No leader"));
    bn_set_tooltip(GTK_WIDGET(section->modifiers), modifiers->len ? text->str : nullptr);
}

/* Returns the number of men that fills a card: half of the larger line, or the largest section if
 * that is greater. */
static gint64 compute_men_scale(const BnBattle *battle)
{
    gint64 scale = 1;
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        scale = MAX(scale, bn_side_count_line_men(&battle->sides[role]) / 2);
        for (BnSectionIndex section_index = BN_LEFT; section_index < BN_N_SECTIONS; section_index++)
            scale = MAX(scale, bn_side_get_flanks(&battle->sides[role])->sections[section_index]);
    }
    return scale;
}

/* Returns a new error message for the section, or nullptr if it is valid. An excess of men is
 * reported on the most recently edited section. */
static char *format_section_error(BnSideRef side_ref, const SideState *side_state,
                                  BnSectionIndex section_index)
{
    const BnRuleset *rules = bn_battle_model_get_rules(side_ref.model);
    const BnBattleSide *side = bn_side_ref_get_side(side_ref);
    gint64 excess = bn_side_count_line_men(side) + bn_side_get_flanks(side)->rearguard -
                    bn_side_count_men(rules, side);
    gint64 min_centre_men = bn_compute_min_centre(rules, bn_side_count_line_men(side));
    if (excess > 0 && side_state->manually_edited &&
        section_index == side_state->edit_order[BN_N_SECTIONS - 1])
        return g_strdup_printf(bn_plural("%s man too many", "%s men too many", excess),
                               bn_format_grouped(excess).text);
    if (excess <= 0 && section_index == BN_CENTRE &&
        bn_side_get_flanks(side)->sections[section_index] < min_centre_men)
        return g_strdup_printf(
            bn_plural("Needs at least %s man", "Needs at least %s men", min_centre_men),
            bn_format_grouped(min_centre_men).text);
    return nullptr;
}

static void show_side(BnSideRef side_ref, const SideState *side_state, gint64 scale)
{
    const BnRuleset *rules = bn_battle_model_get_rules(side_ref.model);
    const BnBattleSide *side = bn_side_ref_get_side(side_ref);
    for (BnSectionIndex section_index = BN_LEFT; section_index < BN_N_SECTIONS; section_index++) {
        g_autofree char *error_message = format_section_error(side_ref, side_state, section_index);
        bn_error_label_set_message(side_state->sections[section_index].error, nullptr,
                                   error_message);
        show_section(side_ref, section_index, &side_state->sections[section_index]);
        bn_formation_view_set_fraction(side_state->sections[section_index].ranks,
                                       (double)bn_side_get_flanks(side)->sections[section_index] /
                                           (double)scale);
    }

    gint64 men = MAX(bn_side_count_men(rules, side), 1);
    g_autofree char *percent_text =
        g_strdup_printf(_("%s%%; needs %d%%"),
                        bn_format_grouped(bn_side_get_flanks(side)->rearguard * 100 / men).text,
                        rules->rearguard.sufficient_percent);
    gtk_label_set_text(side_state->rearguard,
                       bn_side_get_flanks(side)->rearguard ? percent_text : _("None"));
}

static void show_line(GtkWidget *line)
{
    BattleLine *self = g_object_get_data(G_OBJECT(line), "line");
    const BnRuleset *rules = bn_battle_model_get_rules(self->model);
    BnBattle battle = bn_battle_model_get_overridden_battle(self->model);
    bool has_odds =
        bn_battle_model_has_forces(self->model) && bn_battle_validate(rules, &battle, nullptr);
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++)
        show_side((BnSideRef){self->model, role}, &self->sides[role],
                  compute_men_scale(self->model->battle));
    for (BnSectionIndex section_index = BN_LEFT; section_index < BN_N_SECTIONS; section_index++) {
        double attacker_chance =
            has_odds ? bn_section_compute_chance(rules, &battle, BN_ATTACKER, section_index) : 0;
        double defender_chance =
            has_odds ? bn_section_compute_chance(rules, &battle, BN_DEFENDER,
                                                 bn_get_facing_section(section_index))
                     : 0;
        g_autofree char *attacker_text = bn_format_chance(attacker_chance);
        g_autofree char *defender_text = bn_format_chance(defender_chance);
        g_autofree char *chances_text = g_strconcat(attacker_text, " · ", defender_text, nullptr);
        bn_chance_bar_set_chances(self->bars[section_index], attacker_chance, defender_chance);
        gtk_label_set_text(self->chances[section_index], has_odds ? chances_text : "");
    }
}

/* Appends a column to `line`. Three boxes are used instead of a grid, so that Tab moves down one
 * side's sections. */
static GtkBox *add_column(GtkWidget *line)
{
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    gtk_box_append(GTK_BOX(line), column);
    return GTK_BOX(column);
}

static void add_cell(GtkBox *column, GtkSizeGroup *row, GtkWidget *cell)
{
    gtk_size_group_add_widget(row, cell);
    gtk_box_append(column, cell);
}

static void add_side(GtkBox *column, GtkSizeGroup **rows, BnSideRef side_ref, SideState *side_state)
{
    *side_state = (SideState){.edit_order = {BN_CENTRE, BN_RIGHT, BN_LEFT}};
    for (BnSectionIndex section_index = BN_LEFT; section_index < BN_N_SECTIONS; section_index++)
        add_cell(column, rows[section_index],
                 section_new(side_ref, side_state,
                             side_ref.role == BN_ATTACKER ? section_index
                                                          : bn_get_facing_section(section_index)));
    add_cell(column, rows[BN_N_SECTIONS], rearguard_new(side_ref, side_state));
}

static void add_clashes(GtkBox *column, GtkSizeGroup **rows, BattleLine *self)
{
    GtkWidget *button_box = g_object_new(GTK_TYPE_BOX, "homogeneous", true, nullptr);
    for (BnSectionIndex section_index = BN_LEFT; section_index < BN_N_SECTIONS; section_index++)
        add_cell(column, rows[section_index], clash_new(self, section_index));
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++)
        gtk_box_append(GTK_BOX(button_box),
                       bn_side_button_new((BnSideRef){self->model, role}, "bn-thirds-symbolic",
                                          _("Deploy in thirds"), deploy_thirds,
                                          &self->sides[role]));
    add_cell(column, rows[BN_N_SECTIONS], button_box);
}

GtkWidget *bn_battle_line_new(BnBattleModel *model)
{
    BattleLine *self = g_new0(BattleLine, 1);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    g_autoptr(GtkSizeGroup) widths = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    GtkSizeGroup *rows[BN_N_SECTIONS + 1];
    g_object_set_data_full(G_OBJECT(line), "line", self, g_free);
    self->model = model;

    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        rows[i] = gtk_size_group_new(GTK_SIZE_GROUP_VERTICAL);
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        GtkBox *column = add_column(line);
        gtk_size_group_add_widget(widths, GTK_WIDGET(column));
        add_side(column, rows, (BnSideRef){model, role}, &self->sides[role]);
        if (role == BN_ATTACKER)
            add_clashes(add_column(line), rows, self);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        g_object_unref(rows[i]);
    bn_battle_model_subscribe(model, line, G_CALLBACK(show_line));
    return line;
}
