#include "commands/spec-tables.h"

const BnCommandSpec bn_modifier_specs[] = {{}};
