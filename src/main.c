/* The one place that knows both the command line and the window. */
#include "tilescope/app/app.h"
#include "tilescope/cli/cli.h"

static int open_window(const Scene *scene) {
    return app_run(scene, cli_read_pasted_line);
}

int main(int argc, char **argv) {
    return cli_main(argc, argv, open_window);
}
