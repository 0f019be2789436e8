/* A library that driver.py preloads into the window, so that it can read the accessibility tree
 * without one D-Bus round trip for each property of each node.
 *
 * It records the AT-SPI handlers that GTK registers with GDBus, and calls them directly, so each
 * reply is the one that an assistive technology would receive. The socket whose descriptor is in
 * BANNERET_TEST_BATCH_FD carries one line for each batch of calls, and one line with a JSON array
 * of their first results. Tabs separate the calls, and each has one of these forms:
 *
 *     PATH INTERFACE METHOD [ARGUMENTS]     ARGUMENTS is a tuple in GVariant text format
 *     PATH INTERFACE .PROPERTY
 *
 * The result is null if the object does not exist or the method fails. */
#include "atspi-compat.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib-unix.h>
#include <stdio.h>

/* The definition of the function `name` that this library overrides. */
#define GET_NEXT_DEFINITION(name)                                                                  \
    ({                                                                                             \
        static typeof(name) *next;                                                                 \
        next ? next : (next = dlsym(RTLD_NEXT, #name));                                            \
    })

/* A batch waits until the main loop is idle, but no longer than this. */
constexpr guint MAX_IDLE_WAIT_MS = 250;

typedef struct {
    char *key;
    GDBusConnection *connection;
    GDBusInterfaceVTable vtable;
    gpointer user_data;
} Handler;

static GHashTable *handlers_by_key, *handlers_by_id;
static FILE *requests, *replies;
static guint idle_source, timeout_source;

/* The address of `direct_result` stands for the GDBusMethodInvocation of a direct call. */
static GVariant *direct_result;
#define DIRECT_INVOCATION ((GDBusMethodInvocation *)&direct_result)

static void free_handler(gpointer data)
{
    Handler *handler = data;

    g_hash_table_remove(handlers_by_key, handler->key);
    g_free(handler->key);
    g_free(handler);
}

guint g_dbus_connection_register_object(GDBusConnection *connection, const char *object_path,
                                        GDBusInterfaceInfo *interface_info,
                                        const GDBusInterfaceVTable *vtable, gpointer user_data,
                                        GDestroyNotify user_data_free_func, GError **error)
{
    vtable = adapt_atspi_vtable(interface_info->name, vtable, user_data);
    guint id = GET_NEXT_DEFINITION(g_dbus_connection_register_object)(
        connection, object_path, interface_info, vtable, user_data, user_data_free_func, error);

    if (id && vtable && g_str_has_prefix(interface_info->name, "org.a11y.atspi.")) {
        Handler *handler = g_new(Handler, 1);
        *handler = (Handler){g_strconcat(object_path, " ", interface_info->name, nullptr),
                             connection, *vtable, user_data};
        g_hash_table_insert(handlers_by_id, GUINT_TO_POINTER(id), handler);
        g_hash_table_replace(handlers_by_key, handler->key, handler);
    }
    return id;
}

gboolean g_dbus_connection_unregister_object(GDBusConnection *connection, guint registration_id)
{
    g_hash_table_remove(handlers_by_id, GUINT_TO_POINTER(registration_id));
    return GET_NEXT_DEFINITION(g_dbus_connection_unregister_object)(connection, registration_id);
}

/* Discards the AT-SPI signals other than StateChanged, since no test subscribes to them. */
gboolean g_dbus_connection_emit_signal(GDBusConnection *connection,
                                       const char *destination_bus_name, const char *object_path,
                                       const char *interface_name, const char *signal_name,
                                       GVariant *parameters, GError **error)
{
    if (!g_str_has_prefix(interface_name, "org.a11y.atspi.") ||
        g_str_equal(signal_name, "StateChanged"))
        return GET_NEXT_DEFINITION(g_dbus_connection_emit_signal)(connection, destination_bus_name,
                                                                  object_path, interface_name,
                                                                  signal_name, parameters, error);
    if (parameters)
        g_variant_unref(g_variant_ref_sink(parameters));
    return true;
}

void g_dbus_method_invocation_return_value(GDBusMethodInvocation *invocation, GVariant *parameters)
{
    if (invocation == DIRECT_INVOCATION)
        direct_result = g_variant_ref_sink(parameters);
    else
        GET_NEXT_DEFINITION(g_dbus_method_invocation_return_value)(invocation, parameters);
}

void g_dbus_method_invocation_return_error_literal(GDBusMethodInvocation *invocation, GQuark domain,
                                                   int code, const char *message)
{
    if (invocation != DIRECT_INVOCATION)
        GET_NEXT_DEFINITION(g_dbus_method_invocation_return_error_literal)(invocation, domain, code,
                                                                           message);
}

/* Appends `value`, which consists of strings, 32-bit integers and containers, to `json`. */
// NOLINTNEXTLINE(misc-no-recursion): the replies nest at most two containers.
static void append_json(GString *json, GVariant *value)
{
    if (g_variant_is_container(value)) {
        g_string_append_c(json, '[');
        for (gsize i = 0; i < g_variant_n_children(value); i++) {
            g_autoptr(GVariant) child = g_variant_get_child_value(value, i);
            if (i > 0)
                g_string_append_c(json, ',');
            append_json(json, child);
        }
        g_string_append_c(json, ']');
    } else if (g_variant_classify(value) == G_VARIANT_CLASS_INT32) {
        g_string_append_printf(json, "%d", g_variant_get_int32(value));
    } else if (g_variant_classify(value) == G_VARIANT_CLASS_UINT32) {
        g_string_append_printf(json, "%u", g_variant_get_uint32(value));
    } else {
        g_string_append_c(json, '"');
        for (const char *c = g_variant_get_string(value, nullptr); *c; c++) {
            if ((guchar)*c < ' ' || *c == '"' || *c == '\\')
                g_string_append_printf(json, "\\u%04x", *c);
            else
                g_string_append_c(json, *c);
        }
        g_string_append_c(json, '"');
    }
}

/* Returns the first result of `call`, or nullptr. */
static GVariant *run_call(const char *call)
{
    g_auto(GStrv) words = g_strsplit(call, " ", 4);
    const char *path = words[0], *interface = words[1], *member = words[2], *text = words[3];
    g_autofree char *key = g_strconcat(path, " ", interface, nullptr);
    const Handler *handler = g_hash_table_lookup(handlers_by_key, key);

    if (!handler)
        return nullptr;
    if (*member == '.') {
        g_autoptr(GError) error = nullptr;
        GVariant *value = handler->vtable.get_property(handler->connection, "", path, interface,
                                                       member + 1, &error, handler->user_data);
        return value ? g_variant_take_ref(value) : nullptr;
    }

    g_autoptr(GVariant) arguments = text ? g_variant_parse(nullptr, text, nullptr, nullptr, nullptr)
                                         : g_variant_ref_sink(g_variant_new_tuple(nullptr, 0));
    handler->vtable.method_call(handler->connection, "", path, interface, member, arguments,
                                DIRECT_INVOCATION, handler->user_data);
    g_autoptr(GVariant) results = g_steal_pointer(&direct_result);
    return results ? g_variant_get_child_value(results, 0) : nullptr;
}

static gboolean on_request_readable(int fd, GIOCondition condition, gpointer user_data);

static gboolean serve_batch(gpointer user_data)
{
    g_autofree char *line = nullptr;
    size_t capacity = 0;

    g_clear_handle_id(&idle_source, g_source_remove);
    g_clear_handle_id(&timeout_source, g_source_remove);
    if (getline(&line, &capacity, requests) < 0)
        return G_SOURCE_REMOVE;

    g_auto(GStrv) calls = g_strsplit(g_strchomp(line), "\t", -1);
    g_autoptr(GString) json = g_string_new("[");
    for (char **call = calls; *call; call++) {
        g_autoptr(GVariant) result = run_call(*call);
        if (call != calls)
            g_string_append_c(json, ',');
        if (result)
            append_json(json, result);
        else
            g_string_append(json, "null");
    }
    fprintf(replies, "%s]\n", json->str);
    fflush(replies);
    g_unix_fd_add(fileno(requests), G_IO_IN, on_request_readable, nullptr);
    return G_SOURCE_REMOVE;
}

static gboolean on_request_readable(int fd, GIOCondition condition, gpointer user_data)
{
    idle_source = g_idle_add_full(G_PRIORITY_LOW, serve_batch, nullptr, nullptr);
    timeout_source = g_timeout_add(MAX_IDLE_WAIT_MS, serve_batch, nullptr);
    return G_SOURCE_REMOVE;
}

/* GLib deliberately leaks its first table of quarks once a program has more than 2,048. It
 * allocates that table while it is loaded, when LeakSanitizer records no stack that a suppression
 * could match. AddressSanitizer calls this hook for each allocation, and it keeps that one
 * reachable. */
void keep_quark_table(const volatile void *block, size_t size) __asm__("__sanitizer_malloc_hook");

void keep_quark_table(const volatile void *block, size_t size)
{
    static const volatile void *volatile quark_table;

    if (size == 2048 * sizeof(char *) && !quark_table)
        quark_table = block;
}

[[gnu::constructor]] static void start_server(void)
{
    int fd = (int)g_ascii_strtoll(g_getenv("BANNERET_TEST_BATCH_FD"), nullptr, 10);

    /* Child processes inherit neither the library nor the socket. */
    g_unsetenv("LD_PRELOAD");
    fcntl(fd, F_SETFD, FD_CLOEXEC);
    requests = fdopen(fd, "r");
    replies = fdopen(fd, "w");
    handlers_by_key = g_hash_table_new(g_str_hash, g_str_equal);
    handlers_by_id = g_hash_table_new_full(nullptr, nullptr, nullptr, free_handler);
    g_unix_fd_add(fd, G_IO_IN, on_request_readable, nullptr);
}
