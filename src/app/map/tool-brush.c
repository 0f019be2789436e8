/* Brushes that set the realm or the terrain of counties. Each stroke is one undo step. */
#include "app/forms/picker.h"
#include "app/map/map-command.h"
#include "app/map/tool.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/dialogs.h"
#include "base/text.h"
#include "campaign/visibility/columns.h"
#include "commands/record-fields.h"

#include <math.h>

constexpr double SAMPLE_PIXELS = 3.0;

typedef struct {
    BnTool tool;
    BnPicker *realm; /* exactly one of `realm` and `terrain` is set */
    GtkDropDown *terrain;
    GArray *stroke; /* county ids (BnId); nullptr between strokes */
    BnPoint last_position;
} Brush;

static GArray *list_terrains(const Brush *self)
{
    return bn_field_list_options(bn_session_get_campaign(self->tool.session),
                                 bn_kind_find_field(BN_COUNTY, "terrain"));
}

/* Returns an invocation that has the brush's realm or terrain, but no counties. */
static BnInvocation *create_paint_invocation(const Brush *self)
{
    BnInvocation *invocation =
        bn_map_create_invocation(self->realm ? "paint realm" : "paint terrain", 0);
    if (self->realm) {
        bn_invocation_set_number(invocation, "realm", bn_picker_get_id(self->realm));
        return invocation;
    }

    g_autoptr(GArray) terrains = list_terrains(self);
    guint selected_index = gtk_drop_down_get_selected(self->terrain);
    if (selected_index < terrains->len)
        bn_invocation_set_text(invocation, "terrain",
                               g_array_index(terrains, BnChoice, selected_index).key);
    return invocation;
}

static void add_county_to_stroke(Brush *self, BnId county)
{
    for (guint i = self->stroke->len; i-- > 0;)
        if (g_array_index(self->stroke, BnId, i) == county)
            return;
    if (county)
        g_array_append_val(self->stroke, county);
}

static bool cancel_stroke(BnTool *tool)
{
    Brush *self = (Brush *)tool;
    bool had_stroke = self->stroke != nullptr;
    g_clear_pointer(&self->stroke, g_array_unref);
    return had_stroke;
}

static void clear_brush(BnTool *tool)
{
    cancel_stroke(tool);
}

static bool begin_stroke(BnTool *tool)
{
    Brush *self = (Brush *)tool;
    cancel_stroke(tool);
    if (!tool->hit.county)
        return false;
    self->stroke = g_array_new(false, false, sizeof(BnId));
    self->last_position = tool->hit.position;
    add_county_to_stroke(self, tool->hit.county);
    return true;
}

static char *describe_terrain(const BnTool *tool)
{
    BnCampaign *campaign = bn_session_get_campaign(tool->session);
    const BnCounty *county = bn_county_get(bn_campaign_get_store(campaign), tool->hit.county);
    if (!county || !tool->has_hit)
        return nullptr;
    g_autofree char *terrain = bn_field_format_value(
        campaign, bn_kind_find_field(BN_COUNTY, "terrain"), county, BN_FORMAT_FOR_DISPLAY);
    return g_strdup_printf(_("County: %s (%s)"), county->name, terrain);
}

/* Fast pointer motion skips pixels, so the segment since the previous event is sampled every
 * SAMPLE_PIXELS. */
static void on_brush_hover(BnTool *tool)
{
    Brush *self = (Brush *)tool;
    tool->hit.army = tool->hit.settlement = 0;
    g_autofree char *status = self->terrain ? describe_terrain(tool) : nullptr;
    bn_tool_set_status(tool, status);
    if (!self->stroke)
        return;
    BnPoint from = self->last_position, to = tool->hit.position;
    int sample_count = (int)ceil(bn_point_get_distance(from, to) *
                                 bn_map_view_get_viewport(tool->view)->scale / SAMPLE_PIXELS);
    for (int i = 1; i <= sample_count; i++)
        add_county_to_stroke(self, bn_base_map_find_county_at(
                                       bn_tool_get_scene(tool)->base_map,
                                       (BnPoint){from.x + (to.x - from.x) * i / sample_count,
                                                 from.y + (to.y - from.y) * i / sample_count}));
    self->last_position = to;
    bn_tool_redraw(tool);
}

static void commit_stroke(BnTool *tool)
{
    Brush *self = (Brush *)tool;
    if (!self->stroke)
        return;
    g_autoptr(GArray) stroke = g_steal_pointer(&self->stroke);
    BnInvocation *invocation = create_paint_invocation(self);
    for (guint i = 0; i < stroke->len; i++)
        bn_invocation_append_link(invocation, "county", g_array_index(stroke, BnId, i), 0);
    bn_map_run_command(tool->session, (BnMapCommand){invocation, .quiet = true});
}

static void on_brush_click(BnTool *tool)
{
    if (begin_stroke(tool))
        commit_stroke(tool);
}

static void paint_stroke(BnTool *tool, const BnOverlay *overlay)
{
    Brush *self = (Brush *)tool;
    BnRgb colour = self->realm ? bn_scene_get_realm_colour(bn_tool_get_scene(tool),
                                                           bn_picker_get_id(self->realm))
                               : overlay->palette->highlight;
    if (self->stroke)
        bn_overlay_draw_counties(overlay, self->stroke, (BnHighlight){colour, 0.55, 0});
}

