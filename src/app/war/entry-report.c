#include "app/war/entry-report.h"

#include "app/battle/report-dialog.h"

void bn_show_entry_report(BnSession *session, GtkWindow *parent, BnId entry, const char *title)
{
    const BnEventReport *report = bn_entry_get_report(bn_session_get_store(session), entry);
    if (report)
        bn_report_dialog_present(parent, title, report->xml);
}
