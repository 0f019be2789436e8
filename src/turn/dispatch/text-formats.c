#include "turn/dispatch/text-formats.h"

#include "xml/escape.h"
#include "xml/render.h"

#include <string.h>

constexpr char VALUE_SEPARATOR[] = " · ";

typedef struct {
    const char *start, *end;
} Delimiters;

typedef struct {
    char *(*escape)(const char *text);
    Delimiters title, heading, strong, emphasis, list, code;
    const char *item_marker;
    const char *line_break; /* within a list item */
    /* A sequence that would end a code block early, and its inert replacement */
    const char *code_terminator, *escaped_code_terminator;
} Syntax;

static const Syntax syntaxes[] = {
    [BN_DISPATCH_BBCODE] = {bn_escape_bbcode,
                            {"[b][u]", "[/u][/b]\n"},
                            {"\n[b]", "[/b]\n"},
                            {"[b]", "[/b]"},
                            {"[i]", "[/i]"},
                            {"[list]\n", "[/list]\n"},
                            {"[code]\n", "\n[/code]"},
                            "[*]",
                            "\n",
                            "[/",
                            "[\u200B/"},
    [BN_DISPATCH_MARKDOWN] = {bn_escape_markdown,
                              {"## ", "\n"},
                              {"\n### ", "\n"},
                              {"**", "**"},
                              {"*", "*"},
                              {"", ""},
                              {"```\n", "\n```"},
                              "- ",
                              "\n  ",
                              "``",
                              "`\u200B`\u200B"},
    [BN_DISPATCH_TEXT] = {g_strdup,
                          {"", "\n"},
                          {"\n== ", " ==\n"},
                          {"", ""},
                          {"", ""},
                          {"", ""},
                          {"", ""},
                          "- ",
                          "\n    ",
                          nullptr,
                          nullptr},
};

typedef struct {
    const Syntax *syntax;
    GString *output;
} TextWriter;

/* Appends the non-blank lines of `text`, each stripped and escaped, with `separator` between them.
 */
static void append_lines(const TextWriter *writer, const char *text, const char *separator)
{
    g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", -1);
    const char *prefix = "";

    for (char **line = lines; *line; line++) {
        if (!*g_strstrip(*line))
            continue;
        g_autofree char *escaped = writer->syntax->escape(*line);
        g_string_append(g_string_append(writer->output, prefix), escaped);
        prefix = separator;
    }
}

static void append_delimited(const TextWriter *writer, Delimiters delimiters, const char *text)
{
    g_string_append(writer->output, delimiters.start);
    append_lines(writer, text, " ");
    g_string_append(writer->output, delimiters.end);
}

static void append_cell(const TextWriter *writer, const BnDocumentColumn *column, const char *cell)
{
    g_autoptr(GString) text = g_string_new(column->inline_format ? column->inline_format : "%s");

    g_string_replace(text, "%s", cell, 1);
    /* An untitled column holds prose, whose lines are kept. Other cells hold a list of values. */
    append_lines(writer, text->str, *column->title ? VALUE_SEPARATOR : writer->syntax->line_break);
}

/* Appends a list item of the form "FIRST: SECOND · THIRD", without the empty cells. */
static void append_row(const TextWriter *writer, const BnDocumentTable *table, char *const *cells)
{
    const char *separator = "";

    g_string_append(writer->output, writer->syntax->item_marker);
    for (guint i = 0; i < table->n_columns; i++) {
        bool is_label = i == 0 && table->n_columns > 1 && !table->columns[i].inline_format;

        if (!cells[i][strspn(cells[i], " \t\r\n")] ||
            (table->columns[i].omits_zero && g_str_equal(cells[i], "0")))
            continue;
        g_string_append(writer->output,
                        table->columns[i].starts_line ? writer->syntax->line_break : separator);
        if (is_label)
            append_delimited(writer, writer->syntax->strong, cells[i]);
        else
            append_cell(writer, &table->columns[i], cells[i]);
        separator = is_label ? ": " : VALUE_SEPARATOR;
    }
    g_string_append_c(writer->output, '\n');
}

