/* The dialog's first step, which shows both sides, their deployment or ratings, and the odds. */
#include "app/battle/forces-page.h"

#include "app/battle/controls.h"
#include "app/battle/odds-view.h"
#include "app/battle/side-panel.h"
#include "app/battle/system-panel.h"

#define BN_TYPE_FORCES_PAGE (bn_forces_page_get_type())
G_DECLARE_FINAL_TYPE(BnForcesPage, bn_forces_page, BN, FORCES_PAGE, GtkBox)

struct _BnForcesPage {
    GtkBox parent;
    GtkBox *top;
    GtkBox *middle;
    GtkBox *odds;
    GtkBox *switches;
    gboolean steps[BN_N_STEPS];
};

G_DEFINE_FINAL_TYPE(BnForcesPage, bn_forces_page, GTK_TYPE_BOX)

/* Copies the check boxes to `battle->steps`. A step that matches the ruleset is stored as
 * BN_SWITCH_AS_RULES, so that it follows the ruleset under either system. */
static void update_step_overrides(BnSideRef side_ref, gpointer data)
{
    const BnForcesPage *self = data;
    BnBattle *battle = side_ref.model->battle;
    for (BnStep step = 0; step < BN_N_STEPS; step++) {
        battle->steps[step] = BN_SWITCH_AS_RULES;
        if (!bn_battle_is_step_enabled(bn_battle_model_get_rules(side_ref.model), battle, step) !=
            !self->steps[step])
            battle->steps[step] = self->steps[step] ? BN_SWITCH_ON : BN_SWITCH_OFF;
    }
}

static void add_switches(BnForcesPage *self, BnSideRef side_ref)
{
    static const char *const labels[BN_N_STEPS] = {N_("Wounded"), N_("Pursuit"), N_("Fates"),
                                                   N_("Baggage")};
    BnBattle *battle = side_ref.model->battle;
    for (BnStep step = 0; step < BN_N_STEPS; step++) {
        self->steps[step] =
            bn_battle_is_step_enabled(bn_battle_model_get_rules(side_ref.model), battle, step);
        GtkWidget *check = bn_bound_check_button_new(side_ref, _(labels[step]), &self->steps[step]);
        bn_bound_control_set_callback(check, update_step_overrides, self);
        gtk_box_append(self->switches, check);
    }
}

GtkWidget *bn_forces_page_new(BnBattleModel *model)
{
    BnForcesPage *self = g_object_new(BN_TYPE_FORCES_PAGE, nullptr);
    const BnSystemPanel *panel = bn_battle_model_get_panel(model);
    BnSideRef both_sides = {model, BN_NOBODY};
    GtkWidget *name = bn_bound_entry_new(both_sides, _("Name of the battle"), &model->battle->name);
    gtk_widget_set_hexpand(name, true);
    gtk_widget_add_css_class(name, "battle-name");
    gtk_box_prepend(self->top, name);
    if (panel->create_option)
        gtk_box_insert_child_after(self->top, panel->create_option(model), name);

    gtk_box_prepend(GTK_BOX(self), bn_side_panel_new((BnSideRef){model, BN_ATTACKER}));
    gtk_box_append(GTK_BOX(self), bn_side_panel_new((BnSideRef){model, BN_DEFENDER}));
    gtk_box_append(self->middle, panel->create_panel(model));
    gtk_box_append(self->odds, bn_odds_view_new(model));
    add_switches(self, both_sides);
    return GTK_WIDGET(self);
}

static void bn_forces_page_class_init(BnForcesPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/banneret/Banneret/battle/forces-page.ui");
    gtk_widget_class_bind_template_child(widget, BnForcesPage, top);
    gtk_widget_class_bind_template_child(widget, BnForcesPage, middle);
    gtk_widget_class_bind_template_child(widget, BnForcesPage, odds);
    gtk_widget_class_bind_template_child(widget, BnForcesPage, switches);
}

static void bn_forces_page_init(BnForcesPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
