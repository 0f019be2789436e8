#include "app/war/relations-form.h"

#include "app/forms/command-dispatch.h"
#include "app/forms/invocation-form.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"
#include "app/widgets/swatch.h"
#include "campaign/core/relations.h"

/* With more realms than this, a neutral realm gets a row only when it is selected in the picker. */
static constexpr int MAX_LISTED_REALMS = 16;
static constexpr int FORM_WIDTH = 600;

/* The index of the option after the stances in a row's drop-down. It exists only if the pair has a
 * stance derived from their lieges. */
static constexpr guint DERIVED_OPTION = BN_STANCE_WAR + 1;

typedef struct {
    BnId realm;
    guint initial_option; /* a BnStance, or DERIVED_OPTION */
    bool was_secret;
    GtkDropDown *stance;
    GtkSwitch *secret;
} RelationRow;

typedef struct {
    BnInvocationForm base;
    BnId realm;
    BnPicker *realm_picker;
    GArray *rows; /* RelationRow */
} RelationsForm;

static void clear_relations_form(gpointer data)
{
    g_array_unref(((RelationsForm *)data)->rows);
}

const char *bn_stance_get_label(BnStance stance)
{
    const char *labels[] = {_("Neutral"), _("Ally"), _("Vassal"), _("Liege"), _("At war")};
    return labels[stance];
}

char *bn_format_derived_stance(BnStance stance)
{
    /* Translators: %s is a stance, such as "At war". */
    return g_strdup_printf(_("%s, through a liege"), bn_stance_get_label(stance));
}

static void collect_row(BnInvocation *invocation, const RelationRow *row)
{
    /* The parameters of "relations" have the order of the options. */
    guint option = gtk_drop_down_get_selected(row->stance);
    bn_invocation_append_link(invocation, invocation->spec->parameters[option].field.name,
                              row->realm, 0);
    if (option != DERIVED_OPTION && gtk_switch_get_active(row->secret))
        bn_invocation_append_link(invocation, "secret", row->realm, 0);
}

static bool collect_relations(gpointer data, GError **error)
{
    RelationsForm *self = data;
    bn_invocation_form_reset(&self->base, "relations", self->realm);
    for (guint i = 0; i < self->rows->len; i++) {
        const RelationRow *row = &g_array_index(self->rows, RelationRow, i);
        bool is_changed = gtk_drop_down_get_selected(row->stance) != row->initial_option ||
                          gtk_switch_get_active(row->secret) != row->was_secret;
        if (is_changed)
            collect_row(self->base.invocation, row);
    }
    return bn_require_input(self->base.invocation->arguments->len > 0,
                            _("Allies, lieges and vassals march, fight and besiege together. Only "
                              "armies at war stop each other."),
                            error);
}

static void on_stance_selected(GtkDropDown *stance, GParamSpec *property, GtkWidget *secret)
{
    gtk_widget_set_sensitive(secret, gtk_drop_down_get_selected(stance) != DERIVED_OPTION);
}

