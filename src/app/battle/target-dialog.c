/* A dialog that selects an army's attack target from the non-friendly armies and settlements,
 * nearest first. */
#include "app/battle/battle.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/summary.h"
#include "app/widgets/text-match.h"
#include "app/widgets/virtual-table.h"
#include "base/text.h"
#include "campaign/battle/encounter.h"
#include "campaign/core/troops.h"
#include "campaign/geography/links.h"
#include "campaign/war/siege.h"

#include <math.h>

#define BN_TYPE_TARGET_DIALOG (bn_target_dialog_get_type())
G_DECLARE_FINAL_TYPE(BnTargetDialog, bn_target_dialog, BN, TARGET_DIALOG, AdwWindow)

typedef enum : int {
    SAME_COUNTY,
    ADJACENT_COUNTY,
    DISTANT_COUNTY,
} Proximity;

typedef struct {
    const BnKind *kind;
    BnId id;
    BnId county;
    Proximity proximity;
    double distance;
} Target;

struct _BnTargetDialog {
    AdwWindow parent;
    BnSession *session;
    BnId attacker;
    GArray *targets;
    GtkSearchEntry *search;
    GtkStack *stack;
    AdwBin *list;
    BnVirtualTable *grid;
};

G_DEFINE_FINAL_TYPE(BnTargetDialog, bn_target_dialog, ADW_TYPE_WINDOW)

static int compare_targets(gconstpointer first, gconstpointer second)
{
    const Target *a = first;
    const Target *b = second;
    if (a->proximity != b->proximity)
        return (int)a->proximity - (int)b->proximity;
    if (a->kind != b->kind && a->proximity != DISTANT_COUNTY)
        return a->kind == BN_ARMY ? -1 : 1;
    return (a->distance > b->distance) - (a->distance < b->distance);
}

static void add_target_if_matching(BnTargetDialog *self, const BnArmy *attacker, Target target,
                                   BnId realm, char **tokens)
{
    BnStore *store = bn_session_get_store(self->session);

    if (*tokens) {
        g_autofree char *names =
            g_strjoin(" ", bn_store_get_record_name(store, target.kind, target.id),
                      bn_store_get_record_name(store, BN_COUNTY, target.county),
                      bn_store_get_record_name(store, BN_REALM, realm), nullptr);
        g_autofree char *key = bn_search_key_from_text(names);
        if (!bn_search_key_matches(key, tokens))
            return;
    }
    const BnCounty *from = bn_county_get(store, attacker->county);
    const BnCounty *to = bn_county_get(store, target.county);
    target.proximity = from && from == to ? SAME_COUNTY : DISTANT_COUNTY;
    if (from && to) {
        target.distance = hypot(from->x - to->x, from->y - to->y);
        if (from != to && bn_link_find_between(store, from->id, to->id))
            target.proximity = ADJACENT_COUNTY;
    }
    g_array_append_val(self->targets, target);
}

static void list_targets(BnTargetDialog *self)
{
    BnStore *store = bn_session_get_store(self->session);
    const BnArmy *attacker = bn_army_get(store, self->attacker);
    g_auto(GStrv) tokens = bn_search_split_terms(gtk_editable_get_text(GTK_EDITABLE(self->search)));
    g_array_set_size(self->targets, 0);
    if (attacker) {
        BN_FOREACH (BnArmy, army, bn_store_list_all(store, BN_ARMY))
            if (bn_army_can_target_army(store, attacker, army))
                add_target_if_matching(self, attacker,
                                       (Target){BN_ARMY, army->id, .county = army->county},
                                       army->realm, tokens);
        BN_FOREACH (BnSettlement, settlement, bn_store_list_all(store, BN_SETTLEMENT))
            if (bn_army_can_target_settlement(store, attacker, settlement))
                add_target_if_matching(
                    self, attacker,
                    (Target){BN_SETTLEMENT, settlement->id, .county = settlement->county},
                    settlement->realm, tokens);
    }
    g_array_sort(self->targets, compare_targets);
    bn_virtual_table_set_row_count_incrementally(self->grid, self->targets->len);
    gtk_stack_set_visible_child_name(self->stack, self->targets->len ? "list" : "empty");
    if (self->targets->len)
        gtk_selection_model_select_item(bn_virtual_table_get_selection(self->grid), 0, true);
}

