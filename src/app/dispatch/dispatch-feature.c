#include "app/dispatch/letter-widgets.h"
#include "app/session/feature.h"

static const BnAction actions[] = {
    {"send-letter", N_("Send a Letter…"), bn_letter_form_present, .menu_location = BN_MENU_NONE},
    {"send-realm-letter", N_("Send a Letter From This Realm…"), bn_letter_form_present,
     BN_MENU_PANEL_MORE, .kind = BN_REALM},
    {},
};

static const BnSection sections[] = {
    {bn_letter_section_new, BN_REALM, 80},
    {bn_letter_settings_new, BN_SETTINGS, 20},
    {},
};

const BnFeature bn_dispatch_feature = {.actions = actions, .sections = sections};
