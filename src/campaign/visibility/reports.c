#include "campaign/visibility/reports.h"

#include "base/error.h"
#include "campaign/battle/persistence.h"
#include "campaign/visibility/fog.h"
#include "campaign/visibility/policy.h"
#include "xml/report.h"

/* Parses `key` as an id of the form "7" or "#7". Returns 0 if it is not one. */
static BnId parse_id(const char *key)
{
    g_autofree char *text = g_strstrip(g_strdup(key));
    gint64 id = 0;

    g_ascii_string_to_signed(text + (*text == '#'), 10, 1, BN_MAX_ID, &id, nullptr);
    return id;
}

/* Returns the GM's id of the record of `kind` that `key` identifies, or 0 with `error` set. Creates
 * a view for `viewer` only if `key` is not in the range of the GM's ids. */
static BnId resolve_key(BnCampaign *campaign, const BnViewer *viewer, const BnKind *kind,
                        const char *key, GError **error)
{
    BnId id = parse_id(key);
    if (id && id <= BN_VIEW_ID_BASE)
        return id;

    g_autoptr(BnCampaign) view = bn_fog_create_view(campaign, viewer, nullptr, error);
    BnId view_id = view ? bn_campaign_find_record(view, kind, key, error) : 0;
    return view_id ? bn_view_get_gm_id(view, kind, view_id) : 0;
}

/* Returns the access level of `viewer` to the record that `key` identifies, and stores the GM's id
 * in `id`. For BN_ACCESS_NONE, sets `error`, which is identical for a secret record and a missing
 * one. */
static BnAccess find_record(BnCampaign *campaign, const BnViewer *viewer, const BnKind *kind,
                            const char *key, BnId *id, GError **error)
{
    BnStore *store = bn_campaign_get_store(campaign);

    *id = resolve_key(campaign, viewer, kind, key, error);
    if (!*id)
        return BN_ACCESS_NONE;

    const void *record = bn_store_get(store, kind, *id);
    BnAccess access = record ? bn_policy_get_fact_access(viewer->realm, kind, record) : 0;
    if (access == BN_ACCESS_NONE && bn_store_check_status(store, error))
        g_set_error(error, BN_ERROR, BN_ERROR_NOT_FOUND,
                    /* Translators: the second value is a kind of record, such as "Battles". */
                    _("There is no “%s” among the %s that this viewer knows of."), key,
                    _(kind->plural_label));
    return access;
}

char *bn_fog_load_battle_report(BnCampaign *campaign, BnId viewer_id, const char *key,
                                GError **error)
{
    BnViewer viewer = {.realm = viewer_id, .only_kind = BN_STORED_BATTLE};
    BnId id;
    BnAccess access = find_record(campaign, &viewer, BN_STORED_BATTLE, key, &id, error);

    if (access == BN_ACCESS_PUBLIC)
        g_set_error(
            error, BN_ERROR, BN_ERROR_NOT_FOUND,
            _("Only the location and the winner of “%s” are known."),
            bn_store_get_record_name(bn_campaign_get_store(campaign), BN_STORED_BATTLE, id));

    g_autofree char *xml =
        access >= BN_ACCESS_FRIEND ? bn_battle_load_report(campaign, id, error) : nullptr;
    return xml ? bn_report_redact(xml, error) : nullptr;
}

char *bn_fog_load_event_report(BnCampaign *campaign, BnId viewer_id, const char *key,
                               GError **error)
{
    BnViewer viewer = {.realm = viewer_id, .only_kind = BN_ENTRY};
    BnId id;
    BnAccess access = find_record(campaign, &viewer, BN_ENTRY, key, &id, error);
    const BnEventReport *report = access >= BN_ACCESS_FRIEND
                                      ? bn_entry_get_report(bn_campaign_get_store(campaign), id)
                                      : nullptr;

    if (!report && access != BN_ACCESS_NONE)
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID,
                    _("Entry “%s” has no siege, scouting or disease report."), key);
    return report ? g_strdup(report->xml) : nullptr;
}
