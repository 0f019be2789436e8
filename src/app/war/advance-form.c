#include "app/war/advance-form.h"

#include "app/forms/command-dispatch.h"
#include "app/forms/invocation-form.h"
#include "app/war/box-children.h"
#include "app/war/disease-roll-row.h"
#include "app/war/table-roll-list.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"
#include "base/text.h"
#include "commands/registry.h"
#include "commands/time-specs.h"

constexpr int FORM_WIDTH = 620;
constexpr int FORM_HEIGHT = 640;
constexpr int ROLLS_PER_PAGE = 12;
constexpr int EVENTS_PER_PAGE = 40;
#define LAST_UNIT_KEY "advance-unit"

typedef struct {
    BnInvocationForm base;
    GtkDropDown *unit;
    BnNumberField *count;
    GHashTable *choices; /* maps BnDiseaseRoll.event to BnRollOptions */
    guint page_count;
    GtkWidget *rolls_group, *rolls, *events, *more_button;
    BnTableRollList *table_rolls;
} AdvanceForm;

static void clear_advance_form(gpointer data)
{
    g_hash_table_unref(((AdvanceForm *)data)->choices);
}

static bool save_time_unit(BnSession *session, const GError *error, gpointer data)
{
    const AdvanceForm *self = data;
    g_object_set_data(G_OBJECT(session), LAST_UNIT_KEY,
                      GUINT_TO_POINTER(gtk_drop_down_get_selected(self->unit) + 1));
    return false;
}

/* --- Dice */

/* Stores each row's choice by event, and returns false if any is invalid. A choice outlives its
 * row, which may leave the time span while the count is edited. */
static bool read_choices(AdvanceForm *self)
{
    bool valid = true;
    for (GtkWidget *child = gtk_widget_get_first_child(self->rolls); child;
         child = gtk_widget_get_next_sibling(child)) {
        BnRollOptions *choice = g_new(BnRollOptions, 1);
        valid &= bn_disease_roll_row_get_choice(BN_DISEASE_ROLL_ROW(child), choice);
        g_hash_table_insert(self->choices,
                            g_strdup(bn_disease_roll_row_get_event(BN_DISEASE_ROLL_ROW(child))),
                            choice);
    }
    return valid;
}

/* Replaces the unit and the count of the invocation. Returns the parameter of the selected unit. */
static const BnParameter *set_time_span(AdvanceForm *self, gint64 count)
{
    BnInvocation *invocation = self->base.invocation;
    const BnParameter *parameter =
        bn_time_unit_get_parameter(gtk_drop_down_get_selected(self->unit));

    bn_invocation_unset(
        invocation,
        bn_time_unit_get_parameter(bn_invocation_get_time_unit(invocation))->field.name);
    bn_invocation_set_number(invocation, parameter->field.name, count);
    return parameter;
}

static bool collect_arguments(gpointer data, GError **error)
{
    AdvanceForm *self = data;
    bool is_valid = read_choices(self);
    GHashTableIter iterator;
    gpointer event, options;

    set_time_span(self, bn_number_field_get_value(self->count));
    bn_invocation_unset(self->base.invocation, "roll");
    g_hash_table_iter_init(&iterator, self->choices);
    while (g_hash_table_iter_next(&iterator, &event, &options))
        bn_invocation_append_roll(self->base.invocation, event, options);
    is_valid &= bn_table_roll_list_collect(self->table_rolls, self->base.invocation);
    return bn_require_input(is_valid, _("Correct the marked die."), error);
}

/* Updates the rows, reusing those whose event is unchanged. A roll affects only later rolls, so the
 * row being edited is preserved. */
static void show_rolls(AdvanceForm *self, BnCampaign *campaign, const GArray *rolls)
{
    GtkWidget *row = gtk_widget_get_first_child(self->rolls);
    for (guint i = 0; i < MIN(rolls->len, self->page_count * ROLLS_PER_PAGE); i++) {
        const BnDiseaseRoll *roll = &g_array_index(rolls, BnDiseaseRoll, i);
        if (!row ||
            !g_str_equal(bn_disease_roll_row_get_event(BN_DISEASE_ROLL_ROW(row)), roll->event)) {
            bn_box_remove_from(self->rolls, row);
            row = GTK_WIDGET(bn_disease_roll_row_new(roll));
            g_signal_connect_swapped(row, "changed", G_CALLBACK(bn_form_update_summary),
                                     self->base.form);
            gtk_box_append(GTK_BOX(self->rolls), row);
        }
        bn_disease_roll_row_update(BN_DISEASE_ROLL_ROW(row), campaign, roll);
        row = gtk_widget_get_next_sibling(row);
    }
    bn_box_remove_from(self->rolls, row);
    gtk_widget_set_visible(self->rolls_group, rolls->len > 0);
}

