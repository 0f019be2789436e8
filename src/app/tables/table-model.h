/* The sorted and filtered rows of one record kind, updated incrementally. */
#pragma once

#include "campaign/visibility/columns.h"

typedef struct BnTableModel BnTableModel;

/* Creates a model that is empty until bn_table_model_load() is called. */
BnTableModel *bn_table_model_new(const BnKind *kind);
void bn_table_model_free(BnTableModel *model);

/* Reloads all rows, sorted by `sort_by`. Ties are ordered by name. */
void bn_table_model_load(BnTableModel *model, BnCampaign *campaign, const BnColumn *sort_by,
                         bool descending);
void bn_table_model_set_filter(BnTableModel *model, BnCampaign *campaign, const char *query_text);
void bn_table_model_update(BnTableModel *model, BnCampaign *campaign, const BnChanges *changes);

/* Returns the BnIds that match the filter, in sort order. `model` owns the array. */
const GArray *bn_table_model_get_ids(const BnTableModel *model);
