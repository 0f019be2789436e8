/* The command that reports or changes who can see a record. */
#include "commands/audience-specs.h"

#include "base/text.h"
#include "campaign/editing/edit.h"
#include "campaign/visibility/audience.h"
#include "campaign/visibility/battle-audience.h"
#include "commands/spec-tables.h"
#include "store/records/war.h"

static const BnChoice subject_keys[] = {{"entry", N_("Chronicle entry")},
                                        {"sighting", N_("Scouting report")},
                                        {"battle", N_("Battle")},
                                        {"relation", N_("Relation")},
                                        {"army", N_("Army")},
                                        {}};
/* In the order of `subject_keys`. */
static const BnKind *const subject_kinds[] = {BN_ENTRY, BN_SIGHTING, BN_STORED_BATTLE, BN_RELATION,
                                              BN_ARMY};
static_assert(G_N_ELEMENTS(subject_keys) == G_N_ELEMENTS(subject_kinds) + 1);

static const char *const scope_keywords[] = {
    [BN_AUDIENCE_GM] = "gm", [BN_AUDIENCE_REALM] = "parties", [BN_AUDIENCE_PUBLIC] = "public"};

/* Sets `target` to the record that "kind" and "record" name. A sighting resolves to its chronicle
 * entry. */
static bool find_target_record(BnCampaign *campaign, const BnInvocation *invocation,
                               BnCommandTarget *target, GError **error)
{
    const BnKind *kind = subject_kinds[GET_NUMBER("kind")];

    *target =
        (BnCommandTarget){kind, bn_campaign_find_record(campaign, kind, GET_TEXT("record"), error)};
    if (!target->id || kind != BN_SIGHTING)
        return target->id != 0;

    BnStore *store = bn_campaign_get_store(campaign);
    *target = (BnCommandTarget){BN_ENTRY, bn_sighting_get(store, target->id)->entry};
    return bn_entry_get(store, target->id) ||
           bn_set_error(error, BN_ERROR_NOT_FOUND,
                        _("The chronicle entry of scouting report %s has been deleted."),
                        GET_TEXT("record"));
}

BnAudienceValue bn_record_get_audience(BnCampaign *campaign, const BnKind *kind, const void *record)
{
    if (kind == BN_STORED_BATTLE)
        return bn_battle_get_audience(campaign, record);
    return kind == BN_ENTRY ? bn_entry_get_audience(record) : bn_relation_get_audience(record);
}

static void append_audience(GString *output, BnCampaign *campaign, BnCommandTarget target)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const void *record = bn_store_get(store, target.kind, target.id);

    if (target.kind == BN_ARMY) {
        g_string_append_printf(output, "%s\n",
                               ((const BnArmy *)record)->secret
                                   ? _("Only the realms that have men in it")
                                   : _("Its friends, and the realms that can see it"));
        return;
    }

    g_auto(BnAudienceValue) audience = bn_record_get_audience(campaign, target.kind, record);
    g_autofree char *text = bn_audience_format(store, &audience);
    g_string_append_printf(output, "%s\n", text);
    if (target.kind == BN_STORED_BATTLE &&
        ((const BnStoredBattle *)record)->disclosure == BN_DISCLOSURE_OUTCOME)
        g_string_append_printf(output, "%s\n", _("Everyone else knows where it was and who won."));
}

/* Parses the --to options into `audience`. For "parties", `audience->realm_list` remains nullptr.
 */
static bool parse_recipients(BnCampaign *campaign, char **recipients, BnAudienceValue *audience,
                             GError **error)
{
    g_autoptr(GArray) realm_ids = g_array_new(false, false, sizeof(BnId));

    for (char **recipient = recipients; *recipient; recipient++) {
        for (gsize scope = 0; scope < G_N_ELEMENTS(scope_keywords); scope++) {
            if (!bn_matches_keyword(*recipient, scope_keywords[scope]))
                continue;
            audience->scope = (BnAudience)scope;
            return !recipients[1] ||
                   bn_set_usage_error(error, _("--to %s cannot be combined with another --to"),
                                      scope_keywords[scope]);
        }

        BnId realm_id = bn_campaign_find_record(campaign, BN_REALM, *recipient, error);
        if (!realm_id)
            return false;
        g_array_append_val(realm_ids, realm_id);
    }
    *audience = (BnAudienceValue){
        BN_AUDIENCE_REALM, bn_realm_list_from_ids((const BnId *)realm_ids->data, realm_ids->len)};
    return true;
}

