/* The battle dialog's file actions: opening and saving battle files, and exporting reports. */
#include "app/widgets/files.h"
#include "app/battle/dialog.h"
#include "app/battle/report-dialog.h"
#include "app/widgets/dialogs.h"
#include "base/error.h"
#include "base/file.h"
#include "xml/battle-xml.h"
#include "xml/report.h"
#include "xml/ruleset-xml.h"

/* The limit per side; each entry needs a row of widgets. The CLI accepts many more. */
constexpr int MAX_ENTRIES = 200;

static bool check_size(const BnBattle *battle, GError **error)
{
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        const BnBattleSide *side = &battle->sides[role];
        guint entry_count = side->contingents->len + side->characters->len + side->modifiers->len;
        if (entry_count > MAX_ENTRIES)
            return bn_set_error(
                error, BN_ERROR_LIMIT,
                _("%s has %u contingents, characters and modifiers, and this window "
                  "takes %d. Use “banneret-cli battle”."),
                bn_battle_get_side_name(battle, role), entry_count, MAX_ENTRIES);
    }
    return true;
}

static BnDraft *create_quick_draft(const BnBattle *battle, const BnRuleset *rules, GError **error)
{
    if (!check_size(battle, error))
        return nullptr;
    BnDraft *draft = bn_draft_new_from_battle(bn_battle_copy(battle));
    draft->rules = bn_ruleset_copy(rules);
    /* Clear the source file name, because the dialog now shows the location of any error. */
    g_clear_pointer(&draft->battle->source, g_free);
    g_hash_table_remove_all(draft->battle->metadata);
    return draft;
}

static BnDraft *read_draft(GBytes *bytes, const char *name, GError **error)
{
    const char *text = g_bytes_get_size(bytes) ? g_bytes_get_data(bytes, nullptr) : "";
    gssize size = (gssize)g_bytes_get_size(bytes);
    g_autoptr(BnXml) xml = bn_xml_parse(text, size, name, nullptr, BN_XML_MAX_BYTES, error);
    if (!xml)
        return nullptr;
    if (g_str_equal(bn_xml_get_root(xml)->name, "battle-report")) {
        g_autoptr(BnResult) result = bn_report_read(text, size, name, error);
        return result ? create_quick_draft(result->battle, result->rules, error) : nullptr;
    }
    g_autoptr(BnBattle) battle = bn_battle_read(text, size, name, bn_ruleset_get_default(), error);
    return battle ? create_quick_draft(battle, bn_ruleset_get_default(), error) : nullptr;
}

BnDraft *bn_quick_draft_new(const char *path, GError **error)
{
    if (!path) {
        g_autoptr(BnBattle) battle = bn_battle_new(BN_SYSTEM_FLANKS);
        return create_quick_draft(battle, bn_ruleset_get_default(), error);
    }
    g_autofree char *name = g_filename_display_basename(path);
    g_autoptr(GBytes) bytes = bn_file_read(path, BN_XML_MAX_BYTES, error);
    return bytes ? read_draft(bytes, name, error) : nullptr;
}

BnDraft *bn_quick_draft_steal(GtkWindow *parent)
{
    return g_object_steal_data(G_OBJECT(parent), "quick-battle");
}

void bn_quick_draft_store(GtkWindow *parent, const BnDraft *draft)
{
    g_object_set_data_full(G_OBJECT(parent), "quick-battle", bn_draft_copy(draft),
                           (GDestroyNotify)bn_draft_free);
}

static void on_file_selected(const char *path, gpointer data)
{
    g_autoptr(BnBattleDialog) self = data;
    if (!path || !bn_battle_dialog_get_model(self))
        return;
    g_autoptr(GError) error = nullptr;
    BnDraft *draft = bn_quick_draft_new(path, &error);
    bn_battle_dialog_show_draft(self, draft, error);
}

void bn_battle_dialog_open_file(BnBattleDialog *self)
{
    BnFileRequest request = {
        .title = _("Open a Battle File or a Report"), .filter_name = _("XML"), .suffixes = "xml"};
    bn_select_file_to_open(GTK_WINDOW(self), &request, on_file_selected, g_object_ref(self));
}

static void save_xml(GtkWindow *parent, const char *heading, const char *title, const char *xml)
{
    g_autofree char *name = g_strconcat(title, ".xml", nullptr);
    g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
    bn_save_bytes(parent, &(BnFileRequest){heading, _("XML"), "xml", name, nullptr}, bytes);
}

void bn_export_xml(GtkWindow *parent, const char *title, const char *xml)
{
    save_xml(parent, _("Export as XML"), title, xml);
}

void bn_battle_dialog_save_file(BnBattleDialog *self)
{
    g_autoptr(BnBattle) battle = bn_battle_copy(bn_battle_dialog_get_model(self)->battle);
    g_hash_table_remove_all(battle->metadata);
    g_autofree char *xml = bn_battle_write(battle);
    g_autofree char *title =
        g_strdup_printf(_("%s (forces)"), gtk_window_get_title(GTK_WINDOW(self)));
    save_xml(GTK_WINDOW(self), _("Save as a Battle File"), title, xml);
}

static void pass_report_to_handler(BnBattleDialog *self,
                                   void (*handler)(GtkWindow *parent, const char *title,
                                                   const char *xml))
{
    g_autoptr(GError) error = nullptr;
    g_autofree char *xml = bn_battle_dialog_get_report_xml(self, &error);
    if (xml)
        handler(GTK_WINDOW(self), gtk_window_get_title(GTK_WINDOW(self)), xml);
    else
        bn_show_message(GTK_WINDOW(self), _("There Is No Report"), error->message);
}

void bn_battle_dialog_export_report(BnBattleDialog *self)
{
    pass_report_to_handler(self, bn_export_xml);
}

void bn_battle_dialog_open_report_dialog(BnBattleDialog *self)
{
    pass_report_to_handler(self, bn_report_dialog_present);
}