static char *describe_location(BnStore *store, const Target *target)
{
    const char *county = bn_store_get_record_name(store, BN_COUNTY, target->county);
    if (target->proximity == DISTANT_COUNTY)
        return g_strdup(county);
    return target->proximity == SAME_COUNTY ? g_strdup_printf(_("%s, here"), county)
                                            : g_strdup_printf(_("%s, adjacent"), county);
}

static char *describe_strength(BnStore *store, const Target *target)
{
    const BnSettlement *settlement =
        target->kind == BN_SETTLEMENT ? bn_settlement_get(store, target->id) : nullptr;
    gint64 men = settlement ? bn_settlement_count_defenders(store, settlement->id)
                            : bn_army_count_men(store, target->id);
    if (settlement && bn_settlement_get_wall_level(settlement) > 0)
        return g_strdup_printf(bn_plural("Castle %s, %s man", "Castle %s, %s men", men),
                               bn_format_grouped(bn_settlement_get_wall_level(settlement)).text,
                               bn_format_grouped(men).text);
    return g_strdup_printf(bn_plural("%s man", "%s men", men), bn_format_grouped(men).text);
}

static char *get_cell_text(guint row, guint column, const char **colour, gpointer data)
{
    BnTargetDialog *self = data;
    if (row >= self->targets->len)
        return nullptr;
    BnStore *store = bn_session_get_store(self->session);
    const Target *target = &g_array_index(self->targets, Target, row);
    if (column > 0)
        return column == 1 ? describe_location(store, target) : describe_strength(store, target);
    *colour = bn_record_get_colour(store, target->kind, target->id);
    return g_strdup(bn_store_get_record_name(store, target->kind, target->id));
}

static void on_row_activated(BnTargetDialog *self, guint row)
{
    g_autoptr(BnSession) session = g_object_ref(self->session);
    Target target = g_array_index(self->targets, Target, row);
    BnId attacker = self->attacker;
    gtk_window_destroy(GTK_WINDOW(self));
    if (target.kind == BN_ARMY)
        bn_battle_attack_army(session, attacker, target.id);
    else
        bn_battle_attack_settlement(session, attacker, target.id);
}

void bn_battle_select_target(BnSession *session, BnId attacker)
{
    g_autofree char *title =
        g_strdup_printf(_("Attack with %s"),
                        bn_store_get_record_name(bn_session_get_store(session), BN_ARMY, attacker));
    BnTargetDialog *self = g_object_new(BN_TYPE_TARGET_DIALOG, "title", title, nullptr);
    self->session = g_object_ref(session);
    self->attacker = attacker;
    list_targets(self);
    bn_dialog_attach(GTK_WINDOW(self), bn_session_get_window(session));
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

static void bn_target_dialog_finalize(GObject *object)
{
    BnTargetDialog *self = BN_TARGET_DIALOG(object);
    g_array_unref(self->targets);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(bn_target_dialog_parent_class)->finalize(object);
}

static void bn_target_dialog_class_init(BnTargetDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = bn_target_dialog_finalize;
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_DIALOG);
    gtk_widget_class_set_template_from_resource(widget, "/org/banneret/Banneret/battle/targets.ui");
    gtk_widget_class_bind_template_child(widget, BnTargetDialog, search);
    gtk_widget_class_bind_template_child(widget, BnTargetDialog, stack);
    gtk_widget_class_bind_template_child(widget, BnTargetDialog, list);
    gtk_widget_class_bind_template_callback(widget, list_targets);
    gtk_widget_class_bind_template_callback(widget, gtk_window_close);
}

static void bn_target_dialog_init(BnTargetDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->targets = g_array_new(false, false, sizeof(Target));
    self->grid = bn_virtual_table_new(_("Targets"), GTK_SELECTION_SINGLE, get_cell_text, self);
    bn_virtual_table_add_column(self->grid, _("Target"), 18, BN_COLUMN_EXPAND | BN_COLUMN_SWATCH);
    bn_virtual_table_add_column(self->grid, _("Where"), 20, BN_COLUMN_DIM);
    bn_virtual_table_add_column(self->grid, _("Strength"), 18, BN_COLUMN_NUMERIC);
    bn_virtual_table_use_list_style(self->grid);
    bn_virtual_table_connect_search_entry(self->grid, self->search);
    g_signal_connect_swapped(self->grid, "row-activated", G_CALLBACK(on_row_activated), self);
    adw_bin_set_child(self->list, GTK_WIDGET(self->grid));
}