static bool set_audience(BnCommand *command, BnCommandTarget target, BnAudienceValue *audience,
                         bool outcome_is_public, GError **error)
{
    if (outcome_is_public &&
        (target.kind != BN_STORED_BATTLE || audience->scope != BN_AUDIENCE_REALM))
        return bn_set_usage_error(error,
                                  _("--outcome needs a battle, and --to with realms or “parties”"));

    if (target.kind == BN_STORED_BATTLE)
        return bn_battle_set_audience(command, target.id,
                                      bn_disclosure_from_scope(audience->scope, outcome_is_public),
                                      audience->realm_list, error);
    if (target.kind == BN_ARMY) {
        if (audience->scope == BN_AUDIENCE_GM || audience->realm_list)
            return bn_set_usage_error(error,
                                      _("An army takes --to parties, which makes it secret, or "
                                        "--to public, which ends that"));
        return bn_edit_update_field(command, BN_ARMY, target.id, "secret",
                                    audience->scope == BN_AUDIENCE_REALM ? "true" : "false", error);
    }

    const void *record = bn_store_get(command->store, target.kind, target.id);
    BnId participant_realms[] = {
        bn_field_get_number(bn_kind_find_field(target.kind, "realm"), record),
        bn_field_get_number(
            bn_kind_find_field(target.kind, target.kind == BN_ENTRY ? "other_realm" : "other"),
            record)};
    if (!audience->realm_list)
        audience->realm_list =
            bn_realm_list_from_ids(participant_realms, G_N_ELEMENTS(participant_realms));
    return target.kind == BN_ENTRY ? bn_entry_set_audience(command, target.id, audience, error)
                                   : bn_relation_set_audience(command, target.id, audience, error);
}

static bool query_audience(BnCampaign *campaign, BnInvocation *invocation, GError **error)
{
    BnCommandTarget target;
    if (!find_target_record(campaign, invocation, &target, error))
        return false;
    append_audience(invocation->output, campaign, target);
    return true;
}

static bool change_audience(BnCommand *command, BnInvocation *invocation, GError **error)
{
    g_auto(GStrv) recipients = bn_invocation_list_texts(invocation, "to");
    g_auto(BnAudienceValue) audience = {};
    BnCommandTarget target;

    if (!*recipients)
        return bn_set_usage_error(error, _("%s is missing"), "--to");
    return find_target_record(command->campaign, invocation, &target, error) &&
           parse_recipients(command->campaign, recipients, &audience, error) &&
           set_audience(command, target, &audience, HAS_ARGUMENT("outcome"), error) &&
           query_audience(command->campaign, invocation, error);
}

static void append_id(BnInvocation *invocation, const char *name, BnId id)
{
    g_autofree char *text = g_strconcat("#", bn_format_plain(id).text, nullptr);
    bn_invocation_append_text(invocation, name, text);
}

void bn_invocation_set_audience(BnInvocation *invocation, BnAudience scope, const GArray *realm_ids)
{
    bn_invocation_set_text(invocation, "to",
                           scope == BN_AUDIENCE_REALM ? nullptr : scope_keywords[scope]);
    for (guint i = 0; scope == BN_AUDIENCE_REALM && i < realm_ids->len; i++)
        append_id(invocation, "to", g_array_index(realm_ids, BnId, i));
}

static void get_audience_defaults(BnCampaign *campaign, BnCommandTarget target,
                                  BnInvocation *invocation)
{
    const BnStoredBattle *battle = bn_target_get_record(campaign, target, BN_STORED_BATTLE);

    for (gsize i = 0; i < G_N_ELEMENTS(subject_kinds); i++)
        if (subject_kinds[i] == target.kind)
            bn_invocation_set_number(invocation, "kind", (gint64)i);
    append_id(invocation, "record", target.id);
    bn_invocation_set_number(invocation, "outcome",
                             battle && battle->disclosure != BN_DISCLOSURE_SECRET);
}

static const BnParameter audience_parameters[] = {
    {BN_CHOICE_PARAMETER("kind", N_("Kind"), subject_keys), N_("The kind of record"),
     .flags = BN_PARAMETER_POSITIONAL},
    {BN_TEXT_PARAMETER("record", N_("Name")), N_("The record’s name or id"),
     BN_PARAMETER_POSITIONAL, .placeholder = "ID"},
    {BN_TEXT_PARAMETER("to", N_("Known to")),
     N_("gm, public, parties (those who took part) or a realm; repeat it for more realms"),
     BN_PARAMETER_REPEATED, .placeholder = N_("WHO")},
    {BN_FLAG_PARAMETER("outcome", N_("Others learn where it was and who won")),
     .help = N_("Tell everyone else where a battle was and who won")},
    {},
};

const BnCommandSpec bn_audience_specs[] = {
    {"audience", N_("Change the Audience"),
     N_("Prints who can see a record or, with --to, changes it"), .parameters = audience_parameters,
     .get_defaults = get_audience_defaults, .execute = change_audience, .query = query_audience,
     .example = BN_EXAMPLE(EXAMPLE_FIGHT, "audience battle 1 --to Wessex --to Mercia --outcome")},
    {},
};
