#include "app/dispatch/outbox.h"

#include "app/widgets/background-task.h"
#include "campaign/file/open.h"
#include "commands/registry.h"
#include "turn/dispatch/composer.h"
#include "turn/dispatch/text-formats.h"

struct _BnOutbox {
    GObject parent_instance;
    BnSession *session; /* owns the outbox */
    BnDispatchFormat format;
    /* The last copy, which is forgotten when the date changes */
    bool has_copied, is_map_copied;
    gint64 day;
    BnId realm_id;
    guint copied_count, message_count;
    GStrv messages; /* nullptr unless some are still to be copied */
};

G_DEFINE_FINAL_TYPE(BnOutbox, bn_outbox, G_TYPE_OBJECT)

static guint changed_signal;

static BnCampaign *get_campaign(BnOutbox *self)
{
    return bn_session_get_source_campaign(self->session);
}

/* The remaining messages may no longer be true, so a partly copied dispatch starts again. */
static void discard_messages(BnOutbox *self)
{
    if (self->messages || self->day != bn_campaign_get_current_day(get_campaign(self)))
        self->has_copied = false;
    g_clear_pointer(&self->messages, g_strfreev);
    g_signal_emit(self, changed_signal, 0);
}

BnOutbox *bn_session_get_outbox(BnSession *session)
{
    BnOutbox *self = g_object_get_data(G_OBJECT(session), "outbox");

    if (!self) {
        self = g_object_new(BN_TYPE_OUTBOX, nullptr);
        self->session = session;
        self->format = MIN(bn_dispatch_get_last_format(get_campaign(self)), BN_DISPATCH_TEXT);
        g_object_set_data_full(G_OBJECT(session), "outbox", self, g_object_unref);
        g_signal_connect_object(session, "changed", G_CALLBACK(discard_messages), self,
                                G_CONNECT_SWAPPED);
    }
    return self;
}

BnDispatchFormat bn_outbox_get_format(BnOutbox *self)
{
    return self->format;
}

void bn_outbox_set_format(BnOutbox *self, BnDispatchFormat format)
{
    self->format = format;
    discard_messages(self);
}

bool bn_outbox_find_next_recipient(BnOutbox *self, BnId *realm_id)
{
    g_autoptr(GArray) recipients = bn_dispatch_list_recipients(get_campaign(self));

    *realm_id = self->realm_id;
    if (self->messages)
        return true;
    for (guint i = 0; i < recipients->len; i++) {
        *realm_id = g_array_index(recipients, BnId, i);
        if (bn_dispatch_get_state(get_campaign(self), *realm_id) != BN_DISPATCH_SENT)
            return true;
    }
    return false;
}

bool bn_outbox_find_map_recipient(BnOutbox *self, BnId *realm_id)
{
    *realm_id = self->realm_id;
    return self->has_copied || bn_outbox_find_next_recipient(self, realm_id);
}

const char *bn_outbox_get_recipient_name(BnOutbox *self, BnId realm_id)
{
    return bn_dispatch_get_title(get_campaign(self), realm_id);
}

char *bn_outbox_describe_last_copy(BnOutbox *self)
{
    const char *name = bn_outbox_get_recipient_name(self, self->realm_id);

    if (!self->has_copied)
        return nullptr;
    if (self->is_map_copied)
        return g_strdup_printf(_("Copied: %s, map"), name);
    if (self->message_count == 1)
        return g_strdup_printf(_("Copied: %s"), name);
    return g_strdup_printf(_("Copied: %s, message %u of %u"), name, self->copied_count,
                           self->message_count);
}

static void record_copy(BnOutbox *self, BnId realm_id, bool is_map)
{
    if (realm_id != self->realm_id)
        g_clear_pointer(&self->messages, g_strfreev);
    self->has_copied = true;
    self->is_map_copied = is_map;
    self->day = bn_campaign_get_current_day(get_campaign(self));
    self->realm_id = realm_id;
    g_signal_emit(self, changed_signal, 0);
}

static GdkClipboard *get_clipboard(BnOutbox *self)
{
    return gtk_widget_get_clipboard(GTK_WIDGET(bn_session_get_window(self->session)));
}

/* Reports `error`, and empties the clipboard so that it holds no other realm's dispatch. */
static void report_failure(BnOutbox *self, const GError *error)
{
    gdk_clipboard_set_text(get_clipboard(self), "");
    self->has_copied = false;
    discard_messages(self);
    if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        bn_session_show_error(self->session, _("Nothing Was Copied"), error);
}

/* ---- Messages ---- */

