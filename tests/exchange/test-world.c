#include "base/data.h"
#include "base/file.h"
#include "exchange/campaign-xml/campaign-xml.h"
#include "exchange/campaign-xml/element.h"
#include "store/records/land.h"
#include "store/records/own-values.h"
#include "store/spent-id.h"
#include "support/fixture.h"

#include <libxml/xmlschemas.h>
#include <string.h>

static bool write_world(FILE *out, gpointer campaign, GError **error)
{
    return bn_campaign_xml_export(campaign, out, nullptr, error);
}

static GBytes *export_world(BnCampaign *campaign)
{
    g_autoptr(GError) error = nullptr;
    GBytes *xml = bn_file_capture_output(write_world, campaign, &error);

    g_assert_no_error(error);
    return xml;
}

static void import_world(BnCampaign *campaign, GBytes *xml)
{
    g_autoptr(GError) error = nullptr;
    BnCommand *command = test_begin_command(campaign);

    (void)bn_campaign_xml_import(command, xml, "test.xml", nullptr, &error);
    g_assert_no_error(error);
    test_commit_command(command);
}

static void assert_schema_valid(GBytes *xml)
{
    g_autofree char *text = bn_campaign_xml_generate_schema();
    xmlSchemaParserCtxt *parser = xmlSchemaNewMemParserCtxt(text, (int)strlen(text));
    xmlSchema *schema = xmlSchemaParse(parser);
    xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt(schema);
    xmlDoc *document = xmlReadMemory(g_bytes_get_data(xml, nullptr), (int)g_bytes_get_size(xml),
                                     nullptr, nullptr, 0);

    g_assert_cmpint(xmlSchemaValidateDoc(validator, document), ==, 0);
    xmlFreeDoc(document);
    xmlSchemaFreeValidCtxt(validator);
    xmlSchemaFree(schema);
    xmlSchemaFreeParserCtxt(parser);
}

static void test_shipped_schema_is_current(void)
{
    g_autofree char *generated = bn_campaign_xml_generate_schema();

    if (g_getenv("BANNERET_UPDATE_SCHEMA")) {
        const char *path =
            g_test_get_filename(G_TEST_DIST, "../data/schemas/campaign.xsd", nullptr);
        g_assert_true(g_file_set_contents(path, generated, -1, nullptr));
        return;
    }

    g_autoptr(GBytes) shipped = bn_data_load("schemas/campaign.xsd");
    if (!g_str_equal(generated, g_bytes_get_data(shipped, nullptr)))
        g_test_fail_printf("A field table has changed. Run this test with BANNERET_UPDATE_SCHEMA=1 "
                           "to write data/schemas/campaign.xsd anew.");
}

static char *generate_random_text(void)
{
    static const char *const pieces[] = {"a",      " ", "\n",  "\r", "\t",
                                         "<&>\"'", "Æ", "]]>", "🏰", "&#10;"};
    GString *text = g_string_new(nullptr);

    for (int remaining = g_test_rand_int_range(1, 6); remaining > 0; remaining--)
        g_string_append(text, pieces[g_test_rand_int_range(0, G_N_ELEMENTS(pieces))]);
    return g_string_free(text, false);
}

static gint64 generate_random_number(const BnField *field)
{
    int choice_count = 0;

    switch (field->type) {
    case BN_FIELD_CHOICE:
        while (field->choices[choice_count].key)
            choice_count++;
        return g_test_rand_int_range(0, choice_count);
    case BN_FIELD_INTEGER:
        return g_test_rand_bit() ? field->min : field->max;
    case BN_FIELD_LINK:
        return 1;
    default:
        return g_test_rand_bit();
    }
}

static void *generate_random_record(const BnKind *kind, BnId id)
{
    void *record = bn_record_new(kind);

    *(BnId *)record = id;
    for (const BnField *field = kind->fields; field->name; field++) {
        /* Own values need their definitions; tests/cli/test_own_fields.py covers them. */
        if (field == bn_kind_get_own_values_field(kind))
            continue;

        g_autofree char *text = generate_random_text();
        g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text) + 1);

        if (bn_field_is_text(field))
            bn_field_set_text(field, record, field->type == BN_FIELD_COLOUR ? "#0a1b2c" : text);
        else if (field->type == BN_FIELD_BYTES)
            bn_field_set_bytes(field, record, bytes);
        else if (field->type == BN_FIELD_REAL)
            bn_field_set_real(field, record, g_test_rand_double_range(-1e6, 1e6));
        else
            bn_field_set_number(field, record, generate_random_number(field));
    }
    return record;
}

