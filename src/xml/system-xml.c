#include "xml/system-xml.h"

const BnSystemXml *const bn_system_xml[BN_N_SYSTEMS] = {
    [BN_SYSTEM_FLANKS] = &bn_flanks_xml,
    [BN_SYSTEM_RATINGS] = &bn_ratings_xml,
};
