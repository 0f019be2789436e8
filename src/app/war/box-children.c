#include "app/war/box-children.h"

void bn_box_remove_from(GtkWidget *box, GtkWidget *first)
{
    for (GtkWidget *next; first; first = next) {
        next = gtk_widget_get_next_sibling(first);
        gtk_box_remove(GTK_BOX(box), first);
    }
}
