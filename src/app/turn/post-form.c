#include "app/turn/post-form.h"

#include "app/forms/command-dispatch.h"
#include "app/forms/invocation-form.h"
#include "app/turn/turn-text.h"
#include "app/widgets/accessibility.h"
#include "commands/registry.h"
#include "store/query.h"
#include "turn/core/posts.h"
#include "turn/reader/reader.h"

#include <string.h>

constexpr int TEXT_HEIGHT = 220;
constexpr int FORM_WIDTH = 600;

static void set_post_text(BnInvocation *invocation, const char *text)
{
    g_clear_pointer(&invocation->input, g_bytes_unref);
    invocation->input = g_bytes_new_take(g_strdup(text), strlen(text));
    invocation->free_input = (GDestroyNotify)g_bytes_unref;
}

static BnInvocation *create_invocation(BnId realm_id, const char *text)
{
    BnInvocation *invocation = bn_invocation_new(bn_command_spec_find("orders"), 0);

    bn_invocation_set_text(invocation, "file", "-");
    bn_invocation_set_number(invocation, "realm", realm_id);
    set_post_text(invocation, text);
    return invocation;
}

/* --- The form */

typedef struct {
    BnInvocationForm base;
    GtkTextBuffer *buffer;
    GPtrArray *versions; /* char *: the texts of the stored posts, the latest first */
} PostForm;

static bool collect_text(gpointer data, GError **error)
{
    PostForm *self = data;
    g_autofree char *text = nullptr;

    g_object_get(self->buffer, "text", &text, nullptr);
    set_post_text(self->base.invocation, text);
    return bn_require_input(*text, _("Type or paste the post."), error) &&
           bn_require_input(bn_invocation_has_argument(self->base.invocation, "realm"),
                            _("Choose the realm that wrote the post."), error);
}

static char *summarize_post(BnSession *session, gpointer data, GError **error)
{
    BnInvocation *invocation = ((PostForm *)data)->base.invocation;
    BnId realm_id = bn_invocation_get_number(invocation, "realm");
    g_autoptr(BnCommand) command = bn_session_begin_preview(session, error);
    if (!command)
        return nullptr;

    BnId turn_id = bn_turn_ensure_open(command);
    bool replaces_post = bn_post_find_current(command->store, turn_id, realm_id) != nullptr;
    if (!bn_invocation_execute(command, invocation, error))
        return nullptr;

    g_autoptr(GPtrArray) orders = bn_order_list(command->store, turn_id, realm_id);
    g_autofree char *counts = bn_format_order_counts(bn_orders_count(orders));
    return g_strjoin("\n", counts,
                     replaces_post ? _("It replaces this realm’s post in the open turn.") : nullptr,
                     nullptr);
}

static void clear_post_form(gpointer data)
{
    g_clear_pointer(&((PostForm *)data)->versions, g_ptr_array_unref);
}

static PostForm *create_form(BnSession *session, BnId realm_id)
{
    PostForm *self = g_new0(PostForm, 1);

    self->base = (BnInvocationForm){
        .collect = collect_text, .summarize = summarize_post, .clear = clear_post_form};
    bn_invocation_form_init(&self->base, session, create_invocation(realm_id, ""), _("Post"),
                            _("_Read"));
    bn_invocation_form_add_row(&self->base, "realm");
    return self;
}

static void present_form(PostForm *self, const char *text)
{
    GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                   "accepts-tab", false, nullptr);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "height-request",
                                       TEXT_HEIGHT, "hscrollbar-policy", GTK_POLICY_NEVER, nullptr);

    gtk_widget_add_css_class(bn_accessible_set_name(view, _("Text of the post")), "post-text");
    gtk_widget_add_css_class(scroller, "card");
    self->buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
    gtk_text_buffer_set_text(self->buffer, text, -1);
    g_signal_connect_object(self->buffer, "changed", G_CALLBACK(bn_form_update_summary),
                            self->base.form, G_CONNECT_SWAPPED);
    bn_form_add_control(self->base.form, nullptr, scroller);
    gtk_window_set_default_size(GTK_WINDOW(self->base.form), FORM_WIDTH, -1);
    bn_invocation_form_present(&self->base);
    if (bn_invocation_has_argument(self->base.invocation, "realm"))
        gtk_widget_grab_focus(view);
}

