/* Registers the Fields page, and the side panel's section of own fields. */
#include "app/fields/fields-page.h"
#include "app/fields/resource-window.h"
#include "app/rules/rules-window.h"
#include "app/session/feature.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"
#include "campaign/fields/own-fields.h"

constexpr int SECTION_ORDER = 1;

typedef struct {
    BnSession *session;
    BnId field_id, holder_id;
} LedgerLink;

static void on_ledger_clicked(GtkButton *button)
{
    const LedgerLink *link = g_object_get_data(G_OBJECT(button), "link");
    bn_resource_window_present(link->session, link->field_id, link->holder_id);
}

static GtkWidget *ledger_button_new(BnSession *session, const BnOwnField *field, BnId holder_id)
{
    g_autofree char *name = g_strdup_printf(_("Ledger of %s"), field->name);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", "view-list-symbolic",
                                     "has-frame", false, "tooltip-text", name, nullptr);
    LedgerLink link = {session, field->id, holder_id};

    g_object_set_data_full(G_OBJECT(button), "link", g_memdup2(&link, sizeof link), g_free);
    g_signal_connect(button, "clicked", G_CALLBACK(on_ledger_clicked), nullptr);
    return bn_accessible_set_name(button, name);
}

/* Lists the own values of the selected record `id`. If the session is editable, it lists only the
 * resources, because the editor shows the other fields. */
static GtkWidget *build_section(BnSession *session, BnId id)
{
    BnCampaign *campaign = bn_session_get_campaign(session);
    const BnKind *kind = bn_session_get_selected_kind(session);
    const GPtrArray *fields = bn_own_field_list(bn_campaign_get_store(campaign), kind);
    const void *record =
        fields->len ? bn_store_get(bn_campaign_get_store(campaign), kind, id) : nullptr;
    bool is_editable = bn_session_is_editable(session);
    GtkWidget *summary = nullptr;

    for (guint i = 0; record && i < fields->len; i++) {
        const BnOwnField *field = fields->pdata[i];
        g_autofree char *value = bn_own_value_format(field, record);
        if ((is_editable && !field->resource) || bn_own_value_is_withheld(field, record) || !*value)
            continue;
        if (!summary)
            summary = bn_summary_new(is_editable ? _("Resources") : _("Fields"));

        GtkWidget *line = bn_summary_add_line(summary, field->name, value);
        bool is_holder = bn_campaign_is_fogged(campaign) &&
                         bn_campaign_get_viewer(campaign) == bn_own_record_get_realm(kind, record);
        if (field->resource && (is_editable || is_holder))
            gtk_box_append(GTK_BOX(line), ledger_button_new(session, field, id));
    }
    return summary;
}

static void show_fields_page(BnSession *session)
{
    bn_rules_window_present_page(session, "fields");
}

const BnFeature bn_own_field_feature = {
    .actions =
        (const BnAction[]){
            {"own-fields", N_("Own Fields…"), show_fields_page, .menu_location = BN_MENU_NONE},
            {0},
        },
    .sections =
        (const BnSection[]){
            {build_section, BN_REALM, SECTION_ORDER},
            {build_section, BN_COUNTY, SECTION_ORDER},
            {build_section, BN_SETTLEMENT, SECTION_ORDER},
            {build_section, BN_ARMY, SECTION_ORDER},
            {build_section, BN_CHARACTER, SECTION_ORDER},
            {0},
        },
    .rules_pages = (const BnRulesPage[]){{"fields", N_("Fields"), 10, bn_fields_page_new}, {0}},
};
