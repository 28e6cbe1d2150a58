# Every FOLDER/test_NAME.c is one cmocka executable and one test, FOLDER_NAME, labelled FOLDER.
# The other C files of a folder are shared by that folder's tests, and those of support/ by all.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
pkg_check_modules(XTEST REQUIRED IMPORTED_TARGET x11 xtst)

# These get the label `threaded`, by which CI picks the tests to run under ThreadSanitizer.
set(threaded_folders runner model app window)
set(threaded_elsewhere pdb_caches search_parallel_idastar)

# Left out of that label, for time: these look at a model whose threads are at rest. The monkey
# takes the same screens through ThreadSanitizer while the threads work.
set(resting_tests app_pseudocode
                  app_course app_layout app_compare app_tree_screen app_own_board app_keyboard app_mouse
                  app_contours app_costs app_open app_presenting app_picture app_repainting app_settings model_pace model_sliding model_status)

# Only there to end a hang: far more than any test needs, even under a sanitizer.
set(timeout_seconds 180)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(test_support PUBLIC TILESCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC tilescope_puzzle PkgConfig::CMOCKA Threads::Threads)
if(TARGET tilescope)
    target_compile_definitions(test_support PUBLIC TILESCOPE_EXECUTABLE="$<TARGET_FILE:tilescope>")
endif()

# Each test has a cache folder of its own in here.
set(caches ${CMAKE_CURRENT_BINARY_DIR}/caches)
add_library(test_start OBJECT start/own_cache.c)
target_compile_definitions(test_start PRIVATE TEST_CACHES="${caches}")

# What a folder needs beyond the module of its name: mostly the shared files of other folders.
set(pdb_needs test_search)
set(runner_needs test_search)
set(tree_needs test_search)
set(model_needs test_search)
set(ui_needs test_gfx)
set(app_needs test_model test_gfx test_picture tilescope_cli)
set(packaging_needs test_cli)
set(window_needs test_app test_cli PkgConfig::XTEST)

# The calls that allocation/failing.c stands in for.
set(wrapped malloc calloc aligned_alloc strdup realloc free mmap mremap munmap pthread_create)
list(TRANSFORM wrapped PREPEND -Wl,--wrap=)
set(allocation_needs test_search test_picture tilescope_app ${wrapped})

# The target test_FOLDER, which brings all that a test in `folder` links with.
function(add_folder_library folder)
    set(libraries ${${folder}_needs})
    if(TARGET tilescope_${folder})
        list(APPEND libraries tilescope_${folder})
    endif()
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
    list(FILTER sources EXCLUDE REGEX "/test_[^/]*$")
    if(sources)
        add_library(test_${folder} STATIC ${sources})
        target_link_libraries(test_${folder} PUBLIC test_support ${libraries})
    else()
        add_library(test_${folder} INTERFACE)
        target_link_libraries(test_${folder} INTERFACE test_support ${libraries})
    endif()
endfunction()

function(add_cmocka_test folder name)
    set(test ${folder}_${name})
    add_executable(${test} ${folder}/test_${name}.c)
    target_link_libraries(${test} PRIVATE test_start test_${folder})
    if(TARGET tilescope AND folder MATCHES "^(app|cli|packaging|window)$")
        add_dependencies(${test} tilescope)
    endif()

    set(labels ${folder})
    if(test IN_LIST threaded_elsewhere
       OR (folder IN_LIST threaded_folders AND NOT test IN_LIST resting_tests))
        list(APPEND labels threaded)
        add_dependencies(threaded_tests ${test})
    endif()
    add_test(NAME ${test} COMMAND ${test})
    set_tests_properties(${test} PROPERTIES LABELS "${labels}" TIMEOUT ${timeout_seconds})
    set_tests_properties(${test} PROPERTIES ENVIRONMENT XDG_CACHE_HOME=${caches}/${test})
    if(folder STREQUAL "window")
        # Catching a frame in mid-slide needs a core for the program and one for the X server.
        set_tests_properties(${test} PROPERTIES RUN_SERIAL ON)
    endif()
endfunction()

add_custom_target(threaded_tests)

file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(source IN LISTS test_sources)
    string(REGEX MATCH "^(.+)/test_(.+)\\.c$" matched ${source})
    set(folder ${CMAKE_MATCH_1})
    set(name ${CMAKE_MATCH_2})
    if(NOT TARGET test_${folder})
        add_folder_library(${folder})
    endif()
    add_cmocka_test(${folder} ${name})
endforeach()

# Not a test, since its figures depend on the machine. `./run bench` runs it.
file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.c)
add_executable(tilescope_bench ${bench_sources})
target_compile_definitions(tilescope_bench PRIVATE BENCH_EXECUTABLE="$<TARGET_FILE:tilescope_bench>")
target_link_libraries(tilescope_bench PRIVATE test_window)
add_dependencies(tilescope_bench tilescope)

# The fuzz target is also the test fuzz_seeds. This links it with libFuzzer, which needs Clang.
if(TILESCOPE_SANITIZE MATCHES "fuzzer-no-link")
    add_executable(tilescope_fuzz fuzz/readers.c)
    target_include_directories(tilescope_fuzz PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(tilescope_fuzz PRIVATE tilescope_puzzle)
    target_link_options(tilescope_fuzz PRIVATE -fsanitize=fuzzer)
endif()

# `./run screenshots` runs it.
add_executable(tilescope_screenshots screenshots/main.c)
target_link_libraries(tilescope_screenshots PRIVATE test_app)
