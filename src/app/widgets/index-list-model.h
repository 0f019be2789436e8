/* A GListModel whose items hold no data and are identified only by their index. The displayed data
 * can therefore be sorted or filtered without creating widgets. */
#pragma once

#include <gio/gio.h>

#define BN_TYPE_INDEX_LIST_MODEL (bn_index_list_model_get_type())
G_DECLARE_FINAL_TYPE(BnIndexListModel, bn_index_list_model, BN, INDEX_LIST_MODEL, GObject)

/* Sets the item count to `count` by adding or removing items at the end. */
void bn_index_list_model_set_size(BnIndexListModel *self, guint count);
