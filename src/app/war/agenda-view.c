#include "app/war/agenda-view.h"

#include "app/battle/battle.h"
#include "app/forms/change-subscription.h"
#include "app/forms/command-dispatch.h"
#include "app/forms/record-form.h"
#include "app/war/action-button.h"
#include "app/war/box-children.h"
#include "app/war/command-forms.h"
#include "app/war/disease-form.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"
#include "base/now.h"
#include "base/text.h"
#include "campaign/core/clock.h"
#include "campaign/time/agenda.h"
#include "campaign/war/march.h"
#include "campaign/war/meetings.h"
#include "campaign/war/recovery.h"
#include "commands/registry.h"
#include "store/records/battle.h"
#include "store/records/standing.h"

constexpr int INITIAL_ENTRY_COUNT = 6;
constexpr int ENTRY_COUNT_INCREMENT = 25;
constexpr int REFRESH_INTERVAL_SECONDS = 20;

#define BN_TYPE_AGENDA_VIEW (bn_agenda_view_get_type())
G_DECLARE_FINAL_TYPE(BnAgendaView, bn_agenda_view, BN, AGENDA_VIEW, GtkBox)

struct _BnAgendaView {
    GtkBox parent;
    BnSession *session;
    guint max_entries;
    guint idle_source_id, timeout_source_id;
    GtkWidget *count, *remind, *scroller, *entries, *empty, *more;
};

G_DEFINE_FINAL_TYPE(BnAgendaView, bn_agenda_view, GTK_TYPE_BOX)

/* --- Entry actions */

void bn_show_reminder_dialog(BnSession *session)
{
    bn_show_record_dialog(session, BN_REMINDER, 0, _("Add Reminder"),
                          _("Only you see it. Advancing time stops on its date."));
}

static void open_draft(BnSession *session, BnId battle)
{
    bn_battle_open(session, battle);
}

static void start_meeting_battle(BnSession *session, BnId id)
{
    const BnMeeting *meeting = bn_meeting_get(bn_session_get_store(session), id);
    if (meeting)
        bn_battle_attack_army(session, meeting->army, meeting->other);
}

static void skip_meeting_battle(BnSession *session, BnId id)
{
    const BnMeeting *meeting = bn_meeting_get(bn_session_get_store(session), id);
    if (!meeting)
        return;
    BnInvocation *invocation = bn_invocation_new(bn_command_spec_find("army pass"), meeting->army);
    bn_invocation_set_number(invocation, "meeting", id);
    bn_run_invocation(session, invocation);
}

static void withdraw_army(BnSession *session, BnId army)
{
    bn_run_named_command(session, "standing fall-back", army);
}

static void mark_reminder_done(BnSession *session, BnId reminder)
{
    bn_run_named_command(session, "reminder-done", reminder);
}

static void recover_due_forces(BnSession *session, BnId unused)
{
    bn_run_named_command(session, "clock recover", 0);
}

/* A button of a pending entry. It calls `on_id` with the entry's ID if that is set; otherwise it
 * selects the entry's subject and starts the command named `command`. */
typedef struct {
    BnAgendaType type;
    const char *label;
    BnIdAction on_id;
    const char *command;
} EntryAction;

static const EntryAction entry_actions[] = {
    {BN_AGENDA_FALLEN, N_("Take or Sack…"), nullptr, "siege capture"},
    {BN_AGENDA_BROKEN, N_("Besiege…"), nullptr, "siege start"},
    {BN_AGENDA_MEETING, N_("Fight…"), start_meeting_battle, nullptr},
    {BN_AGENDA_MEETING, N_("No Battle"), skip_meeting_battle, nullptr},
    {BN_AGENDA_ROLL_OWED, N_("Roll…"), bn_show_owed_roll_dialog, nullptr},
    {BN_AGENDA_DRAFT, N_("Open Draft"), open_draft, nullptr},
    {BN_AGENDA_HALTED, N_("March On"), nullptr, "army resume"},
    {BN_AGENDA_HALTED, N_("Stay"), nullptr, "army stop"},
    {BN_AGENDA_DYING, N_("Dies"), nullptr, "character die"},
    {BN_AGENDA_DYING, N_("Recovers"), nullptr, "character recover"},
    {BN_AGENDA_SUCCESSION, N_("Name Successor…"), nullptr, "character succeed"},
    {BN_AGENDA_REMINDER, N_("Done"), mark_reminder_done, nullptr},
    {BN_AGENDA_WOUNDED, N_("Bring Back"), recover_due_forces, nullptr},
    {BN_AGENDA_RALLY, N_("Rally"), recover_due_forces, nullptr},
    {BN_AGENDA_HEALING, N_("Bring Back"), recover_due_forces, nullptr},
};

