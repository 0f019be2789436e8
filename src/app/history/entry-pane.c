/* The detail pane of one chronicle entry, with its links and editing actions. */

#include "app/audience/audience-form.h"
#include "app/battle/battle.h"
#include "app/battle/report-dialog.h"
#include "app/forms/invocation-form.h"
#include "app/forms/record-form.h"
#include "app/history/history.h"
#include "app/session/record-link.h"
#include "app/widgets/summary.h"
#include "base/text.h"
#include "campaign/core/relations.h"
#include "campaign/visibility/audience.h"
#include "campaign/visibility/columns.h"
#include "commands/record-fields.h"
#include "store/records/battle.h"

void bn_entry_open_report(BnSession *session, BnId id)
{
    const BnEntry *entry = bn_entry_get(bn_session_get_store(session), id);
    const BnEventReport *report = bn_entry_get_report(bn_session_get_store(session), id);
    g_autofree char *title = entry ? bn_field_format_value(bn_session_get_campaign(session),
                                                           bn_kind_find_field(BN_ENTRY, "topic"),
                                                           entry, BN_FORMAT_FOR_DISPLAY)
                                   : nullptr;

    /* Show the audience's version, not the GM's, because a report is usually opened to be posted.
     */
    if (report)
        bn_report_dialog_present(bn_session_get_window(session), title, report->xml);
    else if (entry && entry->battle)
        bn_battle_open(session, entry->battle);
}

typedef struct {
    BnInvocationForm base;
    GtkEditable *text, *link, *gm_notes;
    GtkDropDown *audience;    /* nullptr except for a new entry */
    BnPicker *realm, *county; /* nullptr except for a note */
    BnId initial_realm, initial_county;
} EntryForm;

/* An unchanged link is omitted, because it may refer to a deleted record. */
static void append_link(BnInvocation *invocation, const char *field, BnId id, BnId initial_id)
{
    g_autofree char *text = g_strconcat("#", bn_format_plain(id).text, nullptr);
    if (id != initial_id)
        bn_invocation_append_assignment(invocation, "field", field, id ? text : "");
}

static bool collect_fields(gpointer data, GError **error)
{
    const EntryForm *form = data;
    BnInvocation *invocation = form->base.invocation;
    const BnChoice *audiences = bn_kind_find_field(BN_ENTRY, "audience")->choices;

    bn_invocation_unset(invocation, "field");
    if (form->text) {
        bn_invocation_append_assignment(invocation, "field", "text",
                                        gtk_editable_get_text(form->text));
        append_link(invocation, "realm", bn_picker_get_id(form->realm), form->initial_realm);
        append_link(invocation, "county", bn_picker_get_id(form->county), form->initial_county);
    }
    if (form->audience)
        bn_invocation_append_assignment(invocation, "field", "audience",
                                        audiences[gtk_drop_down_get_selected(form->audience)].key);
    bn_invocation_append_assignment(invocation, "field", "link", gtk_editable_get_text(form->link));
    bn_invocation_append_assignment(invocation, "field", "gm_notes",
                                    gtk_editable_get_text(form->gm_notes));
    return true;
}

static bool is_field_editable(const BnEntry *entry, const char *name)
{
    return bn_field_is_editable(BN_ENTRY, bn_kind_find_field(BN_ENTRY, name),
                                entry->id ? entry : nullptr);
}

