/* Displays a battle result: the verdict, the calculation, the casualties and the aftermath. */
#include "app/battle/outcome.h"

#include "app/battle/controls.h"
#include "app/battle/system-panel.h"
#include "app/widgets/summary.h"
#include "app/widgets/swatch.h"
#include "app/widgets/tooltip.h"
#include "base/text.h"
#include "campaign/battle/apply.h"
#include "campaign/battle/persistence.h"
#include "campaign/battle/refuge.h"

constexpr int N_CASUALTY_COLUMNS = 5;

static GtkBox *create_column(int spacing)
{
    return GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, spacing));
}

static GtkBox *add_card(GtkBox *box)
{
    GtkBox *card = create_column(6);
    gtk_widget_add_css_class(GTK_WIDGET(card), "card");
    gtk_widget_add_css_class(GTK_WIDGET(card), "battle-card");
    gtk_box_append(box, GTK_WIDGET(card));
    return card;
}

/* Adds one column per side to `card`, and stores them in `columns`. */
static void add_side_columns(GtkBox *card, GtkBox *columns[BN_N_SIDES])
{
    /* A horizontal GtkBox measures each column's width for a given height. GTK 4.22 warns of that
     * if the column contains a GtkGrid with a wrapping label. */
    GtkGrid *pair =
        g_object_new(GTK_TYPE_GRID, "column-homogeneous", true, "column-spacing", 24, nullptr);
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        columns[role] = create_column(3);
        gtk_grid_attach(pair, GTK_WIDGET(columns[role]), (int)role, 0, 1, 1);
    }
    gtk_box_append(card, GTK_WIDGET(pair));
}

static GtkWidget *create_side_title(BnBattleModel *model, BnRole role)
{
    GtkWidget *title = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(title), bn_swatch_new(bn_battle_model_get_colour(model, role)));
    gtk_box_append(GTK_BOX(title),
                   bn_label_new(bn_battle_get_side_name(model->result->battle, role), "heading"));
    return title;
}

/* ---- Verdict ---- */

static char *describe_losses(BnBattleModel *model)
{
    const BnResult *result = model->result;
    BnFormattedNumber attacker = bn_format_grouped(result->sides[BN_ATTACKER].lost);
    BnFormattedNumber defender = bn_format_grouped(result->sides[BN_DEFENDER].lost);
    const char *attacker_name = bn_battle_get_side_name(result->battle, BN_ATTACKER);
    const char *defender_name = bn_battle_get_side_name(result->battle, BN_DEFENDER);
    return bn_battle_model_get_panel(model)->format_losses(attacker_name, attacker.text,
                                                           defender_name, defender.text);
}

static void add_verdict(GtkBox *box, BnBattleModel *model)
{
    const BnResult *result = model->result;
    GtkBox *banner = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 14));
    GtkBox *text_box = create_column(0);
    GtkWidget *swatch = bn_swatch_new(result->winner == BN_NOBODY
                                          ? "#9a9996"
                                          : bn_battle_model_get_colour(model, result->winner));
    gtk_widget_set_size_request(swatch, 40, 46);
    gtk_box_append(text_box,
                   bn_paragraph_new_take(bn_result_format_verdict(result), "battle-verdict"));
    gtk_box_append(text_box, bn_paragraph_new_take(describe_losses(model), "dim-label"));
    gtk_box_append(banner, swatch);
    gtk_box_append(banner, GTK_WIDGET(text_box));
    gtk_box_append(box, GTK_WIDGET(banner));
}

/* ---- Calculation ---- */

static void add_calculation(GtkBox *box, BnBattleModel *model)
{
    const BnSystemPanel *panel = bn_battle_model_get_panel(model);
    GtkBox *card = add_card(box);
    GtkBox *columns[BN_N_SIDES];
    if (panel->format_total)
        gtk_box_append(card, bn_paragraph_new_take(panel->format_total(model->result), "title-4"));
    add_side_columns(card, columns);
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        gtk_box_append(columns[role], create_side_title(model, role));
        panel->append_calculation(columns[role], model->result, role);
    }
}

/* ---- Casualties ---- */

