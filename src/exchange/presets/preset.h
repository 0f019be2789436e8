/* Presets: the settings, calendar, rules and rule tables with which a campaign starts, as one XML
 * file; see docs/presets.md. A preset holds no realm, county or other part of a world. */
#pragma once

#include "campaign/file/open.h"
#include "xml/reader.h"

typedef struct {
    const char *key;         /* names data/presets/KEY.xml; nullptr terminates the list */
    const char *label;       /* untranslated */
    const char *description; /* untranslated */
} BnBuiltinPreset;

/* The indexes of the built-in presets. */
enum : int {
    BN_PRESET_FORUM,
    BN_PRESET_RATINGS,
    BN_PRESET_DOMAIN,
    BN_N_BUILTIN_PRESETS,
};

const BnBuiltinPreset *bn_preset_list_builtin(void);

typedef struct {
    const char *name;
    BnDefaultSystem system;
    BnClock clock;
    BnDistanceUnit distance_unit;
    char *calendar;   /* valid calendar definition text */
    BnRuleset *rules; /* nullptr for the built-in rules */
    BnXml *xml;       /* private */
} BnPreset;

/* Parses `bytes`. `source` is the file name for messages. The rule tables are validated only by
 * bn_preset_apply(). */
[[nodiscard]] BnPreset *bn_preset_parse(GBytes *bytes, const char *source, GError **error);
/* Loads the built-in preset whose key is `source`, or else the file at the path `source`. */
[[nodiscard]] BnPreset *bn_preset_load(const char *source, GError **error);
void bn_preset_free(BnPreset *preset);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnPreset, bn_preset_free)

/* Sets the distance unit, the rules and the rule tables of a new campaign from `preset`. */
[[nodiscard]] bool bn_preset_apply(BnCommand *command, BnPreset *preset, GError **error);

typedef struct {
    BnPreset *preset;
    BnCommandFunc populate; /* optional; runs after the preset is applied */
    gpointer populate_data;
} BnPresetSetup;

/* Sets the system, clock, calendar and populate function of `options` from `setup`, which must stay
 * valid until the campaign has been created. */
void bn_preset_configure_options(BnPresetSetup *setup, BnCampaignOptions *options);

/* Returns the preset file that starts a campaign with the rules of `campaign`. */
[[nodiscard]] GBytes *bn_preset_export(BnCampaign *campaign);
