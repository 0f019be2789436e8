/* Tools that operate on two counties clicked in sequence: merging, editing adjacency, and marking
 * borders. */
#include "app/map/map-command.h"
#include "app/map/tool.h"
#include "app/widgets/accessibility.h"
#include "campaign/geography/links.h"
#include "commands/map-rules.h"

typedef struct {
    BnTool tool;
    BnId first_county;
    GtkDropDown *crossing; /* row 0 is by land, row 1 by sea */
    GtkDropDown *feature;  /* each row is a BnBorderFeature */
} PairTool;

typedef struct {
    BnId county, other;
} CountyPair;

static void refresh_pair_tool(BnTool *tool)
{
    PairTool *self = (PairTool *)tool;
    const BnCountySnapshot *first =
        bn_snapshots_lookup(bn_tool_get_scene(tool)->counties, self->first_county);
    g_autofree char *hint = nullptr;
    if (!first)
        self->first_county = 0;
    else if (self->feature)
        hint = g_strdup_printf(_("Click a neighbour of %s to mark or unmark their border. Press "
                                 "Escape to start elsewhere."),
                               first->name);
    else if (self->crossing)
        hint = g_strdup_printf(_("Click a county to connect it to %s, or a neighbour to disconnect "
                                 "them. Press Escape to select another."),
                               first->name);
    else
        hint = g_strdup_printf(_("Click the county that is to become part of %s."), first->name);
    bn_tool_set_hint(tool, hint);
}

static bool cancel_pair_selection(BnTool *tool)
{
    PairTool *self = (PairTool *)tool;
    bool had_selection = self->first_county != 0;
    self->first_county = 0;
    refresh_pair_tool(tool);
    return had_selection;
}

static void on_pair_hover(BnTool *tool)
{
    tool->hit.army = tool->hit.settlement = 0;
    bn_tool_set_status(tool, nullptr);
}

/* Selects the clicked county as the first county, or deselects it on a repeated click. Returns the
 * pair if a second county was clicked, otherwise a zeroed pair. */
static CountyPair handle_county_click(BnTool *tool)
{
    PairTool *self = (PairTool *)tool;
    BnId county = tool->hit.county;
    if (self->first_county && county && county != self->first_county)
        return (CountyPair){.county = self->first_county, .other = county};
    self->first_county = county == self->first_county ? 0 : county;
    refresh_pair_tool(tool);
    return (CountyPair){0};
}

static void paint_first_county(BnTool *tool, const BnOverlay *overlay)
{
    bn_overlay_draw_county(overlay, ((PairTool *)tool)->first_county,
                           (BnHighlight){overlay->palette->highlight, 0.14, 2.2});
}

static void on_merge_click(BnTool *tool)
{
    CountyPair pair = handle_county_click(tool);
    if (!pair.other || !cancel_pair_selection(tool))
        return;

    BnInvocation *invocation = bn_map_create_invocation("land merge", 0);
    bn_invocation_set_number(invocation, "county", pair.other);
    bn_invocation_set_number(invocation, "into", pair.county);
    bn_map_run_command(tool->session, (BnMapCommand){.invocation = invocation});
}

const BnToolClass bn_merge_tool = {
    .name = "merge",
    .hint = N_("Click the county to keep, then the one to merge into it."),
    .cursor = "cell",
    .size = sizeof(PairTool),
    .refresh = refresh_pair_tool,
    .hover = on_pair_hover,
    .click = on_merge_click,
    .cancel = cancel_pair_selection,
    .paint = paint_first_county,
};

static void on_neighbour_click(BnTool *tool)
{
    CountyPair pair = handle_county_click(tool);
    bool by_sea = gtk_drop_down_get_selected(((PairTool *)tool)->crossing) != 0;
    if (pair.other)
        bn_map_run_command(tool->session,
                           (BnMapCommand){.invocation = bn_invocation_new_link_toggle(
                                              bn_session_get_store(tool->session), pair.county,
                                              pair.other, by_sea)});
}

static void paint_neighbour_links(BnTool *tool, const BnOverlay *overlay)
{
    const BnScene *scene = bn_tool_get_scene(tool);
    BnId county = ((PairTool *)tool)->first_county;
    BnPoint line[2];
    paint_first_county(tool, overlay);
    if (!county && tool->has_hit)
        county = tool->hit.county;
    if (!bn_scene_get_county_position(scene, county, &line[0]))
        return;
    BN_FOREACH (BnLink, link, bn_county_list_links(bn_session_get_store(tool->session), county)) {
        if (!bn_scene_get_county_position(scene, bn_link_get_other_county(link, county), &line[1]))
            continue;
        bn_overlay_draw_line(overlay, line, 2, overlay->palette->highlight,
                             link->by_sea ? BN_LINE_DASHED : BN_LINE_SOLID);
        bn_overlay_draw_dots(overlay, &line[1], 1, 4);
    }
}

static GtkWidget *build_neighbour_tool(BnTool *tool, GtkBuilder *builder)
{
    PairTool *self = (PairTool *)tool;
    self->crossing =
        bn_accessible_set_name(gtk_builder_get_object(builder, "crossing"), _("Kind of crossing"));
    return GTK_WIDGET(self->crossing);
}

const BnToolClass bn_neighbour_tool = {
    .name = "neighbours",
    .hint = N_("Click a county to change its neighbours. Dashed lines are sea crossings."),
    .cursor = "cell",
    .size = sizeof(PairTool),
    .build = build_neighbour_tool,
    .refresh = refresh_pair_tool,
    .hover = on_pair_hover,
    .click = on_neighbour_click,
    .cancel = cancel_pair_selection,
    .paint = paint_neighbour_links,
};

/* A road continues from the clicked county, so that each further click extends it. */
static void on_passage_click(BnTool *tool)
{
    PairTool *self = (PairTool *)tool;
    BnStore *store = bn_session_get_store(tool->session);
    BnBorderFeature feature = (BnBorderFeature)gtk_drop_down_get_selected(self->feature);
    CountyPair pair = handle_county_click(tool);
    if (!pair.other)
        return;

    bool are_neighbours = bn_link_find_between(store, pair.county, pair.other) != nullptr;
    if (feature == BN_BORDER_ROAD || !are_neighbours)
        self->first_county = pair.other;
    refresh_pair_tool(tool);
    if (are_neighbours)
        bn_map_run_command(tool->session,
                           (BnMapCommand){.invocation = bn_invocation_new_feature_toggle(
                                              store, pair.county, pair.other, feature)});
}

static GtkWidget *build_passage_tool(BnTool *tool, GtkBuilder *builder)
{
    PairTool *self = (PairTool *)tool;
    self->feature = bn_accessible_set_name(gtk_builder_get_object(builder, "border_feature"),
                                           _("What to draw"));
    return GTK_WIDGET(self->feature);
}

const BnToolClass bn_passage_tool = {
    .name = "passages",
    .hint = N_("Click a county, and then a neighbour."),
    .cursor = "cell",
    .size = sizeof(PairTool),
    .build = build_passage_tool,
    .refresh = refresh_pair_tool,
    .hover = on_pair_hover,
    .click = on_passage_click,
    .cancel = cancel_pair_selection,
    .paint = paint_first_county,
};
