#include "app/war/recurring-list.h"

#include "app/forms/command-dispatch.h"
#include "app/forms/record-form.h"
#include "app/war/list-dialog.h"
#include "base/text.h"
#include "campaign/war/money.h"

static void edit_recurring(BnSession *session, BnId id)
{
    bn_show_record_dialog(session, BN_RECURRING, id,
                          id ? _("Edit Income or Upkeep") : _("Add Income or Upkeep"),
                          _("It is paid as time passes. An amount with a minus sign is upkeep."));
}

static void delete_recurring(BnSession *session, BnId id)
{
    bn_run_delete_command(session, BN_RECURRING, id);
}

static void list_recurring(BnListDialog *list, BnSession *session, BnId realm)
{
    BnCampaign *campaign = bn_session_get_campaign(session);
    BnStore *store = bn_campaign_get_store(campaign);
    BN_FOREACH (BnRecurring, line, bn_store_list_linked(store, BN_RECURRING, "realm", realm)) {
        g_autofree char *date = bn_campaign_format_date(
            campaign,
            bn_recurring_get_next_day(campaign, line, bn_campaign_get_current_day(campaign)));
        g_autofree char *subtitle = g_strdup_printf(
            _("Next: %s on %s"),
            bn_money_format_signed(bn_recurring_compute_amount(store, line)).text, date);
        bn_list_dialog_add_row(list, line->name, subtitle);
        bn_list_dialog_add_button(list, _("Edit…"), edit_recurring, line->id);
        bn_list_dialog_add_button(list, _("Delete"), delete_recurring, line->id);
    }
}

void bn_show_recurring_payments(BnSession *session)
{
    g_autofree char *title =
        g_strdup_printf(_("Income and Upkeep of %s"), bn_get_selected_name(session));
    bn_list_dialog_present(
        session, &(BnListDialogConfig){
                     title, _("No Income or Upkeep"),
                     _("Add taxes or wages, and they are recorded as time passes."), list_recurring,
                     bn_session_get_selected_id(session), .add = edit_recurring});
}