static void append_table(const TextWriter *writer, const BnDocumentTable *table)
{
    append_delimited(writer, writer->syntax->heading, table->heading);
    g_string_append(writer->output, writer->syntax->list.start);
    for (guint i = 0; i < table->cells->len; i += table->n_columns)
        append_row(writer, table, (char *const *)&table->cells->pdata[i]);
    g_string_append(writer->output, writer->syntax->list.end);
}

static void append_header(const TextWriter *writer, const BnDocument *document)
{
    g_autofree char *title = g_strjoin(VALUE_SEPARATOR, document->title, document->date, nullptr);
    g_autofree char *subtitle =
        g_strjoin(VALUE_SEPARATOR, document->campaign, document->footer, nullptr);
    const GPtrArray *statistics = document->statistics;

    append_delimited(writer, writer->syntax->title, title);
    append_delimited(writer, writer->syntax->emphasis, subtitle);
    for (guint i = 0; i < statistics->len; i += 2) {
        g_string_append(writer->output, i ? VALUE_SEPARATOR : "\n");
        append_lines(writer, statistics->pdata[i], " ");
        g_string_append(writer->output, ": ");
        append_delimited(writer, writer->syntax->strong, statistics->pdata[i + 1]);
    }
    g_string_append_c(writer->output, '\n');
}

/* Returns `text` as one message or, if `limit` is not 0, as messages of at most `limit` characters.
 */
static GStrv split_messages(const char *text, int limit)
{
    g_autofree char *stripped = g_strstrip(g_strdup(text));
    return limit ? bn_report_split(stripped, limit) : g_strdupv((char *[]){stripped, nullptr});
}

/* Appends `block` to the last of `messages` if the result is within `limit` (0 for none), and
 * otherwise adds it as a new message. */
static void append_block(GPtrArray *messages, const char *block, int limit)
{
    char **last_message = (char **)&messages->pdata[messages->len - 1];
    g_autofree char *joined = g_strconcat(*last_message, "\n", block, nullptr);
    g_auto(GStrv) parts = split_messages(joined, limit);

    if (parts[1]) {
        g_ptr_array_add(messages, g_strdup(block + strspn(block, "\n")));
    } else {
        g_free(*last_message);
        *last_message = g_steal_pointer(&joined);
    }
}

/* The template is split before it is delimited, so that each message closes its own code block. */
static void append_order_template(GPtrArray *messages, const Syntax *syntax, const char *template,
                                  int limit)
{
    g_autoptr(GString) code = g_string_new(template);
    g_autoptr(GString) block = g_string_new(nullptr);

    if (syntax->code_terminator)
        g_string_replace(code, syntax->code_terminator, syntax->escaped_code_terminator, 0);
    append_delimited(&(TextWriter){syntax, block}, syntax->heading, _("Your Next Orders"));

    gsize overhead = block->len + strlen(syntax->code.start) + strlen(syntax->code.end);
    g_auto(GStrv) chunks = split_messages(code->str, limit ? limit - (int)overhead : 0);
    for (char **chunk = chunks; *chunk; chunk++) {
        g_string_append_printf(block, "%s%s%s", syntax->code.start, *chunk, syntax->code.end);
        append_block(messages, block->str, limit);
        g_string_truncate(block, 0);
    }
}

GStrv bn_document_to_messages(const BnDocument *document, BnDispatchFormat format)
{
    g_autoptr(GString) body = g_string_new(nullptr);
    const TextWriter writer = {&syntaxes[format], body};
    /* One character is reserved for the newline that ends a message's file. */
    int limit = format == BN_DISPATCH_MARKDOWN ? BN_DISCORD_LIMIT - 1 : 0;

    append_header(&writer, document);
    BN_FOREACH (BnDocumentTable, table, g_ptr_array_ref(document->tables))
        if (table->cells->len)
            append_table(&writer, table);

    g_auto(GStrv) parts = split_messages(body->str, limit);
    GPtrArray *messages = g_ptr_array_new_null_terminated(0, nullptr, true);
    for (char **part = parts; *part; part++)
        g_ptr_array_add(messages, g_strdup(*part));
    if (document->order_template)
        append_order_template(messages, writer.syntax, document->order_template, limit);
    return (GStrv)g_ptr_array_free(messages, false);
}
