/* Shows each side's rating under the ratings system, with one row per addend. */
#include "app/battle/rating-cards.h"

#include "app/battle/chart-widgets.h"
#include "app/battle/contingent-rows.h"
#include "app/battle/controls.h"
#include "app/widgets/summary.h"
#include "base/text.h"
#include "rules/systems/ratings/rating.h"

static void append_unitless_contingents(GtkBox *box, BnSideRef side_ref)
{
    const BnRuleset *rules = bn_battle_model_get_rules(side_ref.model);
    const BnBattleSide *side = bn_side_ref_get_side(side_ref);
    if (rules->legacy_arithmetic)
        return;

    g_autoptr(GArray) counts = g_array_new(false, false, sizeof(BnContingentUnits));
    g_array_unref(bn_side_form_units(rules, side, counts));
    for (guint i = 0; i < counts->len; i++) {
        const BnContingentUnits *count = &g_array_index(counts, BnContingentUnits, i);
        if (count->pool_index < 0 || count->units > 0)
            continue;
        g_autofree char *label = bn_format_contingent_label(rules, side, i);
        g_autofree char *text = g_strdup_printf(_("%s: less than a unit"), label);
        gtk_box_append(box, bn_paragraph_new(text, "dim-label"));
    }
}

static void update_rating_rows(GtkBox *box)
{
    const BnSideRef *side_ref = g_object_get_data(G_OBJECT(box), "party");
    const BnRuleset *rules = bn_battle_model_get_rules(side_ref->model);
    g_autoptr(GArray) modifiers = g_array_new(false, false, sizeof(BnTerm));
    gint64 rating =
        bn_side_compute_rating(rules, side_ref->model->battle, side_ref->role, modifiers);

    bn_box_clear(box);
    gtk_box_append(box, bn_row_new(bn_label_new(_("Rating"), "heading"),
                                   bn_numeric_label_new(bn_format_grouped(rating).text, "title-1"),
                                   nullptr));
    gtk_box_append(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    append_unitless_contingents(box, *side_ref);
    for (guint i = 0; i < modifiers->len; i++) {
        const BnTerm *modifier = &g_array_index(modifiers, BnTerm, i);
        g_autofree char *label = bn_term_format_label(rules, modifier);
        GtkWidget *row = bn_row_new(
            bn_paragraph_new(label, nullptr),
            bn_numeric_label_new(bn_format_signed(modifier->value).text, nullptr), nullptr);
        if (modifier->value == 0)
            gtk_widget_add_css_class(row, "dim-label");
        gtk_box_append(box, row);
    }
    if (modifiers->len == 0)
        gtk_box_append(box, bn_paragraph_new(_("Add troops to this side."), "dim-label"));
}

GtkWidget *bn_rating_cards_new(BnBattleModel *model)
{
    GtkWidget *panel =
        g_object_new(GTK_TYPE_BOX, "homogeneous", true, "spacing", 12, "vexpand", true, nullptr);
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        BnSideRef side_ref = {model, role};
        GtkWidget *card = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                       "overflow", GTK_OVERFLOW_HIDDEN, nullptr);
        GtkWidget *rows_box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
        gtk_widget_add_css_class(card, "card");
        gtk_widget_add_css_class(rows_box, "battle-card");
        gtk_box_append(GTK_BOX(card), bn_side_stripe_new(side_ref));
        gtk_box_append(GTK_BOX(card), rows_box);
        gtk_box_append(GTK_BOX(panel), card);
        g_object_set_data_full(G_OBJECT(rows_box), "party", g_memdup2(&side_ref, sizeof side_ref),
                               g_free);
        bn_battle_model_subscribe(model, rows_box, G_CALLBACK(update_rating_rows));
    }
    return panel;
}
