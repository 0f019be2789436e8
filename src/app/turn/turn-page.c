#include "app/turn/turn-page.h"

#include "app/dispatch/dispatch-widgets.h"
#include "app/forms/change-subscription.h"
#include "app/forms/command-dispatch.h"
#include "app/turn/apply-form.h"
#include "app/turn/order-map.h"
#include "app/turn/post-form.h"
#include "app/turn/realm-card.h"
#include "app/turn/setup-forms.h"
#include "app/turn/step-bar.h"
#include "app/turn/turn-text.h"
#include "app/war/advance-form.h"
#include "app/war/box-children.h"
#include "app/widgets/accessibility.h"
#include "base/now.h"
#include "base/text.h"
#include "campaign/core/dice-turn-key.h"
#include "turn/core/posts.h"

/* With more realms, the cards start collapsed. */
constexpr guint MAX_EXPANDED_CARDS = 20;
constexpr int EXCERPT_LENGTH = 120;

#define BN_TYPE_TURN_PAGE (bn_turn_page_get_type())
G_DECLARE_FINAL_TYPE(BnTurnPage, bn_turn_page, BN, TURN_PAGE, AdwBin)

struct _BnTurnPage {
    AdwBin parent;
    BnSession *session;
    guint turn_offset; /* how many turns before the open one is displayed */
    guint deadline_source_id;
    char *unattributed_text;
    BnOrderMap *map;
    GtkWidget *hidden_notice, *content, *navigation, *deadline_button, *unattributed_bar, *empty,
        *body, *cards;
    AdwBin *steps, *dispatch_bar, *map_holder;
    GtkLabel *title, *deadline, *progress, *unattributed_label;
};

G_DEFINE_FINAL_TYPE(BnTurnPage, bn_turn_page, ADW_TYPE_BIN)

/* --- Refreshing */

/* Returns the displayed turn, or nullptr if the campaign has no turn record. */
static const BnTurn *get_displayed_turn(BnTurnPage *self)
{
    g_autoptr(GPtrArray) turns = bn_store_list_all(bn_session_get_store(self->session), BN_TURN);

    self->turn_offset = MIN(self->turn_offset, MAX(turns->len, 1) - 1);
    return turns->len ? turns->pdata[turns->len - 1 - self->turn_offset] : nullptr;
}

static void update_cards(BnTurnPage *self, const BnTurn *turn, const GArray *realms)
{
    GtkWidget *card = gtk_widget_get_first_child(self->cards);

    for (guint i = 0; i < realms->len; i++) {
        const BnRealmTurn *entry = &g_array_index(realms, BnRealmTurn, i);
        GtkWidget *match = card;

        while (match && bn_realm_card_get_realm(BN_REALM_CARD(match)) != entry->realm)
            match = gtk_widget_get_next_sibling(match);
        if (!match)
            match = GTK_WIDGET(
                bn_realm_card_new(self->session, entry->realm, realms->len <= MAX_EXPANDED_CARDS));
        if (match != card)
            gtk_widget_insert_before(match, self->cards, card);
        bn_realm_card_update(BN_REALM_CARD(match), turn, entry);
        card = gtk_widget_get_next_sibling(match);
    }
    bn_box_remove_from(self->cards, card);
}

static void update_heading(BnTurnPage *self, const BnTurn *turn, const GArray *realms)
{
    gint64 posted_count = 0;
    for (guint i = 0; i < realms->len; i++)
        posted_count += g_array_index(realms, BnRealmTurn, i).state >= BN_POST_RECEIVED;

    g_autofree char *title =
        g_strdup_printf(_("Turn %s"), bn_format_plain(turn ? turn->number : 1).text);
    g_autofree char *time = turn && turn->deadline ? bn_format_real_time(turn->deadline) : nullptr;
    g_autofree char *deadline = time ? g_strdup_printf(_("Due %s"), time) : nullptr;
    g_autofree char *progress =
        g_strdup_printf(_("%s of %s posted"), bn_format_grouped(posted_count).text,
                        bn_format_grouped(realms->len).text);

    gtk_label_set_text(self->title, title);
    gtk_label_set_text(self->deadline, deadline ? deadline : _("No deadline"));
    bn_accessible_set_name(self->deadline_button, gtk_label_get_text(self->deadline));
    gtk_label_set_text(self->progress, realms->len ? progress : "");
    gtk_widget_set_visible(self->navigation, turn && (turn->closed || turn->number > 1));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "turn.earlier", turn && turn->number > 1);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "turn.later", self->turn_offset > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "turn.deadline", !self->turn_offset);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "turn.dismiss-prose", !self->turn_offset);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "turn.copy-dice-key", turn != nullptr);
}

