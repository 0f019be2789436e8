#include "app/widgets/index-list-model.h"

struct _BnIndexListModel {
    GObject parent;
    guint count;
};

static GType get_item_type(GListModel *model)
{
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    return BN_INDEX_LIST_MODEL(model)->count;
}

static gpointer get_item(GListModel *model, guint position)
{
    return position < BN_INDEX_LIST_MODEL(model)->count ? g_object_new(G_TYPE_OBJECT, nullptr)
                                                        : nullptr;
}

static void init_list_model_interface(GListModelInterface *model)
{
    model->get_item_type = get_item_type;
    model->get_n_items = get_n_items;
    model->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(BnIndexListModel, bn_index_list_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, init_list_model_interface))

static void bn_index_list_model_class_init(BnIndexListModelClass *class)
{
}

static void bn_index_list_model_init(BnIndexListModel *self)
{
}

void bn_index_list_model_set_size(BnIndexListModel *self, guint count)
{
    guint old_count = self->count;
    guint retained_count = MIN(old_count, count);
    self->count = count;
    if (old_count != count)
        g_list_model_items_changed(G_LIST_MODEL(self), retained_count, old_count - retained_count,
                                   count - retained_count);
}
