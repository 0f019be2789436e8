#include "app/session/record-link.h"

#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"
#include "app/widgets/swatch.h"
#include "campaign/visibility/columns.h"

typedef struct {
    BnSession *session;
    const BnKind *kind;
    BnId id;
} RecordTarget;

static void on_record_clicked(const RecordTarget *target)
{
    bn_session_select_record(target->session, target->kind, target->id);
}

GtkWidget *bn_summary_add_record(GtkWidget *summary, BnSession *session, const BnKind *kind,
                                 BnId id, const char *value)
{
    g_autofree char *title = bn_record_format_title(bn_session_get_campaign(session), kind, id);
    GtkWidget *line = bn_summary_line_new(title, value);
    gtk_box_prepend(GTK_BOX(line),
                    bn_swatch_new(bn_record_get_colour(bn_session_get_store(session), kind, id)));

    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", line, "has-frame", false, nullptr);
    gtk_widget_add_css_class(button, "summary-record");
    RecordTarget *target = g_memdup2(&(RecordTarget){session, kind, id}, sizeof(RecordTarget));
    g_object_set_data_full(G_OBJECT(button), "target", target, g_free);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_record_clicked), target);
    gtk_box_append(GTK_BOX(summary), bn_accessible_set_name(button, title));
    return line;
}
