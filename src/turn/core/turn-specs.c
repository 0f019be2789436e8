/* The commands for posts, orders, turns and players. */
#include "base/file.h"
#include "base/now.h"
#include "base/text.h"
#include "campaign/core/dice-turn-key.h"
#include "commands/spec-tables.h"
#include "turn/core/apply.h"
#include "turn/core/listing.h"
#include "turn/core/posts.h"
#include "turn/core/review.h"
#include "turn/core/turns.h"
#include "turn/reader/reader.h"

constexpr int MAX_READINGS = 1000;
constexpr int EXCERPT_LENGTH = 80;

/* --- Posts. BnInvocation.input is the post as NUL-terminated GBytes. */

static bool load_post(BnInvocation *invocation, GError **error)
{
    invocation->input = bn_file_read(GET_TEXT("file"), BN_MAX_POST_BYTES, error);
    invocation->free_input = (GDestroyNotify)g_bytes_unref;
    return invocation->input != nullptr;
}

static bool read_posts(BnCommand *command, BnInvocation *invocation, GError **error)
{
    gsize length = 0;
    const char *data = g_bytes_get_data(invocation->input, &length);
    const char *text = data ? data : "";
    BnId realm_id = GET_NUMBER("realm");
    g_autoptr(GArray) realm_ids = realm_id ? g_array_new(false, false, sizeof(BnId))
                                           : bn_thread_store(command, text, length, error);

    if (!realm_ids || (realm_id && !bn_post_store(command, realm_id, text, length, error)))
        return false;
    if (realm_id) {
        g_array_append_val(realm_ids, realm_id);
    } else if (!HAS_ARGUMENT("skip-unknown")) {
        g_autofree char *skipped =
            bn_thread_get_unattributed_text(command->campaign, text, nullptr);
        g_autofree char *excerpt = bn_truncate_text(skipped, EXCERPT_LENGTH);
        if (*skipped)
            bn_command_add_warning(command, _("Text without a known author was skipped: “%s”"),
                                   excerpt);
    }
    if (realm_ids->len == 1)
        bn_command_set_label(
            command, _("Read the Post of %s"),
            bn_store_get_record_name(command->store, BN_REALM, g_array_index(realm_ids, BnId, 0)));
    bn_listing_append_replies(invocation->output, command->store, realm_ids, !realm_id);
    return true;
}

/* --- Turns */

static bool query_status(BnCampaign *campaign, BnInvocation *invocation, GError **error)
{
    bn_listing_append_status(invocation->output, bn_campaign_get_store(campaign),
                             bn_get_unix_time());
    return bn_campaign_check_status(campaign, error);
}

static bool query_orders(BnCampaign *campaign, BnInvocation *invocation, GError **error)
{
    bn_listing_append_orders(invocation->output, bn_campaign_get_store(campaign));
    return bn_campaign_check_status(campaign, error);
}

DEFINE_EXECUTE(run_query, invocation->spec->query(command->campaign, invocation, error));

static bool apply_turn(BnCommand *command, BnInvocation *invocation, GError **error)
{
    g_autoptr(GArray) schedule = bn_turn_apply_orders(command);

    for (guint i = 0; i < schedule->len; i++) {
        const BnOrder *order =
            bn_order_get(command->store, g_array_index(schedule, BnScheduledOrder, i).order);
        if (order && order->outcome == BN_OUTCOME_FAILED) {
            g_string_append_printf(invocation->output, _("The order “%s” of %s failed: %s"),
                                   order->text,
                                   bn_store_get_record_name(command->store, BN_REALM, order->realm),
                                   *order->gm_message ? order->gm_message : order->message);
            g_string_append_c(invocation->output, '\n');
        }
    }
    if (!schedule->len)
        g_string_append_printf(invocation->output, "%s\n", _("No order is ready to be applied."));
    return bn_store_check_status(command->store, error);
}

