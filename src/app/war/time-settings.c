#include "app/war/time-settings.h"

#include "app/forms/change-subscription.h"
#include "app/forms/command-dispatch.h"
#include "app/forms/invocation-form.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/files.h"
#include "base/text.h"
#include "commands/registry.h"
#include "exchange/calendar-input.h"

/* Returns the index of the preset whose definition is `text`, or the index of the list's terminator
 * for a custom calendar. */
static guint find_preset_index(const char *text)
{
    const BnCalendarPreset *presets = bn_calendar_get_presets();
    guint index = 0;
    while (presets[index].key && !g_str_equal(presets[index].text, text))
        index++;
    return index;
}

static const char *get_preset_label(guint index)
{
    const BnCalendarPreset *preset = &bn_calendar_get_presets()[index];
    return preset->key ? _(preset->label) : _("Custom");
}

/* --- Calendar form */

typedef struct {
    BnInvocationForm base;
    GtkDropDown *preset;
    GtkTextBuffer *text;
    GtkEditable *today;
} CalendarForm;

static char *get_calendar_text(const CalendarForm *self)
{
    char *text = nullptr;
    g_object_get(self->text, "text", &text, nullptr);
    return text;
}

static bool collect_calendar(gpointer data, GError **error)
{
    CalendarForm *self = data;
    g_autofree char *input = get_calendar_text(self);
    bn_invocation_set_number(self->base.invocation, "inline", true);
    bn_invocation_set_text(self->base.invocation, "today", gtk_editable_get_text(self->today));
    bn_invocation_unset(self->base.invocation, "source");
    return bn_invocation_parse_argument(self->base.invocation, "source", input, error);
}

/* Parses the calendar without previewing the command, which rewrites every stored date and is too
 * slow to run on each keystroke. */
static char *summarize_calendar(BnSession *session, gpointer data, GError **error)
{
    const CalendarForm *self = data;
    g_autofree char *definition =
        bn_calendar_convert_input(bn_invocation_get_text(self->base.invocation, "source"), error);
    g_autoptr(BnCalendar) calendar = definition ? bn_calendar_read(definition, error) : nullptr;
    const char *today = gtk_editable_get_text(self->today);
    gint64 day = 0;
    if (!calendar || (*today && !bn_calendar_parse(calendar, today, &day, error)))
        return nullptr;

    gint64 length = bn_calendar_get_year_length(calendar);
    gint64 leap_length = bn_calendar_get_leap_year_length(calendar);
    g_autofree char *lengths =
        length == leap_length
            ? g_strdup(bn_format_grouped(length).text)
            : g_strdup_printf(_("%s, or %s in a leap year"), bn_format_grouped(length).text,
                              bn_format_grouped(leap_length).text);
    return g_strdup_printf(_("Days in a year: %s. Months: %s. Days in a week: %s."), lengths,
                           bn_format_grouped(bn_calendar_count_months_in_year(calendar)).text,
                           bn_format_grouped(bn_calendar_get_week_length(calendar)).text);
}

static void on_text_changed(CalendarForm *self)
{
    g_autofree char *text = get_calendar_text(self);
    gtk_drop_down_set_selected(self->preset, find_preset_index(text));
}

static void on_preset_selected(CalendarForm *self)
{
    const BnCalendarPreset *preset =
        &bn_calendar_get_presets()[gtk_drop_down_get_selected(self->preset)];
    g_autofree char *text = get_calendar_text(self);
    if (!preset->key || g_str_equal(text, preset->text))
        return;
    g_signal_handlers_block_by_func(self->text, on_text_changed, self);
    gtk_text_buffer_set_text(self->text, preset->text, -1);
    g_signal_handlers_unblock_by_func(self->text, on_text_changed, self);
}

/* `data` is a reference to the editor's text buffer, which may outlive the form. */
static void on_calendar_file_selected(const char *path, gpointer data)
{
    g_autoptr(GtkTextBuffer) buffer = data;
    if (!path)
        return;

    g_autoptr(GError) error = nullptr;
    g_autofree char *stored_text = bn_calendar_convert_file(path, &error);
    if (!stored_text) {
        bn_session_show_error(g_object_get_data(G_OBJECT(buffer), "session"),
                              _("This Calendar Cannot Be Read"), error);
        return;
    }
    g_autofree char *text = bn_calendar_get_editable_text(stored_text);
    gtk_text_buffer_set_text(buffer, text, -1);
}

static void on_open_clicked(GtkWidget *button, GtkTextBuffer *buffer)
{
    const BnFileRequest request = {
        .title = _("Open a Calendar"),
        .filter_name = _("Calendar text and Simple Calendar exports"),
        .suffixes = "txt json",
    };

    bn_select_file_to_open(GTK_WINDOW(gtk_widget_get_root(button)), &request,
                           on_calendar_file_selected, g_object_ref(buffer));
}