static bool compare_element(BnXml *xml, const xmlNode *element, gpointer store)
{
    const BnKind *kind = bn_element_get_kind(element);
    void *record = bn_element_read_record(xml, element, kind);

    if (record) {
        g_assert_true(
            bn_record_equal(kind, record, bn_store_get(store, kind, bn_record_get_id(record))));
        bn_store_delete(store, kind, kind == BN_SPENT_ID ? 0 : bn_record_get_id(record));
        bn_record_free(kind, record);
    }
    return true;
}

/* The random records do not form a consistent campaign, so they are read back individually instead
 * of imported. */
static void test_all_fields_round_trip(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(nullptr, nullptr);
    g_autoptr(GError) error = nullptr;

    for (int round = 0; round < 20; round++) {
        g_autoptr(BnCommand) command = test_begin_command(campaign);
        for (const BnKind *const *kind = bn_kind_get_all(); *kind; kind++) {
            void *record = generate_random_record(*kind, 1);
            bn_store_put(command->store, *kind, record);
            bn_record_free(*kind, record);
        }

        g_autoptr(GBytes) xml = export_world(campaign);
        assert_schema_valid(xml);
        (void)bn_xml_parse_stream(g_bytes_get_data(xml, nullptr), (gssize)g_bytes_get_size(xml),
                                  "test.xml", "campaign", BN_MAX_CAMPAIGN_XML_BYTES,
                                  compare_element, command->store, &error);
        g_assert_no_error(error);
        for (const BnKind *const *kind = bn_kind_get_all(); *kind; kind++)
            g_assert_true(*kind == BN_SPENT_ID ||
                          bn_store_count_records(command->store, *kind) == 0);
    }
}

static void set_map_image(BnCampaign *campaign, GBytes *data)
{
    BnCommand *command = test_begin_command(campaign);
    BnId image = bn_image_put(command->store, &(BnImage){.name = "map.png", .data = data});

    bn_atlas_put(command->store,
                 &(BnAtlas){.id = BN_SINGLETON_ID, .km_per_unit = 1, .image = image});
    test_commit_command(command);
}

static void assert_image(BnCampaign *campaign, GBytes *data)
{
    BnStore *store = bn_campaign_get_store(campaign);
    g_assert_true(g_bytes_equal(
        bn_image_get(store, bn_atlas_get(store, BN_SINGLETON_ID)->image)->data, data));
}

static void test_image_round_trip(void)
{
    const gsize size = 3000000;
    guchar *pixels = g_malloc(size);
    for (gsize i = 0; i < size; i++)
        pixels[i] = (guchar)(i % 251);

    g_autoptr(GBytes) large = g_bytes_new_take(pixels, size);
    g_autoptr(GBytes) small = g_bytes_new_static("old", 3);
    g_autoptr(BnCampaign) source = test_create_campaign(nullptr, nullptr);
    g_autoptr(BnCampaign) target = test_create_campaign(nullptr, nullptr);
    g_autoptr(GBytes) xml_without_image = export_world(source);

    set_map_image(source, large);
    set_map_image(target, small);
    g_autoptr(GBytes) xml_with_image = export_world(source);
    assert_schema_valid(xml_with_image);
    import_world(target, xml_with_image);
    assert_image(target, large);
    g_assert_true(bn_store_undo(bn_campaign_get_store(target), nullptr));
    assert_image(target, small);

    g_assert_true(bn_store_undo(bn_campaign_get_store(source), nullptr));
    g_autoptr(GBytes) xml_after_undo = export_world(source);
    g_assert_true(g_bytes_equal(xml_after_undo, xml_without_image));
}

static void test_import_cancellation(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(nullptr, nullptr);
    g_autoptr(GBytes) xml = export_world(campaign);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(BnCommand) command = test_begin_command(campaign);
    g_autoptr(GError) error = nullptr;

    g_cancellable_cancel(cancellable);
    g_assert_false(
        bn_campaign_xml_import(command, xml, "test.xml", &(BnJob){cancellable, 0}, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/world/shipped-schema", test_shipped_schema_is_current);
    g_test_add_func("/world/every-field-of-every-kind", test_all_fields_round_trip);
    g_test_add_func("/world/images", test_image_round_trip);
    g_test_add_func("/world/cancel", test_import_cancellation);
    return g_test_run();
}
