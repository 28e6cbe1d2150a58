#include "tilescope/base/host.h"

#include "tilescope/base/paths.h"

#include "web/base/machine.h"

#include <stdio.h>

/* page/folders.js makes the folders. */
const Host host = {
    .opened_folder = "/tilescope-opened",
    .download_folder = "/tilescope-downloads",
    .site_folder = "/tilescope-site",
    .file_name_tip = "The name to download it under.",
    .changed_file_advice = "Open a file again after you change it.",
    .lesson_file_advice =
        "The whole lesson is downloaded each time. To go on with an older one, open it first.",
    .command_advice = "it needs the desktop program",
    .other_folder_advice = "beside the lesson and open both together",
};

/* A lesson stays, since more scenes may be added to it. */
void host_deliver_file(const char *path) {
    machine_download(path);
    if (path_within(host.download_folder, path))
        (void)remove(path); /* or else the next of that name asks to replace it */
}
