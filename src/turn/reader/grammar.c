#include "turn/reader/grammar.h"

#include "base/data.h"
#include "commands/registry.h"

#include <string.h>

GKeyFile *bn_order_data_load(const char *name)
{
    g_autofree char *path = g_strconcat("orders/", name, ".ini", nullptr);
    g_autoptr(GBytes) bytes = bn_data_load(path);
    g_autoptr(GError) error = nullptr;
    GKeyFile *file = g_key_file_new();

    if (!g_key_file_load_from_bytes(file, bytes, G_KEY_FILE_NONE, &error))
        g_error("data/%s: %s", path, error->message);
    return file;
}

BnWordClasses bn_order_grammar_get_class(const BnOrderGrammar *grammar, const char *name)
{
    guint position = GPOINTER_TO_UINT(g_hash_table_lookup(grammar->class_indexes, name));
    if (!position)
        g_error("data/orders/grammar.ini does not use the word class “%s”", name);
    return (BnWordClasses)1 << (position - 1);
}

static BnWordClasses intern_class(BnOrderGrammar *grammar, const char *name)
{
    guint class_count = g_hash_table_size(grammar->class_indexes);

    if (!g_hash_table_contains(grammar->class_indexes, name)) {
        g_assert(class_count < BN_MAX_WORD_CLASSES);
        g_hash_table_insert(grammar->class_indexes, g_strdup(name),
                            GUINT_TO_POINTER(class_count + 1));
    }
    return bn_order_grammar_get_class(grammar, name);
}

/* Returns the space-separated values of `key`, or an empty array. */
static GStrv list_values(GKeyFile *file, const char *group, const char *key)
{
    g_autofree char *value = g_key_file_get_value(file, group, key, nullptr);
    return g_strsplit(value ? value : "", " ", -1);
}

static BnWordClasses read_classes(BnOrderGrammar *grammar, GKeyFile *file, const char *group,
                                  const char *key)
{
    g_auto(GStrv) names = list_values(file, group, key);
    BnWordClasses classes = 0;

    for (char **name = names; *name; name++)
        if (**name != '+')
            classes |= intern_class(grammar, *name);
    return classes;
}

static bool has_value(GKeyFile *file, const char *group, const char *key, const char *value)
{
    g_auto(GStrv) values = list_values(file, group, key);
    return g_strv_contains((const char *const *)values, value);
}

static void read_slot(BnOrderGrammar *grammar, GKeyFile *file, BnOrderFrame *frame, const char *key)
{
    const char *name = strchr(key, '.') + 1;
    g_assert(frame->slot_count < BN_MAX_FRAME_SLOTS);
    BnFrameSlot *slot = &frame->slots[frame->slot_count];

#define HAS_OPTION(option) has_value(file, frame->name, key, "+" option)
    *slot = (BnFrameSlot){
        .parameter = bn_command_spec_find_parameter(frame->spec, name),
        .markers = read_classes(grammar, file, frame->name, key),
        .is_subject = g_str_equal(name, "subject"),
        .is_required = HAS_OPTION("required"),
        .is_actor = HAS_OPTION("actor"),
        .is_site = HAS_OPTION("site"),
        .is_distributive = HAS_OPTION("each"),
        .is_explicit = HAS_OPTION("explicit"),
        .is_located = HAS_OPTION("located"),
        .is_hint = HAS_OPTION("hint"),
        .is_route = HAS_OPTION("route"),
        .needs_commander = HAS_OPTION("commander"),
        .is_foreign = HAS_OPTION("foreign"),
        .is_friendly = HAS_OPTION("friendly"),
        .is_hostile = HAS_OPTION("hostile"),
        .allows_guess = HAS_OPTION("guess"),
        .allows_self = HAS_OPTION("self"),
        .inherits_heading = HAS_OPTION("heading"),
        .is_name = HAS_OPTION("name"),
        .is_rest = HAS_OPTION("rest"),
        .is_body = HAS_OPTION("body"),
        .is_small = HAS_OPTION("small"),
        .is_literal = HAS_OPTION("literal"),
    };
#undef HAS_OPTION
    if (slot->is_subject) {
        slot->kind = frame->spec->subject_kind;
        slot->is_owned = !frame->spec->order.is_authorized;
    } else if (g_str_equal(name, "site")) {
        slot->kind = BN_COUNTY;
    } else if (g_str_equal(name, "actor") || g_str_equal(name, "target")) {
        slot->kind = BN_ARMY;
        slot->is_owned = g_str_equal(name, "actor");
    } else if (slot->parameter && slot->parameter->flags & BN_PARAMETER_PLAYER) {
        slot->kind = slot->parameter->field.target;
        slot->is_owned = slot->parameter->flags & BN_PARAMETER_OWNED;
    } else {
        g_error("Frame “%s”: a player cannot set the parameter “%s”", frame->name, name);
    }
    slot->is_required |=
        slot->parameter ? slot->is_actor || slot->parameter->flags &
                                                (BN_PARAMETER_REQUIRED | BN_PARAMETER_POSITIONAL)
                        : !g_str_equal(name, "site");
    if (slot->is_actor)
        frame->actor_slot = frame->slot_count;
    if (slot->is_site)
        frame->site_slot = frame->slot_count;
    if (slot->parameter && slot->parameter->field.type == BN_FIELD_FLAG)
        frame->accepted_classes |= slot->markers;
    frame->slot_count++;
}

