# Links the program for the browser, and gathers the site.
set(web ${PROJECT_SOURCE_DIR}/src/web)
file(GLOB glue CONFIGURE_DEPENDS ${web}/glue/*.js)
set_target_properties(tilescope PROPERTIES SUFFIX .js LINK_DEPENDS "${glue}")
list(TRANSFORM glue PREPEND --js-library=)

# WebAssembly has no prefetch, but reads whose values nothing waits for overlap their misses too.
# It also lacks many vector instructions for 64 bits, which the vectorisers would imitate.
target_compile_options(tilescope_search PRIVATE -O3 -fno-slp-vectorize -fno-vectorize
    "-D__builtin_prefetch(address)=((void)*(const volatile char *)(address))")

target_link_options(tilescope PRIVATE
    # Clang has optimised already. Above -O1, Binaryen would take longer than all the compiling.
    -O1 -pthread -sWASM_BIGINT -sASSERTIONS=0 -sENVIRONMENT=web,worker
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sMAXIMUM_MEMORY=1536MB -sMEMORY_GROWTH_LINEAR_STEP=16MB
    -sTOTAL_STACK=8MB -Wno-pthreads-mem-growth
    # page/loader.js calls main. SDL's own scripts call malloc.
    -sINVOKE_RUN=0 -sEXPORTED_FUNCTIONS=_main,_malloc,_free -sEXPORTED_RUNTIME_METHODS=callMain,FS
    ${glue})

add_custom_target(site
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
            -DLIBRARIES=${TILESCOPE_WEB_LIBRARIES} -P ${web}/build/site.cmake
    DEPENDS tilescope
    VERBATIM)

# Some of its files are called only by the page.
target_link_options(tilescope PRIVATE "SHELL:-Wl,--whole-archive $<TARGET_FILE:tilescope_app> -Wl,--no-whole-archive")
