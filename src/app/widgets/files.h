/* File choosers. This module wraps them because GTK 4.10 replaces the API. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    const char *title;
    const char *filter_name; /* optional; used with `suffixes` */
    const char *suffixes;    /* space-separated, such as "csv tsv txt" */
    const char *name;        /* suggested file name for saving; invalid characters are replaced */
    const char *initial_directory; /* optional */
} BnFileRequest;

/* Called exactly once. `path` is nullptr if the user cancelled, the file was rejected or the parent
 * has closed. */
typedef void (*BnFileSelectedCallback)(const char *path, gpointer data);

void bn_select_file_to_open(GtkWindow *parent, const BnFileRequest *request,
                            BnFileSelectedCallback callback, gpointer data);
/* Shows a save dialog. Rejects the path of an existing campaign file. */
void bn_select_file_to_save(GtkWindow *parent, const BnFileRequest *request,
                            BnFileSelectedCallback callback, gpointer data);
void bn_select_directory(GtkWindow *parent, const BnFileRequest *request,
                         BnFileSelectedCallback callback, gpointer data);

/* Shows a save dialog, writes `bytes` to the selected path and reports the result to the user.
 * Takes its own reference to `bytes`. */
void bn_save_bytes(GtkWindow *parent, const BnFileRequest *request, GBytes *bytes);

/* Returns a copy of `name` with the characters that are invalid in a file name replaced by '-'. The
 * caller frees it. */
char *bn_sanitize_file_name(const char *name);