typedef struct {
    BnSession *session;
    BnAgendaItem item;
} Entry;

/* Selects the record that `item` refers to. Returns false if that record no longer exists. */
static bool select_subject(BnSession *session, const BnAgendaItem *item)
{
    bool is_settlement_item = item->type == BN_AGENDA_FALLEN || item->type == BN_AGENDA_SIEGE;
    if (item->character)
        bn_session_select_record(session, BN_CHARACTER, item->character);
    else if (item->army && !is_settlement_item)
        bn_session_select_record(session, BN_ARMY, item->army);
    else if (item->settlement)
        bn_session_select_record(session, BN_SETTLEMENT, item->settlement);
    else
        bn_session_select_record(session, BN_COUNTY, item->county);
    return bn_session_get_selected_kind(session) != nullptr;
}

static void on_entry_clicked(const Entry *entry)
{
    const BnAgendaItem *item = &entry->item;
    bool opens_editor = item->type == BN_AGENDA_DRAFT || item->type == BN_AGENDA_REMINDER;
    if (opens_editor && !bn_session_is_editable(entry->session))
        return;
    if (item->type == BN_AGENDA_DRAFT)
        open_draft(entry->session, item->id);
    else if (item->type == BN_AGENDA_REMINDER)
        bn_show_record_dialog(entry->session, BN_REMINDER, item->id, _("Edit Reminder"), nullptr);
    else if (select_subject(entry->session, item))
        bn_session_reveal_record(entry->session, bn_session_get_selected_kind(entry->session),
                                 bn_session_get_selected_id(entry->session));
}

static void on_action_clicked(GtkWidget *button, const Entry *entry)
{
    const EntryAction *entry_action = g_object_get_data(G_OBJECT(button), "answer");
    if (entry_action->on_id)
        entry_action->on_id(entry->session, entry->item.id);
    else if (select_subject(entry->session, &entry->item))
        bn_start_command(entry->session, entry_action->command);
}

/* --- Entries */

static GtkWidget *create_action_buttons(Entry *entry, const char *title)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_widget_add_css_class(box, "due-answers");
    for (gsize i = 0; i < G_N_ELEMENTS(entry_actions); i++) {
        if (entry_actions[i].type != entry->item.type)
            continue;
        GtkWidget *button = gtk_button_new_with_label(_(entry_actions[i].label));
        gtk_label_set_ellipsize(GTK_LABEL(gtk_widget_get_first_child(button)), PANGO_ELLIPSIZE_END);
        gtk_widget_add_css_class(button, "small-order");
        gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       title, -1);
        g_object_set_data(G_OBJECT(button), "answer", (gpointer)&entry_actions[i]);
        g_signal_connect(button, "clicked", G_CALLBACK(on_action_clicked), entry);
        gtk_box_append(GTK_BOX(box), button);
    }
    return box;
}

/* Adds a button to `row` for each army in meeting `meeting_id` that has an order to avoid an enemy.
 */
static void add_fall_back_buttons(GtkWidget *row, BnSession *session, BnId meeting_id)
{
    BnCampaign *campaign = bn_session_get_campaign(session);
    BnStore *store = bn_campaign_get_store(campaign);
    const BnMeeting *meeting = bn_meeting_get(store, meeting_id);
    GPtrArray *armies = bn_meeting_list_side(store, meeting, true);

    g_ptr_array_extend_and_steal(armies, bn_meeting_list_side(store, meeting, false));
    BN_FOREACH (BnArmy, army, armies) {
        if (!bn_command_spec_is_available(bn_command_spec_find("standing fall-back"), campaign,
                                          (BnCommandTarget){BN_ARMY, army->id}))
            continue;

        g_autofree char *label = g_strdup_printf(_("%s Falls Back"), army->name);
        GtkWidget *button =
            bn_small_button_new(label, _("Fall Back as Ordered"), session, withdraw_army, army->id);
        GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
        gtk_label_set_ellipsize(GTK_LABEL(gtk_widget_get_first_child(button)),
                                PANGO_ELLIPSIZE_MIDDLE);
        gtk_widget_add_css_class(box, "due-answers");
        gtk_box_append(GTK_BOX(box), button);
        gtk_box_append(GTK_BOX(row), box);
    }
}

static GtkWidget *create_clamped_label(const char *text, const char *css_class)
{
    GtkWidget *label = bn_paragraph_new(text, css_class);
    g_object_set(label, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 24,
                 nullptr);
    return label;
}

