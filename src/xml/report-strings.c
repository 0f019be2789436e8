/* Every string that the stylesheets output, listed here so that it can be translated. */
#include "xml/report-strings.h"
#include "base/i18n.h"
#include "base/text.h"

static const struct {
    const char *key;
    const char *text;
} report_strings[] = {
    /* Labels for the keys that appear as attribute values */
    {"attacker", N_("Attacker")},
    {"defender", N_("Defender")},
    {"none", N_("Nobody")},
    {"true", N_("Yes")},
    {"false", N_("No")},
    {"free", N_("Free")},
    {"captured", N_("Captured")},
    {"wounded", N_("Wounded")},
    {"mortally-wounded", N_("Mortally wounded")},
    {"killed", N_("Killed")},
    {"head", N_("Head")},
    {"arm", N_("Arm")},
    {"leg", N_("Leg")},
    {"torso", N_("Torso")},
    {"left", N_("Left")},
    {"centre", N_("Centre")},
    {"right", N_("Right")},

    /* Headings and columns */
    /* Translators: the code of your language, for an HTML page. */
    {"language", N_("en")},
    {"battles", N_("Battles")},
    {"battle-at", N_("Battle of {1}")},
    {"versus", N_("{1} against {2}")},
    {"system-flanks", N_("Flanks system")},
    {"system-ratings", N_("Ratings system")},
    {"clash-left", N_("The left of {1} against the right of {2}")},
    {"clash-centre", N_("Centre against centre")},
    {"clash-right", N_("The right of {1} against the left of {2}")},
    {"rating", N_("Rating")},
    {"rating-of", N_("Rating of {1}")},
    {"roll", N_("The roll")},
    {"total", N_("Total")},
    {"winner", N_("Winner")},
    {"aftermath", N_("Aftermath")},
    {"pursuit", N_("Pursuit")},
    {"baggage", N_("Baggage train")},
    {"characters", N_("Characters")},
    {"nameless", N_("A leader")},
    {"reckoning", N_("Troop totals")},
    {"ally", N_("From {1}")},
    {"others", N_("elsewhere")},
    {"before", N_("Before")},
    {"fit", N_("Fit")},
    {"dead", N_("Dead")},
    {"correction-amendment", N_("This report replaces an earlier one: {1}")},
    {"correction-amended", N_("This report has been amended, and no longer counts.")},
    {"correction-voided", N_("This battle has been voided, and no longer counts: {1}")},
    {"rulings", N_("The GM’s rulings")},
    {"ruling", N_("Ruling")},
    {"diagram", N_("The two sides, and what each lost")},
    {"rearguard", N_("Rearguard: {1}")},
    {"position-rearguard", N_("Rearguard")},
    {"deployment-of", N_("Deployment of {1}")},
    {"units-of", N_("Units of {1}")},
    {"legend-lost", N_("Lost")},
    {"legend-standing", N_("Remaining")},

    /* Battle narrative */
    {"story-field", N_("{1} brought {2} against {3}, who had {4}.")},
    {"story-castle", N_("{1} came with {2} against walls of level {5}, which {3} held with {4}.")},
    {"story-assassinated", N_("{1} fell to an assassin before a blow was struck.")},
    {"story-draw", N_("Neither side gave way, and the day ended undecided.")},
    {"story-sweep", N_("{1} broke the whole line and won the day.")},
    {"story-flanks", N_("{2} held the centre, but {1} turned both flanks and won the day.")},
    {"story-both-flanks", N_("{1} turned both flanks and won the day.")},
    {"story-centre-left", N_("{1} drove through the centre and on the left, and won the day.")},
    {"story-centre-right", N_("{1} drove through the centre and on the right, and won the day.")},
    {"story-won", N_("{1} won the day.")},
    {"story-crushed", N_("{1} won the day, and left nothing of the enemy.")},
    {"story-upset", N_("Against the odds, {1} won the day.")},
    {"story-cost", N_("The fighting cost {1} {2}, and {3} {4}.")},
    {"story-dear", N_("The victory was dearly bought.")},
    {"story-trapped", N_("{1} had no way to retreat.")},
    {"story-captives", N_("{1} of {2} fell into the enemy’s hands.")},
    {"story-scattered", N_("With no rearguard to rally on, what was left of {1} scattered.")},
    {"story-retreat", N_("{1} fell back.")},
    {"story-killed", N_("{1} was slain.")},
    {"story-mortally-wounded", N_("{1} was carried from the field, mortally wounded.")},
    {"story-captured", N_("{1} was taken prisoner.")},
    {"story-seized", N_("The victors seized {1} {2} from the baggage train.")},

    /* Calculations */
    {"no-men", N_("No men")},
    {"raised-to", N_("raised to {1}")},
    {"score", N_("{1} × {2} = {3}; lost {4}")},
    /* xgettext:no-c-format */
    {"loss-ratio", N_("Loss: {1} × {2}% × {3} / {4}")},
    /* xgettext:no-c-format */
    {"loss-capped", N_("Loss: capped at {2}% of {1}")},
    {"loss-ruled", N_("Loss: by the GM’s ruling")},
    {"ratings-total", N_("d20 {1}{2}{3} = {4}")},
    /* xgettext:no-c-format */
    {"ratings-loss", N_("{1}% of {2}: {3} lost, {4} left")},
    /* xgettext:no-c-format */
    {"ratings-rounded", N_("{1}% of {2}, rounded up: {3} lost, {4} left")},
    /* xgettext:no-c-format */
    {"ratings-kept", N_("{1}% of {2}, less what a victor always keeps: {3} lost, {4} left")},
    {"ratings-ruled", N_("Of {2}, by the GM’s ruling: {3} lost, {4} left")},
    {"survivors", N_("Survivors: {1}")},
    {"occupant-lost", N_("{1} {2}, lost {3}")},
    {"contingent-no-unit", N_("less than a unit; {4} of {2} fit")},
    {"contingent-whole", N_("{1}, none lost; {4} of {2} fit")},
    {"contingent-destroyed", N_("{1} of {2}, destroyed")},
    {"contingent-reduced", N_("{1}, {3} lost; {4} of {2} fit")},
    {"out-of", N_("{1} of {2}")},
    /* xgettext:no-c-format */
    {"wounded-rolled", N_("d20 {1}: {2}% only wounded")},
    {"casualties", N_("{1} wounded and {2} dead of {3}")},
    {"casualties-captured", N_("{1} wounded and captured, and {2} dead, of {3}")},
    {"pursuit-declined", N_("The victor let them go")},
    /* xgettext:no-c-format */
    {"pursuit-rolled", N_("d20 {1}: {2}% captured, {3}")},
    {"pursuit-guarded", N_("A sufficient rearguard covered the retreat")},
    {"pursuit-large", N_("A very large rearguard covered the retreat")},
    {"pursuit-unguarded", N_("No sufficient rearguard")},
    {"assassinated", N_("Assassinated")},
    {"fate-rolled", N_("d20 {1}: {2}")},
    {"wound-rolled", N_("Wound, d20 {1}: {2}")},
    {"fate-freed", N_("Taken, but freed by the victory")},
    {"baggage-escaped", N_("d20 {1}: it escaped")},
    /* xgettext:no-c-format */
    {"baggage-rolled", N_("d20 {1}: {2}% seized")},
    {"baggage-seized", N_("{1} of {2} {3}")},
    {"tally", N_("{1} before; {2} fit, {3} wounded, {4} dead, {5} captured")},
    {"override", N_("{1} instead of {2}")},
    {"refusal-means", N_("Assaulted without the means to breach the walls")},
    {"refusal-centre", N_("Deployed with too few in the centre")},
    {"dice-rolled", N_("Banneret rolled every die.")},
    {"dice-all-typed", N_("The GM typed in every die.")},
    {"dice-typed", N_("Typed in by the GM: {1}.")},
    {"dice-rerolled", N_("Rerolled: {1}.")},
    {"dice-source", N_("These dice can be checked when turn {1} closes. Their event is “{2}”, and "
                       "the hash of the turn’s key is {3}.")},
    {"dice-word", N_("The word of {1}: “{2}”.")},
    {"dice-no-word", N_("{1} gave no word.")},
    {"origin-typed", N_("Typed in by the GM")},
    {"origin-rerolled", N_("Rerolled")},

    /* Sieges */
    {"siege-of", N_("Siege of {1}")},
    {"the-besiegers", N_("The besiegers")},
    {"the-defenders", N_("the defenders")},
    {"siege-started", N_("{1} laid siege to {2}, held by {3}.")},
    {"siege-ongoing", N_("{1} kept up the siege of {2}, held by {3}.")},
    {"siege-broken", N_("The siege of {2} was broken, and {1} must begin again.")},
    {"siege-lifted", N_("{1} lifted the siege of {2}.")},
    {"siege-fallen", N_("{2} could hold out no longer, and fell to {1}.")},
    {"siege-taken", N_("{2} fell to {1} before it could be starved out.")},
    {"siege-captured", N_("{1} took {2} intact from {3}.")},
    {"siege-sacked", N_("{1} sacked {2} and left it in ruins.")},
    {"siege-plunder", N_("The plunder came to {1} {2}.")},
    {"siege-figures", N_("The siege")},
    {"castle-level", N_("Castle level")},
    {"time", N_("Time")},
    {"besiegers", N_("Besiegers")},
    {"units-needed", N_("{1}, of {2} needed")},
    {"captives", N_("Captives")},
    {"loot", N_("Loot")},
    {"loot-rolled", N_("d20 {1} × {2} = {3} {4}")},

    /* Scouting */
    {"scouting", N_("Scouting report")},
    {"the-enemy", N_("the enemy")},
    {"scouting-captured", N_("The scouts who were sent to find {1} were captured.")},
    {"scouting-no-news", N_("The scouts who were sent to find {1} brought no news.")},
    {"scouting-range", N_("The scouts put {1} at between {2} and {3} men.")},
    {"scouting-exact", N_("The scouts counted {1} to a man: {2}.")},
    {"scouting-secret", N_("GM only")},
    {"die", N_("Die")},
    {"accuracy", N_("Accuracy")},
    {"true-number", N_("True number")},

    /* Disease */
    {"disease", N_("Disease and hardship")},
    {"disease-besieged", N_("{1} spent another month shut within the walls.")},
    {"disease-besieging", N_("{1} spent another month in the siege lines.")},
    {"disease-large-army", N_("{1} spent a month in one great, crowded camp.")},
    {"disease-ships", N_("{1} spent a month aboard ship.")},
    {"disease-winter", N_("{1} spent a month of winter in the open.")},
    {"disease-called", N_("Hard times came to {1}.")},
    {"disease-starving", N_("The stores were gone.")},
    {"disease-spared", N_("Not a man was lost.")},
    {"disease-toll", N_("It cost {1}.")},
    {"disease-waived", N_("The GM waived the roll.")},
    /* xgettext:no-c-format */
    {"disease-rolled", N_("d20 {1}: {2}% of {3} = {4}")},
    {"starvation", N_("Starvation")},
    {"gm-modifier", N_("The GM’s modifier")},
    {"deserted", N_("Deserted")},
    {"sick", N_("Sick, who will return")},
};

