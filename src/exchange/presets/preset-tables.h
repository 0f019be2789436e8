/* The rule tables of a preset. Each record is an element that is named after its kind, with one
 * attribute for each field, in the text form of a CSV cell. */
#pragma once

#include "campaign/core/command.h"
#include "xml/reader.h"
#include "xml/writer.h"

void bn_preset_write_tables(BnXmlWriter *writer, BnCampaign *campaign);
/* Adds the records of the children of `tables` to the campaign. Stores any error in `xml`. */
void bn_preset_read_tables(BnCommand *command, BnXml *xml, const xmlNode *tables);
