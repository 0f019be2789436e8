#include "app/turn/apply-form.h"

#include "app/forms/invocation-form.h"
#include "app/turn/order-row.h"
#include "app/widgets/summary.h"
#include "app/widgets/swatch.h"
#include "base/now.h"
#include "base/text.h"
#include "commands/registry.h"
#include "turn/core/apply.h"
#include "turn/core/turns.h"

constexpr int FORM_WIDTH = 620;
constexpr guint MAX_PREVIEW_ROWS = 200;
constexpr int REALM_NAME_CHARS = 12;
constexpr int TEXT_CHARS = 46;
constexpr int MAX_NAMES_LENGTH = 120;

typedef struct {
    BnInvocationForm base;
    GtkWidget *phases;
} ApplyForm;

/* The form's height follows from the natural width of its labels, so that must fit the form. */
static GtkWidget *create_text(const char *text, const char *css_class)
{
    GtkWidget *label = bn_paragraph_new(text, css_class);

    g_object_set(label, "width-chars", TEXT_CHARS, "max-width-chars", TEXT_CHARS, nullptr);
    return label;
}

static GtkWidget *create_row(BnStore *store, const BnOrder *order, BnOrderPhase phase)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *swatch = bn_swatch_new(bn_record_get_colour(store, BN_REALM, order->realm));
    GtkWidget *name =
        bn_label_new(bn_store_get_record_name(store, BN_REALM, order->realm), nullptr);
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    bool has_failed = order->outcome == BN_OUTCOME_FAILED;
    /* The GM should not decide whether to apply after seeing the dice. */
    bool rolls_dice = phase == BN_ORDER_PHASE_SCOUTING || phase == BN_ORDER_PHASE_SIEGES;
    const char *details = has_failed && !*order->gm_message ? order->message : order->gm_message;

    gtk_widget_add_css_class(row, "apply-row");
    gtk_widget_set_valign(swatch, GTK_ALIGN_START);
    g_object_set(name, "width-chars", REALM_NAME_CHARS, "max-width-chars", REALM_NAME_CHARS,
                 "valign", GTK_ALIGN_START, nullptr);
    gtk_widget_set_hexpand(column, true);
    gtk_box_append(GTK_BOX(column), create_text(order->text, nullptr));
    if (*details && (has_failed || !rolls_dice)) {
        GtkWidget *label = create_text(details, "order-message");
        gtk_widget_add_css_class(label, has_failed ? "error" : "dim-label");
        gtk_box_append(GTK_BOX(column), label);
    }
    gtk_box_append(GTK_BOX(row), swatch);
    gtk_box_append(GTK_BOX(row), name);
    gtk_box_append(GTK_BOX(row), column);
    gtk_box_append(GTK_BOX(row), bn_order_icon_new(order));
    return row;
}

static GtkWidget *append_phase(GtkWidget *phases, BnOrderPhase phase)
{
    GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    gtk_widget_add_css_class(card, "card");
    gtk_box_append(GTK_BOX(phases),
                   bn_label_new(_(bn_order_phase_labels[phase]), "section-heading"));
    gtk_box_append(GTK_BOX(phases), card);
    return card;
}

/* Appends what the GM may want to wait for to `summary`. */
static void append_omissions(GString *summary, BnStore *store)
{
    g_autoptr(GArray) realms =
        bn_turn_list_realms(store, bn_turn_get_open(store), bn_get_unix_time());
    g_autoptr(GString) names = g_string_new(nullptr);
    gint64 doubtful_count = 0;

    for (guint i = 0; i < realms->len; i++) {
        const BnRealmTurn *entry = &g_array_index(realms, BnRealmTurn, i);
        doubtful_count += entry->counts.pending[BN_ORDER_DOUBTFUL];
        if (entry->state < BN_POST_RECEIVED)
            g_string_append_printf(names, "%s%s", names->len ? ", " : "",
                                   bn_store_get_record_name(store, BN_REALM, entry->realm));
    }
    if (doubtful_count) {
        g_string_append_c(summary, ' ');
        g_string_append_printf(summary,
                               bn_plural("%s doubtful order is left out.",
                                         "%s doubtful orders are left out.", doubtful_count),
                               bn_format_grouped(doubtful_count).text);
    }
    if (names->len) {
        g_autofree char *short_names = bn_truncate_text(names->str, MAX_NAMES_LENGTH);
        g_string_append_c(summary, '\n');
        g_string_append_printf(summary, _("No post yet: %s."), short_names);
    }
}

static char *summarize_orders(BnSession *session, gpointer data, GError **error)
{
    ApplyForm *self = data;
    g_autoptr(BnCommand) command = bn_session_begin_preview(session, error);
    if (!command)
        return nullptr;

    g_autoptr(GArray) schedule = bn_turn_apply_orders(command);
    GString *summary = g_string_new(nullptr);
    GtkWidget *card = nullptr;
    gint64 failed_count = 0;

    bn_box_clear(GTK_BOX(self->phases));
    for (guint i = 0; i < schedule->len; i++) {
        const BnScheduledOrder *entry = &g_array_index(schedule, BnScheduledOrder, i);
        const BnOrder *order = bn_order_get(command->store, entry->order);

        failed_count += order->outcome == BN_OUTCOME_FAILED;
        if (i >= MAX_PREVIEW_ROWS)
            continue;
        if (!i || entry->phase != entry[-1].phase)
            card = append_phase(self->phases, entry->phase);
        gtk_box_append(GTK_BOX(card), create_row(command->store, order, entry->phase));
    }
    bn_summary_add_omitted_count(self->phases, (gint64)schedule->len - MAX_PREVIEW_ROWS);
    gint64 applied_count = schedule->len - failed_count;
    g_string_printf(
        summary,
        bn_plural("%s order will be carried out.", "%s orders will be carried out.", applied_count),
        bn_format_grouped(applied_count).text);
    if (failed_count) {
        g_string_append_c(summary, ' ');
        g_string_append_printf(
            summary, bn_plural("%s order will fail.", "%s orders will fail.", failed_count),
            bn_format_grouped(failed_count).text);
    }
    append_omissions(summary, command->store);
    return g_string_free(summary, false);
}

void bn_show_apply_dialog(BnSession *session)
{
    ApplyForm *self = g_new0(ApplyForm, 1);

    self->base.summarize = summarize_orders;
    bn_invocation_form_init(&self->base, session,
                            bn_invocation_new(bn_command_spec_find("turn apply"), 0),
                            _("Apply the Orders"), _("_Apply"));
    bn_form_set_subject(self->base.form, _("One undo step; no time passes"));
    self->phases = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    bn_form_add_control(self->base.form, nullptr, self->phases);
    gtk_window_set_default_size(GTK_WINDOW(self->base.form), FORM_WIDTH, -1);
    bn_invocation_form_present(&self->base);
    gtk_widget_grab_focus(gtk_window_get_default_widget(GTK_WINDOW(self->base.form)));
}
