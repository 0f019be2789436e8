#include "exchange/file-type.h"

#include "base/error.h"
#include "paint/map-image.h"

#include <libxml/parser.h>

static constexpr gsize SNIFFED_BYTES = 16384;

static const char UNPACK_ADVICE[] = N_("It is compressed. Unpack it first");

/* Each entry also matches the subtypes of its content type. */
static const struct {
    const char *content_type;
    const char *advice;
} unsupported_types[] = {
    {"application/x-ole-storage",
     N_("It is an .xls workbook, a workbook with a password, or another Office document. Save it "
        "as .xlsx or .ods with no password, or a sheet as CSV")},
    {"application/gzip", UNPACK_ADVICE},
    {"application/x-xz", UNPACK_ADVICE},
    {"application/zstd", UNPACK_ADVICE},
    {"application/x-7z-compressed", UNPACK_ADVICE},
    {"application/vnd.rar", UNPACK_ADVICE},
    {"application/x-tar", UNPACK_ADVICE},
    {"application/pdf", N_("It is a PDF document. Save a map as PNG, or a table as CSV")},
    {"application/vnd.sqlite3",
     N_("It is a database. Open a campaign instead, or import its XML export")},
};

static void store_root_name(void *data, const xmlChar *name, const xmlChar *, const xmlChar *, int,
                            const xmlChar **, int, int, const xmlChar **)
{
    char **root_name = data;

    if (!*root_name)
        *root_name = g_strdup((const char *)name);
}

/* A DOCTYPE names the root element too, and its entities may stop the parser before that element.
 */
static void store_doctype_name(void *data, const xmlChar *name, const xmlChar *, const xmlChar *)
{
    store_root_name(data, name, nullptr, nullptr, 0, nullptr, 0, 0, nullptr);
}

/* Returns the name of the root element, or nullptr if `head` does not start as XML. The caller
 * frees it. */
static char *read_root_name(const char *head, gsize size)
{
    xmlSAXHandler callbacks = {.initialized = XML_SAX2_MAGIC,
                               .internalSubset = store_doctype_name,
                               .startElementNs = store_root_name};
    char *root_name = nullptr;

    xmlInitParser();
    xmlParserCtxt *context = xmlCreatePushParserCtxt(&callbacks, &root_name, nullptr, 0, nullptr);
    xmlCtxtUseOptions(context, XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    xmlParseChunk(context, head, (int)size, false);
    /* libxml2 stores a DOCTYPE's entities in a document that it allocates itself. */
    xmlFreeDoc(context->myDoc);
    xmlFreeParserCtxt(context);
    return root_name;
}

static bool has_extension(const char *source, const char *alternatives)
{
    g_autofree char *pattern = g_strdup_printf("\\.(%s)$", alternatives);
    return g_regex_match_simple(pattern, source, G_REGEX_CASELESS, 0);
}

/* Returns the untranslated advice for a file type that no reader supports, or nullptr. */
static const char *find_advice(const char *content_type, const char *root_name, const char *source)
{
    /* shared-mime-info has no entry for a shapefile. */
    if (has_extension(source, "shp|shx|gpkg"))
        return N_("It is a shapefile or a GeoPackage. Export the layer as GeoJSON, as QGIS can");
    if (g_strcmp0(root_name, "kml") == 0)
        return N_("It is a KML map. Export the layer as GeoJSON, as QGIS can");
    if (g_strcmp0(root_name, "Workbook") == 0 || g_strcmp0(root_name, "document") == 0)
        return N_("It is an office document in XML. Save a workbook as .xlsx or .ods");
    for (gsize i = 0; i < G_N_ELEMENTS(unsupported_types); i++)
        if (g_content_type_is_a(content_type, unsupported_types[i].content_type))
            return unsupported_types[i].advice;
    return nullptr;
}

bool bn_file_type_detect(GBytes *bytes, const char *source, BnImportKind *kind, GError **error)
{
    gsize size = MIN(g_bytes_get_size(bytes), SNIFFED_BYTES);
    const char *head = size ? g_bytes_get_data(bytes, nullptr) : "";
    /* Given a file name with a known extension, GIO would ignore the content. */
    g_autofree char *content_type =
        g_content_type_guess(nullptr, (const guchar *)head, size, nullptr);
    g_autofree char *root_name = read_root_name(head, size);

    const char *advice = find_advice(content_type, root_name, source);
    if (advice)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s cannot be imported. %s"), source,
                            _(advice));

    if (g_content_type_is_a(content_type, "application/zip"))
        *kind = BN_IMPORT_WORKBOOK;
    else if (g_strcmp0(root_name, "ruleset") == 0)
        *kind = BN_IMPORT_RULES;
    else if (g_strcmp0(root_name, "campaign") != 0 &&
             (bn_map_image_is_supported(bytes) ||
              has_extension(source, "png|jpe?g|svg|webp|bmp|gif|tiff?|avif|heic|psd|xcf")))
        *kind = BN_IMPORT_IMAGE;
    else if (root_name || g_content_type_is_a(content_type, "application/xml"))
        *kind = BN_IMPORT_CAMPAIGN;
    else
        *kind = bn_map_is_supported_format(bytes) ? BN_IMPORT_MAP : BN_IMPORT_TABLE;
    return true;
}