void bn_show_calendar_dialog(BnSession *session)
{
    g_autofree char *text = bn_calendar_get_editable_text(
        bn_campaign_get_settings(bn_session_get_campaign(session))->calendar);
    g_autoptr(GPtrArray) labels = g_ptr_array_new_null_terminated(0, nullptr, true);
    do
        g_ptr_array_add(labels, (gpointer)get_preset_label(labels->len));
    while (bn_calendar_get_presets()[labels->len - 1].key);

    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/banneret/Banneret/war/calendar.ui");
    CalendarForm *self = g_new0(CalendarForm, 1);
    bn_invocation_form_init(&self->base, session,
                            bn_invocation_new(bn_command_spec_find("calendar"), 0), _("Calendar"),
                            _("_Change"));
    BnForm *form = self->base.form;
    self->preset = bn_form_add_choice(form, _("Start from"), (const char **)labels->pdata,
                                      find_preset_index(text));
    self->today = bn_form_add_text(form, _("Today’s date in the new calendar"), nullptr);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->today), _("Unchanged, if possible"));
    self->text = GTK_TEXT_BUFFER(gtk_builder_get_object(builder, "text"));
    gtk_text_buffer_set_text(self->text, text, -1);
    bn_form_add_control(form, nullptr, GTK_WIDGET(gtk_builder_get_object(builder, "editor")));
    g_object_set_data_full(G_OBJECT(self->text), "session", g_object_ref(session), g_object_unref);
    g_signal_connect_object(gtk_builder_get_object(builder, "open"), "clicked",
                            G_CALLBACK(on_open_clicked), self->text, 0);
    g_signal_connect_swapped(self->preset, "notify::selected", G_CALLBACK(on_preset_selected),
                             self);
    g_signal_connect_swapped(self->text, "changed", G_CALLBACK(on_text_changed), self);
    g_signal_connect_object(self->text, "changed", G_CALLBACK(bn_form_update_summary), form,
                            G_CONNECT_SWAPPED);
    self->base.collect = collect_calendar;
    self->base.summarize = summarize_calendar;
    bn_invocation_form_present(&self->base);
}

/* --- Clock */

void bn_toggle_forum_clock(BnSession *session)
{
    bool is_paused = bn_campaign_get_settings(bn_session_get_campaign(session))->paused_at != 0;
    bn_run_named_command(session, is_paused ? "clock resume" : "clock pause", 0);
}

/* --- Preferences group */

#define BN_TYPE_TIME_SETTINGS (bn_time_settings_get_type())
G_DECLARE_FINAL_TYPE(BnTimeSettings, bn_time_settings, BN, TIME_SETTINGS, AdwPreferencesGroup)

struct _BnTimeSettings {
    AdwPreferencesGroup parent;
    BnSession *session;
    AdwActionRow *calendar_row, *clock_row, *pause_row;
    GtkDropDown *clock;
    GtkSwitch *pause;
};

G_DEFINE_FINAL_TYPE(BnTimeSettings, bn_time_settings, ADW_TYPE_PREFERENCES_GROUP)

static const BnSettings *get_settings(BnTimeSettings *self)
{
    return bn_campaign_get_settings(bn_session_get_campaign(self->session));
}

static void refresh_settings(gpointer data)
{
    BnTimeSettings *self = data;
    const BnSettings *settings = get_settings(self);
    bool is_forum_clock = settings->clock == BN_CLOCK_FORUM;
    adw_action_row_set_subtitle(self->calendar_row,
                                get_preset_label(find_preset_index(settings->calendar)));
    adw_action_row_set_subtitle(self->clock_row,
                                is_forum_clock
                                    ? _("Wounded men and scattered armies recover in real time")
                                    : _("Wounded men and scattered armies recover in game time"));
    gtk_drop_down_set_selected(self->clock, settings->clock);
    gtk_switch_set_active(self->pause, settings->paused_at != 0);
    gtk_widget_set_visible(GTK_WIDGET(self->pause_row), is_forum_clock);
    gtk_widget_set_sensitive(GTK_WIDGET(self), bn_session_is_editable(self->session));
}

static void on_clock_selected(BnTimeSettings *self)
{
    BnClock clock = gtk_drop_down_get_selected(self->clock);
    if (clock != get_settings(self)->clock)
        bn_run_named_command(self->session, clock == BN_CLOCK_FORUM ? "clock forum" : "clock table",
                             0);
}

static void on_pause_switched(BnTimeSettings *self)
{
    if (gtk_switch_get_active(self->pause) != (get_settings(self)->paused_at != 0))
        bn_toggle_forum_clock(self->session);
}

static void change_calendar(GtkWidget *widget, const char *action, GVariant *parameter)
{
    bn_show_calendar_dialog(BN_TIME_SETTINGS(widget)->session);
}

GtkWidget *bn_time_settings_new(BnSession *session, BnId settings)
{
    BnTimeSettings *self = g_object_new(BN_TYPE_TIME_SETTINGS, nullptr);
    self->session = session;
    bn_accessible_set_name(self->clock, _("Clock"));
    g_signal_connect_swapped(self->clock, "notify::selected", G_CALLBACK(on_clock_selected), self);
    g_signal_connect_swapped(self->pause, "notify::active", G_CALLBACK(on_pause_switched), self);
    bn_subscribe_to_changes(self, session, BN_KINDS(BN_SETTINGS), refresh_settings, self);
    return GTK_WIDGET(self);
}

static void bn_time_settings_class_init(BnTimeSettingsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_install_action(widget_class, "time.calendar", nullptr, change_calendar);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/banneret/Banneret/war/time-settings.ui");
    gtk_widget_class_bind_template_child(widget_class, BnTimeSettings, calendar_row);
    gtk_widget_class_bind_template_child(widget_class, BnTimeSettings, clock_row);
    gtk_widget_class_bind_template_child(widget_class, BnTimeSettings, pause_row);
    gtk_widget_class_bind_template_child(widget_class, BnTimeSettings, clock);
    gtk_widget_class_bind_template_child(widget_class, BnTimeSettings, pause);
}

static void bn_time_settings_init(BnTimeSettings *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