static void update_steps(BnTurnPage *self, const GArray *realms)
{
    GtkWidget *bar = adw_bin_get_child(self->steps);
    BnTurnStep next_step =
        bn_step_bar_update(bar, GTK_WIDGET(self), bn_session_get_campaign(self->session), realms);

    gtk_widget_set_visible(bar, !self->turn_offset);
    gtk_widget_set_visible(GTK_WIDGET(self->dispatch_bar), !self->turn_offset && realms->len);
    gtk_widget_set_css_classes(
        GTK_WIDGET(self->dispatch_bar),
        (const char *[]){"turn-dispatches", next_step == BN_STEP_DISPATCH ? "next-step" : nullptr,
                         nullptr});
}

static void refresh_page(gpointer data);

static void on_deadline_passed(gpointer data)
{
    BN_TURN_PAGE(data)->deadline_source_id = 0;
    refresh_page(data);
}

static void refresh_page(gpointer data)
{
    BnTurnPage *self = data;
    bool is_editable = bn_session_is_editable(self->session);

    g_clear_handle_id(&self->deadline_source_id, g_source_remove);
    gtk_widget_set_visible(self->hidden_notice, !is_editable);
    gtk_widget_set_visible(self->content, is_editable);
    if (!is_editable) {
        bn_box_remove_from(self->cards, gtk_widget_get_first_child(self->cards));
        return;
    }

    gint64 now = bn_get_unix_time();
    const BnTurn *turn = get_displayed_turn(self);
    g_autoptr(GArray) realms = bn_turn_list_realms(bn_session_get_store(self->session), turn, now);

    update_heading(self, turn, realms);
    update_steps(self, realms);
    update_cards(self, turn, realms);
    gtk_widget_set_visible(self->empty, !realms->len);
    gtk_widget_set_visible(self->body, realms->len > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->map_holder),
                           !self->turn_offset && bn_session_has_map(self->session));
    if (turn && turn->deadline >= now)
        self->deadline_source_id =
            g_timeout_add_once((guint)MIN(turn->deadline - now + 1, BN_SECONDS_PER_HOUR) * 1000,
                               on_deadline_passed, self);
}

/* --- Actions */

static void show_unattributed_text(GtkWidget *widget, const char *text)
{
    BnTurnPage *self = BN_TURN_PAGE(widget);
    g_autofree char *excerpt = bn_truncate_text(text, EXCERPT_LENGTH);
    g_autofree char *notice = g_strdup_printf(_("No known author: “%s”"), excerpt);

    g_free(self->unattributed_text);
    self->unattributed_text = g_strdup(text);
    gtk_label_set_text(self->unattributed_label, notice);
    gtk_widget_set_visible(self->unattributed_bar, *text);
}

static void ignore_unattributed_text(BnTurnPage *self)
{
    show_unattributed_text(GTK_WIDGET(self), "");
}

static void attribute_text(BnTurnPage *self)
{
    bn_show_post_dialog(
        self->session,
        bn_post_guess_realm(bn_session_get_campaign(self->session), self->unattributed_text),
        self->unattributed_text);
    ignore_unattributed_text(self);
}

static void paste_posts(BnTurnPage *self)
{
    self->turn_offset = 0;
    bn_paste_post(GTK_WIDGET(self), self->session, 0, show_unattributed_text);
}

static void focus_doubtful_order(BnTurnPage *self)
{
    GtkWidget *card = gtk_widget_get_first_child(self->cards);

    while (card && !bn_realm_card_focus_doubtful_order(BN_REALM_CARD(card)))
        card = gtk_widget_get_next_sibling(card);
    gtk_window_set_focus_visible(bn_session_get_window(self->session), true);
}

static void close_turn(BnSession *session)
{
    bn_run_named_command(session, "turn close", 0);
}

static void dismiss_prose(BnSession *session)
{
    bn_run_named_command(session, "turn tick", 0);
}

static void show_earlier_turn(BnTurnPage *self)
{
    self->turn_offset++;
    refresh_page(self);
}

static void show_later_turn(BnTurnPage *self)
{
    self->turn_offset--;
    refresh_page(self);
}

static void copy_dice_key(BnTurnPage *self)
{
    BnCampaign *campaign = bn_session_get_campaign(self->session);
    const BnTurn *turn = get_displayed_turn(self);
    BnTurnKey key = turn->closed ? bn_turn_key_reveal(campaign, turn->number)
                                 : bn_turn_key_get_hash(campaign, turn->number);

    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), key.text);
    bn_session_show_text_toast(self->session, turn->closed ? _("Copied the turn’s dice key")
                                                           : _("Copied the hash of the dice key"));
}

