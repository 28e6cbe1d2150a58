#include "support/cache.h"

#include "support/testing.h"

#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

Text cache_path(const char *name) {
    const char *home = getenv("XDG_CACHE_HOME");
    assert_non_null(home);
    return text_of("%s/tilescope/tables/%s", home, name);
}

int cache_empty(void **cmocka_state) {
    (void)cmocka_state;
    Text path = cache_path("");
    for (char *slash = strchr(path.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path.text, 0700);
        *slash = '/';
    }
    assert_int_equal(chmod(path.text, 0700), 0);
    glob_t found = {0};
    glob(cache_path("*").text, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        assert_int_equal(remove(found.gl_pathv[i]), 0);
    globfree(&found);
    return 0;
}

int cache_file_count(void) {
    glob_t found = {0};
    glob(cache_path("*").text, 0, NULL, &found);
    const int count = (int)found.gl_pathc;
    globfree(&found);
    return count;
}

bool cache_has(const char *name) {
    return access(cache_path(name).text, F_OK) == 0;
}

void cache_resize_file(const char *name, uint64_t bytes) {
    const int file = open(cache_path(name).text, O_WRONLY | O_CREAT, 0600);
    assert_true(file >= 0);
    assert_int_equal(ftruncate(file, (off_t)bytes), 0);
    close(file);
}

void cache_flip_bit(const char *name, uint64_t offset) {
    const int file = open(cache_path(name).text, O_RDWR);
    assert_true(file >= 0);
    uint8_t byte = 0;
    assert_int_equal(pread(file, &byte, 1, (off_t)offset), 1);
    byte ^= (uint8_t)(1U << offset % 8);
    assert_int_equal(pwrite(file, &byte, 1, (off_t)offset), 1);
    close(file);
}
