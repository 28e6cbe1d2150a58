/* The limits that Linux's control groups put on this process, as in a container. */
#ifndef TILESCOPE_BASE_CGROUP_H
#define TILESCOPE_BASE_CGROUP_H

/* INFINITY where there is no limit. */
typedef struct {
    double memory_bytes;
    double cores; /* processor time for each second, which may be a fraction */
} CgroupLimits;

/* `root` goes before /proc and /sys; it is empty except in tests. */
CgroupLimits cgroup_limits(const char *root);

#endif
