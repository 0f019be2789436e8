#include "base/text.h"
#include "store/records/arms.h"
#include "store/records/battle.h"
#include "store/records/dispatch.h"
#include "store/records/imports.h"
#include "store/records/land.h"
#include "store/records/logs.h"
#include "store/records/modifier.h"
#include "store/records/own-field.h"
#include "store/records/past.h"
#include "store/records/procedure.h"
#include "store/records/standing.h"
#include "store/records/turn.h"
#include "store/records/war.h"
#include "store/records/world.h"

const BnKind *const *bn_kind_get_all(void)
{
    static gpointer *all_kinds;

    if (g_once_init_enter(&all_kinds)) {
        const BnKind *const *groups[] = {bn_world_kinds,     bn_land_kinds,      bn_war_kinds,
                                         bn_battle_kinds,    bn_log_kinds,       bn_past_kinds,
                                         bn_import_kinds,    bn_own_field_kinds, bn_modifier_kinds,
                                         bn_procedure_kinds, bn_standing_kinds,  bn_turn_kinds,
                                         bn_dispatch_kinds,  bn_arms_kinds};
        GPtrArray *kinds = g_ptr_array_new();

        for (gsize i = 0; i < G_N_ELEMENTS(groups); i++)
            for (const BnKind *const *kind = groups[i]; *kind; kind++)
                g_ptr_array_add(kinds, (gpointer)*kind);
        g_ptr_array_add(kinds, nullptr);
        g_once_init_leave(&all_kinds, g_ptr_array_free(kinds, false));
    }
    return (const BnKind *const *)all_kinds;
}

const BnKind *bn_kind_find(const char *name)
{
    for (const BnKind *const *kind = bn_kind_get_all(); *kind; kind++)
        if (bn_matches_keyword(name, (*kind)->name) || bn_matches_keyword(name, (*kind)->plural))
            return *kind;
    return nullptr;
}
