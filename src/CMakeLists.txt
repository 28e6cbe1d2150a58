# One library for each module: every C file under src/NAME/, linked to what it may use.
function(tilescope_module name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
    add_library(tilescope_${name} STATIC ${sources})
    target_include_directories(tilescope_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include)
    target_link_libraries(tilescope_${name} PUBLIC ${ARGN})
endfunction()

tilescope_module(base m)
tilescope_module(puzzle tilescope_base)
tilescope_module(search tilescope_puzzle)
tilescope_module(cli tilescope_search PkgConfig::CJSON)

add_executable(tilescope main.c)
target_link_libraries(tilescope PRIVATE tilescope_cli)
set_target_properties(tilescope PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
