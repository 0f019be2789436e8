#include "rules/dice/dice.h"

#include <string.h>

const char *const bn_die_origin_keys[] = {"rolled", "typed", "rerolled", nullptr};

static void add_text(GHmac *hmac, const char *text)
{
    /* Including the NUL distinguishes ("ab", "c") from ("a", "bc"). */
    g_hmac_update(hmac, (const guchar *)text, (gssize)strlen(text) + 1);
}

guint64 bn_dice_draw(guint64 seed, const char *event, const char *slot, int rerolls, guint64 n)
{
    g_return_val_if_fail(n > 0, 0);

    guint64 key = GUINT64_TO_BE(seed);
    guint32 attempt = GUINT32_TO_BE((guint32)rerolls);
    g_autoptr(GHmac) hmac = g_hmac_new(G_CHECKSUM_SHA256, (const guchar *)&key, sizeof key);
    add_text(hmac, event);
    add_text(hmac, slot);
    g_hmac_update(hmac, (const guchar *)&attempt, sizeof attempt);

    guint8 digest[32];
    gsize length = sizeof digest;
    g_hmac_get_digest(hmac, digest, &length);

    /* With 128 bits, the modulo bias is negligible. */
    unsigned __int128 number = 0;
    for (int i = 0; i < 16; i++)
        number = number << 8 | digest[i];
    return (guint64)(number % n);
}

int bn_dice_roll(guint64 seed, const char *event, const char *slot, int rerolls, int sides)
{
    return 1 + (int)bn_dice_draw(seed, event, slot, rerolls, (guint64)sides);
}

void bn_die_roll(BnDie *die, guint64 seed, const char *event, const char *slot, int sides)
{
    if (die->value)
        return;
    die->value = bn_dice_roll(seed, event, slot, die->rerolls, sides);
    die->origin = die->rerolls ? BN_DIE_REROLLED : BN_DIE_ROLLED;
}

void bn_die_reroll(BnDie *die, guint64 seed, const char *event, const char *slot, int sides)
{
    die->value = 0;
    die->rerolls++;
    bn_die_roll(die, seed, event, slot, sides);
}

void bn_die_set_manual_value(BnDie *die, int value)
{
    die->value = value;
    die->origin = value ? BN_DIE_MANUAL : BN_DIE_ROLLED;
}
