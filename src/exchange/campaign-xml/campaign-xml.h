/* The whole campaign as XML: one element per record and one attribute per field, as defined by the
 * tables of bn_kind_get_all(). */
#pragma once

#include "base/job.h"
#include "campaign/core/command.h"

#include <stdio.h>

constexpr int BN_CAMPAIGN_XML_VERSION = 2;
constexpr gsize BN_MAX_CAMPAIGN_XML_BYTES = (gsize)512 * 1024 * 1024;

/* Writes `campaign` to `out`, without its undo history. The same state always yields the same
 * bytes. Fails if `job` is cancelled or the campaign cannot be read; the caller must check `out`
 * for write errors. */
[[nodiscard]] bool bn_campaign_xml_export(BnCampaign *campaign, FILE *out, BnJob *job,
                                          GError **error);

/* Replaces all records of the campaign with those in `bytes`, and adds a warning if the campaign
 * was not empty. Fails if the result does not pass bn_check_records(). */
[[nodiscard]] bool bn_campaign_xml_import(BnCommand *command, GBytes *bytes, const char *source,
                                          BnJob *job, GError **error);

/* Returns the expected content of data/schemas/campaign.xsd. The caller frees it. */
char *bn_campaign_xml_generate_schema(void);
