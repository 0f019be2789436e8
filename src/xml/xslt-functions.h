/* Private to the XML layer: the extension functions that a stylesheet may call in the namespace
 * urn:banneret:report. docs/stylesheets.md lists them. */
#pragma once

#include "xml/reader.h"

#include <libxslt/xsltInternals.h>

/* Registers the functions with `context`. `report` is the document whose elements are passed to
 * bn:label(). */
void bn_xslt_functions_attach(xsltTransformContext *context, BnXml *report);
void bn_xslt_functions_detach(xsltTransformContext *context);
