#include "app/turn/setup-forms.h"

#include "app/forms/invocation-form.h"
#include "app/widgets/accessibility.h"
#include "base/now.h"
#include "commands/registry.h"
#include "store/records/turn.h"

/* --- Deadline */

constexpr gint64 DEFAULT_DEADLINE_DAYS = 7;

typedef struct {
    BnInvocationForm base;
    GtkSwitch *has_deadline;
    GtkCalendar *calendar;
    GtkEditable *time;
} DeadlineForm;

static bool collect_deadline(gpointer data, GError **error)
{
    DeadlineForm *self = data;
    bool has_deadline = gtk_switch_get_active(self->has_deadline);
    g_autoptr(GDateTime) date = gtk_calendar_get_date(self->calendar);
    g_autofree char *date_text = g_date_time_format(date, "%F");
    g_autofree char *text = g_strjoin(" ", date_text, gtk_editable_get_text(self->time), nullptr);

    gtk_widget_set_sensitive(GTK_WIDGET(self->calendar), has_deadline);
    gtk_widget_set_sensitive(GTK_WIDGET(self->time), has_deadline);
    bn_invocation_set_number(self->base.invocation, "none", !has_deadline);
    bn_invocation_set_text(self->base.invocation, "at", has_deadline ? g_strstrip(text) : nullptr);
    return true;
}

void bn_show_deadline_dialog(BnSession *session)
{
    const BnTurn *turn = bn_turn_get_open(bn_session_get_store(session));
    bool has_deadline = turn && turn->deadline;
    g_autoptr(GDateTime) deadline = g_date_time_new_from_unix_local(
        has_deadline ? turn->deadline
                     : bn_get_unix_time() + DEFAULT_DEADLINE_DAYS * BN_SECONDS_PER_DAY);
    g_autofree char *time = g_date_time_format(deadline, has_deadline ? "%R" : "23:59");
    DeadlineForm *self = g_new0(DeadlineForm, 1);

    self->base.collect = collect_deadline;
    bn_invocation_form_init(&self->base, session,
                            bn_invocation_new(bn_command_spec_find("turn deadline"), 0),
                            _("Set the Deadline"), _("_Save"));
    self->has_deadline = bn_form_add_switch(self->base.form, _("Posts have a deadline"), true);
    self->time = bn_form_add_text(self->base.form, _("Local time"), time);
    self->calendar = bn_accessible_set_name(gtk_calendar_new(), _("Date of the deadline"));
    gtk_calendar_select_day(self->calendar, deadline);
    g_signal_connect_swapped(self->calendar, "day-selected", G_CALLBACK(bn_form_update_summary),
                             self->base.form);
    bn_form_add_control(self->base.form, nullptr, GTK_WIDGET(self->calendar));
    bn_invocation_form_present(&self->base);
}

/* --- Players */

typedef struct {
    BnId realm;
    GtkSwitch *is_player;
    GtkEditable *handle;
} PlayerRow;

typedef struct {
    BnInvocationForm base;
    GArray *rows; /* PlayerRow */
} PlayersForm;

static bool collect_players(gpointer data, GError **error)
{
    PlayersForm *self = data;

    bn_invocation_form_reset(&self->base, "players", 0);
    for (guint i = 0; i < self->rows->len; i++) {
        const PlayerRow *row = &g_array_index(self->rows, PlayerRow, i);
        bool is_player = gtk_switch_get_active(row->is_player);

        gtk_widget_set_visible(GTK_WIDGET(row->handle), is_player);
        bn_invocation_append_link(self->base.invocation, is_player ? "add" : "remove", row->realm,
                                  0);
        if (is_player)
            bn_invocation_append_text(self->base.invocation, "handle",
                                      gtk_editable_get_text(row->handle));
    }
    return true;
}

static void clear_players_form(gpointer data)
{
    g_array_unref(((PlayersForm *)data)->rows);
}

static void add_player_row(PlayersForm *self, BnStore *store, const BnRealm *realm)
{
    const BnPlayer *player = bn_player_find(store, realm->id);
    g_autofree char *handle_name = g_strdup_printf(_("Forum name of %s"), realm->name);
    PlayerRow row = {realm->id, bn_form_add_switch(self->base.form, realm->name, player != nullptr),
                     g_object_new(GTK_TYPE_ENTRY, "text", player ? player->handle : "",
                                  "placeholder-text", _("Forum name"), "valign", GTK_ALIGN_CENTER,
                                  nullptr)};
    GtkWidget *toggle = GTK_WIDGET(row.is_player);

    gtk_widget_insert_before(bn_accessible_set_name(row.handle, handle_name),
                             gtk_widget_get_parent(toggle), toggle);
    g_array_append_val(self->rows, row);
}

void bn_show_players_dialog(BnSession *session)
{
    BnStore *store = bn_session_get_store(session);
    PlayersForm *self = g_new0(PlayersForm, 1);

    self->base = (BnInvocationForm){
        .collect = collect_players, .summarize = bn_form_omit_summary, .clear = clear_players_form};
    self->rows = g_array_new(false, false, sizeof(PlayerRow));
    bn_invocation_form_init(&self->base, session,
                            bn_invocation_new(bn_command_spec_find("players"), 0), _("Players"),
                            _("_Save"));
    bn_form_set_description(
        self->base.form, _("Each player’s realm has a row on the Turn page, and gets a dispatch. "
                           "A forum name identifies the player’s posts in a thread."));
    BN_FOREACH (BnRealm, realm, bn_store_list_all(store, BN_REALM))
        add_player_row(self, store, realm);
    bn_invocation_form_present(&self->base);
}