static void present_form(BnSession *session, const BnEntry *entry, const char *title)
{
    EntryForm *form = g_new(EntryForm, 1);
    *form = (EntryForm){{.collect = collect_fields, .summarize = bn_form_omit_summary},
                        .initial_realm = entry->realm,
                        .initial_county = entry->county};
    bn_invocation_form_init(&form->base, session,
                            bn_invocation_new_for_records(entry->id ? "edit" : "add", BN_ENTRY,
                                                          &entry->id, entry->id ? 1 : 0),
                            title, _("_Save"));
    BnForm *dialog = form->base.form;
    g_autoptr(GPtrArray) audiences = g_ptr_array_new_null_terminated(0, nullptr, true);

    if (is_field_editable(entry, "text")) {
        form->text = bn_form_add_text(dialog, _("Event"), entry->text);
        form->realm = bn_form_add_picker(dialog, _("Realm"), BN_REALM, entry->realm);
        form->county = bn_form_add_picker(dialog, _("County"), BN_COUNTY, entry->county);
        bn_picker_allow_none(form->realm, _("None"));
        bn_picker_allow_none(form->county, _("None"));
    }
    for (const BnChoice *audience = bn_kind_find_field(BN_ENTRY, "audience")->choices;
         audience->key; audience++)
        g_ptr_array_add(audiences, _(audience->label));
    if (is_field_editable(entry, "audience"))
        form->audience = bn_form_add_choice(dialog, _("Known to"),
                                            (const char *const *)audiences->pdata, entry->audience);
    form->link = bn_form_add_text(dialog, _("Forum post"), entry->link);
    form->gm_notes = bn_form_add_text(dialog, _("GM notes"), entry->gm_notes);
    bn_invocation_form_present(&form->base);
}

void bn_entry_add_note(BnSession *session)
{
    present_form(session, &(BnEntry){.text = "", .link = "", .gm_notes = ""}, _("Add a Note"));
}

static BnId get_button_record_id(GtkButton *button)
{
    return *(BnId *)g_object_get_data(G_OBJECT(button), "entry");
}

static void on_edit_clicked(GtkButton *button, BnSession *session)
{
    const BnEntry *entry =
        bn_entry_get(bn_session_get_store(session), get_button_record_id(button));

    if (entry)
        present_form(session, entry, _("Edit the Entry"));
}

static void on_change_audience(GtkButton *button, BnSession *session)
{
    bn_audience_form_present(session, BN_ENTRY, get_button_record_id(button));
}

static void on_change_battle_audience(GtkButton *button, BnSession *session)
{
    bn_audience_form_present(session, BN_STORED_BATTLE, get_button_record_id(button));
}

static void on_change_relation_audience(GtkButton *button, BnSession *session)
{
    bn_audience_form_present(session, BN_RELATION, get_button_record_id(button));
}

static void on_delete_clicked(GtkButton *button, BnSession *session)
{
    bn_run_delete_command(session, BN_ENTRY, get_button_record_id(button));
}

static void on_open_report(GtkButton *button, BnSession *session)
{
    bn_entry_open_report(session, get_button_record_id(button));
}

/* Returns the XML of the GM's version of the report of entry `id`, or nullptr if there is none, as
 * in a player's view. */
static const char *find_gm_report(BnStore *store, BnId id)
{
    const BnEventReport *report = bn_entry_get_report(store, id);

    return report && *report->gm_xml ? report->gm_xml : nullptr;
}

static void on_open_gm_report(GtkButton *button, BnSession *session)
{
    const char *xml = find_gm_report(bn_session_get_store(session), get_button_record_id(button));

    if (xml)
        bn_report_dialog_present(bn_session_get_window(session), _("GM Only"), xml);
}

static void add_button(GtkBox *box, const char *label, void (*on_clicked)(GtkButton *, BnSession *),
                       BnSession *session, BnId record_id)
{
    GtkWidget *button = gtk_button_new_with_label(label);

    g_object_set_data_full(G_OBJECT(button), "entry", g_memdup2(&record_id, sizeof record_id),
                           g_free);
    g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), session);
    gtk_box_append(box, button);
}

static void add_audience_buttons(GtkBox *box, BnSession *session, const BnEntry *entry)
{
    BnStore *store = bn_session_get_store(session);
    const BnRelation *relation =
        entry->topic == BN_TOPIC_RELATIONS
            ? bn_relation_find_effective(store, entry->realm, entry->other_realm)
            : nullptr;

    add_button(box, _("Who Knows This…"), on_change_audience, session, entry->id);
    if (entry->battle)
        add_button(box, _("Who Knows of the Battle…"), on_change_battle_audience, session,
                   entry->battle);
    if (relation)
        add_button(box, _("Who Knows of the Relation…"), on_change_relation_audience, session,
                   relation->id);
}

