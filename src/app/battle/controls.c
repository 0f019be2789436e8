#include "app/battle/controls.h"

#include "app/widgets/accessibility.h"
#include "app/widgets/drop-down.h"
#include "app/widgets/summary.h"
#include "base/text.h"

constexpr int MAX_WIDTH_CHARS = 11;

typedef struct {
    BnSideRef side_ref;
    gpointer target;
    bool is_int64; /* true if `target` points to a gint64, false for an int */
    gint64 displayed_value;
    BnVocabulary vocabulary;
    int first_key_index; /* list index of the first key */
    BnSideRefFunc callback;
    gpointer item;
} Binding;

char *bn_side_ref_format_name(BnSideRef side_ref, const char *name)
{
    if (side_ref.role == BN_NOBODY)
        return g_strdup(name);
    return g_strdup_printf(C_("side: control", "%s: %s"),
                           bn_choices_get_label(&bn_role_choices, (int)side_ref.role), name);
}

static Binding *get_binding(gpointer control)
{
    return g_object_get_data(control, "binding");
}

static Binding *bind_control(gpointer control, BnSideRef side_ref, gpointer target)
{
    Binding *binding = g_new(Binding, 1);
    *binding = (Binding){.side_ref = side_ref, .target = target};
    g_object_set_data_full(control, "binding", binding, g_free);
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    gtk_widget_set_sensitive(control, !side_ref.model->is_applied);
    return binding;
}

static void set_accessible_name(gpointer control, BnSideRef side_ref, const char *name)
{
    g_autofree char *full_name = bn_side_ref_format_name(side_ref, name);
    bn_accessible_set_name(control, full_name);
}

static void notify_model(const Binding *binding)
{
    if (binding->callback)
        binding->callback(binding->side_ref, binding->item);
    bn_battle_model_emit_changed(binding->side_ref.model);
}

void bn_bound_control_set_callback(GtkWidget *control, BnSideRefFunc callback, gpointer item)
{
    get_binding(control)->callback = callback;
    get_binding(control)->item = item;
}

/* ---- Numbers ---- */

static gint64 read_bound_number(const Binding *binding)
{
    return binding->is_int64 ? *(gint64 *)binding->target : *(int *)binding->target;
}

static void on_number_changed(BnNumberField *field)
{
    Binding *binding = get_binding(field);
    binding->displayed_value = bn_number_field_get_value(field);
    if (binding->is_int64)
        *(gint64 *)binding->target = binding->displayed_value;
    else
        *(int *)binding->target = (int)binding->displayed_value;
    notify_model(binding);
}

/* Updates `field` only if the bound value was changed elsewhere, so that the user's input is
 * preserved. */
static void show_number(BnNumberField *field)
{
    Binding *binding = get_binding(field);
    if (!gtk_widget_get_root(GTK_WIDGET(field)) ||
        read_bound_number(binding) == binding->displayed_value)
        return;
    binding->displayed_value = read_bound_number(binding);
    bn_number_field_set_value(field, binding->displayed_value);
}

/* Reformats the text with digit grouping, to match the other fields: "2000" becomes "2,000". */
static void reformat_number(BnNumberField *field)
{
    GtkEditable *entry = GTK_EDITABLE(bn_number_field_get_entry(field));
    const BnNumberFormat *format = bn_number_field_get_format(field);
    gint64 value;
    if (!bn_number_field_try_get_value(field, &value) || !*gtk_editable_get_text(entry) ||
        g_str_equal(gtk_editable_get_text(entry), format->format_grouped(value).text))
        return;
    g_signal_handlers_block_by_func(field, on_number_changed, nullptr);
    gtk_editable_set_text(entry, format->format_grouped(value).text);
    g_signal_handlers_unblock_by_func(field, on_number_changed, nullptr);
}

/* Widens `entry` to fit its text, because a clipped number would be misread. */
static void widen_for_text(GtkEditable *entry)
{
    int width_chars = MIN((int)g_utf8_strlen(gtk_editable_get_text(entry), -1), MAX_WIDTH_CHARS);
    if (width_chars > gtk_editable_get_width_chars(entry))
        g_object_set(entry, "max-width-chars", width_chars, "width-chars", width_chars, nullptr);
}