/* --- Realms */

static void select_created_realm(BnSession *session, BnTool *tool, BnId realm)
{
    bn_picker_set_id(((Brush *)tool)->realm, realm);
}

static void on_realm_name_entered(bool accepted, const char *name, gpointer data)
{
    Brush *self = data;
    if (!accepted)
        return;
    BnInvocation *invocation = bn_invocation_new_for_records("add", BN_REALM, nullptr, 0);
    bn_invocation_append_assignment(invocation, "field", "name", name);
    bn_map_run_command(self->tool.session, (BnMapCommand){invocation, &self->tool,
                                                          select_created_realm, .quiet = true});
    gtk_widget_grab_focus(GTK_WIDGET(self->tool.view));
}

static void on_new_realm_clicked(Brush *self)
{
    bn_show_confirmation(bn_session_get_window(self->tool.session),
                         &(BnConfirmation){_("New Realm"),
                                           _("It gets a colour of its own, ready to paint with."),
                                           _("C_reate"), .note_label = _("Name of the realm")},
                         on_realm_name_entered, self);
}

static void sync_picker_with_selection(BnPicker *picker, BnSession *session)
{
    if (bn_session_get_selected_kind(session) == BN_REALM)
        bn_picker_set_id(picker, bn_session_get_selected_id(session));
}

static GtkWidget *build_realm_brush(BnTool *tool, GtkBuilder *builder)
{
    Brush *self = (Brush *)tool;
    GtkWidget *controls = GTK_WIDGET(gtk_builder_get_object(builder, "realm_controls"));
    self->realm = bn_picker_new(tool->session, BN_REALM, _("Realm to paint"));
    bn_picker_allow_none(self->realm, _("No realm"));
    gtk_box_prepend(GTK_BOX(controls), GTK_WIDGET(self->realm));
    g_signal_connect_swapped(gtk_builder_get_object(builder, "new_realm"), "clicked",
                             G_CALLBACK(on_new_realm_clicked), self);

    const GPtrArray *realms = bn_tool_get_scene(tool)->realms;
    if (realms->len > 0)
        bn_picker_set_id(self->realm, bn_record_get_id(realms->pdata[0]));
    sync_picker_with_selection(self->realm, tool->session);
    g_signal_connect_object(tool->session, "selection-changed",
                            G_CALLBACK(sync_picker_with_selection), self->realm, G_CONNECT_SWAPPED);
    return controls;
}

static void refresh_realm_brush(BnTool *tool)
{
    Brush *self = (Brush *)tool;
    if (!bn_snapshots_lookup(bn_tool_get_scene(tool)->realms, bn_picker_get_id(self->realm)))
        bn_picker_set_id(self->realm, 0);
    bn_tool_set_hint(tool, bn_tool_get_scene(tool)->realms->len
                               ? nullptr
                               : _("Create a realm, then drag over the counties that it owns."));
}

const BnToolClass bn_realm_brush = {
    .name = "realms",
    .hint = N_("Click or drag over counties to give them to this realm."),
    .cursor = "cell",
    .size = sizeof(Brush),
    .build = build_realm_brush,
    .clear = clear_brush,
    .refresh = refresh_realm_brush,
    .hover = on_brush_hover,
    .click = on_brush_click,
    .drag_begin = begin_stroke,
    .drop = commit_stroke,
    .cancel = cancel_stroke,
    .paint = paint_stroke,
};

/* --- Terrain */

static GtkWidget *build_terrain_brush(BnTool *tool, GtkBuilder *builder)
{
    Brush *self = (Brush *)tool;
    self->terrain =
        bn_accessible_set_name(gtk_builder_get_object(builder, "terrain"), _("Terrain to paint"));
    return GTK_WIDGET(self->terrain);
}

/* Reloads the terrain list, which house rules may have changed. */
static void refresh_terrain_brush(BnTool *tool)
{
    Brush *self = (Brush *)tool;
    g_autoptr(GArray) terrains = list_terrains(self);
    g_autoptr(GtkStringList) labels = gtk_string_list_new(nullptr);
    guint selected_index = gtk_drop_down_get_selected(self->terrain);
    for (guint i = 0; i < terrains->len; i++)
        gtk_string_list_append(labels, g_array_index(terrains, BnChoice, i).label);
    gtk_drop_down_set_model(self->terrain, G_LIST_MODEL(labels));
    gtk_drop_down_set_selected(self->terrain, selected_index < terrains->len ? selected_index : 0);
}

const BnToolClass bn_terrain_brush = {
    .name = "terrain",
    .hint = N_("Click or drag over counties to give them this terrain."),
    .cursor = "cell",
    .size = sizeof(Brush),
    .build = build_terrain_brush,
    .clear = clear_brush,
    .refresh = refresh_terrain_brush,
    .hover = on_brush_hover,
    .click = on_brush_click,
    .drag_begin = begin_stroke,
    .drop = commit_stroke,
    .cancel = cancel_stroke,
    .paint = paint_stroke,
};
