# Compiles for the browser with Emscripten's Clang and flags, and links with emcc. Starting emcc for
# each file would take longer than compiling it.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(EMSCRIPTEN TRUE)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set_property(GLOBAL PROPERTY RULE_MESSAGES OFF) # each would start CMake once more

# CMake reads this file several times, in processes that inherit the environment.
if(NOT DEFINED ENV{TILESCOPE_WASM_FLAGS} AND NOT CMAKE_C_COMPILER)
    execute_process(COMMAND emcc -v ERROR_VARIABLE about)
    string(REGEX MATCH "clang version ([0-9]+)" about "${about}")
    set(ENV{TILESCOPE_WASM_CLANG} "${CMAKE_MATCH_1}")
    execute_process(COMMAND emcc --cflags -pthread -msimd128 -mnontrapping-fptoint -msign-ext
                    OUTPUT_VARIABLE flags OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(NOT about OR NOT flags)
        message(FATAL_ERROR "emcc does not tell its compiler and flags")
    endif()
    set(ENV{TILESCOPE_WASM_FLAGS} "${flags}")
endif()
find_program(CMAKE_C_COMPILER clang-$ENV{TILESCOPE_WASM_CLANG})
find_program(CMAKE_AR llvm-ar-$ENV{TILESCOPE_WASM_CLANG})
find_program(CMAKE_RANLIB llvm-ranlib-$ENV{TILESCOPE_WASM_CLANG})
set(CMAKE_C_FLAGS "$ENV{TILESCOPE_WASM_FLAGS}" CACHE STRING "Emscripten's flags")
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "")
set(CMAKE_C_LINK_EXECUTABLE "emcc <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
