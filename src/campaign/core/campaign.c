#include "campaign/core/campaign.h"

#include "base/error.h"
#include "base/text.h"
#include "store/cache.h"
#include "xml/ruleset-xml.h"

#include <sys/random.h>

/* An object parsed from stored text, and parsed again when the text changes. */
typedef struct {
    char *text;
    GPtrArray *versions; /* newest last; callers may still point to the older ones */
} ParseCache;

struct BnCampaign {
    BnStore *store;
    const BnCampaignHooks *hooks;
    BnSettings *fallback_settings; /* used if the file becomes corrupt while it is open */
    ParseCache rules;
    ParseCache calendar;
    bool is_fogged;
    BnId viewer;
    GData *datalist;
};

static gpointer read_rules(const char *text, GError **error)
{
    return bn_ruleset_read(text, -1, _("The house rules"), error);
}

static gpointer read_calendar(const char *text, GError **error)
{
    return bn_calendar_read(text, error);
}

static bool update_parse_cache(ParseCache *cache, const char *text,
                               gpointer (*parse)(const char *, GError **), GError **error)
{
    if (g_strcmp0(cache->text, text) == 0)
        return true;

    gpointer parsed = parse(text, error);
    if (!parsed)
        return false;
    g_ptr_array_add(cache->versions, parsed);
    g_free(cache->text);
    cache->text = g_strdup(text);
    return true;
}

static gpointer get_latest_version(const ParseCache *cache)
{
    return cache->versions->pdata[cache->versions->len - 1];
}

/* Sets `error` to BN_ERROR_CORRUPT with `message` and returns false. The error is attributed to the
 * file only if the current command has not written yet. */
static bool set_corruption_error(BnCampaign *campaign, const char *message, GError **error)
{
    const char *path = bn_store_get_path(campaign->store);

    if (!path || bn_store_get_write_count(campaign->store))
        return bn_set_error(error, BN_ERROR_CORRUPT, "%s", message);
    if (error)
        *error = bn_store_create_corruption_error(path, message);
    return false;
}

bool bn_campaign_check_status(BnCampaign *campaign, GError **error)
{
    const BnSettings *settings = bn_settings_get(campaign->store, BN_SINGLETON_ID);
    const BnHouseRules *rules = bn_house_rules_get(campaign->store, BN_SINGLETON_ID);
    g_autoptr(GError) local_error = nullptr;

    if (!bn_store_check_status(campaign->store, error))
        return false;
    if (!settings || !rules)
        return set_corruption_error(campaign, _("The campaign has no settings or no rules"), error);
    if (!update_parse_cache(&campaign->rules, rules->xml, read_rules, &local_error) ||
        !update_parse_cache(&campaign->calendar, settings->calendar, read_calendar, &local_error))
        return set_corruption_error(campaign, local_error->message, error);
    return true;
}

BnCampaign *bn_campaign_new_from_store(BnStore *store, const BnCampaignHooks *hooks, GError **error)
{
    g_autoptr(BnCampaign) campaign = g_new0(BnCampaign, 1);

    campaign->store = store;
    campaign->hooks = hooks;
    campaign->rules.versions = g_ptr_array_new_with_free_func((GDestroyNotify)bn_ruleset_free);
    campaign->calendar.versions = g_ptr_array_new_with_free_func((GDestroyNotify)bn_calendar_free);
    if (!bn_campaign_check_status(campaign, error))
        return nullptr;
    campaign->fallback_settings =
        bn_record_copy(BN_SETTINGS, bn_settings_get(store, BN_SINGLETON_ID));
    return g_steal_pointer(&campaign);
}

void bn_campaign_free(BnCampaign *campaign)
{
    if (!campaign)
        return;
    g_datalist_clear(&campaign->datalist);
    bn_store_free(campaign->store);
    bn_record_free(BN_SETTINGS, campaign->fallback_settings);
    g_ptr_array_unref(campaign->rules.versions);
    g_ptr_array_unref(campaign->calendar.versions);
    g_free(campaign->rules.text);
    g_free(campaign->calendar.text);
    g_free(campaign);
}

gint64 bn_campaign_generate_seed(void)
{
    guint64 seed = 0;

    if (getentropy(&seed, sizeof seed) != 0)
        g_error("the system gives no random numbers");
    return (gint64)(seed >> 1);
}

