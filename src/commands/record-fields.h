/* Which records and fields the "add", "edit", "set" and "delete" commands accept, and the values
 * with which their forms open. */
#pragma once

#include "commands/invocation.h"

/* Returns the nullptr-terminated kinds that the commands accept. Records of other kinds are logs,
 * or state that only their own commands keep consistent. */
const BnKind *const *bn_kind_get_editable(void);
/* Returns true if the GM may set `field` in `record`, which is nullptr for a new record. */
bool bn_field_is_editable(const BnKind *kind, const BnField *field, const void *record);
/* Returns true if a form should offer to set `field` in several records at once. */
bool bn_field_is_batch_editable(const BnField *field);
/* Returns true if a form must not be confirmed while the input for `field` is empty. */
bool bn_field_requires_input(const BnField *field);
/* A BnAvailabilityFunc. */
bool bn_target_is_deletable(BnCampaign *campaign, BnCommandTarget target);

/* Returns a new record whose dates are today, and whose links point to `target` or to the records
 * that `target` links to. Free it with bn_record_free(). */
void *bn_record_new_with_defaults(BnCampaign *campaign, const BnKind *kind, BnCommandTarget target);
/* Returns the default county of a new army of `realm`: that of its strongest castle, else its first
 * county, else 0. */
BnId bn_realm_find_home_county(BnStore *store, BnId realm);

/* Returns an invocation of `command` for the `id_count` records `ids` of `kind`. `id_count` is 0
 * for "add". */
BnInvocation *bn_invocation_new_for_records(const char *command, const BnKind *kind,
                                            const BnId *ids, guint id_count);
/* Appends the argument "`field`=`text`" to the parameter `name`. */
void bn_invocation_append_assignment(BnInvocation *invocation, const char *name, const char *field,
                                     const char *text);