static GStrv compose_messages(BnOutbox *self, BnId realm_id, GError **error)
{
    BnCampaign *campaign = get_campaign(self);
    g_autoptr(BnComposer) composer = bn_composer_new(campaign, false);
    BnNewsRange range;

    if (!bn_news_range_from_sent_dispatch(campaign, realm_id, &range))
        range = bn_news_range_from_day(campaign, bn_news_get_default_start_day(campaign));

    const BnDocument *document = bn_composer_build_document(composer, realm_id, &range, error);
    return document ? bn_document_to_messages(document, self->format) : nullptr;
}

static void mark_sent(BnOutbox *self, BnId realm_id)
{
    BnInvocation *invocation = bn_invocation_new(bn_command_spec_find("mark-sent"), 0);

    bn_invocation_set_number(invocation, "realm", realm_id);
    bn_invocation_set_number(invocation, "gazette", !realm_id);
    bn_invocation_set_number(invocation, "format", self->format);
    bn_session_run_command(self->session,
                           &(BnCommandRequest){invocation, .data = invocation,
                                               .free_data = (GDestroyNotify)bn_invocation_free,
                                               .quiet = true, .merge_key = "mark-sent"});
}

void bn_outbox_copy_message(BnOutbox *self, BnId realm_id)
{
    g_autoptr(GError) error = nullptr;

    if (!self->messages || realm_id != self->realm_id) {
        g_strfreev(self->messages);
        self->messages = compose_messages(self, realm_id, &error);
        if (!self->messages) {
            report_failure(self, error);
            return;
        }
        self->realm_id = realm_id;
        self->copied_count = 0;
        self->message_count = g_strv_length(self->messages);
    }
    gdk_clipboard_set_text(get_clipboard(self), self->messages[self->copied_count++]);
    if (self->copied_count == self->message_count) {
        g_clear_pointer(&self->messages, g_strfreev);
        mark_sent(self, realm_id);
    }
    record_copy(self, realm_id, false);
}

/* ---- Maps ---- */

typedef struct {
    BnSession *session;
    char *path;
    BnId realm_id;
    GdkTexture *texture;
} MapTask;

static bool draw_map(BnJob *job, gpointer data, GError **error)
{
    MapTask *task = data;
    g_autoptr(BnCampaign) campaign = bn_campaign_open(task->path, error);
    if (!campaign)
        return false;

    g_autoptr(BnComposer) composer = bn_composer_new(campaign, true);
    BnNewsRange range = bn_news_range_from_day(campaign, bn_campaign_get_current_day(campaign));
    const BnDocument *document =
        bn_composer_build_document(composer, task->realm_id, &range, error);
    if (!document || !bn_job_report_progress(job, 0.5, error))
        return false;
    if (!document->scene)
        return bn_set_error(error, BN_ERROR_INVALID, _("The campaign has no map."));

    g_autoptr(GBytes) png =
        bn_map_export(document->scene, &document->map_options, BN_MAP_PNG, error);
    task->texture = png ? gdk_texture_new_from_bytes(png, error) : nullptr;
    return task->texture != nullptr;
}

static void on_map_drawn(const GError *error, gpointer data)
{
    MapTask *task = data;
    BnOutbox *self = bn_session_get_outbox(task->session);

    if (!error) {
        gdk_clipboard_set_texture(get_clipboard(self), task->texture);
        record_copy(self, task->realm_id, true);
    } else if (bn_session_get_window(task->session)) {
        report_failure(self, error);
    }
    g_clear_object(&task->texture);
    g_object_unref(task->session);
    g_free(task->path);
    g_free(task);
}

void bn_outbox_copy_map(BnOutbox *self, BnId realm_id)
{
    MapTask task = {g_object_ref(self->session),
                    g_strdup(bn_store_get_path(bn_session_get_source_store(self->session))),
                    .realm_id = realm_id};

    /* Until the map is drawn, a paste must not send what was copied for another realm. */
    gdk_clipboard_set_text(get_clipboard(self), "");
    bn_background_task_start(bn_session_get_window(self->session), _("Drawing the Map"), nullptr,
                             draw_map, on_map_drawn, g_memdup2(&task, sizeof task));
}

static void bn_outbox_finalize(GObject *object)
{
    g_strfreev(BN_OUTBOX(object)->messages);
    G_OBJECT_CLASS(bn_outbox_parent_class)->finalize(object);
}

static void bn_outbox_class_init(BnOutboxClass *class)
{
    G_OBJECT_CLASS(class)->finalize = bn_outbox_finalize;
    changed_signal = g_signal_new("changed", BN_TYPE_OUTBOX, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                                  nullptr, G_TYPE_NONE, 0);
}

static void bn_outbox_init(BnOutbox *self)
{
}
