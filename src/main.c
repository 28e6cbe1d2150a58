/* The one place that knows both the command line and the window. */
#include "tilescope/app/app.h"
#include "tilescope/cli/cli.h"

int main(int argc, char **argv) {
    return cli_main(argc, argv, app_run);
}
