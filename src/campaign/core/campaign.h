/* An open campaign: its store, and the ruleset and calendar parsed from the text in the store. */
#pragma once

#include "rules/calendar/calendar.h"
#include "rules/ruleset.h"
#include "store/records/logs.h"
#include "store/records/world.h"

typedef struct BnCampaign BnCampaign;
typedef struct BnCommand BnCommand;

#define BN_FILE_SUFFIX ".banneret"

typedef bool (*BnCommandFunc)(BnCommand *command, gpointer data, GError **error);

/* Callbacks into the higher folders, all required; campaign/file/open.c supplies them.
 * bn_command_reconcile_writes() calls the first two with the index of the first write to process.
 */
typedef struct {
    /* Restores the invariants. Called again for the writes that it makes itself. */
    void (*restore_invariants)(BnCommand *command, guint first_write);
    /* Stores the audiences of the written records. Called once, after the invariants hold. */
    void (*store_audiences)(BnCommand *command, guint first_write);
    /* bn_loot_suggest_shares(), which reads past battles. */
    GArray *(*suggest_loot_shares)(BnCampaign *campaign, BnId army);
} BnCampaignHooks;

/* Takes ownership of `store`, which must contain settings and house rules. On error, frees `store`
 * and returns nullptr. `hooks` must outlive the campaign; a copy uses the hooks of its source. */
[[nodiscard, gnu::nonnull(2)]] BnCampaign *
bn_campaign_new_from_store(BnStore *store, const BnCampaignHooks *hooks, GError **error);
void bn_campaign_free(BnCampaign *campaign);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnCampaign, bn_campaign_free)

/* Returns a random dice seed, for a campaign created without one. */
gint64 bn_campaign_generate_seed(void);

const BnCampaignHooks *bn_campaign_get_hooks(BnCampaign *campaign);

/* These four never return nullptr. The settings, rules and calendar are valid until the next
 * command, undo, redo or refresh. */
BnStore *bn_campaign_get_store(BnCampaign *campaign);
const BnSettings *bn_campaign_get_settings(BnCampaign *campaign);
const BnRuleset *bn_campaign_get_rules(BnCampaign *campaign);
const BnCalendar *bn_campaign_get_calendar(BnCampaign *campaign);

/* Fails if the file could not be read, or if its settings, rules or calendar are missing or
 * invalid. */
[[nodiscard]] bool bn_campaign_check_status(BnCampaign *campaign, GError **error);

/* Marks `campaign` as a fog-of-war view for `realm`, or as the public view if `realm` is 0. */
void bn_campaign_set_viewer(BnCampaign *campaign, BnId realm);
bool bn_campaign_is_fogged(BnCampaign *campaign);
BnId bn_campaign_get_viewer(BnCampaign *campaign);
/* Returns a keyed data list that is cleared when `campaign` is freed. campaign/visibility stores
 * its visibility flags there. */
GData **bn_campaign_get_datalist(BnCampaign *campaign);

gint64 bn_campaign_get_current_day(BnCampaign *campaign);
/* Formats `day` as text such as "12 May 878". The caller frees the result. */
char *bn_campaign_format_date(BnCampaign *campaign, gint64 day);

/* Returns the id of the record of `kind` whose name is `text`, or else whose id is `text` ("7" or
 * "#7"). Returns 0 and sets `error`, quoting `text`, if there is no match or the name is ambiguous.
 */
[[nodiscard]] BnId bn_campaign_find_record(BnCampaign *campaign, const BnKind *kind,
                                           const char *text, GError **error);