static bool close_turn(BnCommand *command, BnInvocation *invocation, GError **error)
{
    gint64 number = bn_turn_get_open_number(command->store);

    bn_turn_close(command);
    g_string_append_printf(invocation->output, _("The dice key of turn %s is %s."),
                           bn_format_plain(number).text,
                           bn_turn_key_reveal(command->campaign, number).text);
    g_string_append_c(invocation->output, '\n');
    g_string_append_printf(invocation->output, _("Turn %s is open."),
                           bn_format_plain(bn_turn_get_open_number(command->store)).text);
    g_string_append_c(invocation->output, '\n');
    return true;
}

static bool dismiss_prose(BnCommand *command, BnInvocation *invocation, GError **error)
{
    BN_FOREACH (BnOrder, order, bn_order_list(command->store, bn_turn_ensure_open(command), 0))
        if (order->status == BN_ORDER_PROSE && !bn_order_set_dismissed(command, order, true, error))
            return false;
    return true;
}

DEFINE_EXECUTE(set_deadline, bn_turn_set_deadline(command, GET_TEXT("at"), error));

/* --- Orders */

#define ORDER bn_order_get(command->store, invocation->subject)

DEFINE_EXECUTE(settle_order,
               bn_order_accept_reading(command, ORDER, MAX(GET_NUMBER("reading"), 1) - 1, error));
DEFINE_EXECUTE(edit_order,
               HAS_ARGUMENT("text")
                   ? bn_order_set_text(command, ORDER, GET_TEXT("text"), error)
                   : bn_order_set_invocation(command, ORDER, GET_TEXT("command"), error));
DEFINE_EXECUTE(dismiss_order, bn_order_set_dismissed(command, ORDER, true, error));
DEFINE_EXECUTE(restore_order, bn_order_set_dismissed(command, ORDER, false, error));

static bool apply_order(BnCommand *command, BnInvocation *invocation, GError **error)
{
    const BnOrder *order = ORDER;

    if (!*order->invocation)
        return bn_set_error(error, BN_ERROR_INVALID, _("Order %s has no reading to carry out."),
                            bn_format_plain(order->id).text);
    return bn_order_check_editable(command->store, order, error) &&
           bn_order_apply(command, order, error);
}

/* --- Players */

static bool set_players(BnCommand *command, BnInvocation *invocation, GError **error)
{
    g_autoptr(GArray) added_realms = bn_invocation_list_ids(invocation, "add");
    g_autoptr(GArray) removed_realms = bn_invocation_list_ids(invocation, "remove");
    g_auto(GStrv) handles = bn_invocation_list_texts(invocation, "handle");

    if (*handles && g_strv_length(handles) != added_realms->len)
        return bn_set_usage_error(error, _("Give one --handle for each --add, or none"));
    for (guint i = 0; i < removed_realms->len; i++)
        bn_player_remove(command, g_array_index(removed_realms, BnId, i));
    for (guint i = 0; i < added_realms->len; i++)
        bn_player_add(command, g_array_index(added_realms, BnId, i),
                      *handles ? g_strstrip(handles[i]) : nullptr);
    return true;
}

#define EXAMPLE_POST "orders post.txt --realm Wessex"

