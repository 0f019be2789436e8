#include "fuzz/fuzz.h"

#include <string.h>

#define SEPARATORS "\"<>,:;=[]{}\t\n"

static const char *const boundary_values[] = {
    "",        "0",         "1",          "-1",          "2",
    "7",       "20",        "100",        "1000",        "-10000",
    "1000000", "100000000", "1000000000", "-1000000000", "2147483648",
    "1e308",   "-1e-308",   "0.5",        "499999.9",    "1000000000000",
    "nan",     "true",      "false",      "null",        "1000000000000000",
    "%s%n",    "&#9;&lt;b", "Æþ\xcc\x81", "\xff",        "9223372036854775807",
    "#1",      " ",         "[]",         "{}",          "-9223372036854775808",
};

typedef struct {
    gssize start, length;
} Span;

static int pick_random_index(GRand *random, gsize count)
{
    return g_rand_int_range(random, 0, (int)MAX(count, 1));
}

static Span find_span(const GString *text, gssize offset, const char *separators)
{
    gssize start = offset, end = offset;

    while (start > 0 && !strchr(separators, text->str[start - 1]))
        start--;
    while (end < (gssize)text->len && !strchr(separators, text->str[end]))
        end++;
    return (Span){start, end - start};
}

/* Returns the span of a random value in `text`, avoiding tag, attribute and key names. Returns the
 * last candidate if 20 attempts find no value. */
static Span pick_random_value(const GString *text, GRand *random)
{
    Span span = {0};

    for (int attempt = 0; attempt < 20; attempt++) {
        span = find_span(text, pick_random_index(random, text->len), SEPARATORS);
        const char *following_text = text->str + span.start + span.length;
        if (span.length && following_text[0] != '=' && !g_str_has_prefix(following_text, "\":") &&
            following_text[0] != '<' && following_text[0] != '>')
            break;
    }
    return span;
}

static void replace_span(GString *text, Span span, const char *replacement)
{
    g_string_erase(text, span.start, span.length);
    g_string_insert(text, span.start, replacement);
}

void fuzz_mutate_text(GString *text, GRand *random)
{
    Span line = find_span(text, pick_random_index(random, text->len), "\n");
    Span value = pick_random_value(text, random);
    Span other = pick_random_value(text, random);
    g_autofree char *line_text =
        g_strdup_printf("%.*s\n", (int)line.length, text->str + line.start);
    g_autofree char *other_text = g_strndup(text->str + other.start, other.length);

    switch (pick_random_index(random, 6)) {
    case 0:
        replace_span(text, line, "");
        break;
    case 1:
        g_string_insert(text, line.start, line_text);
        break;
    case 2:
        replace_span(text, value, other_text);
        break;
    default:
        replace_span(text, value,
                     boundary_values[pick_random_index(random, G_N_ELEMENTS(boundary_values))]);
    }
}
