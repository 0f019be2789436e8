/* A form that edits the stance of every other realm towards the selected realm. */
#pragma once

#include "app/session/session.h"
#include "campaign/core/relations.h"

void bn_show_relations_dialog(BnSession *session);
void bn_show_relations_dialog_for_realm(BnSession *session, BnId other);
const char *bn_stance_get_label(BnStance stance);
/* Returns a label such as "At war, through a liege". The caller frees it. */
char *bn_format_derived_stance(BnStance stance);
