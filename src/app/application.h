/* Creates the application, which loads the styles and opens the files named on the command line. */
#pragma once

#include <adwaita.h>

GApplication *bn_application_new(void);
