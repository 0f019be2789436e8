/* What a form needs to preview the command "arms". */
#pragma once

#include "commands/invocation.h"
#include "paint/arms.h"

/* Reads the image file at `path` as the command's input. Returns nullptr on error. */
[[nodiscard]] GBytes *bn_arms_read_image(const char *path, GError **error);
/* Returns the arms that `invocation` would give `realm`. They borrow the invocation's input. */
BnArms bn_invocation_get_arms(const BnInvocation *invocation, BnStore *store, const BnRealm *realm);