static GtkSwitch *add_secret_switch(BnForm *form, const RelationRow *row, const char *realm_name)
{
    g_autofree char *name = g_strdup_printf(_("Secret relation with %s"), realm_name);
    GtkWidget *secret =
        g_object_new(GTK_TYPE_SWITCH, "active", row->was_secret, "valign", GTK_ALIGN_CENTER,
                     "tooltip-text", _("Only these two realms know of it"), nullptr);

    adw_action_row_add_suffix(bn_form_get_control_row(row->stance),
                              bn_label_new(_("Secret"), "dim-label"));
    adw_action_row_add_suffix(bn_form_get_control_row(row->stance),
                              bn_accessible_set_name(secret, name));
    g_signal_connect_object(secret, "notify::active", G_CALLBACK(bn_form_update_summary), form,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(row->stance, "notify::selected", G_CALLBACK(on_stance_selected), secret,
                            G_CONNECT_DEFAULT);
    on_stance_selected(row->stance, nullptr, secret);
    return GTK_SWITCH(secret);
}

static GtkWidget *add_row(RelationsForm *self, BnId realm)
{
    BnStore *store = bn_session_get_store(self->base.session);
    const BnRelation *stored = bn_relation_find_effective(store, self->realm, realm);
    BnStance derived = bn_derive_stance(store, realm, self->realm);
    g_autofree char *derived_label =
        derived == BN_STANCE_NEUTRAL ? nullptr : bn_format_derived_stance(derived);
    const char *name = bn_store_get_record_name(store, BN_REALM, realm);
    const char *stances[DERIVED_OPTION + 2] = {[DERIVED_OPTION] = derived_label};
    for (BnStance stance = BN_STANCE_NEUTRAL; stance <= BN_STANCE_WAR; stance++)
        stances[stance] = bn_stance_get_label(stance);

    RelationRow row = {.realm = realm,
                       .initial_option = !stored && derived_label
                                             ? DERIVED_OPTION
                                             : (guint)bn_get_stance(store, realm, self->realm),
                       .was_secret = stored && stored->secret};
    row.stance = bn_form_add_choice(self->base.form, name, stances, row.initial_option);
    row.secret = add_secret_switch(self->base.form, &row, name);
    adw_action_row_add_prefix(bn_form_get_control_row(row.stance),
                              bn_swatch_new(bn_realm_get(store, realm)->colour));
    g_array_append_val(self->rows, row);
    return GTK_WIDGET(row.stance);
}

static bool has_no_row(BnCampaign *campaign, const void *realm, gpointer data)
{
    const RelationsForm *self = data;
    for (guint i = 0; i < self->rows->len; i++)
        if (g_array_index(self->rows, RelationRow, i).realm == bn_record_get_id(realm))
            return false;
    return bn_record_get_id(realm) != self->realm;
}

static void on_realm_picked(RelationsForm *self)
{
    BnId realm = bn_picker_get_id(self->realm_picker);
    bn_picker_set_id(self->realm_picker, 0);
    if (bn_realm_get(bn_session_get_store(self->base.session), realm))
        gtk_widget_grab_focus(add_row(self, realm));
}

static int compare_realm_names(gconstpointer a, gconstpointer b)
{
    return g_utf8_collate((*(const BnRealm *const *)a)->name, (*(const BnRealm *const *)b)->name);
}

void bn_show_relations_dialog_for_realm(BnSession *session, BnId other)
{
    BnStore *store = bn_session_get_store(session);
    RelationsForm *self = g_new0(RelationsForm, 1);
    bn_invocation_form_init_for_selection(&self->base, session, "relations", _("_Save"));
    self->base.collect = collect_relations;
    self->base.clear = clear_relations_form;
    self->realm = bn_session_get_selected_id(session);
    self->rows = g_array_new(false, false, sizeof(RelationRow));

    if (bn_store_count_records(store, BN_REALM) > MAX_LISTED_REALMS) {
        self->realm_picker = bn_form_add_picker(self->base.form, _("Another realm"), BN_REALM, 0);
        bn_picker_set_filter(self->realm_picker, has_no_row, self);
        g_signal_connect_swapped(self->realm_picker, "picked", G_CALLBACK(on_realm_picked), self);
    }
    g_autofree char *heading =
        g_strdup_printf(_("Each realm’s relation to %s"), bn_get_selected_name(session));
    GtkWidget *focus_widget = nullptr;
    bn_form_add_group(self->base.form, heading);
    GPtrArray *realms = bn_store_list_all(store, BN_REALM);
    g_ptr_array_sort(realms, compare_realm_names);
    BN_FOREACH (BnRealm, realm, realms) {
        if (realm->id == self->realm ||
            (self->realm_picker && !bn_relation_find_effective(store, self->realm, realm->id) &&
             bn_get_stance(store, realm->id, self->realm) == BN_STANCE_NEUTRAL))
            continue;
        GtkWidget *control = add_row(self, realm->id);
        if (realm->id == other)
            focus_widget = control;
    }
    gtk_window_set_default_size(GTK_WINDOW(self->base.form), FORM_WIDTH, -1);
    bn_invocation_form_present(&self->base);
    if (focus_widget)
        gtk_widget_grab_focus(focus_widget);
}

void bn_show_relations_dialog(BnSession *session)
{
    bn_show_relations_dialog_for_realm(session, 0);
}
