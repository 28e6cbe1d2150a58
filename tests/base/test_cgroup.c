/* The files are laid out as the kernel's documentation of control groups describes them. */
#include "base/cgroup.h"
#include "tilescope/base/user_folder.h"

#include "support/folder.h"
#include "support/testing.h"

#define GROUPS "./proc/self/cgroup"
#define TOP "./sys/fs/cgroup/"

static void lay(const char *path, const char *text) {
    assert_true(user_folder_make(path));
    folder_write(path, text);
}

static void assert_limits(double memory_bytes, double cores) {
    const CgroupLimits limits = cgroup_limits(".");
    assert_near(limits.memory_bytes, memory_bytes, 0);
    assert_near(limits.cores, cores, 0);
}

TEST(without_groups_or_with_damaged_files_there_is_no_limit) {
    assert_limits(INFINITY, INFINITY);
    lay(GROUPS, "nonsense\n1:\n0::/\n");
    lay(TOP "memory.max", "");
    lay(TOP "cpu.max", "50000\n");
    assert_limits(INFINITY, INFINITY);
}

TEST(version_2_in_a_container) {
    lay(GROUPS, "0::/\n");
    lay(TOP "memory.max", "max\n");
    lay(TOP "cpu.max", "max 100000\n");
    assert_limits(INFINITY, INFINITY);
    lay(TOP "memory.max", "536870912\n");
    lay(TOP "cpu.max", "150000 100000\n");
    assert_limits(536870912, 1.5);
}

TEST(the_tightest_of_a_group_and_those_above_it_holds) {
    lay(GROUPS, "0::/user.slice/a:b.scope\n");
    lay(TOP "user.slice/memory.max", "1000\n");
    lay(TOP "user.slice/cpu.max", "400000 100000\n");
    lay(TOP "user.slice/a:b.scope/memory.max", "2000\n");
    lay(TOP "user.slice/a:b.scope/cpu.max", "25000 50000\n");
    lay(TOP "other.slice/memory.max", "1\n");
    assert_limits(1000, 0.5);
    lay(TOP "user.slice/a:b.scope/memory.high", "700\n");
    assert_limits(700, 0.5);
}

TEST(version_1_with_the_containers_group_mounted_at_the_top) {
    lay(GROUPS, "5:cpuset:/docker/1f\n4:memory:/docker/1f\n3:cpu,cpuacct:/docker/1f\n0::/\n");
    lay(TOP "memory/memory.limit_in_bytes", "268435456\n");
    lay(TOP "cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
    lay(TOP "cpu,cpuacct/cpu.cfs_period_us", "100000\n");
    assert_limits(268435456, INFINITY);
    lay(TOP "cpu,cpuacct/cpu.cfs_quota_us", "200000\n");
    assert_limits(268435456, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        test_in_folder(without_groups_or_with_damaged_files_there_is_no_limit),
        test_in_folder(version_2_in_a_container),
        test_in_folder(the_tightest_of_a_group_and_those_above_it_holds),
        test_in_folder(version_1_with_the_containers_group_mounted_at_the_top),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
