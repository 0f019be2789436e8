#include "app/procedures/rule-pages.h"

#include "app/forms/change-subscription.h"
#include "app/forms/command-dispatch.h"
#include "app/forms/record-form.h"
#include "app/forms/rule-list.h"
#include "app/procedures/procedure-form.h"
#include "app/procedures/roll-form.h"
#include "app/procedures/table-forms.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"
#include "base/money.h"
#include "campaign/core/lookup.h"
#include "campaign/procedures/procedure.h"
#include "campaign/war/money.h"

/* The number of rows that a group shows. A table's form has all of its rows. */
constexpr guint MAX_LISTED_ROWS = 100;
constexpr int LIST_SPACING = 30;

/* --- Shared parts */

typedef void (*RecordAction)(BnSession *session, BnId id);

typedef struct {
    BnSession *session;
    RecordAction action;
    BnId id;
} ButtonData;

static void on_button_clicked(GtkButton *button, const ButtonData *data)
{
    data->action(data->session, data->id);
}

static void free_button_data(gpointer data, GClosure *closure)
{
    g_free(data);
}

/* Adds a button with `label` to `row`. Its accessible name also has the row's title `name`. */
static void add_button(AdwActionRow *row, const char *label, const char *name, ButtonData data)
{
    g_autofree char *accessible_name = g_strconcat(label, " ", name, nullptr);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER, nullptr);

    g_signal_connect_data(button, "clicked", G_CALLBACK(on_button_clicked),
                          g_memdup2(&data, sizeof data), free_button_data, G_CONNECT_DEFAULT);
    adw_action_row_add_suffix(row, bn_accessible_set_name(button, accessible_name));
    gtk_box_reorder_child_after(GTK_BOX(gtk_widget_get_parent(button)), button, nullptr);
}

/* Returns a page with the list `upper` above the list `lower`. */
static GtkWidget *create_page(GtkWidget *upper, GtkWidget *lower)
{
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, LIST_SPACING);

    gtk_box_append(GTK_BOX(page), upper);
    gtk_box_append(GTK_BOX(page), lower);
    return page;
}

/* Appends the sentences that describe an effect and `roll_count` rolls on the table `table_id`. */
static void describe_actions(GString *text, BnStore *store, const char *target, const char *formula,
                             BnId table_id, gint64 roll_count)
{
    if (*target)
        g_string_append_printf(text, _("Adds %s to %s."), formula, target);
    if (*target && table_id)
        g_string_append_c(text, ' ');
    if (table_id)
        g_string_append_printf(text, _("Rolls %s."),
                               bn_store_get_record_name(store, BN_RANDOM_TABLE, table_id));
    if (table_id && roll_count > 1)
        g_string_append_printf(text, " (×%s)", bn_format_plain(roll_count).text);
}

/* --- Random tables */

static void fill_tables(BnRuleList *list, BnSession *session)
{
    BN_FOREACH (BnRandomTable, table,
                bn_store_list_all(bn_session_get_source_store(session), BN_RANDOM_TABLE)) {
        g_autofree char *subtitle =
            g_strdup_printf("%s%s%s · %s: %s", table->dice, *table->dice ? " · " : "",
                            _(bn_subject_type_choices[table->record].label), _("Results known to"),
                            _(bn_result_visibility_choices[table->visibility].label));
        add_button(bn_rule_list_add_row(list, table->id, table->name, subtitle), _("Roll…"),
                   table->name, (ButtonData){session, bn_show_roll_form, table->id});
    }
}

static void fill_table_rows(BnRuleList *list, BnSession *session)
{
    BnStore *store = bn_session_get_source_store(session);

    BN_FOREACH (BnRandomTable, table, bn_store_list_all(store, BN_RANDOM_TABLE)) {
        g_autoptr(GPtrArray) rows = bn_random_table_list_rows(store, table->id);
        g_autofree char *heading =
            rows->len > MAX_LISTED_ROWS
                ? g_strdup_printf(_("%s (the first %u rows)"), table->name, MAX_LISTED_ROWS)
                : g_strdup(table->name);

        if (rows->len)
            bn_rule_list_add_group(list, heading);
        for (guint i = 0; i < MIN(rows->len, MAX_LISTED_ROWS); i++) {
            const BnTableRow *row = rows->pdata[i];
            g_autofree char *title =
                g_strconcat(row->name, *row->text ? ": " : "", row->text, nullptr);
            g_autoptr(GString) actions = g_string_new(nullptr);

            describe_actions(actions, store, row->target, row->formula, row->next_table,
                             row->times);
            bn_rule_list_add_row(list, row->id, title, actions->str);
        }
    }
}

/* Shows the list of rows, the last child of `page`, only while there is a table. */
static void update_rows_visibility(gpointer page)
{
    BnSession *session = g_object_get_data(page, "session");
    gtk_widget_set_visible(
        gtk_widget_get_last_child(page),
        bn_store_count_records(bn_session_get_source_store(session), BN_RANDOM_TABLE) > 0);
}

