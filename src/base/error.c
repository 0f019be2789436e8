#include "base/error.h"

GQuark bn_error_quark(void)
{
    return g_quark_from_static_string("bn-error");
}
