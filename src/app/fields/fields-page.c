#include "app/fields/fields-page.h"

#include "app/fields/field-form.h"
#include "app/forms/change-subscription.h"
#include "app/forms/editor.h"
#include "app/forms/rule-list.h"
#include "app/widgets/summary.h"
#include "campaign/visibility/columns.h"

constexpr int UNIT_KIND_LABEL_WIDTH = 170;

static const char *get_visibility_text(const BnOwnField *field)
{
    const char *const texts[] = {
        [BN_OWN_VISIBILITY_GM] = _("Only the GM sees it"),
        [BN_OWN_VISIBILITY_OWNER] = _("Its realm sees it"),
        [BN_OWN_VISIBILITY_PUBLIC] = _("Everyone sees it"),
    };
    return texts[field->visibility];
}

static char *describe_field(const BnOwnField *field)
{
    const BnChoice *types = bn_kind_find_field(BN_OWN_FIELD, "type")->choices;
    GString *text = g_string_new(field->resource ? _("Resource") : _(types[field->type].label));

    if (*field->choices)
        g_string_append_printf(text, ": %s", field->choices);
    if (bn_own_field_is_computed(field))
        g_string_append_printf(text, " = %s", field->formula);
    g_string_append_printf(text, " · %s", get_visibility_text(field));
    return g_string_free(text, false);
}

static void fill_list(BnRuleList *list, BnSession *session)
{
    for (BnOwnRecordType type = 0; type < BN_N_OWN_RECORDS; type++) {
        const BnKind *kind = bn_own_record_get_kind(type);
        const GPtrArray *fields = bn_own_field_list(bn_session_get_source_store(session), kind);

        if (fields->len)
            bn_rule_list_add_group(list, _(kind->plural_label));
        for (guint i = 0; i < fields->len; i++) {
            const BnOwnField *field = fields->pdata[i];
            g_autofree char *description = describe_field(field);
            bn_rule_list_add_row(list, field->id, field->name, description);
        }
    }
}

/* --- The values of unit kinds, which have no side panel */

typedef struct {
    BnSession *session;
    GtkWidget *box;
    const BnField *const *fields; /* those for which `box` was built */
    GArray *ids;                  /* BnId of each row's record */
    GPtrArray *editors;           /* BnEditor of each row */
} UnitKindGrid;

static void free_grid(gpointer data)
{
    UnitKindGrid *grid = data;

    g_array_unref(grid->ids);
    g_ptr_array_unref(grid->editors);
    g_free(grid);
}

static GtkBox *append_grid_row(GtkWidget *card, const char *title)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, BN_EDITOR_CELL_SPACING);
    GtkWidget *label = bn_label_new(title, nullptr);

    g_object_set(label, "width-request", UNIT_KIND_LABEL_WIDTH, "max-width-chars", 1, nullptr);
    gtk_box_append(GTK_BOX(row), label);
    gtk_box_append(GTK_BOX(card), row);
    return GTK_BOX(row);
}

static void rebuild_grid(UnitKindGrid *grid, const GPtrArray *records)
{
    const BnRuleset *rules = bn_campaign_get_rules(bn_session_get_campaign(grid->session));
    GtkWidget *card =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                     "css-classes", (const char *[]){"card", "rule-grid", nullptr}, nullptr);
    GtkBox *headings = append_grid_row(card, "");

    bn_box_clear(GTK_BOX(grid->box));
    g_array_set_size(grid->ids, 0);
    g_ptr_array_set_size(grid->editors, 0);
    gtk_box_append(GTK_BOX(grid->box), bn_label_new(_("Values of the Unit Kinds"), "heading"));
    gtk_box_append(GTK_BOX(grid->box), card);
    for (const BnField *const *field = grid->fields; *field; field++) {
        if (!(*field)->own)
            continue;

        GtkWidget *heading = bn_label_new((*field)->name, "rule-heading");
        g_object_set(heading, "width-request", BN_EDITOR_CELL_WIDTH, "max-width-chars", 1, "xalign",
                     1.0, nullptr);
        gtk_box_append(headings, heading);
    }
    for (guint i = 0; i < records->len; i++) {
        const BnUnitKindRecord *record = records->pdata[i];
        const char *title =
            bn_vocabulary_get_label_for_key(rules, BN_VOCABULARY_UNIT_KINDS, record->name);
        BnEditor *editor = bn_editor_new_row(grid->session, BN_UNIT_KIND_RECORD, title);

        gtk_box_append(append_grid_row(card, title), GTK_WIDGET(editor));
        g_array_append_vals(grid->ids, &record->id, 1);
        g_ptr_array_add(grid->editors, editor);
    }
}

static bool has_same_rows(const UnitKindGrid *grid, const GPtrArray *records)
{
    for (guint i = 0; i < MIN(records->len, grid->ids->len); i++)
        if (bn_record_get_id(records->pdata[i]) != g_array_index(grid->ids, BnId, i))
            return false;
    return records->len == grid->ids->len;
}

/* Rebuilds the grid only if its rows or columns differ, so that an edit keeps the focus. */
static void refresh_grid(gpointer data)
{
    UnitKindGrid *grid = data;
    BnStore *store = bn_session_get_store(grid->session);
    const BnField *const *fields = bn_store_get_fields(store, BN_UNIT_KIND_RECORD);
    g_autoptr(GPtrArray) records = bn_store_list_all(store, BN_UNIT_KIND_RECORD);

    if (fields != grid->fields || !has_same_rows(grid, records)) {
        grid->fields = fields;
        rebuild_grid(grid, records);
    }
    gtk_widget_set_visible(grid->box, records->len > 0);
    for (guint i = 0; i < grid->editors->len; i++)
        bn_editor_show_record(grid->editors->pdata[i], g_array_index(grid->ids, BnId, i));
}

GtkWidget *bn_fields_page_new(BnSession *session)
{
    static const BnRuleListConfig config = {
        .kind = BN_OWN_FIELD,
        .title = N_("Fields"),
        .description = N_("Your own fields appear in the side panel, the tables and the exports, "
                          "and formulas can use them."),
        .empty_text = N_("There are no fields yet. A field can hold a province’s level, a regent’s "
                         "points, or the upkeep of a unit kind."),
        .add_label = N_("New _Field…"),
        .fill = fill_list,
        .edit = bn_own_field_form_present,
    };
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 24);
    UnitKindGrid *grid = g_new(UnitKindGrid, 1);

    *grid = (UnitKindGrid){session, gtk_box_new(GTK_ORIENTATION_VERTICAL, 12), nullptr,
                           g_array_new(false, false, sizeof(BnId)), g_ptr_array_new()};
    gtk_box_append(GTK_BOX(page), bn_rule_list_new(session, &config));
    gtk_box_append(GTK_BOX(page), grid->box);
    g_object_set_data_full(G_OBJECT(page), "unit-kind-grid", grid, free_grid);
    bn_subscribe_to_changes(page, session, BN_KINDS(BN_OWN_FIELD, BN_UNIT_KIND_RECORD),
                            refresh_grid, grid);
    return page;
}
