#include "app/audience/battle-audience-row.h"

#include "app/audience/audience-form.h"
#include "app/widgets/drop-down.h"
#include "app/widgets/summary.h"
#include "campaign/visibility/battle-audience.h"

static void on_selected(GtkDropDown *drop_down, GParamSpec *property, BnDraft *draft)
{
    bn_draft_set_disclosure(draft, gtk_drop_down_get_selected(drop_down));
}

static void on_clicked(GObject *button, BnSession *session)
{
    const BnDraft *draft = g_object_get_data(button, "draft");
    bn_audience_form_present(session, BN_STORED_BATTLE, draft->id);
}

static GtkWidget *create_drop_down(BnDraft *draft)
{
    const char *labels[] = {
        [BN_DISCLOSURE_DEFAULT] = draft->amends ? _("As before") : _("Battle system default"),
        [BN_DISCLOSURE_PUBLIC] = _("Everyone, in full"),
        [BN_DISCLOSURE_OUTCOME] = _("Others learn only who won"),
        [BN_DISCLOSURE_SECRET] = _("Only those who fought"),
        [BN_DISCLOSURE_GM] = _("Only the GM"),
        nullptr,
    };
    GtkWidget *drop_down = bn_narrow_drop_down_new(_("Known to"), labels);

    gtk_drop_down_set_selected(GTK_DROP_DOWN(drop_down), bn_draft_get_disclosure(draft));
    gtk_widget_set_tooltip_text(drop_down,
                                _("A flanks battle is public. Of a ratings battle, others "
                                  "learn only where it was and who won."));
    g_signal_connect(drop_down, "notify::selected", G_CALLBACK(on_selected), draft);
    return drop_down;
}

GtkWidget *bn_battle_audience_row_new(BnSession *session, BnDraft *draft, bool is_applied,
                                      GCallback on_changed, gpointer owner)
{
    if (is_applied) {
        GtkWidget *button = gtk_button_new_with_label(_("Who Knows of the Battle…"));
        g_object_set_data(G_OBJECT(button), "draft", draft);
        g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), session);
        return button;
    }

    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    GtkWidget *drop_down = create_drop_down(draft);
    g_signal_connect_object(drop_down, "notify::selected", on_changed, owner, G_CONNECT_SWAPPED);
    gtk_box_append(GTK_BOX(row), bn_label_new(_("Known to"), "section-heading"));
    gtk_box_append(GTK_BOX(row), drop_down);
    return row;
}
