#include "rules/ruleset.h"

#include "base/i18n.h"

#define LIST(...) ((const char *const[]){__VA_ARGS__, nullptr})

const BnChoices bn_system_choices = {LIST("flanks", "ratings"), LIST(N_("Flanks"), N_("Ratings"))};
const BnChoices bn_role_choices = {LIST("attacker", "defender", "none"),
                                   LIST(N_("Attacker"), N_("Defender"), N_("Nobody"))};
const BnChoices bn_step_choices = {
    LIST("wounded", "pursuit", "characters", "baggage"),
    LIST(N_("Wounded and dead"), N_("Pursuit"), N_("Characters’ fates"), N_("Baggage train"))};
const BnChoices bn_fate_choices = {
    LIST("free", "captured", "wounded", "mortally-wounded", "killed"),
    LIST(N_("Free"), N_("Captured"), N_("Wounded"), N_("Mortally wounded"), N_("Killed"))};
const BnChoices bn_wound_choices = {LIST("head", "arm", "leg", "torso"),
                                    LIST(N_("Head"), N_("Arm"), N_("Leg"), N_("Torso"))};
const BnChoices bn_scouts_choices = {LIST("captured", "no-news", "report"),
                                     LIST(N_("Scouts captured"), N_("No news"), N_("A report"))};
const BnChoices bn_yes_no_choices = {LIST("false", "true"), LIST(N_("No"), N_("Yes"))};

const char *bn_choices_get_label(const BnChoices *choices, int value)
{
    return _(choices->labels[value]);
}

BnRuleset *bn_ruleset_copy(const BnRuleset *rules)
{
    return g_memdup2(rules, sizeof *rules);
}

void bn_ruleset_free(BnRuleset *rules)
{
    g_free(rules);
}

const char *bn_ruleset_get_currency(const BnRuleset *rules)
{
    return *rules->money.currency ? rules->money.currency : _("shillings");
}

/* Returns the row whose range contains `roll`, or else the nearest row. */
static const void *find_nearest_row(const void *rows, int n, gsize row_size, gint64 roll)
{
    const BnRange *nearest = rows;
    gint64 min_distance = G_MAXINT64;

    for (int i = 0; i < n && min_distance > 0; i++) {
        const BnRange *range = G_STRUCT_MEMBER_P(rows, i * row_size);
        gint64 distance = MAX(range->from - roll, roll - range->to);
        if (distance < min_distance) {
            min_distance = distance;
            nearest = range;
        }
    }
    return nearest;
}

int bn_bands_lookup_value(const BnBands *bands, gint64 roll)
{
    return ((const BnBand *)find_nearest_row(bands->rows, bands->n, sizeof(BnBand), roll))->value;
}

const BnResultRow *bn_ruleset_lookup_result(const BnRuleset *rules, gint64 total)
{
    return find_nearest_row(rules->results.rows, rules->results.n, sizeof(BnResultRow), total);
}

const BnScoutingRow *bn_ruleset_lookup_scouting(const BnRuleset *rules, gint64 roll)
{
    return find_nearest_row(rules->scouting.rows, rules->scouting.n, sizeof(BnScoutingRow), roll);
}
