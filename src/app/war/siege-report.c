#include "app/war/siege-report.h"

#include "app/war/entry-report.h"
#include "campaign/war/siege.h"
#include "store/query.h"
#include "store/records/war.h"

/* Returns the latest chronicle entry of `settlement` on `topic` that has a report, or 0. */
static BnId find_latest_report(BnStore *store, BnId settlement, BnTopic topic)
{
    g_autoptr(GArray) entries =
        bn_query_fetch_ids(store, &(BnQuery){BN_ENTRY,
                                             {{"settlement", BN_IS, .number = settlement},
                                              {"topic", BN_IS, .number = topic},
                                              {"report", BN_IS_NOT, .number = 0}},
                                             .descending = true,
                                             .limit = 1});
    return entries->len ? g_array_index(entries, BnId, 0) : 0;
}

void bn_show_settlement_report(BnSession *session, BnId settlement, bool with_loot)
{
    BnStore *store = bn_session_get_store(session);
    BnId entry = find_latest_report(store, settlement, with_loot ? BN_TOPIC_MONEY : BN_TOPIC_SIEGE);
    g_autofree char *title =
        g_strdup_printf(with_loot ? _("Loot of %s, for Its Captor") : _("Siege of %s"),
                        bn_store_get_record_name(store, BN_SETTLEMENT, settlement));
    if (entry)
        bn_show_entry_report(session, bn_session_get_window(session), entry, title);
    else
        bn_session_show_text_toast(session, _("This siege has no report yet"));
}

void bn_show_siege_report(BnSession *session)
{
    bn_show_settlement_report(session, bn_session_get_selected_id(session), false);
}
