#include "app/panel/contingents.h"

#include "app/forms/record-form.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"
#include "base/text.h"
#include "campaign/core/army-units.h"
#include "campaign/core/garrison.h"
#include "campaign/visibility/columns.h"

typedef struct {
    BnSession *session;
    BnId army;
    BnId id;
} RowContext;

static void on_edit_clicked(const RowContext *context)
{
    bn_contingent_edit(context->session, context->army, context->id);
}

static void on_remove_clicked(const RowContext *context)
{
    bn_run_delete_command(context->session, BN_CONTINGENT, context->id);
}

static char *format_field(BnCampaign *campaign, const BnContingent *contingent, const char *field)
{
    return bn_field_format_value(campaign, bn_kind_find_field(BN_CONTINGENT, field), contingent,
                                 BN_FORMAT_FOR_DISPLAY);
}

/* Returns a caption such as "Foot · Levy · Mercia". Omits the kind if it is already the title, and
 * the owner if it is the army's realm. */
static char *describe_contingent(BnCampaign *campaign, const BnContingent *contingent)
{
    const BnArmy *army = bn_army_get(bn_campaign_get_store(campaign), contingent->army);
    g_autofree char *kind = format_field(campaign, contingent, "kind");
    g_autofree char *source = format_field(campaign, contingent, "source");
    g_autofree char *owner = format_field(campaign, contingent, "realm");
    GString *text = g_string_new(nullptr);
    if (*contingent->name)
        g_string_append_printf(text, "%s · ", kind);
    g_string_append(text, source);
    if (*owner && army && army->realm != contingent->realm)
        g_string_append_printf(text, " · %s", owner);
    return g_string_free(text, false);
}

/* Returns the men above the units or, if `campaign` counts units and there is one, the reverse. */
static GtkWidget *strength_box_new(BnCampaign *campaign, gint64 men, gint64 units)
{
    bool shows_units_first = bn_campaign_counts_units(campaign) && units;
    g_autofree char *men_text =
        g_strdup_printf(bn_plural("%s man", "%s men", men), bn_format_grouped(men).text);
    BnFormattedNumber units_text = bn_format_units(units, men);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *value = g_object_new(
        GTK_TYPE_LABEL, "label", shows_units_first ? units_text.text : bn_format_grouped(men).text,
        "xalign", 1.0, nullptr);
    GtkWidget *caption =
        g_object_new(GTK_TYPE_LABEL, "label", shows_units_first ? men_text : units_text.text,
                     "xalign", 1.0, nullptr);
    gtk_widget_add_css_class(value, "summary-value");
    gtk_widget_add_css_class(caption, "figure-caption");
    gtk_box_append(GTK_BOX(box), value);
    gtk_box_append(GTK_BOX(box), caption);
    return box;
}

static GtkWidget *row_content_new(BnCampaign *campaign, const BnContingent *contingent,
                                  const char *name, gint64 units)
{
    g_autofree char *description = describe_contingent(campaign, contingent);
    GtkWidget *labels = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "hexpand", true, nullptr);
    gtk_box_append(GTK_BOX(labels), bn_label_new(name, nullptr));
    gtk_box_append(GTK_BOX(labels), bn_label_new(description, "figure-caption"));
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_box_append(GTK_BOX(content), labels);
    gtk_box_append(GTK_BOX(content), strength_box_new(campaign, contingent->men, units));
    return content;
}

static GtkWidget *row_new(BnSession *session, const BnContingent *contingent, gint64 units)
{
    BnCampaign *campaign = bn_session_get_campaign(session);
    g_autofree char *name = format_field(campaign, contingent, *contingent->name ? "name" : "kind");
    GtkWidget *content = row_content_new(campaign, contingent, name, units);
    if (!bn_session_is_editable(session))
        return content;

    g_autofree char *edit_name = g_strdup_printf(_("Edit %s"), name);
    g_autofree char *remove_name = g_strdup_printf(_("Remove %s"), name);
    GtkWidget *edit = g_object_new(GTK_TYPE_BUTTON, "child", content, "has-frame", false,
                                   "tooltip-text", edit_name, nullptr);
    GtkWidget *remove = bn_icon_button_new("window-close-symbolic", remove_name);
    gtk_widget_add_css_class(edit, "summary-record");
    gtk_widget_add_css_class(remove, "summary-button");

    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    RowContext *context =
        g_memdup2(&(RowContext){session, contingent->army, contingent->id}, sizeof(RowContext));
    g_object_set_data_full(G_OBJECT(row), "target", context, g_free);
    g_signal_connect_swapped(edit, "clicked", G_CALLBACK(on_edit_clicked), context);
    g_signal_connect_swapped(remove, "clicked", G_CALLBACK(on_remove_clicked), context);
    gtk_box_append(GTK_BOX(row), bn_accessible_set_name(edit, edit_name));
    gtk_box_append(GTK_BOX(row), remove);
    return row;
}

static GtkWidget *list_new(const char *heading, const char *action, const char *action_name)
{
    GtkWidget *summary = bn_summary_new(nullptr);
    gtk_box_set_spacing(GTK_BOX(summary), 3);
    bn_summary_add_heading(summary, heading, action, action_name);
    return summary;
}

static void append_rows(GtkWidget *summary, BnSession *session, BnId army)
{
    g_autoptr(GArray) units = bn_army_count_units(bn_session_get_campaign(session), army);
    guint index = 0;
    BN_FOREACH (BnContingent, contingent,
                bn_store_list_linked(bn_session_get_store(session), BN_CONTINGENT, "army", army))
        gtk_box_append(GTK_BOX(summary),
                       row_new(session, contingent, g_array_index(units, gint64, index++)));
}

GtkWidget *bn_contingents_new(BnSession *session, BnId army)
{
    GtkWidget *summary = list_new(_("Contingents"), "win.add-contingent", _("Add a Contingent"));
    append_rows(summary, session, army);
    return summary;
}

GtkWidget *bn_garrison_contingents_new(BnSession *session, const BnSettlement *settlement)
{
    const BnArmy *army = bn_garrison_find_army(bn_session_get_store(session), settlement->id);
    GtkWidget *summary = list_new(_("Garrison"), "win.place-garrison", _("Add to the Garrison"));

    if (settlement->garrison) {
        g_autofree char *men = g_strdup_printf(bn_plural("%s man", "%s men", settlement->garrison),
                                               bn_format_grouped(settlement->garrison).text);
        bn_summary_add_line(summary, _("Foot"), men);
    }
    if (army)
        append_rows(summary, session, army->id);
    return summary;
}
