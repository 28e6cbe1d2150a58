/* A temporary folder that is a test's working folder, as cmocka's setup and teardown. */
#ifndef TESTS_SUPPORT_FOLDER_H
#define TESTS_SUPPORT_FOLDER_H

#define test_in_folder(test) cmocka_unit_test_setup_teardown(test, folder_enter, folder_leave)

int folder_enter(void **state);
int folder_leave(void **state);

/* With all that is in it. Returns 0 if that worked. */
int folder_remove(const char *path);

/* Hidden ones too. */
int folder_file_count(void);

/* It lasts until the next call. */
const char *folder_read(const char *name);
void folder_write(const char *name, const char *text);

int count_of_part(const char *text, const char *part);

#endif