static GtkWidget *create_entry_row(BnSession *session, const BnAgendaItem *item, const char *title,
                                   const char *detail)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    Entry *entry = g_memdup2(&(Entry){session, *item}, sizeof(Entry));
    g_object_set_data_full(G_OBJECT(row), "entry", entry, g_free);
    gtk_widget_add_css_class(row, item->waiting ? "due-waiting" : "due-ahead");

    GtkWidget *text_box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(text_box), create_clamped_label(title, "due-title"));
    GtkWidget *detail_label = create_clamped_label(detail, "due-detail");
    bool is_meeting = item->type == BN_AGENDA_MEETING;
    /* The detail of a meeting includes the armies' standing orders, which must be read whole. */
    if (is_meeting)
        g_object_set(detail_label, "lines", -1, "ellipsize", PANGO_ELLIPSIZE_NONE, nullptr);
    gtk_box_append(GTK_BOX(text_box), detail_label);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", text_box, "has-frame", false, nullptr);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_entry_clicked), entry);
    gtk_box_append(GTK_BOX(row), bn_accessible_set_name(button, title));
    if (bn_session_is_editable(session) && (item->waiting || item->type == BN_AGENDA_REMINDER))
        gtk_box_append(GTK_BOX(row), create_action_buttons(entry, title));
    if (bn_session_is_editable(session) && is_meeting)
        add_fall_back_buttons(row, session, item->id);
    return row;
}

/* Makes `row` (nullable) display `item`, replacing it if its content differs. Returns the next row.
 */
static GtkWidget *update_row(BnAgendaView *self, GtkWidget *row, const BnAgendaItem *item)
{
    BnCampaign *campaign = bn_session_get_campaign(self->session);
    g_autofree char *title = bn_agenda_format_title(campaign, item);
    g_autofree char *detail = bn_agenda_format_detail(campaign, item, bn_get_unix_time());
    g_autofree char *key = g_strdup_printf(
        "%d %d %d %s %s %s\n%s", item->type, item->waiting, bn_session_is_editable(self->session),
        bn_format_plain(item->id).text, bn_format_plain(item->army).text, title, detail);
    if (row && g_str_equal(g_object_get_data(G_OBJECT(row), "key"), key))
        return gtk_widget_get_next_sibling(row);

    GtkWidget *new_row = create_entry_row(self->session, item, title, detail);
    g_object_set_data_full(G_OBJECT(new_row), "key", g_steal_pointer(&key), g_free);
    gtk_widget_insert_before(new_row, self->entries, row);
    if (row)
        gtk_box_remove(GTK_BOX(self->entries), row);
    return gtk_widget_get_next_sibling(new_row);
}

static void update_counts(BnAgendaView *self, const GArray *agenda)
{
    guint waiting_count = 0;
    while (waiting_count < agenda->len &&
           g_array_index(agenda, BnAgendaItem, waiting_count).waiting)
        waiting_count++;
    guint hidden_count = agenda->len - MIN(agenda->len, self->max_entries);
    g_autofree char *more = g_strdup_printf(bn_plural("%s More", "%s More", hidden_count),
                                            bn_format_grouped(hidden_count).text);
    gtk_label_set_text(GTK_LABEL(self->count), bn_format_grouped(waiting_count).text);
    gtk_widget_set_visible(self->count, waiting_count > 0);
    gtk_button_set_label(GTK_BUTTON(self->more), more);
    gtk_widget_set_visible(self->more, hidden_count > 0);
    gtk_widget_set_visible(self->scroller, agenda->len > 0);
    gtk_widget_set_visible(self->empty, agenda->len == 0);
    gtk_widget_set_visible(self->remind, bn_session_is_editable(self->session));
}

/* Moves all future real-time items except the earliest to the end of `agenda`. A forum turn creates
 * many of them, which would otherwise displace sieges and arrivals from the visible entries. */
static void move_real_time_items_last(GArray *agenda)
{
    g_autoptr(GArray) deferred_items = g_array_new(false, false, sizeof(BnAgendaItem));
    guint retained_count = 0;
    guint real_time_count = 0;
    for (guint i = 0; i < agenda->len; i++) {
        BnAgendaItem item = g_array_index(agenda, BnAgendaItem, i);
        if (item.time && !item.waiting && real_time_count++ > 0)
            g_array_append_val(deferred_items, item);
        else
            g_array_index(agenda, BnAgendaItem, retained_count++) = item;
    }
    g_array_set_size(agenda, retained_count);
    g_array_append_vals(agenda, deferred_items->data, deferred_items->len);
}

static void on_refresh_timeout(gpointer data);