static void read_triggers(BnOrderGrammar *grammar, GKeyFile *file, BnOrderFrame *frame)
{
    g_auto(GStrv) triggers = list_values(file, frame->name, "triggers");

    for (char **trigger = triggers; *trigger; trigger++) {
        g_auto(GStrv) names = g_strsplit(*trigger, "&", -1);
        GArray *classes = g_array_new(false, false, sizeof(BnWordClasses));
        for (char **name = names; *name; name++) {
            BnWordClasses word_class = intern_class(grammar, *name);
            g_array_append_val(classes, word_class);
            frame->accepted_classes |= word_class;
        }
        g_ptr_array_add(frame->triggers, classes);
    }
}

/* Copies the keys that `group` lacks from the group that it extends. */
static void inherit_keys(GKeyFile *file, const char *group)
{
    g_autofree char *parent = g_key_file_get_value(file, group, "extends", nullptr);
    g_auto(GStrv) keys = parent ? g_key_file_get_keys(file, parent, nullptr, nullptr) : nullptr;

    for (char **key = keys; key && *key; key++)
        if (!g_key_file_has_key(file, group, *key, nullptr)) {
            g_autofree char *value = g_key_file_get_value(file, parent, *key, nullptr);
            g_key_file_set_value(file, group, *key, value);
        }
}

static void read_frame(BnOrderGrammar *grammar, GKeyFile *file, const char *group)
{
    static const char *const actor_states[] = {"any",       "at-site",  "bound-for-site",
                                               "besieging", "marching", "available"};
    inherit_keys(file, group);
    g_autofree char *command = g_key_file_get_value(file, group, "command", nullptr);
    g_auto(GStrv) keys = g_key_file_get_keys(file, group, nullptr, nullptr);
    BnOrderFrame *frame = g_new(BnOrderFrame, 1);

    *frame = (BnOrderFrame){
        .name = g_strdup(group),
        .spec = bn_command_spec_find(command),
        .triggers = g_ptr_array_new(),
        .accepted_classes = read_classes(grammar, file, group, "accepts"),
        .actor_slot = -1,
        .site_slot = -1,
        .fixed_arguments = list_values(file, group, "set"),
        .exclusive_group = g_key_file_get_value(file, group, "exclusive", nullptr),
        .cost = g_key_file_get_integer(file, group, "cost", nullptr),
        .is_postfix = has_value(file, group, "options", "postfix"),
        .is_doubtful = has_value(file, group, "options", "doubtful"),
        .is_fallback = has_value(file, group, "options", "fallback"),
        .is_optional = has_value(file, group, "options", "optional"),
        .is_verbless = has_value(file, group, "options", "verbless"),
    };
    if (!frame->spec || frame->spec->order.phase == BN_ORDER_PHASE_NONE)
        g_error("Frame “%s”: the command “%s” is not a player’s order", group, command);
    for (guint i = 0; i < G_N_ELEMENTS(actor_states); i++)
        if (has_value(file, group, "state", actor_states[i]))
            frame->actor_state = (BnActorState)i;
    read_triggers(grammar, file, frame);
    for (char **key = keys; *key; key++)
        if (g_str_has_prefix(*key, "slot."))
            read_slot(grammar, file, frame, *key);
    g_ptr_array_add(grammar->frames, frame);
}

static BnOrderGrammar *load_grammar(void)
{
#define QUOTE_CLASS(name) #name,
    static const char *const builtin_names[] = {BN_BUILTIN_WORD_CLASSES(QUOTE_CLASS)};
#undef QUOTE_CLASS
    g_autoptr(GKeyFile) file = bn_order_data_load("grammar");
    g_auto(GStrv) groups = g_key_file_get_groups(file, nullptr);
    BnOrderGrammar *grammar = g_new0(BnOrderGrammar, 1);

    grammar->frames = g_ptr_array_new();
    grammar->class_indexes = g_hash_table_new(g_str_hash, g_str_equal);
    for (gsize i = 0; i < G_N_ELEMENTS(builtin_names); i++) {
        g_autofree char *name = g_ascii_strdown(builtin_names[i], -1);
        intern_class(grammar, name);
    }
    grammar->role_classes = read_classes(grammar, file, "classes", "roles");
    grammar->unit_classes = read_classes(grammar, file, "classes", "units");
    grammar->encounter_classes = read_classes(grammar, file, "classes", "encounter");
    read_classes(grammar, file, "classes", "unaccepted");
    for (char **group = groups; *group; group++)
        if (!g_str_equal(*group, "classes"))
            read_frame(grammar, file, *group);
    return grammar;
}

const BnOrderGrammar *bn_order_grammar_get(void)
{
    static BnOrderGrammar *grammar;

    if (g_once_init_enter(&grammar))
        g_once_init_leave(&grammar, load_grammar());
    return grammar;
}
