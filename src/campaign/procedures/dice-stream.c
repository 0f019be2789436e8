#include "campaign/procedures/dice-stream.h"

#include "rules/dice/dice.h"

/* Returns output number `counter` of the SplitMix64 generator with the seed `key`. */
static guint64 generate_number(guint64 key, guint64 counter)
{
    guint64 value = key + counter * 0x9e3779b97f4a7c15;

    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
    value = (value ^ value >> 27) * 0x94d049bb133111eb;
    return value ^ value >> 31;
}

BnDiceStream bn_dice_stream_from_event(BnCampaign *campaign, const char *event)
{
    return (BnDiceStream){.key = bn_dice_draw(bn_campaign_get_settings(campaign)->seed, event,
                                              "stream", 0, G_MAXUINT64)};
}

BnDiceStream bn_dice_stream_derive(const BnDiceStream *parent, gint64 index)
{
    return (BnDiceStream){.key = generate_number(~parent->key, (guint64)index)};
}

int bn_dice_stream_roll(int sides, gpointer stream)
{
    BnDiceStream *self = stream;
    /* With 64 bits, the modulo bias is negligible. */
    int value = 1 + (int)(generate_number(self->key, (guint64)++self->die_count) % (guint64)sides);

    self->total += value;
    return value;
}
