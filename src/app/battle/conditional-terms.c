#include "app/battle/conditional-terms.h"

#include "app/widgets/summary.h"
#include "app/widgets/tooltip.h"
#include "campaign/battle/conditional-modifiers.h"

bool bn_battle_model_computes_modifier(BnBattleModel *model, const BnModifier *modifier)
{
    return modifier->is_conditional && model->session && bn_draft_follows_modifiers(model->draft);
}

static void update_terms(GtkWidget *list)
{
    const BnSideRef *side_ref = g_object_get_data(G_OBJECT(list), "side");
    const GPtrArray *modifiers = bn_side_ref_get_side(*side_ref)->modifiers;

    bn_box_clear(GTK_BOX(list));
    for (guint i = 0; i < modifiers->len; i++) {
        const BnModifier *modifier = modifiers->pdata[i];
        if (!bn_battle_model_computes_modifier(side_ref->model, modifier))
            continue;

        g_autofree char *label =
            modifier->section == BN_NO_SECTION
                ? g_strdup(modifier->reason)
                : g_strdup_printf("%s · %s",
                                  bn_choices_get_label(&bn_section_choices, modifier->section),
                                  modifier->reason);
        bn_set_tooltip(bn_summary_add_line(list, label, bn_format_signed(modifier->value).text),
                       _("Set by the house rules"));
    }
    if (side_ref->model->modifier_warning)
        gtk_box_append(GTK_BOX(list),
                       bn_paragraph_new(side_ref->model->modifier_warning, "warning"));
    gtk_widget_set_visible(list, gtk_widget_get_first_child(list) != nullptr);
}

GtkWidget *bn_conditional_terms_new(BnSideRef side_ref)
{
    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    g_object_set_data_full(G_OBJECT(list), "side", g_memdup2(&side_ref, sizeof side_ref), g_free);
    bn_battle_model_subscribe(side_ref.model, list, G_CALLBACK(update_terms));
    return list;
}