/* --- Event preview */

static void add_event_row(AdvanceForm *self, const char *date, const char *text,
                          bool needs_decision)
{
    /* A GtkGrid is used because a GtkBox wraps each label about a dozen times to compute its width
     * for a height. */
    GtkWidget *row = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, nullptr);
    GtkWidget *date_label = bn_paragraph_new(date, "dim-label");
    GtkWidget *text_label = bn_paragraph_new(text, needs_decision ? "heading" : nullptr);
    g_object_set(date_label, "width-chars", 15, "max-width-chars", 15, "yalign", 0.0, nullptr);
    g_object_set(text_label, "hexpand", true, "max-width-chars", 40, "yalign", 0.0, nullptr);
    gtk_grid_attach(GTK_GRID(row), date_label, 0, 0, 1, 1);
    gtk_grid_attach(GTK_GRID(row), text_label, 1, 0, 1, 1);
    gtk_box_append(GTK_BOX(self->events), row);
}

/* Adds to `roll_messages` the texts of the chronicle entries of `rolls`, which the dice rows
 * already show. */
static void collect_roll_messages(GHashTable *roll_messages, BnStore *store, const GArray *rolls)
{
    for (guint i = 0; i < rolls->len; i++) {
        const BnEntry *entry = bn_entry_get(store, g_array_index(rolls, BnDiseaseRoll, i).entry);
        if (entry)
            g_hash_table_add(roll_messages, g_strdup(entry->text));
    }
}

/* Lists the events of `result` that are not in `roll_messages`. Events that need a decision are
 * listed even beyond the page limit. */
static void show_events(AdvanceForm *self, BnCampaign *campaign, const BnAdvanceResult *result,
                        GHashTable *roll_messages)
{
    guint max_count = self->page_count * EVENTS_PER_PAGE;
    guint event_count = 0, overflow_decision_count = 0;
    gint64 day = G_MININT64;
    for (guint i = 0; i < result->events->len; i++) {
        const BnAdvanceEvent *event = &g_array_index(result->events, BnAdvanceEvent, i);
        if (g_hash_table_contains(roll_messages, event->text))
            continue;
        if (event_count++ >= max_count &&
            (!event->needs_decision || overflow_decision_count++ >= max_count))
            continue;
        g_autofree char *date = bn_campaign_format_date(campaign, event->day);
        add_event_row(self, event->day == day ? "" : date, event->text, event->needs_decision);
        day = event->day;
    }
    if (!event_count)
        gtk_box_append(GTK_BOX(self->events),
                       bn_label_new(result->rolls->len || result->table_rolls->len
                                        ? _("No events other than the rolls above.")
                                        : _("No events occur in this period."),
                                    "dim-label"));
    gtk_widget_set_visible(self->more_button,
                           event_count > max_count ||
                               MAX(result->rolls->len, result->table_rolls->len) >
                                   self->page_count * ROLLS_PER_PAGE);
}

static char *format_span(BnCampaign *campaign, const BnAdvanceResult *result)
{
    g_autofree char *end_date = bn_campaign_format_date(campaign, result->to_day);
    g_autofree char *requested_date = bn_campaign_format_date(campaign, result->requested_day);
    gint64 days = result->to_day - result->from_day;
    if (result->requested_day > result->to_day)
        return g_strdup_printf(_("It stops on %s for your decision, before %s."), end_date,
                               requested_date);
    return g_strdup_printf(bn_plural("%s day passes, to %s.", "%s days pass, to %s.", days),
                           bn_format_grouped(days).text, end_date);
}

/* Returns the text of the first event that needs a decision, or nullptr. The summary repeats it,
 * because it may be far below the dice rows. */
static const char *find_first_decision(const BnAdvanceResult *result)
{
    for (guint i = 0; i < result->events->len; i++)
        if (g_array_index(result->events, BnAdvanceEvent, i).needs_decision)
            return g_array_index(result->events, BnAdvanceEvent, i).text;
    return nullptr;
}

static char *summarize_advance(BnSession *session, gpointer data, GError **error)
{
    AdvanceForm *self = data;
    BnCampaign *campaign = bn_session_get_source_campaign(session);
    g_autoptr(BnCommand) command = bn_session_begin_preview(session, error);
    g_autoptr(BnAdvanceResult) result =
        command ? bn_invocation_advance_time(command, self->base.invocation, error) : nullptr;
    g_autoptr(GHashTable) roll_messages =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    if (result)
        collect_roll_messages(roll_messages, command->store, result->rolls);
    g_clear_pointer(&command, bn_command_free);

    bn_box_clear(GTK_BOX(self->events));
    gtk_widget_set_visible(gtk_widget_get_parent(self->events), result != nullptr);
    if (!result) {
        gtk_widget_hide(self->rolls_group);
        return nullptr;
    }
    show_rolls(self, campaign, result->rolls);
    bn_table_roll_list_update(self->table_rolls, campaign, result->table_rolls,
                              self->page_count * ROLLS_PER_PAGE, roll_messages);
    show_events(self, campaign, result, roll_messages);

    g_autofree char *span = format_span(campaign, result);
    return g_strjoin("\n", span, find_first_decision(result), nullptr);
}