static GtkWidget *bound_field_new(BnSideRef side_ref, const char *name, Binding initial, gint64 min,
                                  gint64 max)
{
    g_autofree char *full_name = bn_side_ref_format_name(side_ref, name);
    BnNumberField *field = bn_number_field_new(full_name, min, max);
    Binding *binding = bind_control(field, side_ref, initial.target);
    binding->is_int64 = initial.is_int64;
    binding->displayed_value = read_bound_number(binding);
    bn_number_field_allow_empty(field, initial.displayed_value,
                                initial.displayed_value == 0 ? "0" : "–");
    bn_number_field_set_value(field, binding->displayed_value);
    g_object_set(bn_number_field_get_entry(field), "activates-default", false, "max-width-chars",
                 initial.is_int64 ? 5 : 4, "width-chars", initial.is_int64 ? 5 : 4, "halign",
                 GTK_ALIGN_END, nullptr);

    widen_for_text(GTK_EDITABLE(bn_number_field_get_entry(field)));
    g_signal_connect(bn_number_field_get_entry(field), "changed", G_CALLBACK(widen_for_text),
                     nullptr);
    g_signal_connect(field, "changed", G_CALLBACK(on_number_changed), nullptr);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(reformat_number), field);
    gtk_widget_add_controller(GTK_WIDGET(field), focus);
    bn_battle_model_subscribe(side_ref.model, field, G_CALLBACK(show_number));
    bn_battle_model_register_field(side_ref.model, field);
    return GTK_WIDGET(field);
}

GtkWidget *bn_bound_number_new(BnSideRef side_ref, const char *name, gint64 *value, gint64 max)
{
    return bound_field_new(side_ref, name, (Binding){.target = value, .is_int64 = true}, 0, max);
}

GtkWidget *bn_bound_int_new(BnSideRef side_ref, const char *name, int *value, int min, int max,
                            int empty_value)
{
    return bound_field_new(side_ref, name,
                           (Binding){.target = value, .displayed_value = empty_value}, min, max);
}

/* ---- Text and flags ---- */

static void set_text(const Binding *binding, const char *text)
{
    char **target = binding->target;
    g_free(*target);
    *target = text && *text ? g_strdup(text) : nullptr;
    notify_model(binding);
}

static void on_text_changed(GtkEditable *entry)
{
    set_text(get_binding(entry), gtk_editable_get_text(entry));
}

static void show_text(GtkEditable *entry)
{
    if (!gtk_widget_get_root(GTK_WIDGET(entry)))
        return;
    const char *text = *(char **)get_binding(entry)->target;
    if (!text || g_str_equal(text, gtk_editable_get_text(entry)))
        return;
    g_signal_handlers_block_by_func(entry, on_text_changed, nullptr);
    gtk_editable_set_text(entry, text);
    g_signal_handlers_unblock_by_func(entry, on_text_changed, nullptr);
}

GtkWidget *bn_bound_entry_new(BnSideRef side_ref, const char *name, char **text)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", *text ? *text : "", "placeholder-text",
                                    name, "width-chars", 6, nullptr);
    bind_control(entry, side_ref, text);
    set_accessible_name(entry, side_ref, name);
    gtk_widget_set_sensitive(entry, true);
    gtk_editable_set_editable(GTK_EDITABLE(entry), !side_ref.model->is_applied);
    g_signal_connect(entry, "changed", G_CALLBACK(on_text_changed), nullptr);
    bn_battle_model_subscribe(side_ref.model, entry, G_CALLBACK(show_text));
    return entry;
}

static void on_toggled(GObject *button)
{
    const Binding *binding = get_binding(button);
    g_object_get(button, "active", binding->target, nullptr);
    notify_model(binding);
}

static GtkWidget *bind_flag_button(GtkWidget *button, BnSideRef side_ref, const char *name,
                                   gboolean *flag)
{
    g_object_set(button, "active", *flag != false, nullptr);
    bind_control(button, side_ref, flag);
    set_accessible_name(button, side_ref, name);
    g_signal_connect(button, "toggled", G_CALLBACK(on_toggled), nullptr);
    return button;
}

GtkWidget *bn_bound_check_button_new(BnSideRef side_ref, const char *label, gboolean *flag)
{
    GtkWidget *check = gtk_check_button_new();
    gtk_check_button_set_child(GTK_CHECK_BUTTON(check), gtk_label_new(label));
    return bind_flag_button(check, side_ref, label, flag);
}

GtkWidget *bn_bound_toggle_button_new(BnSideRef side_ref, const char *icon, const char *name,
                                      gboolean *flag)
{
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "tooltip-text",
                                     name, "has-frame", false, nullptr);
    return bind_flag_button(button, side_ref, name, flag);
}

/* ---- Choices ---- */

static GtkWidget *bound_drop_down_new(BnSideRef side_ref, const char *name,
                                      const char *const *labels, gpointer target, guint selected)
{
    g_autofree char *full_name = bn_side_ref_format_name(side_ref, name);
    GtkWidget *drop_down = bn_narrow_drop_down_new(full_name, labels);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(drop_down), selected);
    bind_control(drop_down, side_ref, target);
    return drop_down;
}

static void on_section_selected(GtkDropDown *drop_down)
{
    const Binding *binding = get_binding(drop_down);
    *(BnSectionIndex *)binding->target = MIN(gtk_drop_down_get_selected(drop_down), BN_NO_SECTION);
    notify_model(binding);
}

