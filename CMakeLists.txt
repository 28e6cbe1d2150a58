cmake_minimum_required(VERSION 3.16)
project(tilescope VERSION 0.1.0 LANGUAGES C)

option(TILESCOPE_TESTS "Build the tests and benchmarks (needs cmocka and XTest)" OFF)
option(TILESCOPE_ASSERTIONS "Keep assert on, even in a Release build" ${TILESCOPE_TESTS})
option(TILESCOPE_STRICT "Treat warnings as errors" OFF)
set(TILESCOPE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_definitions(_POSIX_C_SOURCE=200809L TILESCOPE_VERSION="${PROJECT_VERSION}")
# Left alone, SDL.h brings in every vector instruction, which takes longer than most files here.
add_compile_definitions(SDL_DISABLE_IMMINTRIN_H)
add_compile_options(
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wstrict-prototypes
    -Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wwrite-strings
    # Fused multiply-add would round g + w*h differently, and so break ties differently, by CPU.
    -ffp-contract=off
    # Nothing reads errno after a maths call, and without it sqrt is one instruction.
    -fno-math-errno)
if(TILESCOPE_ASSERTIONS)
    add_compile_options(-UNDEBUG)
endif()
if(TILESCOPE_STRICT)
    add_compile_options(-Werror)
endif()
if(TILESCOPE_SANITIZE)
    add_compile_options(-fsanitize=${TILESCOPE_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer -g1)
    add_link_options(-fsanitize=${TILESCOPE_SANITIZE})
endif()

if(EMSCRIPTEN)
    include(src/web/build/find_libraries.cmake)
else()
    find_package(Threads REQUIRED)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2>=2.0.18)
    pkg_check_modules(SDL2_TTF REQUIRED IMPORTED_TARGET SDL2_ttf>=2.0.18)
    pkg_check_modules(SDL2_IMAGE REQUIRED IMPORTED_TARGET SDL2_image)
    pkg_check_modules(X11 REQUIRED IMPORTED_TARGET x11)
    pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
    pkg_check_modules(LUA REQUIRED IMPORTED_TARGET lua-5.4)
    pkg_check_modules(CMARK REQUIRED IMPORTED_TARGET libcmark)
    pkg_check_modules(CGIF REQUIRED IMPORTED_TARGET cgif>=0.2)
    pkg_check_modules(PNG REQUIRED IMPORTED_TARGET libpng)
    pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
endif()

add_subdirectory(src)

if(TILESCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