GtkWidget *bn_random_tables_page_new(BnSession *session)
{
    static const BnRuleListConfig tables = {
        BN_RANDOM_TABLE,
        N_("Random Tables"),
        N_("A table picks a row with dice. Roll it by hand, or let a procedure roll it."),
        N_("There are no tables yet. Paste one from a spreadsheet, for events, weather or "
           "encounters."),
        N_("Add _Table…"),
        fill_tables,
        bn_show_random_table_form};
    static const BnRuleListConfig rows = {BN_TABLE_ROW,
                                          N_("Rows"),
                                          N_("A row can add to a field, and roll another table."),
                                          N_("The tables have no rows yet."),
                                          N_("Add Ro_w…"),
                                          fill_table_rows,
                                          bn_show_table_row_form};
    GtkWidget *page =
        create_page(bn_rule_list_new(session, &tables), bn_rule_list_new(session, &rows));

    g_object_set_data(G_OBJECT(page), "session", session);
    bn_subscribe_to_changes(page, session, BN_KINDS(BN_RANDOM_TABLE), update_rows_visibility, page);
    return page;
}

/* --- Procedures */

/* Appends a line with the interval `months` and `next_day`, which is G_MAXINT64 during a pause. */
static void describe_schedule(GString *text, BnCampaign *campaign, gint64 months, gint64 next_day)
{
    g_string_append_c(text, '\n');
    if (next_day == G_MAXINT64) {
        g_string_append(text, _("Paused"));
        return;
    }

    g_autofree char *date = bn_campaign_format_date(campaign, next_day);
    if (months == 1)
        g_string_append_printf(text, _("Every month; next on %s"), date);
    else
        g_string_append_printf(
            text, bn_plural("Every %s month; next on %s", "Every %s months; next on %s", months),
            bn_format_grouped(months).text, date);
}

static void fill_procedures(BnRuleList *list, BnSession *session)
{
    BnCampaign *campaign = bn_session_get_source_campaign(session);
    BnStore *store = bn_campaign_get_store(campaign);
    gint64 today = bn_campaign_get_current_day(campaign);

    BN_FOREACH (BnProcedure, procedure, bn_store_list_all(store, BN_PROCEDURE)) {
        g_autoptr(GString) text =
            g_string_new(_(bn_subject_type_get_kind(procedure->record)->plural_label));

        if (procedure->realm)
            g_string_append_printf(text, " (%s)",
                                   bn_realm_get_display_name(store, procedure->realm));
        if (*procedure->condition)
            g_string_append_printf(text, " (%s)", procedure->condition);
        g_string_append(text, ": ");
        describe_actions(text, store, procedure->target, procedure->formula,
                         procedure->random_table, 1);
        describe_schedule(text, campaign, procedure->months,
                          bn_procedure_get_next_day(campaign, procedure, today));
        bn_rule_list_add_row(list, procedure->id, procedure->name, text->str);
    }
}

static void convert_recurring_line(BnSession *session, BnId id)
{
    bn_run_named_command(session, "make-procedure", id);
}

static void fill_recurring_lines(BnRuleList *list, BnSession *session)
{
    BnCampaign *campaign = bn_session_get_source_campaign(session);
    BnStore *store = bn_campaign_get_store(campaign);
    const BnChoice *bases = bn_kind_find_field(BN_RECURRING, "basis")->choices;
    gint64 today = bn_campaign_get_current_day(campaign);

    BN_FOREACH (BnRecurring, line, bn_store_list_all(store, BN_RECURRING)) {
        g_autoptr(GString) text = g_string_new(nullptr);

        g_string_printf(text, "%s: %s (%s)", bn_realm_get_display_name(store, line->realm),
                        bn_money_format_signed(line->amount).text, _(bases[line->basis].label));
        describe_schedule(text, campaign, line->months,
                          bn_recurring_get_next_day(campaign, line, today));
        add_button(bn_rule_list_add_row(list, line->id, line->name, text->str),
                   _("Make a Procedure"), line->name,
                   (ButtonData){session, convert_recurring_line, line->id});
    }
}

static void show_recurring_line_form(BnSession *session, BnId id)
{
    bn_show_record_dialog(session, BN_RECURRING, id,
                          id ? _("Edit Income or Upkeep") : _("Add Income or Upkeep"), nullptr);
}

GtkWidget *bn_procedures_page_new(BnSession *session)
{
    static const BnRuleListConfig procedures = {
        BN_PROCEDURE,
        N_("Procedures"),
        N_("A procedure runs as time passes. It adds to a treasury or a field, or rolls a table."),
        N_("There are no procedures yet. Add one for taxes, upkeep, or an event each season."),
        N_("Add _Procedure…"),
        fill_procedures,
        bn_show_procedure_form};
    static const BnRuleListConfig lines = {
        BN_RECURRING,
        N_("Income and Upkeep"),
        N_("A recurring line is a simple procedure for one realm, which needs no formula."),
        N_("There are no recurring lines."),
        N_("Add _Line…"),
        fill_recurring_lines,
        show_recurring_line_form};

    return create_page(bn_rule_list_new(session, &procedures), bn_rule_list_new(session, &lines));
}
