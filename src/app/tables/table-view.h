/* A table of the records of one kind, with a search entry, buttons and an empty state. */
#pragma once

#include "app/session/session.h"

typedef struct {
    const BnKind *kind;
    const char *page;
    const char *icon;
    const char *create; /* name of the create action, without the "win." prefix */
    /* The following strings are untranslated. */
    const char *create_label;
    const char *search_label;
    const char *empty_title;
    const char *empty_description;
} BnTableInfo;

#define BN_TYPE_TABLE_VIEW (bn_table_view_get_type())
G_DECLARE_FINAL_TYPE(BnTableView, bn_table_view, BN, TABLE_VIEW, GtkBox)

/* Creates the view described by `info`, with `tabs` prepended to its toolbar. */
GtkWidget *bn_table_view_new(BnSession *session, const BnTableInfo *info, GtkWidget *tabs);