static void add_casualty_row(GtkGrid *grid, int row, GtkWidget *title, const BnCasualtyCounts *men)
{
    const gint64 numbers[N_CASUALTY_COLUMNS] = {men->before, men->fit, men->wounded, men->dead,
                                                men->captured};
    gtk_grid_attach(grid, title, 0, row, 3, 1);
    for (int i = 0; i < N_CASUALTY_COLUMNS; i++)
        gtk_grid_attach(grid,
                        bn_numeric_label_new(bn_format_grouped(numbers[i]).text,
                                             numbers[i] ? nullptr : "dim-label"),
                        3 + i, row, 1, 1);
}

static void add_casualty_table(GtkBox *box, BnBattleModel *model)
{
    static const char *const headings[N_CASUALTY_COLUMNS] = {N_("Before"), N_("Fit"), N_("Wounded"),
                                                             N_("Dead"), N_("Captured")};
    GtkGrid *grid =
        g_object_new(GTK_TYPE_GRID, "column-homogeneous", true, "row-spacing", 3, nullptr);
    int row = 0;
    gtk_grid_attach(grid, bn_label_new(_("Men"), "section-heading"), 0, row, 3, 1);
    for (int i = 0; i < N_CASUALTY_COLUMNS; i++)
        gtk_grid_attach(grid, bn_numeric_label_new(_(headings[i]), "section-heading"), 3 + i, row,
                        1, 1);
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        const BnSideResult *side = &model->result->sides[role];
        add_casualty_row(grid, ++row, create_side_title(model, role), &side->men);
        for (guint i = 0; side->owners->len > 1 && i < side->owners->len; i++) {
            const BnOwnerResult *owner = &g_array_index(side->owners, BnOwnerResult, i);
            GtkWidget *name = bn_label_new(owner->name ? owner->name : _("No realm"), "dim-label");
            gtk_widget_set_margin_start(name, 20);
            add_casualty_row(grid, ++row, name, &owner->men);
        }
    }
    gtk_box_append(add_card(box), GTK_WIDGET(grid));
}

/* ---- Aftermath ---- */

static void add_aftermath_row(GtkBox *column, const char *title, int die, char *outcome)
{
    g_autofree char *text = outcome;
    GtkWidget *die_label = bn_numeric_label_new(die ? bn_format_grouped(die).text : "",
                                                die ? "battle-pips" : "battle-no-pips");
    GtkWidget *row =
        bn_row_new(bn_label_new(title, nullptr), bn_label_new(text, "dim-label"), nullptr);
    gtk_label_set_xalign(GTK_LABEL(die_label), 0.5F);
    gtk_box_prepend(GTK_BOX(row), die_label);
    gtk_box_append(column, row);
}

static char *describe_fate(const BnCharacterResult *outcome)
{
    if (outcome->character->assassinated)
        return g_strdup(_("Assassinated"));
    if (outcome->freed && outcome->fate == BN_FATE_FREE)
        return g_strdup(_("Freed by the victors"));
    const char *fate = bn_choices_get_label(&bn_fate_choices, (int)outcome->fate);
    return outcome->fate == BN_FATE_WOUNDED
               ? g_strdup_printf("%s (%s)", fate,
                                 bn_choices_get_label(&bn_wound_choices, (int)outcome->wound))
               : g_strdup(fate);
}

/* Returns the retreat destination of side `role`, or nullptr if the draft cannot be applied.
 * Applies the draft in a preview, because the wars that it declares determine the available
 * refuges. */
static char *preview_refuge(BnBattleModel *model, BnRole role)
{
    g_autoptr(BnDraft) draft = bn_draft_copy(model->draft);
    g_autoptr(BnCommand) command = bn_session_begin_preview(model->session, nullptr);
    if (!command)
        return nullptr;

    command->override_note = "…";
    g_free(draft->note);
    draft->note = g_strdup("…");
    BnId id = bn_draft_apply(command, draft, nullptr);
    g_autoptr(BnDraft) applied = id ? bn_draft_load(command->campaign, id, nullptr) : nullptr;
    return applied ? bn_battle_format_refuge(command->store, applied, role) : nullptr;
}

