/* The one place that knows both the command line and the window. */
#include "tilescope/cli/cli.h"

#include <stdio.h>

static int open_window(const Scene *scene) {
    (void)scene;
    fputs("tilescope: this build has no window; see tilescope --help\n", stderr);
    return 2;
}

int main(int argc, char **argv) {
    return cli_main(argc, argv, open_window);
}
