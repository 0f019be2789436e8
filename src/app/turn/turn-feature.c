#include "app/pages/pages.h"
#include "app/session/feature.h"
#include "app/turn/post-form.h"
#include "app/turn/setup-forms.h"
#include "app/turn/turn-page.h"
#include "store/query.h"
#include "store/records/turn.h"

/* Returns the number of orders that wait to be settled or applied. */
static guint count_waiting_orders(BnSession *session)
{
    BnStore *store = bn_session_get_store(session);
    const BnTurn *turn = bn_session_is_editable(session) ? bn_turn_get_open(store) : nullptr;
    if (!turn)
        return 0;

    BnQuery query = {.kind = BN_ORDER,
                     .where = {{"turn", .number = turn->id},
                               {"outcome", .number = BN_OUTCOME_PENDING},
                               {"status", BN_IS_NOT, .number = BN_ORDER_REFUSED},
                               {"status", BN_IS_NOT, .number = BN_ORDER_PROSE}}};
    return (guint)bn_query_count(store, &query);
}

static void update_badge(BnSession *session)
{
    bn_pages_set_badge_number(session, "turn", count_waiting_orders(session));
}

static void install_badge(GActionMap *window, BnSession *session)
{
    g_signal_connect(session, "changed", G_CALLBACK(update_badge), nullptr);
    /* The first page is shown after the features are installed. */
    g_signal_connect(session, "page-changed", G_CALLBACK(update_badge), nullptr);
}

static void write_post(BnSession *session)
{
    bn_session_show_page(session, "turn");
    bn_show_post_dialog(session, 0, "");
}

static const BnAction actions[] = {
    {"turn-write", N_("_Write a Post…"), .activate = write_post},
    {"turn-players", N_("_Players…"), .activate = bn_show_players_dialog},
    {},
};

static const BnPage pages[] = {
    {"turn", N_("Turn"), "bn-letter-symbolic", 70, bn_turn_page_new, .hides_side_panel = true},
    {},
};

const BnFeature bn_turn_feature = {.actions = actions, .pages = pages, .install = install_badge};
