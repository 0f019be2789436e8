#include "turn/reader/format.h"

#include "base/money.h"
#include "turn/reader/terms.h"

#include <string.h>

static char *get_wording(const char *group, const char *key)
{
    return g_key_file_get_string(bn_order_language_get_default()->file, group, key, nullptr);
}

static char *quote_text(const char *text)
{
    g_autofree char *line = g_strdelimit(g_strdup(text), "\r\n", ' ');
    return strchr(line, '"') || strstr(line, "”") ? g_strconcat("«", line, "»", nullptr)
                                                  : g_strconcat("\"", line, "\"", nullptr);
}

/* Returns true if `name` is read as one term without quotation marks, and has no word that could
 * combine with the words around it. */
static bool is_plain_name(const char *name)
{
    g_autoptr(GStringChunk) strings = g_string_chunk_new(128);
    g_autoptr(GArray) tokens = bn_text_list_tokens(name, strings);
    bool is_plain = tokens->len && !strpbrk(name, "*_`|~\r\n\t");

    for (guint i = 0; i < tokens->len && is_plain; i++) {
        const BnToken *token = &g_array_index(tokens, BnToken, i);
        BnWordClasses classes = bn_order_language_get_classes(nullptr, token->key);
        guint phrase_length;
        bn_order_language_match_phrase(bn_order_language_get_default(), token, tokens->len - i,
                                       &phrase_length);
        if (phrase_length > 1)
            is_plain = false;
        else if (tokens->len == 1 || !i)
            is_plain = token->type == BN_TOKEN_WORD &&
                       (!classes ||
                        (tokens->len > 1 && token->is_capitalised && !(classes & BN_CLASS(VERB))));
        else
            is_plain = token->type == BN_TOKEN_WORD || token->type == BN_TOKEN_NUMBER;
    }
    return is_plain;
}

static char *format_plain_name(const char *name)
{
    return is_plain_name(name) ? g_strdup(name) : quote_text(name);
}

static bool has_namesake(BnNameIndex *index, const BnKnownRecord *record)
{
    g_autoptr(GStringChunk) strings = g_string_chunk_new(128);
    g_autoptr(GArray) tokens = bn_text_list_tokens(record->name, strings);
    BnNameMatch match = bn_name_index_match(index, bn_order_language_get_default(),
                                            (BnToken *)tokens->data, tokens->len);
    g_autoptr(GPtrArray) records = match.records;

    for (guint i = 0; records && i < records->len; i++) {
        const BnKnownRecord *other = records->pdata[i];
        if (other != record && other->kind == record->kind)
            return true;
    }
    return false;
}

/* Appends the word `key` of the group "canonical", and the name of `record` if that is set. */
// NOLINTNEXTLINE(misc-no-recursion): a realm or a county has no qualifier
static void append_qualifier(GString *text, BnNameIndex *index, const char *key,
                             const BnKnownRecord *record)
{
    if (!record)
        return;
    g_autofree char *word = get_wording("canonical", key);
    g_autofree char *name = bn_order_format_name(index, record);
    g_string_append_printf(text, " %s %s", word, name);
}

// NOLINTNEXTLINE(misc-no-recursion): see append_qualifier()
char *bn_order_format_name(BnNameIndex *index, const BnKnownRecord *record)
{
    if (!record)
        return g_strdup("?");

    bool is_unnamed = record->kind == BN_ARMY && !*record->name;
    bool is_ambiguous = is_unnamed || has_namesake(index, record);
    g_autofree char *name =
        is_unnamed ? get_wording("canonical", "word.army") : format_plain_name(record->name);
    GString *text = g_string_new(name);

    append_qualifier(text, index, "word.of", is_unnamed ? record->realm : nullptr);
    /* The ids of armies and characters would reveal secret records. */
    if (is_ambiguous && record->kind == BN_ARMY)
        append_qualifier(text, index, "word.in", record->county);
    else if (is_ambiguous && record->kind == BN_CHARACTER)
        append_qualifier(text, index, "word.of", record->realm);
    else if (is_ambiguous)
        g_string_append_printf(text, " #%s", bn_format_plain(record->id).text);
    return g_string_free(text, false);
}

typedef struct {
    const BnKnownRecords *known;
    BnNameIndex *index;
    const BnInvocation *invocation;
    const BnOrderFrame *frame;
} Formatter;

static char *format_link(const Formatter *formatter, const BnKind *kind, BnId id, const char *name)
{
    return name ? format_plain_name(name)
                : bn_order_format_name(formatter->index,
                                       bn_known_records_find(formatter->known, kind, id));
}

