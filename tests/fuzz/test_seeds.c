/* Runs the fuzz target without libFuzzer, on every beginning of each of its seeds. */
#include "fuzz/readers.h"
#include "support/testing.h"

#include <glob.h>
#include <stdio.h>

enum { MAX_SEED_BYTES = 1024 };

/* Each is a copy of its exact length, so that a sanitizer sees any read beyond its end. */
static void run_beginnings(const uint8_t *seed, size_t length) {
    for (size_t cut = 1; cut <= length; cut++) {
        uint8_t *beginning = malloc(cut);
        assert_non_null(beginning);
        memcpy(beginning, seed, cut);
        assert_int_equal(LLVMFuzzerTestOneInput(beginning, cut), 0);
        free(beginning);
    }
}

TEST(the_readers_keep_their_promises_on_the_seeds) {
    glob_t seeds;
    assert_int_equal(glob(TILESCOPE_SOURCE_DIR "/tests/fuzz/seeds/*", 0, NULL, &seeds), 0);
    for (size_t i = 0; i < seeds.gl_pathc; i++) {
        FILE *file = fopen(seeds.gl_pathv[i], "rb");
        assert_non_null(file);
        uint8_t seed[MAX_SEED_BYTES];
        const size_t length = fread(seed, 1, sizeof seed, file);
        assert_int_equal(fclose(file), 0);
        assert_in_range(length, 1, sizeof seed - 1);
        run_beginnings(seed, length);
    }
    globfree(&seeds);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_readers_keep_their_promises_on_the_seeds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
