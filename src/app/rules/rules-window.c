#include "app/rules/rules-window.h"

#include "app/rules/rule-card.h"
#include "app/session/feature.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/files.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "campaign/core/distance.h"
#include "commands/registry.h"
#include "exchange/house-rules.h"
#include "xml/ruleset-xml.h"

#include <string.h>

constexpr int MAX_LISTED_CHANGES = 10;

static const char *const part_titles[BN_N_PARTS] = {
    N_("Ratings System"), N_("Flanks System"), N_("Aftermath"), N_("Realms"), N_("The Long War"),
};

struct _BnRulesWindow {
    AdwWindow parent;
    GtkListBox *parts;
    GtkBox *page;
    GtkScrolledWindow *scroller;
    GtkLabel *problem;
    GtkWidget *more;
    GtkWidget *legend;
    GtkWidget *save_button;
    GtkButton *close_button;

    BnSession *session; /* borrowed from the parent window, which outlives this window */
    BnRuleset *saved_rules;
    BnRuleset *rules;
    GtkWidget *cards[BN_N_PARTS]; /* per part: a box of BnRuleCards, built when first shown */
    GtkWidget *indicators[BN_N_PARTS];
    GArray *feature_pages; /* FeaturePage, for the rows after the first BN_N_PARTS */
};

typedef struct {
    const BnRulesPage *page;
    GtkWidget *widget; /* nullptr until first shown */
} FeaturePage;

G_DEFINE_FINAL_TYPE(BnRulesWindow, bn_rules_window, ADW_TYPE_WINDOW)

/* Returns the first validation error message in `part`, or nullptr. A part whose cards have not
 * been built is unmodified, and therefore valid. */
static const char *find_part_error(BnRulesWindow *self, BnRulePart part)
{
    GtkWidget *card = self->cards[part] ? gtk_widget_get_first_child(self->cards[part]) : nullptr;

    while (card && !bn_rule_card_get_error_message(BN_RULE_CARD(card)))
        card = gtk_widget_get_next_sibling(card);
    return card ? bn_rule_card_get_error_message(BN_RULE_CARD(card)) : nullptr;
}

static bool has_house_rules(BnRulesWindow *self, BnRulePart part)
{
    for (const BnRuleTable *table = bn_rule_tables; table->name; table++)
        if (table->part == part &&
            !bn_rule_table_equal(self->rules, bn_ruleset_get_default(), table))
            return true;
    return false;
}

static void update_status(BnRulesWindow *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const char *first_error = nullptr;
    bool any_house_rules = false;

    for (BnRulePart part = 0; part < BN_N_PARTS; part++) {
        const char *error_message = find_part_error(self, part);
        bool is_customized = has_house_rules(self, part);
        gtk_label_set_text(GTK_LABEL(self->indicators[part]), error_message   ? "⚠"
                                                              : is_customized ? "●"
                                                                              : "");
        bn_accessible_set_name(self->indicators[part], error_message   ? _("Has a problem")
                                                       : is_customized ? _("Has house rules")
                                                                       : "");
        first_error = first_error ? first_error : error_message;
        any_house_rules |= is_customized;
    }
    g_object_set(self->problem, "label", first_error ? first_error : "", "visible",
                 first_error != nullptr, nullptr);

    /* The pages of features store each change at once, so they need neither Save nor Cancel. */
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->parts);
    bool is_ruleset_page = !row || gtk_list_box_row_get_index(row) < BN_N_PARTS;
    bool is_modified = !bn_ruleset_equal(self->rules, self->saved_rules);
    gtk_widget_set_visible(self->legend, is_ruleset_page);
    gtk_widget_set_visible(self->more, is_ruleset_page);
    gtk_widget_set_visible(self->save_button, is_ruleset_page || is_modified);
    gtk_button_set_label(self->close_button,
                         is_ruleset_page || is_modified ? _("_Cancel") : _("_Close"));
    gtk_widget_action_set_enabled(widget, "rules.save", !first_error && is_modified);
    gtk_widget_action_set_enabled(widget, "rules.export", !first_error);
    gtk_widget_action_set_enabled(widget, "rules.reset", first_error || any_house_rules);
}

