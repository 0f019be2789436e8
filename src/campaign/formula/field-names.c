#include "campaign/formula/field-names.h"

#include "base/error.h"
#include "campaign/fields/own-fields.h"

/* ---- Own fields ---- */

static bool read_own_number(const BnOwnField *field, const void *record, BnValue *value,
                            GError **error)
{
    gint64 integer;
    if (bn_own_value_try_get_integer(field, record, &integer)) {
        *value = bn_value_from_integer(integer);
        return true;
    }

    BN_OWN_NUMBER_VARIABLE(number);
    bn_own_value_get_number(field, record, number);
    if (!mpz_fits_slong_p(mpq_numref(number)) || !mpz_fits_slong_p(mpq_denref(number)))
        return bn_set_error(error, BN_ERROR_LIMIT,
                            _("The number has too many digits. Make it smaller, or round it."));
    *value = bn_value_from_number(
        (BnRational){mpz_get_si(mpq_numref(number)), mpz_get_si(mpq_denref(number))});
    return true;
}

static bool get_own_value(const BnFormulaName *base, const void *record, const BnFormulaChoice *,
                          BnValue *value, GError **error)
{
    const BnSchemaName *name = bn_schema_name_from_base(base);

    if (name->kind == BN_CONTINGENT)
        record = bn_unit_kind_record_find(bn_schema_name_get_store(base),
                                          ((const BnContingent *)record)->kind);
    if (base->type == BN_VALUE_NUMBER)
        return read_own_number(&name->own_field, record, value, error);
    if (base->type == BN_VALUE_FLAG) {
        *value = bn_value_from_flag(bn_own_value_get_flag(&name->own_field, record));
        return true;
    }

    g_autofree char *text = bn_own_value_get_text(&name->own_field, record);
    *value = bn_value_from_text(g_string_chunk_insert_const(name->schema->strings, text));
    return true;
}

static void add_own_field(BnSchema *schema, const BnKind *kind, const BnOwnField *field)
{
    static const BnValueType types[] = {[BN_OWN_NUMBER] = BN_VALUE_NUMBER,
                                        [BN_OWN_TEXT] = BN_VALUE_TEXT,
                                        [BN_OWN_FLAG] = BN_VALUE_FLAG,
                                        [BN_OWN_CHOICE] = BN_VALUE_TEXT};
    static const BnSecrecy secrecies[] = {[BN_OWN_VISIBILITY_GM] = BN_SECRECY_GM,
                                          [BN_OWN_VISIBILITY_OWNER] = BN_SECRECY_OWNER,
                                          [BN_OWN_VISIBILITY_PUBLIC] = BN_SECRECY_PUBLIC};
    BnSchemaName name = {
        {field->name, N_("Your own field"), types[field->type], .get = get_own_value},
        .kind = kind,
        .own_field = {field->id, field->record, .type = field->type},
        .secrecy = secrecies[field->visibility]};

    if (kind == BN_CONTINGENT) {
        name.field = bn_kind_find_field(kind, "kind");
        name.sources[0].kind = BN_UNIT_KIND_RECORD;
    }
    if (field->type == BN_OWN_CHOICE) {
        g_auto(GStrv) choices = bn_own_field_list_choices(field);
        for (char **choice = choices; *choice; choice++)
            name.base.choices =
                bn_schema_append_choice(schema, name.base.choices, *choice, *choice);
    }
    bn_schema_add_name(schema, kind, name);
}

void bn_schema_add_own_fields(BnSchema *schema, const GPtrArray *own_fields)
{
    for (guint i = 0; i < own_fields->len; i++) {
        const BnOwnField *field = own_fields->pdata[i];

        add_own_field(schema, bn_own_field_get_kind(field), field);
        if (field->record == BN_OWN_RECORD_UNIT_KIND)
            add_own_field(schema, BN_CONTINGENT, field);
    }
}

/* ---- Built-in fields ---- */

static const BnField *get_field(const BnFormulaName *name)
{
    return bn_schema_name_from_base(name)->field;
}

static gint64 read_number(const BnFormulaName *name, const void *record)
{
    return bn_field_get_number(get_field(name), record);
}

BN_DEFINE_GETTER(get_integer, void, bn_value_from_integer(read_number(name, record)))
BN_DEFINE_GETTER(get_money, void,
                 bn_value_from_number(bn_rational_reduce(read_number(name, record),
                                                         BN_MONEY_SCALE)))
BN_DEFINE_GETTER(get_flag, void, bn_value_from_flag(read_number(name, record)))
BN_DEFINE_GETTER(get_choice, void,
                 bn_value_from_text(get_field(name)->choices[read_number(name, record)].key))
BN_DEFINE_GETTER(get_text, void, bn_value_from_text(bn_field_get_text(get_field(name), record)))
BN_DEFINE_GETTER(get_link, void,
                 bn_value_from_record(bn_store_get(bn_schema_name_get_store(name),
                                                   get_field(name)->target,
                                                   read_number(name, record))))

static BnFormulaName describe_field(BnSchema *schema, const BnField *field)
{
    BnFormulaName name = {field->name, field->label, BN_VALUE_TEXT, .get = get_text};

    if (field->type == BN_FIELD_INTEGER || field->type == BN_FIELD_DAY) {
        name.type = BN_VALUE_NUMBER;
        name.get = bn_field_is_money(field) ? get_money : get_integer;
    } else if (field->type == BN_FIELD_FLAG) {
        name.type = BN_VALUE_FLAG;
        name.get = get_flag;
    } else if (field->type == BN_FIELD_LINK) {
        name.type = BN_VALUE_RECORD;
        name.get = get_link;
    } else if (field->type == BN_FIELD_TERM) {
        name.choices = bn_schema_list_vocabulary(schema, field->vocabulary);
    } else if (field->type == BN_FIELD_CHOICE) {
        name.get = get_choice;
        for (const BnChoice *choice = field->choices; choice->key; choice++)
            name.choices =
                bn_schema_append_choice(schema, name.choices, choice->key, _(choice->label));
    }
    return name;
}

/* Armies and characters are hidden from most realms as a whole. */
static BnSecrecy get_field_secrecy(const BnKind *kind, const BnField *field)
{
    if (field->flags & BN_FIELD_SECRET)
        return BN_SECRECY_GM;
    return field->flags & BN_FIELD_PRIVATE || kind == BN_CHARACTER ||
                   (kind == BN_ARMY && field->flags & BN_FIELD_MULTILINE)
               ? BN_SECRECY_OWNER
               : BN_SECRECY_PUBLIC;
}

void bn_schema_add_record_fields(BnSchema *schema)
{
    static const BnKind *const kinds[] = {BN_REALM,      BN_COUNTY,    BN_SETTLEMENT,      BN_ARMY,
                                          BN_CONTINGENT, BN_CHARACTER, BN_UNIT_KIND_RECORD};

    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
        for (const BnField *field = kinds[i]->fields; field->name; field++)
            if (!(field->flags & BN_FIELD_INTERNAL) && field->type != BN_FIELD_REAL &&
                field->type != BN_FIELD_BYTES)
                bn_schema_add_name(schema, kinds[i],
                                   (BnSchemaName){describe_field(schema, field), .kind = kinds[i],
                                                  .field = field, .target_kind = field->target,
                                                  .secrecy = get_field_secrecy(kinds[i], field)});
}
