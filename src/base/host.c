#include "tilescope/base/host.h"

const Host host = {
    .file_name_tip = "The folder and the name. ~ is your home folder.",
    .changed_file_advice = "A file is read again whenever you save it.",
    .lesson_file_advice = "The scene goes at the end of the file, which is made if there is none.",
    .command_advice = "run it in a terminal",
    .other_folder_advice = "there and open the copy",
};

void host_deliver_file(const char *path) {
    (void)path;
}