void bn_show_post_dialog(BnSession *session, BnId realm_id, const char *text)
{
    present_form(create_form(session, realm_id), text);
}

static void on_version_selected(GtkDropDown *drop_down, GParamSpec *property, PostForm *self)
{
    guint index = gtk_drop_down_get_selected(drop_down);

    if (index < self->versions->len)
        gtk_text_buffer_set_text(self->buffer, self->versions->pdata[index], -1);
}

void bn_show_stored_posts_dialog(BnSession *session, BnId turn_id, BnId realm_id)
{
    PostForm *self = create_form(session, realm_id);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    BnQuery query = {
        BN_POST, {{"turn", .number = turn_id}, {"realm", .number = realm_id}}, .descending = true};

    self->versions = g_ptr_array_new_with_free_func(g_free);
    BN_FOREACH (BnPost, post, bn_query_fetch_records(bn_session_get_store(session), &query)) {
        g_autofree char *time = post->received_at ? bn_format_real_time(post->received_at)
                                                  : g_strdup(_("At the start"));
        g_autofree char *label =
            post->replaced ? g_strdup_printf(_("%s (replaced)"), time) : g_strdup(time);
        g_strv_builder_add(builder, label);
        g_ptr_array_add(self->versions, g_strdup(post->text));
    }

    g_auto(GStrv) labels = g_strv_builder_end(builder);
    if (self->versions->len)
        g_signal_connect(
            bn_form_add_choice(self->base.form, _("Received"), (const char *const *)labels, 0),
            "notify::selected", G_CALLBACK(on_version_selected), self);
    present_form(self, self->versions->len ? self->versions->pdata[0] : "");
}

/* --- The clipboard */

typedef struct {
    GtkWidget *widget;
    BnSession *session;
    BnId realm;
    BnUnattributedTextFunc on_unattributed;
} PasteRequest;

static void read_pasted_thread(const PasteRequest *request, const char *text)
{
    BnCampaign *campaign = bn_session_get_campaign(request->session);
    guint post_count = 0;
    g_autofree char *unattributed = bn_thread_get_unattributed_text(campaign, text, &post_count);

    if (!post_count) {
        bn_show_post_dialog(request->session, bn_post_guess_realm(campaign, text), text);
        return;
    }

    BnInvocation *invocation = create_invocation(0, text);
    bn_invocation_set_number(invocation, "skip-unknown", request->on_unattributed != nullptr);
    bn_run_invocation(request->session, invocation);
    if (request->on_unattributed)
        request->on_unattributed(request->widget, unattributed);
}

static void on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autofree PasteRequest *request = data;
    g_autoptr(GtkWidget) widget = request->widget;
    g_autoptr(BnSession) session = request->session;
    g_autofree char *text =
        gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, nullptr);
    g_autoptr(GError) error = nullptr;

    if (!gtk_widget_get_root(widget) || !bn_session_is_editable(session))
        return;
    if (!text)
        bn_session_show_text_toast(session, _("The clipboard holds no text. Copy a post first."));
    else if (!bn_post_validate(text, strlen(text), &error))
        bn_session_show_error(session, _("The Post Could Not Be Read"), error);
    else if (request->realm)
        bn_run_invocation(session, create_invocation(request->realm, text));
    else
        read_pasted_thread(request, text);
}

void bn_paste_post(GtkWidget *widget, BnSession *session, BnId realm_id,
                   BnUnattributedTextFunc on_unattributed)
{
    PasteRequest request = {g_object_ref(widget), g_object_ref(session), realm_id, on_unattributed};

    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(widget), nullptr, on_clipboard_read,
                                  g_memdup2(&request, sizeof request));
}