static void refresh_view(BnAgendaView *self)
{
    BnCampaign *campaign = bn_session_get_campaign(self->session);
    bool is_fogged = bn_campaign_is_fogged(campaign);
    g_autoptr(GArray) agenda = is_fogged ? g_array_new(false, false, sizeof(BnAgendaItem))
                                         : bn_agenda_list_items(campaign, bn_get_unix_time());
    GtkWidget *row = gtk_widget_get_first_child(self->entries);
    bool has_real_time_items = false;
    move_real_time_items_last(agenda);
    for (guint i = 0; i < agenda->len; i++) {
        const BnAgendaItem *item = &g_array_index(agenda, BnAgendaItem, i);
        has_real_time_items |= item->time && !item->waiting;
        if (i < self->max_entries)
            row = update_row(self, row, item);
    }
    bn_box_remove_from(self->entries, row);
    update_counts(self, agenda);
    /* Hide the children rather than the widget: an unmapped widget gets no change notifications, so
     * it would never reappear. */
    gtk_widget_set_visible(gtk_widget_get_first_child(GTK_WIDGET(self)), !is_fogged);
    gtk_widget_set_visible(gtk_widget_get_last_child(GTK_WIDGET(self)), !is_fogged);

    g_clear_handle_id(&self->idle_source_id, g_source_remove);
    g_clear_handle_id(&self->timeout_source_id, g_source_remove);
    if (has_real_time_items && !bn_campaign_get_settings(campaign)->paused_at)
        self->timeout_source_id =
            g_timeout_add_once(REFRESH_INTERVAL_SECONDS * 1000, on_refresh_timeout, self);
}

static void on_refresh_timeout(gpointer data)
{
    BN_AGENDA_VIEW(data)->timeout_source_id = 0;
    refresh_view(data);
}

static void on_idle(gpointer data)
{
    BN_AGENDA_VIEW(data)->idle_source_id = 0;
    refresh_view(data);
}

/* Schedules a refresh for after the change has been painted. A read-only session is refreshed
 * immediately, so that a player's view never shows the GM's entries. */
static void schedule_refresh(gpointer data)
{
    BnAgendaView *self = data;
    if (!bn_session_is_editable(self->session))
        refresh_view(self);
    else if (!self->idle_source_id)
        self->idle_source_id = g_idle_add_once(on_idle, self);
}

static void show_more_entries(GtkWidget *widget, const char *action, GVariant *parameter)
{
    BN_AGENDA_VIEW(widget)->max_entries += ENTRY_COUNT_INCREMENT;
    refresh_view(BN_AGENDA_VIEW(widget));
}

char *bn_format_due_time(BnSession *session, gint64 due_day, gint64 due_time)
{
    BnCampaign *campaign = bn_session_get_campaign(session);
    gint64 now = bn_get_unix_time();
    BnAgendaItem item = {BN_AGENDA_WOUNDED, .day = due_day, .time = due_time,
                         .waiting =
                             bn_due_date_is_reached(campaign, (BnDueDate){due_day, due_time}, now)};
    return bn_agenda_format_detail(campaign, &item, now);
}

GtkWidget *bn_agenda_view_new(BnSession *session)
{
    BnAgendaView *self = g_object_new(BN_TYPE_AGENDA_VIEW, nullptr);
    self->session = g_object_ref(session);
    bn_subscribe_to_changes(self, session,
                            BN_KINDS(BN_SETTINGS, BN_HOUSE_RULES, BN_COUNTY, BN_SETTLEMENT, BN_ARMY,
                                     BN_ABSENCE, BN_CHARACTER, BN_SIEGE, BN_MARCH, BN_MEETING,
                                     BN_CROWDING, BN_WORK, BN_REMINDER, BN_OWED_ROLL, BN_SUCCESSION,
                                     BN_STORED_BATTLE, BN_STANDING_ORDERS, BN_CONTINGENT, BN_RAID),
                            schedule_refresh, self);
    return GTK_WIDGET(self);
}

static void bn_agenda_view_dispose(GObject *object)
{
    BnAgendaView *self = BN_AGENDA_VIEW(object);
    g_clear_handle_id(&self->idle_source_id, g_source_remove);
    g_clear_handle_id(&self->timeout_source_id, g_source_remove);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(bn_agenda_view_parent_class)->dispose(object);
}

static void bn_agenda_view_class_init(BnAgendaViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = bn_agenda_view_dispose;
    gtk_widget_class_install_action(widget_class, "due.more", nullptr, show_more_entries);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/banneret/Banneret/war/due-now.ui");
    gtk_widget_class_bind_template_child(widget_class, BnAgendaView, count);
    gtk_widget_class_bind_template_child(widget_class, BnAgendaView, remind);
    gtk_widget_class_bind_template_child(widget_class, BnAgendaView, scroller);
    gtk_widget_class_bind_template_child(widget_class, BnAgendaView, entries);
    gtk_widget_class_bind_template_child(widget_class, BnAgendaView, empty);
    gtk_widget_class_bind_template_child(widget_class, BnAgendaView, more);
}

static void bn_agenda_view_init(BnAgendaView *self)
{
    self->max_entries = INITIAL_ENTRY_COUNT;
    gtk_widget_init_template(GTK_WIDGET(self));
}
