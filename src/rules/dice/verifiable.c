#include "rules/dice/verifiable.h"

#include "base/error.h"
#include "base/i18n.h"

#include <string.h>

BnDiceSource *bn_dice_source_copy(const BnDiceSource *source)
{
    if (!source)
        return nullptr;

    BnDiceSource copy = {source->turn_number,
                         g_strdup(source->key_hash),
                         g_strdup(source->event),
                         {g_strdup(source->words[0]), g_strdup(source->words[1])}};
    return g_memdup2(&copy, sizeof copy);
}

void bn_dice_source_free(BnDiceSource *source)
{
    if (!source)
        return;
    g_free(source->key_hash);
    g_free(source->event);
    g_free(source->words[0]);
    g_free(source->words[1]);
    g_free(source);
}

/* Returns `digest` as a BnTurnKey, and frees it. */
static BnTurnKey take_digest(char *digest)
{
    BnTurnKey key;

    g_strlcpy(key.text, digest, sizeof key.text);
    g_free(digest);
    return key;
}

BnTurnKey bn_turn_key_derive(guint64 seed, gint64 turn_number)
{
    guint64 secret = GUINT64_TO_BE(seed);
    /* Every message of bn_dice_draw() contains a NUL byte, so none equals this one. */
    g_autofree char *message = g_strdup_printf("turn-key/%" G_GINT64_FORMAT, turn_number);

    return take_digest(g_compute_hmac_for_string(G_CHECKSUM_SHA256, (const guchar *)&secret,
                                                 sizeof secret, message, -1));
}

BnTurnKey bn_turn_key_compute_hash(const BnTurnKey *key)
{
    return take_digest(g_compute_checksum_for_string(G_CHECKSUM_SHA256, key->text, -1));
}

bool bn_turn_key_parse(const char *text, BnTurnKey *key, GError **error)
{
    g_autoptr(GString) digits = g_string_new(nullptr);

    for (; *text; text++)
        if (!g_ascii_isspace(*text))
            g_string_append_c(digits, g_ascii_tolower(*text));
    if (digits->len != BN_TURN_KEY_LENGTH || strspn(digits->str, "0123456789abcdef") != digits->len)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("A turn’s key is %d hexadecimal digits (0 to 9 and a to f)."),
                            BN_TURN_KEY_LENGTH);
    g_strlcpy(key->text, digits->str, sizeof key->text);
    return true;
}

int bn_dice_source_roll(const BnDiceSource *source, const BnTurnKey *key, const char *slot,
                        int rerolls, int sides)
{
    constexpr guint64 range = G_GUINT64_CONSTANT(1) << 32;
    guint64 limit = range - range % (guint64)sides;

    /* Rejection sampling: each value has the same number of preimages below `limit`. */
    for (int counter = 0;; counter++) {
        g_autofree char *message =
            g_strdup_printf("%s\n%s\n%s\n%s\n%d\n%d", source->event, source->words[0],
                            source->words[1], slot, rerolls, counter);
        g_autofree char *digest = g_compute_hmac_for_string(
            G_CHECKSUM_SHA256, (const guchar *)key->text, BN_TURN_KEY_LENGTH, message, -1);

        digest[2 * sizeof(guint32)] = '\0';
        guint64 number = g_ascii_strtoull(digest, nullptr, 16);
        if (number < limit)
            return 1 + (int)(number % (guint64)sides);
    }
}
