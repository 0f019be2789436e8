/* The commands with which the map edits records: painting, adjacency, and placing new records. */
#include "base/text.h"
#include "campaign/editing/edit.h"
#include "campaign/geography/links.h"
#include "campaign/geography/shapes.h"
#include "commands/map-rules.h"
#include "commands/point-arguments.h"
#include "commands/spec-tables.h"

/* Sets `field` of each county in "county" from the input text `value`. */
static bool paint_counties(BnCommand *command, const BnInvocation *invocation, const char *field,
                           const char *value, GError **error)
{
    g_autoptr(GArray) counties = bn_invocation_list_ids(invocation, "county");

    bn_command_set_label(command, bn_plural("Paint %s County", "Paint %s Counties", counties->len),
                         bn_format_grouped(counties->len).text);
    for (guint i = 0; i < counties->len; i++)
        if (!bn_edit_update_field(command, BN_COUNTY, g_array_index(counties, BnId, i), field,
                                  value, error))
            return false;
    return true;
}

static bool paint_realm(BnCommand *command, BnInvocation *invocation, GError **error)
{
    g_autofree char *realm = g_strconcat("#", bn_format_plain(GET_NUMBER("realm")).text, nullptr);
    return paint_counties(command, invocation, "realm", HAS_ARGUMENT("realm") ? realm : "", error);
}

DEFINE_EXECUTE(paint_terrain,
               paint_counties(command, invocation, "terrain", GET_TEXT("terrain"), error));

static bool set_crossing(BnCommand *command, const BnInvocation *invocation, BnCrossing crossing,
                         GError **error)
{
    BnId county = GET_NUMBER("county"), other = GET_NUMBER("other");

    bn_command_set_label(
        command, crossing == BN_CROSSING_NONE ? _("Disconnect %s and %s") : _("Connect %s and %s"),
        bn_store_get_record_name(command->store, BN_COUNTY, county),
        bn_store_get_record_name(command->store, BN_COUNTY, other));
    return bn_link_set_crossing(command, county, other, crossing, error);
}

DEFINE_EXECUTE(connect_counties,
               set_crossing(command, invocation,
                            HAS_ARGUMENT("sea") ? BN_CROSSING_SEA : BN_CROSSING_LAND, error));
DEFINE_EXECUTE(disconnect_counties, set_crossing(command, invocation, BN_CROSSING_NONE, error));

static bool mark_border(BnCommand *command, BnInvocation *invocation, GError **error)
{
    BnId county = GET_NUMBER("county"), other = GET_NUMBER("other");

    bn_command_set_label(command, _("Change the Border of %s and %s"),
                         bn_store_get_record_name(command->store, BN_COUNTY, county),
                         bn_store_get_record_name(command->store, BN_COUNTY, other));
    return bn_link_set_feature(command->store, county, other, (BnBorderFeature)GET_NUMBER("as"),
                               !HAS_ARGUMENT("remove"), error);
}

/* Saves `edit` under "name", or else under `default_name`, as the result of `invocation`. */
static bool save_new_record(BnEdit *edit, BnInvocation *invocation, const char *default_name,
                            GError **error)
{
    if (bn_edit_set_from_text(edit, "name", HAS_ARGUMENT("name") ? GET_TEXT("name") : default_name,
                              error))
        invocation->result = bn_edit_save(edit, error);
    return invocation->result != 0;
}

static bool create_army(BnCommand *command, BnInvocation *invocation, GError **error)
{
    g_autoptr(BnEdit) edit = bn_edit_begin(command, BN_ARMY, 0, error);
    if (!edit)
        return false;

    const BnCounty *county = bn_county_get(command->store, GET_NUMBER("county"));
    g_autofree char *name = g_strdup_printf(_("Army of %s"), county->name);
    bn_edit_set_number(edit, "county", county->id);
    bn_edit_set_number(edit, "realm", county->occupier ? county->occupier : county->realm);
    return save_new_record(edit, invocation, name, error);
}

/* Sets the position of the settlement in `edit` to "point". Returns the county that contains the
 * point, or 0 on error. */
static BnId set_position(BnStore *store, BnEdit *edit, const BnInvocation *invocation,
                         GError **error)
{
    BnPoint point;
    if (!bn_invocation_get_point(invocation, "point", &point, error))
        return 0;

    BnId county = bn_land_find_county_at(store, point);
    if (!county)
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("The point “%s” is in no county."),
                    GET_TEXT("point"));
    bn_edit_set_number(edit, "county", county);
    bn_edit_set_number(edit, "placed", true);
    bn_edit_set_real(edit, "x", point.x);
    bn_edit_set_real(edit, "y", point.y);
    return county;
}

static bool create_settlement(BnCommand *command, BnInvocation *invocation, GError **error)
{
    g_autoptr(BnEdit) edit = bn_edit_begin(command, BN_SETTLEMENT, 0, error);
    BnId county = edit ? set_position(command->store, edit, invocation, error) : 0;
    if (!county)
        return false;

    g_autofree char *name = g_strdup_printf(
        _("New settlement in %s"), bn_store_get_record_name(command->store, BN_COUNTY, county));
    return save_new_record(edit, invocation, name, error);
}