/* Returns text naming the retreat destination of side `role`; "" in a quick battle. */
static char *describe_refuge(BnBattleModel *model, BnRole role)
{
    if (!model->session || model->draft->sides[role].armies->len == 0)
        return g_strdup("");

    BnStore *store = bn_campaign_get_store(bn_battle_model_get_campaign(model));
    g_autofree char *refuge = model->is_applied ? bn_battle_format_refuge(store, model->draft, role)
                                                : preview_refuge(model, role);
    if (refuge && *refuge)
        return g_strdup_printf(_("To %s"), refuge);
    return g_strdup(refuge && !model->is_applied ? _("No retreat destination") : "");
}

static void add_retreat_rows(GtkBox *column, BnBattleModel *model, BnRole role)
{
    const BnResult *result = model->result;
    const BnSideResult *side = &result->sides[role];
    if (result->pursuit.rolled)
        add_aftermath_row(column,
                          result->pursuit.guarded ? _("Pursued, with a rearguard") : _("Pursued"),
                          result->battle->pursuit_die.value,
                          g_strdup_printf(_("%d%% captured"), result->pursuit.percent));
    if (result->baggage.rolled || result->baggage.seized)
        add_aftermath_row(
            column, _("Baggage train"), result->battle->baggage_die.value,
            result->baggage.seized
                ? g_strdup_printf(_("%s %s seized"),
                                  bn_money_format_grouped(result->baggage.seized).text,
                                  bn_ruleset_get_currency(result->rules))
                : g_strdup(_("Nothing seized")));
    if (result->pursuit.large_rearguard)
        add_aftermath_row(column, _("The rearguard was unusually large"), 0, g_strdup(""));
    if (side->trapped)
        add_aftermath_row(column, _("The army could not retreat"), 0, g_strdup(""));
    else if (side->retreats)
        add_aftermath_row(column, _("The army retreats"), 0, describe_refuge(model, role));
    if (side->retreats && side->scattered)
        add_aftermath_row(column, _("The army is scattered"), 0,
                          g_strdup(_("Temporarily takes no orders")));
}

static void add_side_aftermath(GtkBox *column, BnBattleModel *model, BnRole role)
{
    const BnResult *result = model->result;
    const BnSideResult *side = &result->sides[role];
    if (side->wounded_rolled) {
        g_autofree char *modified = g_strdup_printf(_("Casualties (roll %s)"),
                                                    bn_format_signed(side->wounded_modifier).text);
        add_aftermath_row(column, side->wounded_modifier ? modified : _("Casualties"),
                          result->battle->sides[role].wounded_die.value,
                          g_strdup_printf(_("%d%% only wounded"), side->wounded_percent));
    } else if (side->men.dead > 0 && side->men.wounded == 0) {
        add_aftermath_row(column, _("Casualties"), 0,
                          g_strdup(_("All dead, with no wounded roll")));
    }
    for (guint i = 0; i < side->characters->len; i++) {
        const BnCharacterResult *outcome = &g_array_index(side->characters, BnCharacterResult, i);
        const BnBattleCharacter *character = outcome->character;
        if (outcome->rolled || outcome->fate != BN_FATE_FREE)
            add_aftermath_row(column, character->name ? character->name : _("A leader"),
                              character->fate_die.value, describe_fate(outcome));
    }
    if (result->winner == bn_get_enemy_role(role))
        add_retreat_rows(column, model, role);
}

static void add_aftermath(GtkBox *box, BnBattleModel *model)
{
    GtkBox *card = add_card(box);
    GtkBox *columns[BN_N_SIDES];
    bool has_rows = false;
    add_side_columns(card, columns);
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        add_side_aftermath(columns[role], model, role);
        if (!gtk_widget_get_first_child(GTK_WIDGET(columns[role])))
            continue;
        g_autofree char *heading =
            g_strdup_printf(_("Aftermath: %s"), bn_battle_get_side_name(model->battle, role));
        gtk_box_prepend(columns[role], bn_label_new(heading, "section-heading"));
        has_rows = true;
    }
    gtk_widget_set_visible(GTK_WIDGET(card), has_rows);
}

void bn_fill_outcome(GtkBox *box, BnBattleModel *model)
{
    add_verdict(box, model);
    add_calculation(box, model);
    add_casualty_table(box, model);
    add_aftermath(box, model);
}
