#include "app/application.h"
#include "base/i18n.h"

int main(int argc, char **argv)
{
    bn_i18n_init();
    g_autoptr(GApplication) application = bn_application_new();
    return g_application_run(application, argc, argv);
}