static bool move_settlement(BnCommand *command, BnInvocation *invocation, GError **error)
{
    BnId settlement = GET_NUMBER("settlement");
    g_autoptr(BnEdit) edit = bn_edit_begin(command, BN_SETTLEMENT, settlement, error);

    bn_command_set_label(command, _("Move %s"),
                         bn_store_get_record_name(command->store, BN_SETTLEMENT, settlement));
    return edit && set_position(command->store, edit, invocation, error) &&
           bn_edit_save(edit, error);
}

#define STROKE_PARAMETER                                                                           \
    {BN_LINK_PARAMETER("county", N_("County"), BN_COUNTY), N_("A county to paint"),                \
     .flags = BN_PARAMETER_REQUIRED | BN_PARAMETER_REPEATED}
#define PAIR_PARAMETERS                                                                            \
    {BN_LINK_PARAMETER("county", N_("County"), BN_COUNTY), N_("The first county"),                 \
     .flags = BN_PARAMETER_REQUIRED},                                                              \
    {                                                                                              \
        BN_LINK_PARAMETER("other", N_("County"), BN_COUNTY), N_("The second county"),              \
            .flags = BN_PARAMETER_REQUIRED                                                         \
    }
#define NAME_PARAMETER {BN_TEXT_PARAMETER("name", N_("Name")), .help = N_("The new record’s name")}
#define POSITION_PARAMETER                                                                         \
    BN_POINT_PARAMETER("point", N_("Point"), N_("The settlement’s position, in map units"),        \
                       BN_PARAMETER_REQUIRED)

#define EXAMPLE_EXTEND "land extend --county Devon --point 0,0 --point 90,0 --point 0,60"

const BnCommandSpec bn_map_specs[] = {
    {"paint realm", N_("Paint Realms"), N_("Sets the owner of counties"),
     .parameters =
         BN_PARAMETERS(STROKE_PARAMETER, {BN_LINK_PARAMETER("realm", N_("Realm"), BN_REALM),
                                          .help = N_("The new owner; without it, they have none")}),
     .is_available = bn_target_has_map, .execute = paint_realm,
     .example = BN_EXAMPLE("paint realm --county Devon --county Cornwall --realm Mercia")},
    {"paint terrain", N_("Paint Terrain"), N_("Sets the terrain of counties"),
     .parameters = BN_PARAMETERS(STROKE_PARAMETER, {BN_TEXT_PARAMETER("terrain", N_("Terrain")),
                                                    N_("A terrain of the campaign’s rules"),
                                                    .flags = BN_PARAMETER_REQUIRED}),
     .is_available = bn_target_has_map, .execute = paint_terrain,
     .example = BN_EXAMPLE("paint terrain --county Devon --terrain marsh")},
    {"neighbours connect", N_("Connect Counties"), N_("Makes two counties neighbours"),
     .parameters = BN_PARAMETERS(PAIR_PARAMETERS, {BN_FLAG_PARAMETER("sea", N_("By sea")),
                                                   .help = N_("The crossing is by sea")}),
     .execute = connect_counties,
     .example = BN_EXAMPLE("neighbours connect --county Cornwall --other Essex --sea")},
    {"neighbours disconnect", N_("Disconnect Counties"),
     N_("Removes the link between two counties"), .parameters = BN_PARAMETERS(PAIR_PARAMETERS),
     .execute = disconnect_counties,
     .example = BN_EXAMPLE("neighbours disconnect --county Cornwall --other Devon")},
    {"neighbours mark", N_("Mark a Border"),
     N_("Gives the border of two counties a road or a river, or closes it to armies"),
     .parameters =
         BN_PARAMETERS(PAIR_PARAMETERS,
                       {BN_CHOICE_PARAMETER("as", N_("Mark"), bn_border_features),
                        N_("What the border gets"), .flags = BN_PARAMETER_REQUIRED},
                       {BN_FLAG_PARAMETER("remove", N_("Remove")), N_("Remove it instead")}),
     .execute = mark_border,
     .example = BN_EXAMPLE("neighbours mark --county Cornwall --other Devon --as road")},
    {"create army", N_("New Army"), N_("Creates an empty army of the realm that holds a county"),
     .parameters = BN_PARAMETERS({BN_LINK_PARAMETER("county", N_("County"), BN_COUNTY),
                                  N_("The army’s county"), .flags = BN_PARAMETER_REQUIRED},
                                 NAME_PARAMETER),
     .execute = create_army, .example = BN_EXAMPLE("create army --county Devon")},
    {"create settlement", N_("New Settlement"), N_("Creates a settlement at a point on the map"),
     .parameters = BN_PARAMETERS(POSITION_PARAMETER, NAME_PARAMETER), .execute = create_settlement,
     .example = BN_EXAMPLE(EXAMPLE_EXTEND, "create settlement --point 10,10 --name Totnes")},
    {"relocate", N_("Move a Settlement"), N_("Moves a settlement to a point on the map"),
     .parameters = BN_PARAMETERS({BN_LINK_PARAMETER("settlement", N_("Settlement"), BN_SETTLEMENT),
                                  N_("The settlement to move"), .flags = BN_PARAMETER_REQUIRED},
                                 POSITION_PARAMETER),
     .execute = move_settlement,
     .example = BN_EXAMPLE(EXAMPLE_EXTEND, "relocate --settlement Exeter --point 20,10")},
    {},
};