const BnCampaignHooks *bn_campaign_get_hooks(BnCampaign *campaign)
{
    return campaign->hooks;
}

BnStore *bn_campaign_get_store(BnCampaign *campaign)
{
    return campaign->store;
}

const BnSettings *bn_campaign_get_settings(BnCampaign *campaign)
{
    const BnSettings *settings = bn_settings_get(campaign->store, BN_SINGLETON_ID);
    return settings ? settings : campaign->fallback_settings;
}

static void *create_flag(BnStore *store)
{
    return g_new0(bool, 1);
}

const BnRuleset *bn_campaign_get_rules(BnCampaign *campaign)
{
    /* Each change of the table resets the flag, so the XML is compared only once per change. */
    static const BnCacheType rules_flag = {{BN_HOUSE_RULES}, create_flag, g_free};
    const BnHouseRules *rules = bn_house_rules_get(campaign->store, BN_SINGLETON_ID);
    bool *is_current = bn_store_get_cached(campaign->store, &rules_flag);

    if (rules && !*is_current)
        *is_current = update_parse_cache(&campaign->rules, rules->xml, read_rules, nullptr);
    return get_latest_version(&campaign->rules);
}

const BnCalendar *bn_campaign_get_calendar(BnCampaign *campaign)
{
    update_parse_cache(&campaign->calendar, bn_campaign_get_settings(campaign)->calendar,
                       read_calendar, nullptr);
    return get_latest_version(&campaign->calendar);
}

void bn_campaign_set_viewer(BnCampaign *campaign, BnId realm)
{
    campaign->is_fogged = true;
    campaign->viewer = realm;
}

bool bn_campaign_is_fogged(BnCampaign *campaign)
{
    return campaign->is_fogged;
}

BnId bn_campaign_get_viewer(BnCampaign *campaign)
{
    return campaign->viewer;
}

GData **bn_campaign_get_datalist(BnCampaign *campaign)
{
    return &campaign->datalist;
}

gint64 bn_campaign_get_current_day(BnCampaign *campaign)
{
    return bn_campaign_get_settings(campaign)->today;
}

char *bn_campaign_format_date(BnCampaign *campaign, gint64 day)
{
    return bn_calendar_format(bn_campaign_get_calendar(campaign), day);
}

static BnId find_record_by_id(BnStore *store, const BnKind *kind, const char *digits)
{
    gint64 id = 0;
    return g_ascii_string_to_signed(digits, 10, 1, BN_MAX_ID, &id, nullptr) &&
                   bn_store_get(store, kind, id)
               ? id
               : 0;
}

static void set_ambiguous_name_error(const BnKind *kind, const char *text, const GPtrArray *matches,
                                     GError **error)
{
    g_autoptr(GString) ids = g_string_new(nullptr);

    for (guint i = 0; i < MIN(matches->len, 10); i++)
        g_string_append_printf(ids, "%s#%s", i ? ", " : "",
                               bn_format_plain(bn_record_get_id(matches->pdata[i])).text);
    g_set_error(error, BN_ERROR, BN_ERROR_INVALID,
                /* Translators: the first value is a kind of record, such as "Counties". */
                _("%s: more than one is called “%s”; give its id (%s)"), _(kind->plural_label),
                text, ids->str);
}

BnId bn_campaign_find_record(BnCampaign *campaign, const BnKind *kind, const char *text,
                             GError **error)
{
    g_autofree char *input_text = g_strstrip(g_utf8_make_valid(text, -1));
    BnId id = input_text[0] == '#' ? find_record_by_id(campaign->store, kind, input_text + 1) : 0;
    if (id)
        return id;

    g_autoptr(GPtrArray) matches = bn_store_list_by_name(campaign->store, kind, input_text);
    if (matches->len > 1) {
        set_ambiguous_name_error(kind, input_text, matches, error);
        return 0;
    }
    id = matches->len ? bn_record_get_id(matches->pdata[0])
                      : find_record_by_id(campaign->store, kind, input_text);
    if (!id && bn_store_check_status(campaign->store, error))
        /* Translators: the second value is a kind of record, such as "Counties". */
        g_set_error(error, BN_ERROR, BN_ERROR_NOT_FOUND, _("There is no “%s” among the %s"),
                    input_text, _(kind->plural_label));
    return id;
}
