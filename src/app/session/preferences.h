/* User preferences, which are stored outside any campaign. */
#pragma once

#include <adwaita.h>

/* Binds `property` of `object` to the GSettings key `key`. */
void bn_preferences_bind(const char *key, gpointer object, const char *property);
void bn_preferences_apply_style(void);

/* Returns the directory for new campaigns: the last one used, else Documents, else the home
 * directory. The caller frees it. */
char *bn_preferences_get_campaigns_directory(void);
void bn_preferences_set_campaigns_directory(const char *directory);

void bn_recent_add_path(const char *path);
/* Returns a new array of at most `max_count` paths of recent campaigns that still exist, newest
 * first. */
GPtrArray *bn_recent_list_paths(guint max_count);
