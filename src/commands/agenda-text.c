#include "commands/agenda-text.h"

#include "campaign/time/agenda.h"
#include "campaign/war/seasons.h"

void bn_append_current_date(GString *text, BnCampaign *campaign)
{
    g_autofree char *today = bn_campaign_format_today(campaign);
    g_string_append_printf(text, _("It is now %s.\n"), today);
}

void bn_append_agenda(GString *text, BnCampaign *campaign, gint64 now, bool include_upcoming)
{
    g_autoptr(GArray) items = bn_agenda_list_items(campaign, now);

    for (guint i = 0; i < items->len; i++) {
        const BnAgendaItem *item = &g_array_index(items, BnAgendaItem, i);
        if (!item->waiting && !include_upcoming)
            break;
        g_autofree char *title = bn_agenda_format_title(campaign, item);
        g_autofree char *detail = bn_agenda_format_detail(campaign, item, now);
        /* The standing orders of a meeting have their own full stop. */
        bool has_full_stop = g_str_has_suffix(detail, ".") || g_str_has_suffix(detail, ".)");
        g_string_append_printf(text, "%c %s. %s%s\n", item->waiting ? '!' : '-', title, detail,
                               has_full_stop ? "" : ".");
    }
}
