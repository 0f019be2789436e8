/* The panel of one side on the Forces page. */
#pragma once

#include "app/battle/controls.h"

GtkWidget *bn_side_panel_new(BnSideRef side_ref);
