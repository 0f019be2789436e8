/* The actions, pages and side panel sections of the war. */
#pragma once

#include "app/session/feature.h"

extern const BnFeature bn_war_feature;
