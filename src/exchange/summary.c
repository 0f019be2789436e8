#include "exchange/summary.h"

#include "base/text.h"
#include "campaign/visibility/columns.h"
#include "store/records/battle.h"
#include "store/records/land.h"
#include "store/records/own-values.h"
#include "store/records/war.h"

constexpr int MAX_VALUE_CHARACTERS = 40;

static const BnKind *const summarised_kinds[] = {
    BN_SETTINGS,      BN_HOUSE_RULES, BN_IMAGE,      BN_REALM,         BN_COUNTY,
    BN_SETTLEMENT,    BN_ARMY,        BN_CONTINGENT, BN_CHARACTER,     BN_RELATION,
    BN_SHAPE,         BN_LINK,        BN_ABSENCE,    BN_SIEGE,         BN_MARCH,
    BN_UNIT_TEMPLATE, BN_RECURRING,   BN_REMINDER,   BN_STORED_BATTLE, BN_SCENERY,
};

static void clear_detail(gpointer data)
{
    BnSummaryDetail *detail = data;
    g_free(detail->title);
    g_free(detail->text);
}

static void free_summary(gpointer data)
{
    BnSummary *summary = data;
    g_array_unref(summary->details);
    g_free(summary);
}

static char *format_value(BnCampaign *campaign, const BnField *field, const void *record)
{
    g_autofree char *text = bn_field_format_value(campaign, field, record, BN_FORMAT_FOR_DISPLAY);
    return bn_truncate_text(*text ? text : "—", MAX_VALUE_CHARACTERS);
}

static bool has_default_value(const BnField *field, const void *record)
{
    if (field->own)
        return bn_own_value_is_default(field->own, record);
    if (bn_field_is_text(field))
        return !*bn_field_get_text(field, record);
    return field->type != BN_FIELD_CHOICE && bn_field_get_number(field, record) == field->initial;
}

static bool has_equal_values(const BnField *field, const void *before, const void *after)
{
    if (!field->own)
        return bn_field_equal(field, before, after);

    g_autofree char *old_text = bn_own_value_get_text(field->own, before);
    g_autofree char *new_text = bn_own_value_get_text(field->own, after);
    return g_str_equal(old_text, new_text);
}

/* Returns the name of `record` or, if its kind requires no name, the names of its required links.
 */
static char *format_title(BnCampaign *campaign, const BnKind *kind, const void *record)
{
    const BnField *name_field = bn_kind_find_field(kind, "name");
    if (name_field && (name_field->flags & BN_FIELD_REQUIRED))
        return format_value(campaign, name_field, record);

    GString *title = g_string_new(nullptr);
    for (const BnField *field = kind->fields; field->name; field++) {
        if (field->type != BN_FIELD_LINK || !(field->flags & BN_FIELD_REQUIRED))
            continue;
        g_autofree char *linked_name = format_value(campaign, field, record);
        g_string_append_printf(title, "%s%s", title->len ? " – " : "", linked_name);
    }
    if (title->len == 0)
        g_string_assign(title, _(kind->label));
    return g_string_free(title, false);
}

/* Describes the fields of `after` or, if `before` is not nullptr, the fields that differ. */
static char *describe_fields(BnCampaign *campaign, const BnKind *kind, const void *before,
                             const void *after)
{
    GString *text = g_string_new(nullptr);

    BN_FOREACH_FIELD (field, bn_campaign_get_store(campaign), kind) {
        bool in_title = (field->flags & BN_FIELD_REQUIRED) && field->type != BN_FIELD_TERM;
        if ((field->flags & BN_FIELD_INTERNAL) ||
            (before ? has_equal_values(field, before, after)
                    : in_title || has_default_value(field, after)))
            continue;

        g_autofree char *old_text = before ? format_value(campaign, field, before) : nullptr;
        g_autofree char *new_text = format_value(campaign, field, after);
        g_string_append_printf(text, "%s%s: %s%s%s", text->len ? " · " : "",
                               bn_field_get_label(field), old_text ? old_text : "",
                               old_text ? " → " : "", new_text);
    }
    return g_string_free(text, false);
}

static void add_detail(BnCampaign *campaign, BnSummary *summary, const void *before,
                       const void *after)
{
    /* Changes and deletions are inserted before additions, and displace them when the list is full.
     */
    gint64 index = before ? summary->changed + summary->deleted : summary->details->len;
    if (index >= BN_SUMMARY_MAX_DETAILS)
        return;

    BnSummaryDetail detail = {
        format_title(campaign, summary->kind, before ? before : after),
        describe_fields(campaign, summary->kind, after ? before : nullptr, after ? after : before),
        !before ? BN_SUMMARY_ADDED
        : after ? BN_SUMMARY_CHANGED
                : BN_SUMMARY_DELETED,
    };
    g_array_insert_val(summary->details, (guint)index, detail);
    g_array_set_size(summary->details, MIN(summary->details->len, BN_SUMMARY_MAX_DETAILS));
}

static BnSummary *summarise_kind(BnCommand *command, const BnKind *kind)
{
    BnSummary *summary = g_new0(BnSummary, 1);
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, nullptr);

    summary->kind = kind;
    summary->details = g_array_new(false, false, sizeof(BnSummaryDetail));
    g_array_set_clear_func(summary->details, clear_detail);
    for (guint i = 0; i < bn_store_get_write_count(command->store); i++) {
        BnWrite write = bn_store_get_write(command->store, i);
        if (write.kind != kind || !g_hash_table_add(seen, g_memdup2(&write.id, sizeof write.id)))
            continue;

        const void *after = bn_store_get(command->store, kind, write.id);
        if (write.before && after ? bn_record_equal(kind, write.before, after)
                                  : !write.before && !after)
            continue;
        add_detail(command->campaign, summary, write.before, after);
        summary->added += !write.before;
        summary->changed += write.before && after;
        summary->deleted += !after;
    }
    return summary;
}

/* Appends the summary of `kind` to `summaries`, if `command` changed such a record. */
static void add_summary(GPtrArray *summaries, BnCommand *command, const BnKind *kind)
{
    BnSummary *summary = summarise_kind(command, kind);

    if (summary->details->len > 0)
        g_ptr_array_add(summaries, summary);
    else
        free_summary(summary);
}

GPtrArray *bn_summarise_command(BnCommand *command)
{
    GPtrArray *summaries = g_ptr_array_new_with_free_func(free_summary);

    for (gsize i = 0; i < G_N_ELEMENTS(summarised_kinds); i++)
        add_summary(summaries, command, summarised_kinds[i]);
    for (const BnKind *const *kind = bn_kind_get_all(); *kind; kind++)
        if ((*kind)->flags & BN_KIND_RULE_TABLE || *kind == BN_UNIT_KIND_RECORD)
            add_summary(summaries, command, *kind);
    return summaries;
}

char *bn_summary_format_counts(const BnSummary *summary)
{
    char *parts[4] = {0};
    int n = 0;

    if (summary->added)
        parts[n++] = g_strdup_printf(bn_plural("%s added", "%s added", summary->added),
                                     bn_format_grouped(summary->added).text);
    if (summary->changed)
        parts[n++] = g_strdup_printf(bn_plural("%s changed", "%s changed", summary->changed),
                                     bn_format_grouped(summary->changed).text);
    if (summary->deleted)
        parts[n++] = g_strdup_printf(bn_plural("%s deleted", "%s deleted", summary->deleted),
                                     bn_format_grouped(summary->deleted).text);

    char *counts = g_strjoinv(", ", parts);
    while (n > 0)
        g_free(parts[--n]);
    return counts;
}
