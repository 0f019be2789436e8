/* Queries and assertions for a campaign's map. Counties are identified by name. */
#pragma once

#include "campaign/geography/shapes.h"
#include "exchange/maps/maps.h"
#include "support/fixture.h"

const BnCounty *test_get_county(BnCampaign *campaign, const char *name);
double test_get_county_area(BnCampaign *campaign, const char *county);
bool test_are_counties_adjacent(BnCampaign *campaign, const char *county, const char *other);

/* Asserts that the county outlines are valid, do not overlap, share every vertex on a common border
 * and contain their label points, and that each automatic link corresponds to a border. Returns the
 * total area. */
double test_assert_valid_map(BnCampaign *campaign);

/* Imports `json`, written with ' in place of ", in one command. `options` may be nullptr. */
void test_import_map(BnCampaign *campaign, const char *json, BnMapOptions *options);
/* Asserts that importing `json` fails with a message that matches the glob `pattern`, and leaves
 * `campaign` unchanged. */
void test_assert_map_import_fails(BnCampaign *campaign, const char *json, const char *pattern);
