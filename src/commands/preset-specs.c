#include "commands/spec-tables.h"

const BnCommandSpec bn_preset_specs[] = {{}};