GtkWidget *bn_bound_section_drop_down_new(BnSideRef side_ref, const char *name,
                                          BnSectionIndex *section_index, const char *none_label)
{
    const char *labels[] = {bn_choices_get_label(&bn_section_choices, BN_LEFT),
                            bn_choices_get_label(&bn_section_choices, BN_CENTRE),
                            bn_choices_get_label(&bn_section_choices, BN_RIGHT), none_label,
                            nullptr};
    GtkWidget *drop_down =
        bound_drop_down_new(side_ref, name, labels, section_index, *section_index);
    g_signal_connect(drop_down, "notify::selected", G_CALLBACK(on_section_selected), nullptr);
    return drop_down;
}

static void on_assignment_selected(GtkDropDown *drop_down)
{
    const Binding *binding = get_binding(drop_down);
    guint selected = gtk_drop_down_get_selected(drop_down);
    *(BnAssignment *)binding->target = selected <= BN_ASSIGNED_REARGUARD ? selected : BN_UNASSIGNED;
    notify_model(binding);
}

GtkWidget *bn_bound_assignment_drop_down_new(BnSideRef side_ref, const char *name,
                                             BnAssignment *assignment)
{
    const char *labels[BN_N_POSITIONS + 2] = {_("Automatic")};
    for (int position = 0; position < BN_N_POSITIONS; position++)
        labels[BN_ASSIGNED_LEFT + position] = bn_choices_get_label(&bn_position_choices, position);

    GtkWidget *drop_down = bound_drop_down_new(side_ref, name, labels, assignment, *assignment);
    g_signal_connect(drop_down, "notify::selected", G_CALLBACK(on_assignment_selected), nullptr);
    return drop_down;
}

static void on_key_selected(GtkDropDown *drop_down)
{
    const Binding *binding = get_binding(drop_down);
    const BnRuleset *rules = bn_battle_model_get_rules(binding->side_ref.model);
    int index = (int)gtk_drop_down_get_selected(drop_down) - binding->first_key_index;
    bool is_valid_index = index >= 0 && index < bn_vocabulary_get_count(rules, binding->vocabulary);
    set_text(binding,
             is_valid_index ? bn_vocabulary_get_key(rules, binding->vocabulary, index) : nullptr);
}

GtkWidget *bn_bound_key_drop_down_new(BnSideRef side_ref, const char *name, char **key,
                                      BnVocabulary vocabulary, const char *none_label)
{
    const BnRuleset *rules = bn_battle_model_get_rules(side_ref.model);
    const char *labels[BN_MAX_ROWS + 2] = {none_label};
    int first_key_index = none_label ? 1 : 0;
    for (int i = 0; i < bn_vocabulary_get_count(rules, vocabulary); i++)
        labels[first_key_index + i] = bn_vocabulary_get_label(rules, vocabulary, i);

    int selected = first_key_index + bn_vocabulary_find_index(rules, vocabulary, *key);
    GtkWidget *drop_down =
        bound_drop_down_new(side_ref, name, labels, key, (guint)MAX(selected, 0));
    get_binding(drop_down)->vocabulary = vocabulary;
    get_binding(drop_down)->first_key_index = first_key_index;
    g_signal_connect(drop_down, "notify::selected", G_CALLBACK(on_key_selected), nullptr);
    return drop_down;
}

/* ---- Buttons and layout ---- */

static void on_clicked(GtkButton *button)
{
    Binding binding = *get_binding(button);
    binding.callback(binding.side_ref, binding.item);
    bn_battle_model_emit_reshaped(binding.side_ref.model);
}

GtkWidget *bn_side_button_new(BnSideRef side_ref, const char *icon, const char *name,
                              BnSideRefFunc callback, gpointer item)
{
    GtkWidget *button = icon ? bn_icon_button_new(icon, name) : gtk_button_new();
    if (!icon)
        gtk_button_set_child(GTK_BUTTON(button), gtk_label_new(name));
    gtk_widget_add_css_class(button, "flat");
    gtk_widget_set_visible(button, !side_ref.model->is_applied);
    bind_control(button, side_ref, nullptr);
    bn_bound_control_set_callback(button, callback, item);
    set_accessible_name(button, side_ref, name);
    g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), nullptr);
    return button;
}

GtkWidget *bn_row_new(GtkWidget *first, ...)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 6, "hexpand", false, nullptr);
    va_list arguments;
    va_start(arguments, first);
    gtk_widget_set_hexpand(first, true);
    for (GtkWidget *child = first; child; child = va_arg(arguments, GtkWidget *))
        gtk_box_append(GTK_BOX(row), child);
    va_end(arguments);
    return row;
}

GtkWidget *bn_numeric_label_new(const char *text, const char *css_class)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 1.0, nullptr);
    gtk_widget_add_css_class(label, "numeric");
    if (css_class)
        gtk_widget_add_css_class(label, css_class);
    return label;
}

GtkWidget *bn_paragraph_new_take(char *text, const char *css_class)
{
    GtkWidget *label = bn_paragraph_new(text, css_class);
    g_free(text);
    return label;
}
