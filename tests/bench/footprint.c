/* The memory, threads and open files of another process, read from /proc. */
#include "bench/footprint.h"

#include "tilescope/base/text.h"

#include "support/testing.h"

#include <glob.h>
#include <unistd.h>

static double entries_in(Process process, const char *folder) {
    glob_t found;
    if (glob(text_of("/proc/%d/%s/*", process.id, folder).text, GLOB_NOSORT, NULL, &found) != 0)
        FAIL("the program has ended: %s", program_finish(process).err);
    const size_t count = found.gl_pathc;
    globfree(&found);
    return (double)count;
}

/* The second number of the file, in pages. */
static double resident_bytes(Process process) {
    FILE *file = fopen(text_of("/proc/%d/statm", process.id).text, "r");
    Text line;
    if (!file || !fgets(line.text, sizeof line.text, file))
        FAIL("cannot read the program's memory");
    fclose(file);
    return strtod(line.text + strcspn(line.text, " "), NULL) * (double)sysconf(_SC_PAGESIZE);
}

Footprint footprint_of(Process process) {
    return (Footprint){resident_bytes(process) / (1 << 20), entries_in(process, "task"),
                       entries_in(process, "fd")};
}