/* --- Form */

static void on_unit_changed(AdvanceForm *self)
{
    BnTimeUnit unit = gtk_drop_down_get_selected(self->unit);
    gint64 min, max;

    bn_invocation_get_limits(self->base.invocation, bn_session_get_campaign(self->base.session),
                             set_time_span(self, 1), &min, &max);
    if (unit == BN_TO_NEXT_EVENT)
        bn_number_field_set_value(self->count, 1);
    else
        bn_number_field_set_range(self->count, min, max);
    gtk_widget_set_visible(GTK_WIDGET(self->count), unit != BN_TO_NEXT_EVENT);
    bn_form_update_summary(self->base.form);
}

static void on_more_clicked(AdvanceForm *self)
{
    self->page_count++;
    bn_form_update_summary(self->base.form);
}

static void add_preview(AdvanceForm *self)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/banneret/Banneret/war/advance.ui");
    self->rolls_group = GTK_WIDGET(gtk_builder_get_object(builder, "rolls_group"));
    self->rolls = GTK_WIDGET(gtk_builder_get_object(builder, "rolls"));
    self->events = GTK_WIDGET(gtk_builder_get_object(builder, "happenings"));
    self->more_button = GTK_WIDGET(gtk_builder_get_object(builder, "more"));
    self->table_rolls = bn_table_roll_list_new();
    gtk_box_insert_child_after(GTK_BOX(gtk_widget_get_parent(self->rolls_group)),
                               GTK_WIDGET(self->table_rolls), self->rolls_group);
    g_signal_connect_swapped(self->table_rolls, "changed", G_CALLBACK(bn_form_update_summary),
                             self->base.form);
    g_signal_connect_swapped(self->more_button, "clicked", G_CALLBACK(on_more_clicked), self);
    bn_form_add_control(self->base.form, nullptr,
                        GTK_WIDGET(gtk_builder_get_object(builder, "preview")));
}

/* The defaults of "advance" do not depend on the selection, so the target is the settings. */
static BnInvocation *create_default_invocation(BnSession *session)
{
    return bn_invocation_new_with_defaults(bn_command_spec_find("advance"),
                                           bn_session_get_campaign(session),
                                           (BnCommandTarget){BN_SETTINGS, BN_SINGLETON_ID});
}

void bn_show_advance_dialog(BnSession *session, BnTimeUnit unit)
{
    const char *units[] = {_("Days"), _("Weeks"), _("Months"), _("Seasons"), _("To the next event"),
                           nullptr};
    AdvanceForm *self = g_new0(AdvanceForm, 1);
    self->base = (BnInvocationForm){.collect = collect_arguments,
                                    .summarize = summarize_advance,
                                    .done = save_time_unit,
                                    .clear = clear_advance_form};
    bn_invocation_form_init(&self->base, session, create_default_invocation(session),
                            _("Advance Time"), _("_Advance"));
    self->choices = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    self->page_count = 1;
    self->count = bn_form_add_number(self->base.form, _("Advance by"), 1, 1, 1);
    bn_accessible_set_name(bn_number_field_get_entry(self->count), _("How many"));
    self->unit = GTK_DROP_DOWN(gtk_drop_down_new_from_strings(units));
    g_object_set(self->unit, "selected", unit, "valign", GTK_ALIGN_CENTER, nullptr);
    adw_action_row_add_suffix(bn_form_get_control_row(self->count),
                              bn_accessible_set_name(self->unit, _("Unit of time")));
    bn_invocation_form_add_row(&self->base, "stop");
    add_preview(self);
    g_signal_connect_swapped(self->unit, "notify::selected", G_CALLBACK(on_unit_changed), self);
    on_unit_changed(self);
    gtk_window_set_default_size(GTK_WINDOW(self->base.form), FORM_WIDTH, FORM_HEIGHT);
    bn_invocation_form_present(&self->base);
    /* Focus the default button, so that Enter confirms the advance as displayed. */
    gtk_widget_grab_focus(gtk_window_get_default_widget(GTK_WINDOW(self->base.form)));
}

void bn_show_last_advance_dialog(BnSession *session)
{
    guint saved_unit = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(session), LAST_UNIT_KEY));
    g_autoptr(BnInvocation) defaults = create_default_invocation(session);
    bn_show_advance_dialog(session, saved_unit ? (BnTimeUnit)(saved_unit - 1)
                                               : bn_invocation_get_time_unit(defaults));
}