static char *format_argument(const Formatter *formatter, const BnArgument *argument)
{
    const BnField *field = &argument->parameter->field;

    if (field->type == BN_FIELD_LINK)
        return format_link(formatter, field->target, argument->number, argument->text);
    if (field->type == BN_FIELD_FLAG)
        return g_strdup("");
    if (!argument->text)
        return g_strdup(bn_field_is_money(field) ? bn_money_format_plain(argument->number).text
                                                 : bn_format_plain(argument->number).text);
    for (int i = 0; i < formatter->frame->slot_count; i++)
        if (formatter->frame->slots[i].parameter == argument->parameter &&
            formatter->frame->slots[i].is_body)
            return g_strconcat(strchr(argument->text, '\n') ? "\n" : " ", argument->text, nullptr);
    return quote_text(argument->text);
}

/* Appends the arguments of the parameter `name`. Returns false if there is none. */
static bool append_arguments(const Formatter *formatter, GString *text, const char *name)
{
    const BnInvocation *invocation = formatter->invocation;

    if (g_str_equal(name, "subject")) {
        g_autofree char *subject = format_link(formatter, invocation->spec->subject_kind,
                                               invocation->subject, invocation->subject_text);
        g_string_append(text, subject);
        return true;
    }

    guint count = 0;
    for (const BnArgument *argument;
         (argument = bn_invocation_get_argument(invocation, name, count)); count++) {
        g_autofree char *value = format_argument(formatter, argument);
        g_autofree char *conjunction = count ? get_wording("canonical", "word.and") : nullptr;
        if (conjunction)
            g_string_append_printf(text, " %s ", conjunction);
        g_string_append(text, value);
    }
    return count;
}

/* Appends the value of `placeholder`, which is "name" or "name:singular:plural". Returns false if
 * the parameter has no argument. */
static bool append_placeholder(const Formatter *formatter, GString *text, const char *placeholder)
{
    g_auto(GStrv) parts = g_strsplit(placeholder, ":", 3);

    if (!append_arguments(formatter, text, parts[0]))
        return false;
    if (g_strv_length(parts) == 3)
        g_string_append_printf(
            text, " %s",
            parts[bn_invocation_get_number(formatter->invocation, parts[0]) == 1 ? 1 : 2]);
    return true;
}

/* Replaces each "{name}" with its arguments. A part in brackets is omitted if one has none. */
static char *expand_pattern(const Formatter *formatter, const char *pattern)
{
    GString *text = g_string_new(nullptr);
    gsize optional_start = 0;
    bool is_complete = true;

    for (const char *position = pattern; *position; position++) {
        if (*position == '[') {
            optional_start = text->len;
            is_complete = true;
        } else if (*position == ']') {
            g_string_truncate(text, is_complete ? text->len : optional_start);
        } else if (*position == '{') {
            g_autofree char *name = g_strndup(position + 1, strcspn(position + 1, "}"));
            is_complete &= append_placeholder(formatter, text, name);
            position += strlen(name) + 1;
        } else {
            g_string_append_c(text, *position);
        }
    }
    return g_string_free(text, false);
}

static bool has_fixed_arguments(const BnOrderFrame *frame, const BnInvocation *invocation)
{
    for (char **fixed = frame->fixed_arguments; *fixed; fixed += 2) {
        const BnArgument *argument = bn_invocation_get_argument(invocation, fixed[0], 0);
        if (!argument ||
            argument->number != bn_field_find_choice(&argument->parameter->field, fixed[1]))
            return false;
    }
    return true;
}

char *bn_order_format(const BnKnownRecords *known, BnNameIndex *index,
                      const BnInvocation *invocation)
{
    const GPtrArray *frames = bn_order_grammar_get()->frames;

    for (guint i = 0; i < frames->len; i++) {
        const BnOrderFrame *frame = frames->pdata[i];
        g_autofree char *pattern =
            frame->spec == invocation->spec && has_fixed_arguments(frame, invocation)
                ? get_wording("canonical", frame->name)
                : nullptr;
        if (pattern)
            return expand_pattern(&(Formatter){known, index, invocation, frame}, pattern);
    }
    return g_strdup(_(invocation->spec->label));
}

char *bn_order_format_template(const BnKnownRecords *known, BnNameIndex *index)
{
    g_autofree char *introduction = get_wording("template", "introduction");
    g_autofree char *conclusion = get_wording("template", "conclusion");
    g_autofree char *realm_name = bn_order_format_name(index, known->realm);
    GString *text = g_string_new(nullptr);

    g_string_append_printf(text, "== %s ==\n%s\n", realm_name, introduction);
    for (guint i = 0; i < known->armies->len; i++) {
        const BnKnownRecord *army = known->armies->pdata[i];
        if (army->realm != known->realm)
            break;

        g_autofree char *name = bn_order_format_name(index, army);
        g_string_append_printf(text, "\n%s:", name);
        if (army->county)
            g_string_append(text, " //");
        append_qualifier(text, index, "word.in", army->county);
        g_string_append_c(text, '\n');
    }
    g_string_append_printf(text, "\n%s\n", conclusion);
    return g_string_free(text, false);
}
