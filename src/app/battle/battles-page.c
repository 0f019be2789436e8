/* The Battles page, which lists the drafts and all past battles. */
#include "app/battle/battle.h"
#include "app/battle/dialog.h"
#include "app/battle/report-dialog.h"
#include "app/forms/change-subscription.h"
#include "app/forms/command-dispatch.h"
#include "app/forms/log-view.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/background-task.h"
#include "base/text.h"
#include "campaign/battle/persistence.h"
#include "campaign/visibility/view.h"
#include "commands/registry.h"
#include "xml/report.h"

#define BN_TYPE_BATTLES_PAGE (bn_battles_page_get_type())
G_DECLARE_FINAL_TYPE(BnBattlesPage, bn_battles_page, BN, BATTLES_PAGE, GtkBox)

struct _BnBattlesPage {
    GtkBox parent;
    BnSession *session;
    GtkEditable *search;
    GtkWidget *drafts_box;
    GtkListBox *drafts;
    AdwBin *past;
    BnLogView *log;
};

G_DEFINE_FINAL_TYPE(BnBattlesPage, bn_battles_page, GTK_TYPE_BOX)

static BnQuery build_past_battles_query(const char *search)
{
    return (BnQuery){.kind = BN_STORED_BATTLE,
                     .where = {{"status", BN_IS_NOT, .number = BN_BATTLE_DRAFT}},
                     .search = search && *search ? search : nullptr,
                     .order_by = "date",
                     .descending = true};
}

/* ---- Drafts ---- */

static BnId get_battle_id(gpointer widget)
{
    return *(BnId *)g_object_get_data(widget, "battle");
}

static void set_battle_id(gpointer widget, BnId id)
{
    g_object_set_data_full(widget, "battle", g_memdup2(&id, sizeof id), g_free);
}

static void on_draft_activated(BnBattlesPage *self, GtkListBoxRow *row)
{
    bn_battle_open(self->session, get_battle_id(row));
}

static void on_discard_clicked(BnBattlesPage *self, GtkButton *button)
{
    BnInvocation *invocation = bn_invocation_new(bn_command_spec_find("draft discard"), 0);
    bn_invocation_set_number(invocation, "battle", get_battle_id(button));
    bn_run_invocation(self->session, invocation);
}

static GtkWidget *stale_label_new(BnCampaign *campaign, BnId id)
{
    g_autoptr(BnDraft) draft = bn_draft_load(campaign, id, nullptr);
    g_autoptr(GPtrArray) changes = draft ? bn_draft_list_changes(draft, campaign) : nullptr;
    if (!changes || changes->len == 0)
        return nullptr;
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", changes->pdata[0], "ellipsize", PANGO_ELLIPSIZE_END,
                     "tooltip-text", changes->pdata[0], nullptr);
    gtk_widget_add_css_class(label, "warning");
    return label;
}

static void add_draft_row(BnBattlesPage *self, const BnStoredBattle *battle)
{
    BnCampaign *campaign = bn_session_get_campaign(self->session);
    g_autofree char *date = bn_campaign_format_date(campaign, battle->date);
    g_autofree char *title = battle->amends
                                 ? g_markup_printf_escaped(_("%s (amendment)"), battle->name)
                                 : g_markup_escape_text(battle->name, -1);
    g_autofree char *subtitle =
        g_markup_printf_escaped(_("%s against %s · %s"), battle->attacker, battle->defender, date);
    g_autofree char *discard_name = g_strdup_printf(_("Discard the draft of %s"), battle->name);
    AdwActionRow *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, "activatable", true,
                     "title-lines", 1, "subtitle-lines", 1, nullptr);
    GtkWidget *discard_button = bn_icon_button_new("user-trash-symbolic", discard_name);
    GtkWidget *stale_label = stale_label_new(campaign, battle->id);

    set_battle_id(row, battle->id);
    set_battle_id(discard_button, battle->id);
    gtk_widget_set_valign(discard_button, GTK_ALIGN_CENTER);
    g_signal_connect_swapped(discard_button, "clicked", G_CALLBACK(on_discard_clicked), self);
    if (stale_label)
        adw_action_row_add_suffix(row, stale_label);
    adw_action_row_add_suffix(row, discard_button);
    gtk_list_box_append(self->drafts, GTK_WIDGET(row));
}

