#include "app/widgets/drop-down.h"

#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"

static void on_label_setup(GtkSignalListItemFactory *factory, GtkListItem *item)
{
    GtkWidget *label = bn_label_new("", nullptr);
    gtk_list_item_set_child(item, label);
    GtkExpression *object = gtk_property_expression_new(GTK_TYPE_LIST_ITEM, nullptr, "item");
    gtk_expression_bind(gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, object, "string"),
                        label, "label", item);
}

GtkWidget *bn_narrow_drop_down_new(const char *name, const char *const *labels)
{
    GtkDropDown *drop_down = GTK_DROP_DOWN(gtk_drop_down_new_from_strings(labels));
    g_autoptr(GtkListItemFactory) ellipsizing_factory = gtk_signal_list_item_factory_new();
    g_signal_connect(ellipsizing_factory, "setup", G_CALLBACK(on_label_setup), nullptr);
    gtk_drop_down_set_list_factory(drop_down, gtk_drop_down_get_factory(drop_down));
    gtk_drop_down_set_factory(drop_down, ellipsizing_factory);
    return bn_accessible_set_name(drop_down, name);
}

void bn_drop_down_disable_ellipsis(GtkDropDown *drop_down)
{
    gtk_drop_down_set_factory(drop_down, gtk_drop_down_get_list_factory(drop_down));
}
