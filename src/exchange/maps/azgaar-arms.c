#include "exchange/maps/azgaar-arms.h"

#include "campaign/core/lookup.h"
#include "paint/arms.h"

static const char *get_text_member(const BnJson *object, const char *key)
{
    return bn_json_get_text(bn_json_get_member(object, key), "");
}

/* Returns the index in `choices` of the shape that stands in for `name`, or 0. */
static int find_shape(const BnChoice *choices, const char *name)
{
    for (int i = 1; choices[i].key; i++) {
        g_auto(GStrv) patterns = g_key_file_get_string_list(bn_arms_get_shapes(), choices[i].key,
                                                            "azgaar", nullptr, nullptr);
        for (char **pattern = patterns; *pattern; pattern++)
            if (g_pattern_match_simple(*pattern, name))
                return i;
    }
    return 0;
}

/* `text` is a tincture, or a pattern with two: "chequy-or-vert". `index` selects one of those. */
static int parse_tincture(const char *text, guint index)
{
    static const struct {
        const char *name;
        BnTincture tincture;
    } tinctures[] = {
        {"or", BN_TINCTURE_GOLD},       {"argent", BN_TINCTURE_WHITE},
        {"gules", BN_TINCTURE_RED},     {"sanguine", BN_TINCTURE_RED},
        {"tenné", BN_TINCTURE_GOLD},    {"azure", BN_TINCTURE_BLUE},
        {"vert", BN_TINCTURE_GREEN},    {"purpure", BN_TINCTURE_PURPLE},
        {"murrey", BN_TINCTURE_PURPLE}, {"sable", BN_TINCTURE_BLACK},
    };
    g_auto(GStrv) parts = g_strsplit(text, "-", 4);
    const char *name = g_strv_length(parts) > 2 ? parts[1 + index] : text;

    for (gsize i = 0; i < G_N_ELEMENTS(tinctures); i++)
        if (g_str_equal(name, tinctures[i].name))
            return (int)tinctures[i].tincture;
    return BN_TINCTURE_REALM;
}

void bn_azgaar_import_arms(BnStore *store, BnId realm, const BnJson *emblem)
{
    const char *field = get_text_member(emblem, "t1");
    if (!*field || bn_find_first_linked(store, BN_ARMS, "realm", realm))
        return;

    const BnJson *division = bn_json_get_member(emblem, "division");
    const BnJson *ordinary = bn_json_get_first_child(bn_json_get_member(emblem, "ordinaries"));
    const BnJson *charge = bn_json_get_first_child(bn_json_get_member(emblem, "charges"));
    BnArms arms = {
        .realm = realm,
        .tincture = parse_tincture(field, 0),
        .division = find_shape(bn_divisions, get_text_member(division, "division")),
        .division_tincture = parse_tincture(get_text_member(division, "t"), 0),
        .ordinary = find_shape(bn_ordinaries, get_text_member(ordinary, "ordinary")),
        .ordinary_tincture = parse_tincture(get_text_member(ordinary, "t"), 0),
        .charge = find_shape(bn_charges, get_text_member(charge, "charge")),
        .charge_tincture = parse_tincture(get_text_member(charge, "t"), 0),
    };

    /* A charge with no counterpart becomes a roundel, and a patterned field a division. */
    if (charge && !arms.charge)
        arms.charge = bn_arms_find_choice(bn_charges, "roundel");
    if (!arms.division && strchr(field, '-')) {
        g_autofree char *pattern = g_strndup(field, strcspn(field, "-"));
        arms.division = find_shape(bn_divisions, pattern);
        arms.division = arms.division ? arms.division : bn_arms_find_choice(bn_divisions, "chequy");
        arms.division_tincture = parse_tincture(field, 1);
    }
    bn_arms_put(store, &arms);
}
