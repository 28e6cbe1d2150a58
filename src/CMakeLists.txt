# One library for each module: every C file under src/NAME/, linked to what it may use.
function(tilescope_module name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
    if(EMSCRIPTEN)
        take_web_sources(${name} sources)
    endif()
    add_library(tilescope_${name} STATIC ${sources})
    target_include_directories(tilescope_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include)
    target_include_directories(tilescope_${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(tilescope_${name} PUBLIC ${ARGN})
endfunction()

tilescope_module(base m Threads::Threads)
tilescope_module(puzzle tilescope_base PkgConfig::CJSON)
tilescope_module(lesson tilescope_base PkgConfig::CMARK)
tilescope_module(pdb tilescope_puzzle)
tilescope_module(search tilescope_pdb PkgConfig::LUA)
tilescope_module(homework tilescope_search)
tilescope_module(study tilescope_search)
tilescope_module(tree tilescope_search)
tilescope_module(formats tilescope_study PkgConfig::CJSON)
tilescope_module(runner tilescope_tree tilescope_study)
tilescope_module(model tilescope_picture tilescope_lesson tilescope_homework tilescope_runner)

tilescope_module(gfx tilescope_base PkgConfig::SDL2 PkgConfig::SDL2_TTF PkgConfig::SDL2_IMAGE)
tilescope_module(picture tilescope_gfx PkgConfig::ZLIB)
tilescope_module(ui tilescope_gfx)
tilescope_module(views tilescope_ui tilescope_model)
tilescope_module(export tilescope_views tilescope_formats PkgConfig::CGIF PkgConfig::PNG)
tilescope_module(app tilescope_export PkgConfig::X11)
tilescope_module(cli tilescope_export)

set_source_files_properties(model/export_kind.c PROPERTIES
    COMPILE_DEFINITIONS TILESCOPE_HAS_GIF=$<BOOL:${CGIF_FOUND}>)

# The fonts go into the executable, so that it runs from anywhere.
set(fonts Inter-Regular.otf Inter-SemiBold.otf JetBrainsMono-Regular.ttf)
list(TRANSFORM fonts PREPEND ${PROJECT_SOURCE_DIR}/fonts/)
set(embed_fonts ${CMAKE_CURRENT_SOURCE_DIR}/gfx/embed_fonts.cmake)
add_custom_command(
    OUTPUT font_files.c
    COMMAND ${CMAKE_COMMAND} "-DFONTS=${fonts}" -DOUTPUT=font_files.c -P ${embed_fonts}
    DEPENDS ${fonts} ${embed_fonts}
    VERBATIM)
target_sources(tilescope_gfx PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/font_files.c)

set(course ${CMAKE_CURRENT_SOURCE_DIR}/lesson/course.md)
set(embed_course ${CMAKE_CURRENT_SOURCE_DIR}/lesson/embed_course.cmake)
add_custom_command(
    OUTPUT course_text.c
    COMMAND ${CMAKE_COMMAND} "-DCOURSE=${course}" -DOUTPUT=course_text.c -P ${embed_course}
    DEPENDS ${course} ${embed_course}
    VERBATIM)
target_sources(tilescope_lesson PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/course_text.c)

add_executable(tilescope main.c)
target_link_libraries(tilescope PRIVATE tilescope_cli tilescope_app)
set_target_properties(tilescope PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(EMSCRIPTEN)
    include(web/build/link.cmake)
else()
    add_subdirectory(packaging)
    # Never built. It gives clang-tidy and editors the flags for the browser's files.
    file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS web/*.c)
    add_library(tilescope_web OBJECT EXCLUDE_FROM_ALL ${web_sources})
    target_include_directories(tilescope_web PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(tilescope_web PRIVATE tilescope_app)
endif()