/* Each action has exactly one of the two callbacks. */
static const struct {
    const char *name;
    void (*activate_page)(BnTurnPage *self);
    void (*activate_session)(BnSession *session);
} actions[] = {
    {"turn.paste", .activate_page = paste_posts},
    {"turn.settle", .activate_page = focus_doubtful_order},
    {"turn.apply", .activate_session = bn_show_apply_dialog},
    {"turn.advance", .activate_session = bn_show_last_advance_dialog},
    {"turn.fight", .activate_session = bn_fight_next_battle},
    {"turn.close", .activate_session = close_turn},
    {"turn.deadline", .activate_session = bn_show_deadline_dialog},
    {"turn.dismiss-prose", .activate_session = dismiss_prose},
    {"turn.earlier", .activate_page = show_earlier_turn},
    {"turn.later", .activate_page = show_later_turn},
    {"turn.copy-dice-key", .activate_page = copy_dice_key},
    {"turn.attribute", .activate_page = attribute_text},
    {"turn.ignore", .activate_page = ignore_unattributed_text},
};

static void on_action_activated(GtkWidget *widget, const char *name, GVariant *parameter)
{
    BnTurnPage *self = BN_TURN_PAGE(widget);

    for (gsize i = 0; i < G_N_ELEMENTS(actions) && bn_session_is_editable(self->session); i++) {
        if (!g_str_equal(actions[i].name, name))
            continue;
        if (actions[i].activate_page)
            actions[i].activate_page(self);
        else
            actions[i].activate_session(self->session);
        return;
    }
}

static void on_highlight_activated(GtkWidget *widget, const char *name, GVariant *order_id)
{
    if (BN_TURN_PAGE(widget)->session)
        bn_order_map_highlight_order(BN_TURN_PAGE(widget)->map, g_variant_get_int64(order_id));
}

/* --- Construction */

GtkWidget *bn_turn_page_new(BnSession *session)
{
    BnTurnPage *self = g_object_new(BN_TYPE_TURN_PAGE, nullptr);

    self->session = g_object_ref(session);
    self->map = bn_order_map_new(session);
    adw_bin_set_child(self->map_holder, GTK_WIDGET(self->map));
    adw_bin_set_child(self->steps, bn_step_bar_new());
    adw_bin_set_child(self->dispatch_bar, bn_dispatch_bar_new(session));
    gtk_widget_set_hexpand(GTK_WIDGET(self->dispatch_bar), false);
    bn_subscribe_to_changes(self, session, nullptr, refresh_page, self);
    return GTK_WIDGET(self);
}

static void bn_turn_page_dispose(GObject *object)
{
    BnTurnPage *self = BN_TURN_PAGE(object);

    g_clear_handle_id(&self->deadline_source_id, g_source_remove);
    g_clear_pointer(&self->unattributed_text, g_free);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(bn_turn_page_parent_class)->dispose(object);
}

#define BIND(member) gtk_widget_class_bind_template_child(widget_class, BnTurnPage, member)

static void bn_turn_page_class_init(BnTurnPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = bn_turn_page_dispose;
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(widget_class, actions[i].name, nullptr,
                                        on_action_activated);
    gtk_widget_class_install_action(widget_class, "turn.highlight", "x", on_highlight_activated);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/banneret/Banneret/turn/turn-page.ui");
    BIND(hidden_notice);
    BIND(content);
    BIND(navigation);
    BIND(deadline_button);
    BIND(unattributed_bar);
    BIND(empty);
    BIND(body);
    BIND(cards);
    BIND(steps);
    BIND(dispatch_bar);
    BIND(map_holder);
    BIND(title);
    BIND(deadline);
    BIND(progress);
    BIND(unattributed_label);
}

static void bn_turn_page_init(BnTurnPage *self)
{
    GtkEventController *shortcuts = gtk_shortcut_controller_new();

    gtk_widget_init_template(GTK_WIDGET(self));
    /* The global scope lets Ctrl+V work while the page is shown, wherever the focus is. */
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(shortcuts),
                                      GTK_SHORTCUT_SCOPE_GLOBAL);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(shortcuts),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_v, GDK_CONTROL_MASK),
                         gtk_named_action_new("turn.paste")));
    gtk_widget_add_controller(GTK_WIDGET(self), shortcuts);
}
