# Compiles the parts of the libraries that Tilescope uses into one archive, and installs it with
# their headers and licences. Their own build files would spend minutes on probing the compiler.
cmake_minimum_required(VERSION 3.16)
project(libraries LANGUAGES C)

set(SOURCES "" CACHE PATH "Has a folder for each of Debian's source packages")
set(include ${CMAKE_INSTALL_PREFIX}/include)
set(licences ${CMAKE_INSTALL_PREFIX}/licences)
add_compile_options(-w)
add_compile_definitions(SDL_DISABLE_IMMINTRIN_H)
include_directories(${include})
add_library(libraries STATIC)
set_target_properties(libraries PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_INSTALL_PREFIX})

# library(PACKAGE FILES pattern... [HEADERS pattern...] [OPTIONS flag...])
function(library package)
    cmake_parse_arguments(the "" "" "FILES;HEADERS;OPTIONS" ${ARGN})
    list(TRANSFORM the_FILES PREPEND ${SOURCES}/${package}/)
    file(GLOB files ${the_FILES})
    target_sources(libraries PRIVATE ${files})
    set_source_files_properties(${files} PROPERTIES COMPILE_OPTIONS "${the_OPTIONS}")
    foreach(pattern IN LISTS the_HEADERS)
        file(GLOB headers ${SOURCES}/${package}/${pattern})
        file(COPY ${headers} DESTINATION ${include})
    endforeach()
    configure_file(${SOURCES}/${package}/debian/copyright ${licences}/${package} COPYONLY)
endfunction()

set(sdl . atomic cpuinfo events file stdlib thread thread/pthread timer timer/unix video
        video/emscripten loadso/dummy render)
list(TRANSFORM sdl REPLACE "(.+)" "src/\\1/*.c")
library(libsdl2 FILES ${sdl} HEADERS include/*.h OPTIONS -O1)
configure_file(SDL_config.h ${include}/SDL_config.h COPYONLY)

library(libsdl2-ttf FILES SDL_ttf.c HEADERS SDL_ttf.h OPTIONS -O1)

library(libsdl2-image
    FILES IMG*.c src/IMG*.c
    HEADERS SDL_image.h include/SDL_image.h
    OPTIONS -DLOAD_PNG -DLOAD_JPG -DUSE_STBIMAGE -DSDL_IMAGE_SAVE_PNG=0 -DSDL_IMAGE_SAVE_JPG=0)

# The modules for TrueType and OpenType outlines.
file(WRITE ${include}/freetype_modules.h "")
foreach(module autofit_module_class psaux_module_class psnames_module_class pshinter_module_class
               sfnt_module_class)
    file(APPEND ${include}/freetype_modules.h "FT_USE_MODULE(FT_Module_Class, ${module})\n")
endforeach()
file(APPEND ${include}/freetype_modules.h
     "FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)\n"
     "FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)\n"
     "FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)\n")
set(freetype base/ftbase base/ftbbox base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm
             base/ftstroke base/ftsystem autofit/autofit cff/cff gzip/ftgzip psaux/psaux
             pshinter/pshinter psnames/psnames sfnt/sfnt smooth/smooth truetype/truetype)
list(TRANSFORM freetype REPLACE "(.+)" "src/\\1.c")
library(freetype
    FILES ${freetype}
    HEADERS include/*
    OPTIONS -O1 -DFT2_BUILD_LIBRARY -DFT_CONFIG_OPTION_SYSTEM_ZLIB
            "-DFT_CONFIG_MODULES_H=<freetype_modules.h>")

library(zlib
    FILES adler32.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c
    HEADERS zlib.h zconf.h)

library(libpng1.6
    FILES png.c pngerror.c pngget.c pngmem.c pngset.c pngtrans.c pngw*.c
          pngread.c pngrio.c pngrtran.c pngrutil.c
    HEADERS png.h pngconf.h
    OPTIONS -O1)
configure_file(${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt ${include}/pnglibconf.h COPYONLY)

library(cjson FILES cJSON.c HEADERS cJSON.h OPTIONS -O1)

# The parser and the writer of CommonMark, with the three headers that its own build would make.
set(cmark blocks buffer cmark cmark_ctype commonmark houdini_html_u inlines iterator node references
          render scanners utf8)
list(TRANSFORM cmark REPLACE "(.+)" "src/\\1.c")
library(cmark FILES ${cmark} HEADERS src/cmark.h OPTIONS -Os -I${CMAKE_BINARY_DIR}/cmark)
file(WRITE ${CMAKE_BINARY_DIR}/cmark/config.h
     "#include <stdbool.h>\n#define CMARK_INLINE inline\n#define CMARK_ATTRIBUTE(list)\n")
file(WRITE ${include}/cmark_export.h "#define CMARK_EXPORT\n")
file(WRITE ${include}/cmark_version.h "#define CMARK_VERSION 0\n#define CMARK_VERSION_STRING \"\"\n")

set(lua api auxlib baselib code ctype debug do dump func gc lex mathlib mem object opcodes parser
        state string table tablib tm undump vm zio)
list(TRANSFORM lua REPLACE "(.+)" "src/l\\1.c")
library(lua5.4 FILES ${lua} HEADERS src/lua.h src/luaconf.h src/lualib.h src/lauxlib.h)
# Debian's patch wants this for the path of modules, which are never loaded here.
file(WRITE ${include}/lua5.4-deb-multiarch.h "#define DEB_HOST_MULTIARCH \"wasm32\"\n")

if(EXISTS ${SOURCES}/cgif)
    library(cgif FILES src/cgif.c src/cgif_raw.c HEADERS inc/*.h)
endif()

# Emscripten adds its runtime and its C library.
execute_process(COMMAND em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE root OUTPUT_STRIP_TRAILING_WHITESPACE)
configure_file(${root}/system/lib/libc/musl/COPYRIGHT ${licences}/musl COPYONLY)
configure_file(/usr/share/doc/emscripten/copyright ${licences}/emscripten COPYONLY)
