/* Rebuilds one viewer's filtered copy of the campaign on a worker thread whenever the campaign
 * changes. */
#pragma once

#include "app/session/session.h"
#include "paint/scene.h"

constexpr int BN_MAX_NEWS_ENTRIES = 30; /* number of news entries that a display view shows */

#define BN_TYPE_VIEW_LOADER (bn_view_loader_get_type())
G_DECLARE_FINAL_TYPE(BnViewLoader, bn_view_loader, BN, VIEW_LOADER, GObject)

/* Called on the main thread. It may take ownership of `*view`, which is nullptr on error. It is
 * never called with the view of a realm that is no longer the requested one. */
typedef void (*BnViewLoadedCallback)(gpointer data, BnCampaign **view, const BnScene *scene,
                                     const GError *error);

/* If `for_display` is true, each view comes with its scene, and its logs contain only the recent
 * news. Call bn_view_loader_stop() before `data` or `session` is freed. */
BnViewLoader *bn_view_loader_new(BnSession *session, bool for_display,
                                 BnViewLoadedCallback callback, gpointer data);
void bn_view_loader_watch_realm(BnViewLoader *self, BnId realm);
void bn_view_loader_stop(BnViewLoader *self);
