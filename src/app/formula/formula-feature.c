#include "app/session/feature.h"

const BnFeature bn_formula_feature = {};
