#include "store/records/land.h"

#include "store/fields.h"
#include "store/records/world.h"

#define COUNTY_PARENT_LINK(member, label)                                                          \
    LINK(member, label, BN_COUNTY, .flags = BN_FIELD_CASCADE_DELETE | BN_FIELD_REQUIRED)
#define BOUND(member) INTEGER(member, nullptr, G_MININT32, G_MAXINT32, .flags = BN_FIELD_INTERNAL)

static const BnChoice scenery_types[] = {
    {"land", N_("Land")},
    {"lake", N_("Lake")},
    {"river", N_("River")},
    {"sea-name", N_("Name of a sea")},
    {0},
};

#define RECORD BnAtlas
static const BnField atlas_fields[] = {
    INTERNAL(km_per_unit, BN_FIELD_REAL),
    INTERNAL(projection, BN_FIELD_TEXT),
    WEAK_LINK(image, nullptr, BN_IMAGE, BN_FIELD_INTERNAL),
    INTERNAL(image_x, BN_FIELD_REAL),
    INTERNAL(image_y, BN_FIELD_REAL),
    INTERNAL(image_width, BN_FIELD_REAL),
    INTERNAL(image_height, BN_FIELD_REAL),
    END_OF_FIELDS,
};
KIND(atlas, "atlases", N_("Map"), N_("Maps"), 0);
#undef RECORD

#define RECORD BnImage
static const BnField image_fields[] = {
    INTERNAL(name, BN_FIELD_TEXT),
    INTERNAL(data, BN_FIELD_BYTES),
    END_OF_FIELDS,
};
KIND(image, "images", N_("Map image"), N_("Map images"), BN_KIND_ON_DISK | BN_KIND_NO_UNDO);
#undef RECORD

#define RECORD BnShape
static const BnField shape_fields[] = {
    COUNTY_PARENT_LINK(county, N_("County")),
    BOUND(west),
    BOUND(north),
    BOUND(east),
    BOUND(south),
    INTERNAL(outline, BN_FIELD_BYTES),
    END_OF_FIELDS,
};
KIND(shape, "shapes", N_("Shape on the map"), N_("Shapes on the map"), BN_KIND_ON_DISK);
#undef RECORD

#define RECORD BnLink
static const BnField link_fields[] = {
    COUNTY_PARENT_LINK(county, N_("County")),
    COUNTY_PARENT_LINK(other, N_("Neighbour")),
    FLAG(by_sea, N_("Sea crossing")),
    INTERNAL(manual, BN_FIELD_FLAG),
    FLAG(road, N_("Road")),
    FLAG(river, N_("River")),
    FLAG(closed, N_("Closed")),
    INTERNAL(has_river_line, BN_FIELD_FLAG),
    END_OF_FIELDS,
};
KIND(link, "neighbours", N_("Border"), N_("Borders"), 0);
#undef RECORD

#define RECORD BnScenery
static const BnField scenery_fields[] = {
    TEXT(name, N_("Name")),     CHOICE(type, N_("Type"), scenery_types), INTERNAL(x, BN_FIELD_REAL),
    INTERNAL(y, BN_FIELD_REAL), INTERNAL(outline, BN_FIELD_BYTES),       END_OF_FIELDS,
};
KIND(scenery, "scenery", N_("Scenery"), N_("Scenery"), BN_KIND_ON_DISK);
#undef RECORD

#define RECORD BnMapOrigin
static const BnField map_origin_fields[] = {
    INTERNAL(seed, BN_FIELD_TEXT),
    INTERNAL(map_id, BN_FIELD_TEXT),
    INTERNAL(entries, BN_FIELD_BYTES),
    END_OF_FIELDS,
};
KIND(map_origin, "map_origins", N_("Imported world"), N_("Imported worlds"), BN_KIND_ON_DISK);
#undef RECORD

const BnKind *const bn_land_kinds[] = {BN_ATLAS,   BN_IMAGE,      BN_SHAPE, BN_LINK,
                                       BN_SCENERY, BN_MAP_ORIGIN, nullptr};
