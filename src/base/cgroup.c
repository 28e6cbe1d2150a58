/* /proc/self/cgroup has a line `id:controllers:path` for each hierarchy that the process is in. In
 * version 2 there is one, with no controllers named; version 1 has one for each controller. A group
 * is a folder under /sys/fs/cgroup, and is also bound by the limits of the groups above it. A
 * container may have its own group mounted at the top, so folders that are missing are passed over.
 * On other systems none of these files exists, and so there is no limit. */
#include "base/cgroup.h"

#include "tilescope/base/user_folder.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static FILE *open_in(const char *folder, const char *name) {
    FilePath path;
    const int length = snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return length > 0 && length < FILE_PATH_CAPACITY ? fopen(path.text, "r") : NULL;
}

/* The number at that place, from 0, in a file of one line. Both "max" and -1 mean no limit. */
static double number_in(const char *folder, const char *name, int place) {
    char line[64] = "";
    FILE *file = open_in(folder, name);
    if (!file)
        return INFINITY;
    char *rest = fgets(line, sizeof line, file);
    (void)fclose(file);
    double number = 0;
    for (int i = 0; rest && i <= place; i++)
        number = strtod(rest, &rest);
    return number > 0 ? number : INFINITY;
}

static double cores_of(double quota, double period) {
    return isfinite(period) ? quota / period : INFINITY;
}

/* A folder has the files of one version only. */
static void tighten(CgroupLimits *limits, const char *group) {
    const double memory =
        fmin(fmin(number_in(group, "memory.max", 0), number_in(group, "memory.high", 0)),
             number_in(group, "memory.limit_in_bytes", 0));
    const double cores =
        fmin(cores_of(number_in(group, "cpu.max", 0), number_in(group, "cpu.max", 1)),
             cores_of(number_in(group, "cpu.cfs_quota_us", 0),
                      number_in(group, "cpu.cfs_period_us", 0)));
    *limits = (CgroupLimits){fmin(limits->memory_bytes, memory), fmin(limits->cores, cores)};
}

static void read_hierarchy(CgroupLimits *limits, const char *root, char *line) {
    line[strcspn(line, "\n")] = '\0';
    char *controllers = strchr(line, ':');
    char *path = controllers ? strchr(++controllers, ':') : NULL;
    if (!path)
        return;
    *path++ = '\0';
    if (controllers[0] != '\0' && !strstr(controllers, "memory") && !strstr(controllers, "cpu"))
        return;
    for (char *end = path + strlen(path); end; end = strrchr(path, '/')) {
        *end = '\0';
        FilePath group;
        if (snprintf(group.text, sizeof group.text, "%s/sys/fs/cgroup/%s%s", root, controllers,
                     path) < FILE_PATH_CAPACITY)
            tighten(limits, group.text);
    }
}

CgroupLimits cgroup_limits(const char *root) {
    CgroupLimits limits = {INFINITY, INFINITY};
    FILE *groups = open_in(root, "proc/self/cgroup");
    if (!groups)
        return limits;
    for (FilePath line; fgets(line.text, sizeof line.text, groups);)
        read_hierarchy(&limits, root, line.text);
    (void)fclose(groups);
    return limits;
}
