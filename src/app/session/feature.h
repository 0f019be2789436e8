/* The extension points of a campaign window. Each subdirectory of src/app exports one BnFeature,
 * which features.c lists. Each array is nullptr or ends with a zeroed entry. Labels are
 * untranslated: mark them with N_(). The window owns the session, so a `build` callback need not
 * take a reference. */
#pragma once

#include "app/session/session.h"
#include "commands/spec.h"

/* A page of the central stack, built when it is first shown. */
typedef struct {
    const char *name; /* identifier for bn_session_show_page(), such as "map" */
    const char *title;
    const char *icon;
    int order; /* sort key: Map 10, Realms 20, Armies 30, Sieges 40, Battles 50, Chronicle 60 */
    GtkWidget *(*build)(BnSession *session);
    /* Optional. For a record of this kind, bn_session_reveal_record() switches to this page before
     * it emits "reveal". */
    const BnKind *record_kind;
    bool hides_side_panel; /* true if the page has its own detail pane */
} BnPage;

typedef enum : int {
    BN_SLOT_HEADER,  /* end of the header bar, before the menu; about 250 px in total */
    BN_SLOT_SIDEBAR, /* between the search box and the realm list; 210 px wide */
    BN_SLOT_TOP,     /* a full-width bar below the header */
    BN_SLOT_BOTTOM,  /* a bar below the pages */
} BnSlot;

/* A widget that is built once with the window, and refreshes itself. */
typedef struct {
    GtkWidget *(*build)(BnSession *session);
    BnSlot slot;
} BnPersistentWidget;

/* A section of the side panel (270 px wide). It is rebuilt after each change, so it need not
 * connect to signals. `build` may return nullptr. See widgets/summary.h for its components.
 * Sections of kind BN_SETTINGS appear in the Settings window, where they are built once. */
typedef struct {
    GtkWidget *(*build)(BnSession *session, BnId id);
    const BnKind *kind;
    int order; /* negative values precede the panel's summary; all sections precede the fields */
} BnSection;

/* A page of the House Rules window, below the ruleset's pages. It is built when first shown, inside
 * a scrolled and padded box, and refreshes itself. Each change that it makes is a command, which
 * takes effect at once; the window's Save button concerns only the ruleset. */
typedef struct {
    const char *name; /* identifier for bn_rules_window_present_page(), such as "fields" */
    const char *title;
    int order; /* sort key: Fields 10, Modifiers 20, Random Tables 30, Procedures 40 */
    GtkWidget *(*build)(BnSession *session);
} BnRulesPage;

typedef enum : int {
    BN_MENU_NONE, /* reachable only through the search box or a shortcut */
    BN_MENU_FILE, /* this and the next five are sections of the main menu */
    BN_MENU_CAMPAIGN,
    BN_MENU_IMPORT_EXPORT,
    BN_MENU_VIEW,
    BN_MENU_TOOLS,
    BN_MENU_HELP,
    BN_MENU_PANEL_BUTTON, /* with `kind`: a button at the top of the side panel; at most four */
    BN_MENU_PANEL_MORE,   /* with `kind`: an item in the menu beside those buttons */
} BnMenuLocation;

/* Describes an action. The window creates it as "win.NAME", updates its enabled state, and lists it
 * at `menu_location`, in the search box and in the shortcuts window. */
typedef struct {
    const char *name;
    const char *label; /* such as "_Muster…" */
    void (*activate)(BnSession *session);
    BnMenuLocation menu_location;
    const char *accel; /* optional, such as "<Control>b" */
    const BnKind
        *kind; /* optional: the action applies to the selection, which must be of this kind */
    bool (*is_applicable)(
        BnSession *session); /* optional; called after each change, so it must be fast */
    bool read_only;          /* stays enabled while the session is not editable */
    void (*activate_without_session)(GtkWindow *window); /* replaces `activate` */
    bool starts_group; /* true to put a separator above it in the side panel's menu */
    /* Optional: the name of a BnCommandSpec. The action applies only while that command is
     * available for the selection. */
    const char *command;
    /* Replaces `activate`, and is called with `command`. */
    void (*activate_command)(BnSession *session, const char *command);
    BnAvailabilityFunc is_available; /* optional: a further condition on the selection */
} BnAction;

typedef struct {
    const BnAction *actions;
    const BnPage *pages;
    const BnPersistentWidget *persistent_widgets;
    const BnSection *sections;
    /* Optional: adds "win." actions with a parameter or a state, or connects to the session. */
    void (*install)(GActionMap *window, BnSession *session);
    /* Optional: appends BnActions that are created at run time and never freed. Called once. */
    void (*append_actions)(GPtrArray *actions);
    const BnRulesPage *rules_pages;
} BnFeature;

/* Returns the nullptr-terminated array of all features. */
const BnFeature *const *bn_get_features(void);
/* Creates a context menu of the actions that apply to the selection. */
GMenuModel *bn_selection_menu_new(BnSession *session);
