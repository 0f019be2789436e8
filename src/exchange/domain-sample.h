/* The small sample of the domain game: a generated world, with the tables of data/sample-domain. */
#pragma once

#include "campaign/file/open.h"

#define BN_DOMAIN_SAMPLE_NAME "The Three Crowns"

/* Sets the system, clock, calendar and populate function of `options` to those of the sample. */
void bn_domain_sample_configure_options(BnCampaignOptions *options);
