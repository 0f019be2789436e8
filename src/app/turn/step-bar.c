#include "app/turn/step-bar.h"

#include "app/battle/battle.h"
#include "app/widgets/accessibility.h"
#include "base/now.h"
#include "base/text.h"
#include "campaign/time/agenda.h"
#include "turn/core/turns.h"
#include "turn/dispatch/sent.h"

static const struct {
    const char *action, *label, *name, *tooltip;
} steps[BN_STEP_DISPATCH] = {
    {"turn.paste", N_("Paste"), N_("Paste Posts"),
     N_("Read a post or a thread from the clipboard (Ctrl+V)")},
    {"turn.settle", N_("Settle"), N_("Settle Doubtful Orders"),
     N_("Go to the next doubtful order")},
    {"turn.apply", N_("Apply"), N_("Apply Orders"), N_("Preview and carry out the orders")},
    {"turn.advance", N_("Advance"), N_("Advance the Date"), N_("Let time pass")},
    {"turn.fight", N_("Fight"), N_("Fight the Next Battle"), N_("Open the next battle that waits")},
    {"turn.close", N_("Close Turn"), N_("Close Turn"),
     N_("Reveal the dice key, and open the next turn")},
};

/* Returns a new array of the BnAgendaItems that are waiting battles. */
static GArray *list_battles(BnCampaign *campaign)
{
    GArray *items = bn_agenda_list_items(campaign, bn_get_unix_time());
    guint count = 0;

    for (guint i = 0; i < items->len; i++) {
        BnAgendaItem item = g_array_index(items, BnAgendaItem, i);
        if (item.waiting && item.type == BN_AGENDA_MEETING)
            g_array_index(items, BnAgendaItem, count++) = item;
    }
    return g_array_set_size(items, count);
}

void bn_fight_next_battle(BnSession *session)
{
    g_autoptr(GArray) battles = list_battles(bn_session_get_campaign(session));

    if (battles->len)
        bn_battle_attack_army(session, g_array_index(battles, BnAgendaItem, 0).army,
                              g_array_index(battles, BnAgendaItem, 0).other_army);
}

static bool has_unsent_dispatch(BnCampaign *campaign)
{
    g_autoptr(GArray) recipients = bn_dispatch_list_recipients(campaign);

    for (guint i = 0; i < recipients->len; i++)
        if (bn_dispatch_get_state(campaign, g_array_index(recipients, BnId, i)) != BN_DISPATCH_SENT)
            return true;
    return false;
}

/* `counts` is indexed by BnTurnStep. */
static BnTurnStep select_next_step(BnCampaign *campaign, const guint *counts, bool has_posts)
{
    const BnTurn *turn = bn_turn_get_open(bn_campaign_get_store(campaign));
    bool has_advanced = turn && bn_campaign_get_current_day(campaign) > turn->opened_day;

    if (counts[BN_STEP_SETTLE])
        return BN_STEP_SETTLE;
    if (counts[BN_STEP_APPLY])
        return BN_STEP_APPLY;
    if (counts[BN_STEP_FIGHT] && (has_posts || has_advanced))
        return BN_STEP_FIGHT;
    if (has_posts)
        return has_advanced ? BN_STEP_CLOSE : BN_STEP_ADVANCE;
    return turn && turn->number > 1 && has_unsent_dispatch(campaign) ? BN_STEP_DISPATCH
                                                                     : BN_STEP_PASTE;
}

BnTurnStep bn_step_bar_update(GtkWidget *bar, GtkWidget *page, BnCampaign *campaign,
                              const GArray *realms)
{
    g_autoptr(GArray) battles = list_battles(campaign);
    guint counts[BN_STEP_DISPATCH] = {[BN_STEP_FIGHT] = battles->len};
    bool has_posts = false;

    for (guint i = 0; i < realms->len; i++) {
        const BnRealmTurn *entry = &g_array_index(realms, BnRealmTurn, i);
        counts[BN_STEP_SETTLE] += entry->counts.pending[BN_ORDER_DOUBTFUL];
        counts[BN_STEP_APPLY] += entry->counts.pending[BN_ORDER_OK];
        has_posts |= entry->state >= BN_POST_RECEIVED;
    }

    BnTurnStep next_step = select_next_step(campaign, counts, has_posts);
    for (BnTurnStep step = 0; step < BN_STEP_DISPATCH; step++) {
        GtkWidget *button = g_object_get_data(G_OBJECT(bar), steps[step].action);
        GtkWidget *count = gtk_widget_get_last_child(gtk_button_get_child(GTK_BUTTON(button)));
        bool needs_count = step == BN_STEP_SETTLE || step == BN_STEP_APPLY || step == BN_STEP_FIGHT;

        gtk_label_set_text(GTK_LABEL(count), bn_format_grouped(counts[step]).text);
        gtk_widget_set_visible(count, counts[step] > 0);
        gtk_widget_set_css_classes(
            button, (const char *[]){step == next_step ? "suggested-action" : nullptr, nullptr});
        gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       step == next_step ? _("Next step") : "", -1);
        gtk_widget_action_set_enabled(page, steps[step].action, !needs_count || counts[step]);
    }
    return next_step;
}

static GtkWidget *create_button(BnTurnStep step)
{
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *count = g_object_new(GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, nullptr);

    gtk_widget_add_css_class(count, "turn-step-count");
    gtk_box_append(GTK_BOX(content), g_object_new(GTK_TYPE_LABEL, "label", _(steps[step].label),
                                                  "ellipsize", PANGO_ELLIPSIZE_END, nullptr));
    gtk_box_append(GTK_BOX(content), count);
    return bn_accessible_set_name(g_object_new(GTK_TYPE_BUTTON, "child", content, "action-name",
                                               steps[step].action, "tooltip-text",
                                               _(steps[step].tooltip), nullptr),
                                  _(steps[step].name));
}

GtkWidget *bn_step_bar_new(void)
{
    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 1);

    gtk_widget_add_css_class(bar, "turn-steps");
    for (BnTurnStep step = 0; step < BN_STEP_DISPATCH; step++) {
        GtkWidget *button = create_button(step);

        if (step)
            gtk_box_append(GTK_BOX(bar), g_object_new(GTK_TYPE_IMAGE, "icon-name",
                                                      "go-next-symbolic", "accessible-role",
                                                      GTK_ACCESSIBLE_ROLE_PRESENTATION, nullptr));
        gtk_box_append(GTK_BOX(bar), button);
        g_object_set_data(G_OBJECT(bar), steps[step].action, button);
    }
    return bar;
}