const BnCommandSpec bn_turn_specs[] = {
    {"orders", N_("Read Posts"), N_("Reads a player’s post, or a thread, into the open turn"),
     .parameters = BN_PARAMETERS(
         {BN_TEXT_PARAMETER("file", N_("File")), N_("The post, as plain text, BBCode or Markdown"),
          BN_PARAMETER_POSITIONAL, "FILE"},
         {BN_LINK_PARAMETER("realm", N_("Realm"), BN_REALM),
          .help =
              N_("The author; without it, the file is a thread whose headings name the realms")},
         {BN_FLAG_PARAMETER("skip-unknown", N_("Skip unknown authors")),
          .help = N_("Do not warn about text in a thread that has no known author")}),
     .execute = read_posts, .output_replaces_log = true, .load_input = load_post,
     .example = BN_EXAMPLE(EXAMPLE_POST)},
    {"turn status", N_("Turn Status"), N_("Lists who has posted, and what waits for the GM"),
     .execute = run_query, .query = query_status, .example = BN_EXAMPLE("turn status")},
    {"turn list", N_("List the Orders"), N_("Lists the orders of the open turn, with their ids"),
     .execute = run_query, .query = query_orders, .example = BN_EXAMPLE("turn list")},
    {"turn apply", N_("Apply the Orders"), N_("Carries out every understood order, in phases"),
     .execute = apply_turn, .example = BN_EXAMPLE(EXAMPLE_POST, "turn apply")},
    {"turn close", N_("Close the Turn"),
     N_("Ends the turn, reveals its dice key, and opens the next"), .execute = close_turn,
     .example = BN_EXAMPLE("turn close")},
    {"turn tick", N_("Tick Off All Prose"), N_("Ticks off all prose of the open turn"),
     .execute = dismiss_prose, .example = BN_EXAMPLE(EXAMPLE_POST, "turn tick")},
    {"turn deadline", N_("Set the Deadline"), N_("Sets or removes the deadline for posts"),
     .parameters = BN_PARAMETERS({BN_TEXT_PARAMETER("at", N_("Deadline")),
                                  N_("The local date and time"), BN_PARAMETER_ONE_OF, N_("TIME")},
                                 {BN_FLAG_PARAMETER("none", N_("No deadline")),
                                  N_("Remove the deadline"), .flags = BN_PARAMETER_ONE_OF}),
     .execute = set_deadline, .example = BN_EXAMPLE("turn deadline --at '2027-01-15 18:00'")},
    {"order settle", N_("Settle an Order"), N_("Accepts a reading of a doubtful order"), nullptr,
     BN_ORDER,
     BN_PARAMETERS({BN_INTEGER_PARAMETER("reading", N_("Reading"), 1, MAX_READINGS),
                    .help = N_("The number of the reading (default: the first)")}),
     .execute = settle_order, .example = BN_EXAMPLE(EXAMPLE_POST, "order settle 2 --reading 1")},
    {"order edit", N_("Edit an Order"), N_("Replaces the reading of an order"), nullptr, BN_ORDER,
     BN_PARAMETERS({BN_TEXT_PARAMETER("text", N_("Order")), N_("The order, as a player writes it"),
                    .flags = BN_PARAMETER_ONE_OF},
                   {BN_TEXT_PARAMETER("command", N_("Command")),
                    N_("The order, as a command line without the campaign"),
                    .flags = BN_PARAMETER_ONE_OF}),
     .execute = edit_order,
     .example = BN_EXAMPLE(EXAMPLE_POST, "order edit 1 --text 'march Fyrd to Cornwall'")},
    {"order tick", N_("Tick Off"),
     N_("Marks an order or prose as handled, without carrying it out"), nullptr, BN_ORDER,
     .execute = dismiss_order, .example = BN_EXAMPLE(EXAMPLE_POST, "order tick 1")},
    {"order restore", N_("Restore an Order"), N_("Makes a ticked-off or failed order wait again"),
     nullptr, BN_ORDER, .execute = restore_order,
     .example = BN_EXAMPLE(EXAMPLE_POST, "order tick 1", "order restore 1")},
    {"order apply", N_("Carry Out an Order"),
     N_("Carries out one order now, without another realm’s consent"), nullptr, BN_ORDER,
     .execute = apply_order, .example = BN_EXAMPLE(EXAMPLE_POST, "order apply 1")},
    {"players", N_("Set the Players"), N_("Sets which realms are players’"),
     .parameters =
         BN_PARAMETERS({BN_LINK_PARAMETER("add", N_("Add"), BN_REALM),
                        N_("A player’s realm; may be repeated"), .flags = BN_PARAMETER_REPEATED},
                       {BN_TEXT_PARAMETER("handle", N_("Forum name")),
                        N_("The forum name of the player of each added realm, in the same order"),
                        BN_PARAMETER_REPEATED, N_("NAME")},
                       {BN_LINK_PARAMETER("remove", N_("Remove"), BN_REALM),
                        N_("A realm that is no longer a player’s; may be repeated"),
                        .flags = BN_PARAMETER_REPEATED}),
     .execute = set_players, .example = BN_EXAMPLE("players --add Wessex --handle alfred849")},
    {},
};
