#include "bench/measures.h"

#include <stdlib.h>

static int compare(const void *one, const void *other) {
    const double a = *(const double *)one;
    const double b = *(const double *)other;
    return (a > b) - (a < b);
}

double median_of(double *values, int count) {
    qsort(values, count, sizeof *values, compare);
    return values[count / 2];
}
