#ifndef TILESCOPE_BASE_MACROS_H
#define TILESCOPE_BASE_MACROS_H

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Lets the compiler check the arguments of a function that formats as printf does. */
#define PRINTF_LIKE(format_index, first_argument)                                                  \
    __attribute__((format(printf, format_index, first_argument)))

/* For the few functions of an inner loop that the compiler would otherwise leave as calls. */
#define ALWAYS_INLINE inline __attribute__((always_inline))

#endif
