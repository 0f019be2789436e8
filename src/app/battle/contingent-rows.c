#include "app/battle/contingent-rows.h"

#include "app/widgets/summary.h"
#include "base/text.h"

char *bn_format_contingent_label(const BnRuleset *rules, const BnBattleSide *side, guint index)
{
    const BnBattleContingent *first = side->contingents->pdata[0];
    const BnBattleContingent *contingent = side->contingents->pdata[index];
    const char *label = bn_contingent_get_label(rules, contingent);

    if (!contingent->owner || g_strcmp0(contingent->owner, first->owner) == 0)
        return g_strdup(label);
    return g_strdup_printf("%s (%s)", label, contingent->owner);
}

void bn_append_contingent_loss(GtkBox *box, const BnResult *result, BnRole role, guint index,
                               gint64 strength, gint64 lost)
{
    if (g_array_index(result->sides[role].contingents, BnCasualtyCounts, index).before == 0)
        return;

    g_autofree char *label =
        bn_format_contingent_label(result->rules, &result->battle->sides[role], index);
    g_autofree char *loss = strength ? g_strdup_printf("%s → %s", bn_format_grouped(strength).text,
                                                       bn_format_grouped(strength - lost).text)
                                     : g_strdup(_("less than a unit"));
    gtk_box_append(box, bn_row_new(bn_label_new(label, nullptr),
                                   bn_numeric_label_new(loss, nullptr), nullptr));
}