static GtkWidget *build_cards(BnRulesWindow *self, BnRulePart part)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 24);

    for (const BnRuleTable *table = bn_rule_tables; table->name; table++) {
        if (table->part != part)
            continue;
        BnRuleCard *card =
            bn_rule_card_new(self->rules, self->saved_rules, table,
                             bn_campaign_uses_miles(bn_session_get_campaign(self->session)));
        g_signal_connect_swapped(card, "changed", G_CALLBACK(update_status), self);
        gtk_box_append(GTK_BOX(box), GTK_WIDGET(card));
    }
    gtk_box_append(self->page, box);
    return box;
}

static void show_part(BnRulesWindow *self, GtkListBoxRow *row)
{
    if (!row)
        return;

    BnRulePart selected_part = gtk_list_box_row_get_index(row);
    for (guint i = 0; i < self->feature_pages->len; i++) {
        FeaturePage *entry = &g_array_index(self->feature_pages, FeaturePage, i);
        bool is_selected = (guint)selected_part == BN_N_PARTS + i;

        if (is_selected && !entry->widget) {
            entry->widget = entry->page->build(self->session);
            gtk_box_append(self->page, entry->widget);
        }
        if (entry->widget)
            gtk_widget_set_visible(entry->widget, is_selected);
    }
    if (selected_part < BN_N_PARTS && !self->cards[selected_part])
        self->cards[selected_part] = build_cards(self, selected_part);
    for (BnRulePart part = 0; part < BN_N_PARTS; part++)
        if (self->cards[part])
            gtk_widget_set_visible(self->cards[part], part == selected_part);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    update_status(self);
}

static void replace_rules(BnRulesWindow *self, const BnRuleset *rules)
{
    *self->rules = *rules;
    for (BnRulePart part = 0; part < BN_N_PARTS; part++)
        if (self->cards[part])
            gtk_box_remove(self->page, g_steal_pointer(&self->cards[part]));
    show_part(self, gtk_list_box_get_selected_row(self->parts));
}

static void reset_all_rules(GtkWidget *widget, const char *action, GVariant *parameter)
{
    replace_rules(BN_RULES_WINDOW(widget), bn_ruleset_get_default());
}

typedef struct {
    BnRulesWindow *window;
    BnRuleset rules;
} PendingImport;

static void on_import_response(bool accepted, const char *note, gpointer data)
{
    g_autofree PendingImport *pending_import = data;

    if (!accepted)
        return;
    replace_rules(pending_import->window, &pending_import->rules);
    bn_show_toast(GTK_WINDOW(pending_import->window),
                  _("Imported into the editor; Save keeps them"));
}

/* Lists the differences between the edited ruleset and `rules`, and applies `rules` to the editor
 * if the user confirms. */
static void confirm_import(BnRulesWindow *self, const BnRuleset *rules)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    bn_rules_describe_changes(self->rules, rules, lines);
    if (lines->len == 0) {
        replace_rules(self, rules);
        bn_show_toast(GTK_WINDOW(self), _("The file has these same rules"));
        return;
    }

    gint64 omitted_count = (gint64)lines->len - MAX_LISTED_CHANGES;
    if (omitted_count > 0) {
        g_ptr_array_set_size(lines, MAX_LISTED_CHANGES);
        g_ptr_array_add(lines,
                        g_strdup_printf(bn_plural("and %s more", "and %s more", omitted_count),
                                        bn_format_grouped(omitted_count).text));
    }
    g_ptr_array_add(lines, nullptr);

    g_autofree char *changes = g_strjoinv("\n", (char **)lines->pdata);
    PendingImport *pending_import = g_new(PendingImport, 1);
    pending_import->window = self;
    pending_import->rules = *rules;
    bn_show_confirmation(
        GTK_WINDOW(self),
        &(BnConfirmation){_("Import These Changes?"), changes, .accept_label = _("_Import")},
        on_import_response, pending_import);
}

static void on_import_file_selected(const char *path, gpointer data)
{
    if (!path)
        return;

    g_autoptr(GError) error = nullptr;
    g_autofree char *name = g_filename_display_basename(path);
    g_autoptr(GBytes) file = bn_file_read(path, BN_XML_MAX_BYTES, &error);
    g_autoptr(BnRuleset) rules = file
                                     ? bn_ruleset_read(g_bytes_get_data(file, nullptr),
                                                       (gssize)g_bytes_get_size(file), name, &error)
                                     : nullptr;
    if (!rules) {
        bn_show_message(data, _("The Rules Could Not Be Imported"), error->message);
        return;
    }
    confirm_import(data, rules);
}

