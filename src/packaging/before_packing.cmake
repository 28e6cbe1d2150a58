# CPack runs this on the files that it has gathered. Debian wants manual pages compressed, and
# folders that all can enter, whatever the umask of whoever makes the package.
set(tree "${CPACK_TEMPORARY_DIRECTORY}")
execute_process(COMMAND find "${tree}" -name tilescope.1 -exec gzip -9n {} +
                COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod -R u=rwX,go=rX "${tree}" COMMAND_ERROR_IS_FATAL ANY)
