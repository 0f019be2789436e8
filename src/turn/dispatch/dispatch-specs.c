/* The commands for letters, and for marking dispatches as sent. */
#include "commands/spec-tables.h"
#include "turn/dispatch/letters.h"
#include "turn/dispatch/sent.h"

#define EXAMPLE_LETTER "letter Wessex --to Danes --text Peace --days 3"

static bool is_recipient(BnCampaign *campaign, const BnInvocation *invocation, const void *record)
{
    return bn_record_get_id(record) != invocation->subject;
}

static bool send_letter(BnCommand *command, BnInvocation *invocation, GError **error)
{
    BnId recipient_id = GET_NUMBER("to");
    gint64 days = GET_NUMBER("days");

    if (bn_letters_use_couriers(command->store) && !HAS_ARGUMENT("days") &&
        !bn_letter_compute_courier_days(command->campaign, invocation->subject, recipient_id, &days,
                                        error))
        return false;
    invocation->result =
        bn_letter_send(command, invocation->subject, recipient_id, GET_TEXT("text"), days, error);
    return invocation->result != 0;
}

static bool delete_letter(BnCommand *command, BnInvocation *invocation, GError **error)
{
    bn_store_delete(command->store, BN_LETTER, invocation->subject);
    return true;
}

static const BnChoice courier_states[] = {{"off", N_("Off")}, {"on", N_("On")}, {}};

static bool set_couriers(BnCommand *command, BnInvocation *invocation, GError **error)
{
    bn_letter_settings_put(command->store,
                           &(BnLetterSettings){BN_SINGLETON_ID, GET_NUMBER("state") != 0});
    return true;
}

static bool mark_sent(BnCommand *command, BnInvocation *invocation, GError **error)
{
    bn_dispatch_mark_sent(command, GET_NUMBER("realm"), (BnDispatchFormat)GET_NUMBER("format"));
    return true;
}

static const BnParameter letter_parameters[] = {
    {BN_LINK_PARAMETER("to", N_("To"), BN_REALM), N_("The realm that receives the letter"),
     BN_PARAMETER_REQUIRED | BN_PARAMETER_PLAYER, .filter = is_recipient},
    {{"text", .label = N_("Letter"), .type = BN_FIELD_TEXT, .flags = BN_FIELD_MULTILINE},
     N_("The text of the letter"),
     .flags = BN_PARAMETER_REQUIRED | BN_PARAMETER_PLAYER},
    {BN_INTEGER_PARAMETER("days", N_("Days on the way"), 0, BN_MAX_LETTER_DAYS),
     N_("Deliver it after this many days, whether or not couriers are on"),
     .empty_label = N_("Automatic")},
    {},
};

static const BnParameter sent_parameters[] = {
    {BN_LINK_PARAMETER("realm", N_("Realm"), BN_REALM), N_("The realm whose dispatch was sent"),
     .flags = BN_PARAMETER_ONE_OF},
    {BN_FLAG_PARAMETER("gazette", N_("The Gazette")), N_("The gazette was sent"),
     .flags = BN_PARAMETER_ONE_OF},
    {BN_CHOICE_PARAMETER("format", N_("Format"), bn_dispatch_formats),
     .help = N_("The format in which it was sent")},
    {},
};

const BnCommandSpec bn_dispatch_specs[] = {
    {"letter", N_("Send a Letter"), N_("Sends a letter, which appears in its recipient’s dispatch"),
     N_("Send a Letter From %s"), BN_REALM, letter_parameters, .execute = send_letter,
     .example = BN_EXAMPLE(EXAMPLE_LETTER), .order = {.phase = BN_ORDER_PHASE_RELATIONS}},
    {"couriers", N_("Set How Letters Travel"),
     N_("Sets whether letters arrive after a courier’s travel time, or at once"),
     .parameters =
         BN_PARAMETERS({BN_CHOICE_PARAMETER("state", N_("Couriers"), courier_states),
                        N_("Whether letters travel by courier"), .flags = BN_PARAMETER_POSITIONAL}),
     .execute = set_couriers, .example = BN_EXAMPLE("couriers on")},
    {"withdraw-letter", N_("Withdraw a Letter"),
     N_("Deletes a letter, so that no later dispatch has it"), .subject_kind = BN_LETTER,
     .execute = delete_letter, .example = BN_EXAMPLE(EXAMPLE_LETTER, "withdraw-letter 1")},
    {"mark-sent", N_("Mark a Dispatch as Sent"),
     N_("Records that today’s dispatch was sent, so that the next one continues from it"),
     .parameters = sent_parameters, .execute = mark_sent,
     .example = BN_EXAMPLE("mark-sent --realm Wessex")},
    {},
};