static void import_rules(GtkWidget *widget, const char *action, GVariant *parameter)
{
    BnFileRequest request = {_("Import House Rules"), _("Rulesets"), .suffixes = "xml"};
    bn_select_file_to_open(GTK_WINDOW(widget), &request, on_import_file_selected, widget);
}

static void export_rules(GtkWidget *widget, const char *action, GVariant *parameter)
{
    BnFileRequest request = {_("Export House Rules"), _("Rulesets"), "xml",
                             .name = _("house-rules.xml")};
    char *text = bn_ruleset_write(BN_RULES_WINDOW(widget)->rules);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));

    bn_save_bytes(GTK_WINDOW(widget), &request, bytes);
}

typedef struct {
    GtkWindow *window;
    BnInvocation *invocation;
} SaveRequest;

static void free_save_request(gpointer data)
{
    SaveRequest *request = data;
    g_object_unref(request->window);
    bn_invocation_free(request->invocation);
    g_free(request);
}

static bool on_save_done(BnSession *session, const GError *error, gpointer request)
{
    GtkWindow *window = ((SaveRequest *)request)->window;

    if (!error)
        gtk_window_destroy(window);
    else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        bn_show_message(window, _("The House Rules Could Not Be Saved"), error->message);
    return true;
}

/* Stores only the tables edited in this window, because another window may have changed other
 * tables. */
static void save_rules(GtkWidget *widget, const char *action, GVariant *parameter)
{
    BnRulesWindow *self = BN_RULES_WINDOW(widget);
    BnInvocation *invocation = bn_invocation_new(bn_command_spec_find("rules"), 0);
    g_autofree char *xml = bn_ruleset_write(self->rules);

    bn_invocation_set_text(invocation, "source", xml);
    bn_invocation_set_number(invocation, "inline", true);
    for (const BnRuleTable *table = bn_rule_tables; table->name; table++)
        if (!bn_rule_table_equal(self->rules, self->saved_rules, table))
            bn_invocation_append_text(invocation, "table", table->name);

    SaveRequest *request = g_new(SaveRequest, 1);
    *request = (SaveRequest){g_object_ref(GTK_WINDOW(self)), invocation};
    bn_session_run_command(self->session, &(BnCommandRequest){.invocation = invocation,
                                                              .data = request,
                                                              .free_data = free_save_request,
                                                              .done = on_save_done,
                                                              .parent = request->window});
}

static void on_discard_response(bool accepted, const char *note, gpointer window)
{
    if (accepted)
        gtk_window_destroy(window);
}

static gboolean bn_rules_window_close_request(GtkWindow *window)
{
    const BnRulesWindow *self = BN_RULES_WINDOW(window);
    BnConfirmation confirmation = {_("Discard the Changes?"),
                                   _("The campaign will keep its current rules."), _("_Discard"),
                                   .destructive = true};

    if (bn_ruleset_equal(self->rules, self->saved_rules))
        return GTK_WINDOW_CLASS(bn_rules_window_parent_class)->close_request(window);
    bn_show_confirmation(window, &confirmation, on_discard_response, window);
    return true;
}

static void bn_rules_window_finalize(GObject *object)
{
    bn_ruleset_free(BN_RULES_WINDOW(object)->saved_rules);
    bn_ruleset_free(BN_RULES_WINDOW(object)->rules);
    g_array_unref(BN_RULES_WINDOW(object)->feature_pages);
    G_OBJECT_CLASS(bn_rules_window_parent_class)->finalize(object);
}