static void add_details(GtkBox *pane, BnSession *session, const BnEntry *entry)
{
    GtkWidget *details = bn_summary_new(nullptr);
    g_auto(BnAudienceValue) audience = bn_entry_get_audience(entry);
    g_autofree char *audience_text = bn_audience_format(bn_session_get_store(session), &audience);

    for (const BnField *field = BN_ENTRY->fields; field->name; field++) {
        bool is_in_memory = field->target && !(field->target->flags & BN_KIND_ON_DISK);
        if (is_in_memory && bn_store_get(bn_session_get_store(session), field->target,
                                         bn_field_get_number(field, entry)))
            bn_summary_add_record(details, session, field->target,
                                  bn_field_get_number(field, entry), _(field->target->label));
    }
    if (entry->audience == BN_AUDIENCE_PUBLIC ||
        bn_view_is_field_known(bn_session_get_campaign(session), BN_ENTRY, entry->id,
                               bn_kind_find_field(BN_ENTRY, "known_to")))
        bn_summary_add_line(details, _("Known to"), audience_text);
    gtk_box_append(pane, details);
}

static void add_link(GtkBox *pane, const char *link)
{
    /* The campaign file is untrusted, so only http and https links are clickable. */
    const char *scheme = g_uri_peek_scheme(link);

    if (g_strcmp0(scheme, "https") == 0 || g_strcmp0(scheme, "http") == 0)
        gtk_box_append(pane, gtk_link_button_new_with_label(link, _("Open the Forum Post")));
    else if (*link)
        gtk_box_append(pane, bn_paragraph_new(link, "dim-label"));
}

void bn_entry_pane_populate(GtkBox *pane, BnSession *session, BnId id)
{
    const BnEntry *entry = bn_entry_get(bn_session_get_store(session), id);

    bn_box_clear(pane);
    if (!entry) {
        gtk_box_append(pane, bn_paragraph_new(_("Select an event to read it in full, open its "
                                                "report, or link it to a forum post."),
                                              "dim-label"));
        return;
    }

    g_autofree char *date = bn_campaign_format_date(bn_session_get_campaign(session), entry->date);
    gtk_box_append(pane, bn_label_new(date, "section-heading"));
    gtk_box_append(pane, bn_paragraph_new(entry->text, "history-entry-text"));
    add_details(pane, session, entry);
    if (*entry->summary) {
        GtkWidget *summary = bn_summary_new(_("Everyone else reads"));
        bn_summary_add_text(summary, entry->summary);
        gtk_box_append(pane, summary);
    }
    if (*entry->gm_notes) {
        GtkWidget *notes = bn_summary_new(_("GM notes"));
        bn_summary_add_text(notes, entry->gm_notes);
        gtk_box_append(pane, notes);
    }

    GtkBox *buttons = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    add_link(buttons, entry->link);
    if (entry->report || bn_battle_papers_get(bn_session_get_store(session), entry->battle))
        add_button(buttons, entry->report ? _("Open the Report") : _("Open the Battle"),
                   on_open_report, session, id);
    if (find_gm_report(bn_session_get_store(session), id))
        add_button(buttons, _("Open the GM’s Copy"), on_open_gm_report, session, id);
    if (bn_session_is_editable(session))
        add_button(buttons, entry->topic == BN_TOPIC_NOTE ? _("Edit…") : _("Add a Link or Note…"),
                   on_edit_clicked, session, id);
    if (bn_session_is_editable(session))
        add_audience_buttons(buttons, session, entry);
    if (bn_session_is_editable(session) &&
        bn_target_is_deletable(bn_session_get_campaign(session), (BnCommandTarget){BN_ENTRY, id}))
        add_button(buttons, _("Delete the Note"), on_delete_clicked, session, id);
    gtk_box_append(pane, GTK_WIDGET(buttons));
}
