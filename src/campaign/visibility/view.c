#include "campaign/visibility/view.h"

typedef struct {
    BnValueMask withheld;
    bool preserves_ids;
    GHashTable *by_gm_id; /* owns the BnRecordMark values */
    GHashTable *by_id;
} KindMarks;

struct BnViewMarks {
    GHashTable *by_kind;
};

static const char MARKS_KEY[] = "view-marks";

static void free_kind_marks(gpointer data)
{
    KindMarks *marks = data;

    g_hash_table_unref(marks->by_id);
    g_hash_table_unref(marks->by_gm_id);
    g_free(marks);
}

BnViewMarks *bn_view_marks_new(void)
{
    BnViewMarks *marks = g_new(BnViewMarks, 1);

    marks->by_kind = g_hash_table_new_full(nullptr, nullptr, nullptr, free_kind_marks);
    return marks;
}

void bn_view_marks_free(BnViewMarks *marks)
{
    g_hash_table_unref(marks->by_kind);
    g_free(marks);
}

void bn_view_marks_add_kind(BnViewMarks *marks, const BnKind *kind, BnValueMask withheld,
                            bool preserves_ids)
{
    KindMarks copy = {withheld, preserves_ids,
                      g_hash_table_new_full(g_int64_hash, g_int64_equal, nullptr, g_free),
                      g_hash_table_new(g_int64_hash, g_int64_equal)};

    g_hash_table_insert(marks->by_kind, (gpointer)kind, g_memdup2(&copy, sizeof copy));
}

void bn_view_marks_add(BnViewMarks *marks, const BnKind *kind, BnRecordMark mark)
{
    const KindMarks *kind_marks = g_hash_table_lookup(marks->by_kind, kind);
    BnRecordMark *copy = g_memdup2(&mark, sizeof mark);

    g_hash_table_insert(kind_marks->by_gm_id, &copy->gm_id, copy);
    g_hash_table_insert(kind_marks->by_id, &copy->id, copy);
}

const BnRecordMark *bn_view_marks_find(const BnViewMarks *marks, const BnKind *kind, BnId gm_id)
{
    const KindMarks *kind_marks = g_hash_table_lookup(marks->by_kind, kind);
    return kind_marks ? g_hash_table_lookup(kind_marks->by_gm_id, &gm_id) : nullptr;
}

void bn_view_set_marks(BnCampaign *view, BnViewMarks *marks)
{
    g_datalist_set_data_full(bn_campaign_get_datalist(view), MARKS_KEY, marks,
                             (GDestroyNotify)bn_view_marks_free);
}

const BnViewMarks *bn_view_get_marks(BnCampaign *view)
{
    return g_datalist_get_data(bn_campaign_get_datalist(view), MARKS_KEY);
}

/* Returns the marks for `kind`, or nullptr if `view` holds no records of `kind`. */
static const KindMarks *get_kind_marks(BnCampaign *view, const BnKind *kind)
{
    const BnViewMarks *marks = bn_view_get_marks(view);
    return marks ? g_hash_table_lookup(marks->by_kind, kind) : nullptr;
}

static bool is_known(BnCampaign *campaign, const BnKind *kind, BnId id, BnValueMask value)
{
    if (!bn_campaign_is_fogged(campaign))
        return true;

    const KindMarks *marks = get_kind_marks(campaign, kind);
    const BnRecordMark *mark = marks ? g_hash_table_lookup(marks->by_id, &id) : nullptr;
    return marks && !((mark ? mark->withheld : marks->withheld) & value);
}

bool bn_view_is_field_known(BnCampaign *campaign, const BnKind *kind, BnId id, const BnField *field)
{
    return is_known(campaign, kind, id, BN_FIELD_BIT(kind, field));
}

bool bn_view_is_detail_known(BnCampaign *campaign, const BnKind *kind, BnId id, BnDetailKind detail)
{
    return is_known(campaign, kind, id, BN_DETAIL_BIT(detail));
}

static BnId translate_id(BnCampaign *campaign, const BnKind *kind, BnId id, bool to_gm)
{
    const KindMarks *marks = get_kind_marks(campaign, kind);

    if (!bn_campaign_is_fogged(campaign) || (marks && marks->preserves_ids))
        return id;

    const BnRecordMark *mark =
        marks ? g_hash_table_lookup(to_gm ? marks->by_id : marks->by_gm_id, &id) : nullptr;
    if (!mark)
        return 0;
    return to_gm ? mark->gm_id : mark->id;
}

BnId bn_view_get_id(BnCampaign *campaign, const BnKind *kind, BnId gm_id)
{
    return translate_id(campaign, kind, gm_id, false);
}

BnId bn_view_get_gm_id(BnCampaign *campaign, const BnKind *kind, BnId id)
{
    return translate_id(campaign, kind, id, true);
}