static void bn_rules_window_class_init(BnRulesWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = bn_rules_window_finalize;
    GTK_WINDOW_CLASS(class)->close_request = bn_rules_window_close_request;
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/banneret/Banneret/rules/rules-window.ui");
    gtk_widget_class_bind_template_child(widget, BnRulesWindow, parts);
    gtk_widget_class_bind_template_child(widget, BnRulesWindow, page);
    gtk_widget_class_bind_template_child(widget, BnRulesWindow, scroller);
    gtk_widget_class_bind_template_child(widget, BnRulesWindow, problem);
    gtk_widget_class_bind_template_child(widget, BnRulesWindow, more);
    gtk_widget_class_bind_template_child(widget, BnRulesWindow, legend);
    gtk_widget_class_bind_template_child(widget, BnRulesWindow, save_button);
    gtk_widget_class_bind_template_child(widget, BnRulesWindow, close_button);
    gtk_widget_class_bind_template_callback(widget, show_part);
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_DIALOG);
    gtk_widget_class_install_action(widget, "rules.save", nullptr, save_rules);
    gtk_widget_class_install_action(widget, "rules.import", nullptr, import_rules);
    gtk_widget_class_install_action(widget, "rules.export", nullptr, export_rules);
    gtk_widget_class_install_action(widget, "rules.reset", nullptr, reset_all_rules);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_s, GDK_CONTROL_MASK, "rules.save", nullptr);
}

/* Appends a row with `title` (translated) to the sidebar, and returns its box. */
static GtkBox *append_sidebar_row(BnRulesWindow *self, const char *title)
{
    GtkWidget *row_box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

    gtk_box_append(GTK_BOX(row_box), g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0,
                                                  "hexpand", true, nullptr));
    gtk_list_box_append(self->parts, row_box);
    bn_accessible_set_name(gtk_widget_get_parent(row_box), title);
    return GTK_BOX(row_box);
}

static int compare_feature_pages(gconstpointer a, gconstpointer b)
{
    return ((const FeaturePage *)a)->page->order - ((const FeaturePage *)b)->page->order;
}

static void update_row_header(GtkListBoxRow *row, GtkListBoxRow *previous_row, gpointer data)
{
    if (gtk_list_box_row_get_index(row) == BN_N_PARTS && !gtk_list_box_row_get_header(row))
        gtk_list_box_row_set_header(row, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
}

static void bn_rules_window_init(BnRulesWindow *self)
{
    self->feature_pages = g_array_new(false, false, sizeof(FeaturePage));
    gtk_widget_init_template(GTK_WIDGET(self));
    bn_accessible_set_name(self->more, gtk_widget_get_tooltip_text(self->more));
    for (BnRulePart part = 0; part < BN_N_PARTS; part++) {
        self->indicators[part] = gtk_label_new(nullptr);
        gtk_widget_add_css_class(self->indicators[part], "rule-mark");
        gtk_box_append(append_sidebar_row(self, _(part_titles[part])), self->indicators[part]);
    }
    for (const BnFeature *const *feature = bn_get_features(); *feature; feature++)
        for (const BnRulesPage *page = (*feature)->rules_pages; page && page->name; page++)
            g_array_append_vals(self->feature_pages, &(FeaturePage){page, nullptr}, 1);
    g_array_sort(self->feature_pages, compare_feature_pages);
    for (guint i = 0; i < self->feature_pages->len; i++)
        append_sidebar_row(self, _(g_array_index(self->feature_pages, FeaturePage, i).page->title));
    gtk_list_box_set_header_func(self->parts, update_row_header, nullptr, nullptr);
}

void bn_rules_window_present_page(BnSession *session, const char *page_name)
{
    BnRulesWindow *self = g_object_new(BN_TYPE_RULES_WINDOW, nullptr);
    int row_index = 0;

    for (guint i = 0; i < self->feature_pages->len; i++)
        if (g_strcmp0(g_array_index(self->feature_pages, FeaturePage, i).page->name, page_name) ==
            0)
            row_index = BN_N_PARTS + (int)i;

    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->parts, row_index);
    self->session = session;
    self->saved_rules =
        bn_ruleset_copy(bn_campaign_get_rules(bn_session_get_source_campaign(session)));
    self->rules = bn_ruleset_copy(self->saved_rules);
    gtk_list_box_select_row(self->parts, row);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(row));
    bn_dialog_attach(GTK_WINDOW(self), bn_session_get_window(session));
    gtk_window_present(GTK_WINDOW(self));
}

void bn_rules_window_present(BnSession *session)
{
    bn_rules_window_present_page(session, nullptr);
}
