/* Commands for the release of captives, and for character death and succession. */
#pragma once

#include "campaign/core/command.h"

typedef enum : int {
    BN_RELEASE_RANSOM, /* the captives' realm pays the captor; a ransom of 0 releases them without
                          payment */
    BN_RELEASE_ESCAPE,
    BN_RELEASE_DEATH,
} BnReleaseType;

/* Releases `men` (0 for all) of the captive BnAbsence `absence`. Survivors return to their army or
 * garrison, or home. */
[[nodiscard]] bool bn_captives_release(BnCommand *command, BnId absence, gint64 men,
                                       BnReleaseType release_type, gint64 ransom, GError **error);
[[nodiscard]] bool bn_character_release(BnCommand *command, BnId character,
                                        BnReleaseType release_type, gint64 ransom, GError **error);

/* Marks `character` as dead. The death of a leader with a rank or an heir, from any cause, adds a
 * succession to the agenda. */
[[nodiscard]] bool bn_character_kill(BnCommand *command, BnId character, GError **error);
/* Gives `heir` the rank of the dead `character` and, if `heir` is free and has no army, the
 * character's army. If `heir` is 0, nobody inherits. The pending succession is removed in both
 * cases. */
[[nodiscard]] bool bn_character_resolve_succession(BnCommand *command, BnId character, BnId heir,
                                                   GError **error);