/* ---- Past battles ---- */

static char *format_winner(BnCampaign *campaign, const void *record)
{
    const BnStoredBattle *battle = record;
    if (battle->winner == BN_VICTOR_NONE)
        return g_strdup(_("Draw"));
    return g_strdup(battle->winner == BN_VICTOR_ATTACKER ? battle->attacker : battle->defender);
}

static char *format_losses(BnCampaign *campaign, const void *record)
{
    const BnStoredBattle *battle = record;
    if (!bn_view_is_detail_known(campaign, BN_STORED_BATTLE, battle->id, BN_DETAIL_FORCES))
        return g_strdup("?");
    return g_strdup_printf("%s : %s", bn_format_grouped(battle->attacker_lost).text,
                           bn_format_grouped(battle->defender_lost).text);
}

static void update_actions(BnBattlesPage *self)
{
    static const char *const selection_actions[] = {"battles.open", "battles.copy",
                                                    "battles.export"};
    for (gsize i = 0; i < G_N_ELEMENTS(selection_actions); i++)
        gtk_widget_action_set_enabled(GTK_WIDGET(self), selection_actions[i],
                                      bn_log_view_get_selected_id(self->log) != 0);
}

static void refresh_page(gpointer data)
{
    BnBattlesPage *self = data;
    BnStore *store = bn_session_get_store(self->session);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->drafts, 0));)
        gtk_list_box_remove(self->drafts, GTK_WIDGET(row));
    if (bn_session_is_editable(self->session)) {
        BN_FOREACH (BnStoredBattle, battle, bn_list_drafts(store))
            add_draft_row(self, battle);
    }
    gtk_widget_set_visible(self->drafts_box,
                           gtk_list_box_get_row_at_index(self->drafts, 0) != nullptr);

    BnQuery query = build_past_battles_query(nullptr);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "battles.export-all",
                                  bn_query_count(store, &query) > 0);
    update_actions(self);
}

static void on_search_changed(BnBattlesPage *self)
{
    const char *text = gtk_editable_get_text(self->search);
    BnQuery query = build_past_battles_query(text);
    if (*text)
        bn_log_view_set_empty_state(self->log, "system-search-symbolic", _("No Matching Battles"),
                                    _("Try another name, army or location."));
    else
        bn_log_view_set_empty_state(
            self->log, "bn-clash-symbolic", _("No Battles Yet"),
            _("Drag an army onto an enemy on the map, or select one and choose "
              "Attack."));
    bn_log_view_set_query(self->log, &query);
}

static void on_activated(BnBattlesPage *self, gint64 id)
{
    bn_battle_open(self->session, id);
}

static void on_reveal(BnBattlesPage *self, const BnKind *kind, gint64 id)
{
    if (kind != BN_STORED_BATTLE)
        return;
    bn_session_select_record(self->session, nullptr, 0);
    bn_log_view_select_record(self->log, id);
    bn_battle_open(self->session, id);
}

static void activate_selection_action(GtkWidget *widget, const char *action, GVariant *parameter)
{
    BnBattlesPage *self = BN_BATTLES_PAGE(widget);
    BnId id = bn_log_view_get_selected_id(self->log);
    if (g_str_equal(action, "battles.open")) {
        bn_battle_open(self->session, id);
        return;
    }
    g_autoptr(GError) error = nullptr;
    g_autofree char *report =
        bn_battle_load_report(bn_session_get_campaign(self->session), id, &error);
    const char *name =
        bn_store_get_record_name(bn_session_get_store(self->session), BN_STORED_BATTLE, id);
    if (!report)
        bn_session_show_error(self->session, _("There Is No Report"), error);
    else if (g_str_equal(action, "battles.copy"))
        bn_report_dialog_present(bn_session_get_window(self->session), name, report);
    else
        bn_export_xml(bn_session_get_window(self->session), name, report);
}

/* ---- Export ---- */

typedef struct {
    BnSession *session;
    char **reports;
    char *bundle;
} ExportTask;

