#include "store/records/dispatch.h"

#include "store/fields.h"
#include "store/records/world.h"

#define ID_CURSOR(member) INTEGER(member, nullptr, 0, BN_MAX_ID, .flags = BN_FIELD_INTERNAL)

const BnChoice bn_dispatch_formats[] = {
    {"bbcode", N_("BBCode")}, {"markdown", N_("Markdown")}, {"text", N_("Plain text")},
    {"html", N_("HTML")},     {"pdf", N_("PDF")},           {},
};

#define RECORD BnLetter
static const BnField letter_fields[] = {
    LINK(sender, N_("From"), BN_REALM, .flags = BN_FIELD_REQUIRED | BN_FIELD_CASCADE_DELETE),
    LINK(recipient, N_("To"), BN_REALM, .flags = BN_FIELD_REQUIRED | BN_FIELD_CASCADE_DELETE),
    TEXT(text, N_("Letter"), .flags = BN_FIELD_REQUIRED | BN_FIELD_MULTILINE),
    DAY(sent_day, N_("Sent")),
    DAY(arrival_day, N_("Arrives")),
    END_OF_FIELDS,
};
KIND(letter, "letters", N_("Letter"), N_("Letters"), 0);
#undef RECORD

#define RECORD BnLetterSettings
static const BnField letter_settings_fields[] = {
    FLAG(couriers, N_("Letters travel by courier")),
    END_OF_FIELDS,
};
KIND(letter_settings, "letter-settings", N_("Letter settings"), N_("Letter settings"), 0);
#undef RECORD

#define RECORD BnSentDispatch
static const BnField sent_dispatch_fields[] = {
    LINK(realm, N_("Realm"), BN_REALM, .flags = BN_FIELD_CASCADE_DELETE),
    DAY(date, N_("Date")),
    CHOICE(format, N_("Format"), bn_dispatch_formats),
    ID_CURSOR(last_entry),
    ID_CURSOR(last_ledger_line),
    ID_CURSOR(last_letter),
    ID_CURSOR(last_turn),
    ID_CURSOR(last_order),
    END_OF_FIELDS,
};
KIND(sent_dispatch, "sent-dispatches", N_("Sent dispatch"), N_("Sent dispatches"), 0);
#undef RECORD

const BnKind *const bn_dispatch_kinds[] = {BN_LETTER, BN_LETTER_SETTINGS, BN_SENT_DISPATCH,
                                           nullptr};