static const char *lookup_string(const char *key)
{
    for (gsize i = 0; i < G_N_ELEMENTS(report_strings); i++)
        if (g_str_equal(key, report_strings[i].key))
            return _(report_strings[i].text);
    return key;
}

char *bn_report_translate_string(const char *const *arguments)
{
    GString *text = g_string_new(nullptr);
    int argument_count = (int)g_strv_length((char **)arguments);

    for (const char *cursor = lookup_string(arguments[0]); *cursor; cursor++) {
        int index = cursor[0] == '{' && g_ascii_isdigit(cursor[1]) && cursor[2] == '}'
                        ? cursor[1] - '0'
                        : 0;
        if (index) {
            g_string_append(text, index < argument_count ? arguments[index] : "");
            cursor += 2;
        } else {
            g_string_append_c(text, *cursor);
        }
    }
    return g_string_free(text, false);
}

char *bn_report_format_count(const char *key, gint64 count)
{
    BnFormattedNumber number = bn_format_grouped(count);

    if (g_str_equal(key, "units"))
        return g_strdup_printf(bn_plural("%s unit", "%s units", count), number.text);
    if (g_str_equal(key, "months"))
        return g_strdup_printf(bn_plural("%s month", "%s months", count), number.text);
    return g_strdup_printf(bn_plural("%s man", "%s men", count), number.text);
}