static bool bundle_reports(BnJob *job, gpointer data, GError **error)
{
    ExportTask *task = data;
    task->bundle = bn_report_create_bundle((const char *const *)task->reports, error);
    return task->bundle && bn_job_report_progress(job, 1, error);
}

static void on_bundle_done(const GError *error, gpointer data)
{
    g_autofree ExportTask *task = data;
    g_autofree char *title = g_strdup_printf(
        _("Battles of %s"), bn_campaign_get_settings(bn_session_get_campaign(task->session))->name);
    if (error)
        bn_session_show_error(task->session, _("The Battles Could Not Be Exported"), error);
    else
        bn_export_xml(bn_session_get_window(task->session), title, task->bundle);
    g_object_unref(task->session);
    g_strfreev(task->reports);
    g_free(task->bundle);
}

void bn_battles_export_all(BnSession *session)
{
    ExportTask *task = g_new0(ExportTask, 1);
    task->session = g_object_ref(session);
    task->reports = bn_battle_load_all_reports(bn_session_get_store(session));
    bn_background_task_start(bn_session_get_window(session), _("Collecting the Reports"), nullptr,
                             bundle_reports, on_bundle_done, task);
}

static void export_all_battles(GtkWidget *widget, const char *action, GVariant *parameter)
{
    bn_battles_export_all(BN_BATTLES_PAGE(widget)->session);
}

/* ---- Page ---- */

GtkWidget *bn_battles_page_new(BnSession *session)
{
    BnBattlesPage *self = g_object_new(BN_TYPE_BATTLES_PAGE, nullptr);
    BnQuery query = build_past_battles_query(nullptr);
    self->session = session;
    self->log = bn_log_view_new(session, _("Past battles"), &query);
    bn_log_view_add_field(self->log, "date", 13, BN_COLUMN_DIM);
    bn_log_view_add_field(self->log, "name", 12, BN_COLUMN_EXPAND);
    bn_log_view_add_field(self->log, "attacker", 10, BN_COLUMN_EXPAND);
    bn_log_view_add_field(self->log, "defender", 10, BN_COLUMN_EXPAND);
    bn_log_view_add_column(self->log, _("Winner"), format_winner, 9, BN_COLUMN_EXPAND);
    bn_log_view_add_column(self->log, _("Men lost"), format_losses, 11, BN_COLUMN_NUMERIC);
    bn_log_view_add_field(self->log, "status", 8, BN_COLUMN_DIM);
    adw_bin_set_child(self->past, GTK_WIDGET(self->log));
    on_search_changed(self);

    g_signal_connect_swapped(self->log, "selected", G_CALLBACK(update_actions), self);
    g_signal_connect_swapped(self->log, "activated", G_CALLBACK(on_activated), self);
    g_signal_connect_object(session, "reveal", G_CALLBACK(on_reveal), self, G_CONNECT_SWAPPED);
    bn_subscribe_to_changes(
        self, session,
        BN_KINDS(BN_STORED_BATTLE, BN_ARMY, BN_CONTINGENT, BN_CHARACTER, BN_SETTLEMENT),
        refresh_page, self);
    return GTK_WIDGET(self);
}

static void bn_battles_page_class_init(BnBattlesPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/banneret/Banneret/battle/battles-page.ui");
    gtk_widget_class_bind_template_child(widget, BnBattlesPage, search);
    gtk_widget_class_bind_template_child(widget, BnBattlesPage, drafts_box);
    gtk_widget_class_bind_template_child(widget, BnBattlesPage, drafts);
    gtk_widget_class_bind_template_child(widget, BnBattlesPage, past);
    gtk_widget_class_bind_template_callback(widget, on_search_changed);
    gtk_widget_class_bind_template_callback(widget, on_draft_activated);
    gtk_widget_class_install_action(widget, "battles.open", nullptr, activate_selection_action);
    gtk_widget_class_install_action(widget, "battles.copy", nullptr, activate_selection_action);
    gtk_widget_class_install_action(widget, "battles.export", nullptr, activate_selection_action);
    gtk_widget_class_install_action(widget, "battles.export-all", nullptr, export_all_battles);
}

static void bn_battles_page_init(BnBattlesPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
