# Writes the file COURSE to OUTPUT as a C array.
file(READ "${COURSE}" digits HEX)
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${digits}")
file(WRITE "${OUTPUT}" "#include \"lesson/source.h\"
const unsigned char course_text[] = {${bytes}};
const size_t course_length = sizeof course_text;
")
