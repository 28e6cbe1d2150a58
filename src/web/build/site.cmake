# Gathers BUILD/site. The page names its files with a hash of them all, so that no cache can give
# it those of another build.
set(site ${BUILD}/site)
file(GLOB page ${SOURCE}/src/web/page/*)
set(program ${BUILD}/tilescope.wasm ${BUILD}/tilescope.js ${BUILD}/tilescope.worker.js)

set(hashes "")
foreach(path IN LISTS page program)
    file(SHA256 ${path} hash)
    string(APPEND hashes ${hash})
endforeach()
string(SHA256 VERSION ${hashes})
string(SUBSTRING ${VERSION} 0 12 VERSION)

set(BYTES 0)
foreach(path IN LISTS program)
    file(SIZE ${path} size)
    math(EXPR BYTES "${BYTES} + ${size}")
endforeach()

file(REMOVE_RECURSE ${site})
file(COPY ${page} ${program} DESTINATION ${site} NO_SOURCE_PERMISSIONS)
configure_file(${SOURCE}/src/web/page/index.html ${site}/index.html @ONLY)

# The mark tells a browser that the text is UTF-8, where the host does not.
string(ASCII 239 187 191 byte_order_mark)
file(WRITE ${site}/licences.txt
     "${byte_order_mark}Tilescope's own source states no licence. This site also contains the fonts\n"
     "and the libraries below, each under its own licence.\n")
file(GLOB licences ${SOURCE}/fonts/*-LICENSE.txt ${LIBRARIES}/licences/*)
foreach(path IN LISTS licences)
    get_filename_component(name ${path} NAME)
    string(REPLACE "-LICENSE.txt" "" name ${name})
    file(READ ${path} text)
    file(APPEND ${site}/licences.txt "\n\n======== ${name} ========\n\n${text}")
endforeach()
