/* Text that several parts of the Turn page show. The caller frees each result. */
#pragma once

#include "turn/core/turns.h"

/* Returns the nonzero `counts`, such as "3 understood · 1 doubtful". */
char *bn_format_order_counts(BnOrderCounts counts);
/* Formats `unix_time` in local time, such as "Fri 15 Jan, 18:00". */
char *bn_format_real_time(gint64 unix_time);
