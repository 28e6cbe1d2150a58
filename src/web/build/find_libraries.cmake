# Gives the targets that pkg-config gives on a desktop. All are the one archive of libraries.sh.
set(TILESCOPE_WEB_LIBRARIES "" CACHE PATH "The folder that src/web/build/libraries.sh prints")
if(NOT EXISTS "${TILESCOPE_WEB_LIBRARIES}/liblibraries.a")
    message(FATAL_ERROR "The libraries for the browser are missing; use ./run web build")
endif()

foreach(name SDL2 SDL2_TTF SDL2_IMAGE CJSON LUA CMARK CGIF PNG ZLIB)
    add_library(PkgConfig::${name} INTERFACE IMPORTED)
    target_include_directories(PkgConfig::${name} INTERFACE ${TILESCOPE_WEB_LIBRARIES}/include)
    target_link_libraries(PkgConfig::${name} INTERFACE ${TILESCOPE_WEB_LIBRARIES}/liblibraries.a)
endforeach()
add_library(PkgConfig::X11 INTERFACE IMPORTED)
add_library(Threads::Threads INTERFACE IMPORTED)
if(EXISTS ${TILESCOPE_WEB_LIBRARIES}/include/cgif.h)
    set(CGIF_FOUND TRUE)
endif()

# min_u64 and max_u64 are used on sizes too, and give back what fits a size_t.
add_compile_options(-Wno-shorten-64-to-32 -Wno-missing-field-initializers)

# A file in src/web/MODULE/ joins that module, in place of any file of the same name there.
function(take_web_sources module sources_name)
    set(src ${PROJECT_SOURCE_DIR}/src)
    set(sources ${${sources_name}})
    file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${src}/web ${src}/web/${module}/*.c)
    if(CGIF_FOUND)
        list(REMOVE_ITEM names export/images/gif.c)
    endif()
    foreach(name IN LISTS names)
        list(REMOVE_ITEM sources ${src}/${name})
        list(APPEND sources ${src}/web/${name})
    endforeach()
    set(${sources_name} ${sources} PARENT_SCOPE)
endfunction()
