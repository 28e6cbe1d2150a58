#ifndef TILESCOPE_BASE_NUMBERS_H
#define TILESCOPE_BASE_NUMBERS_H

#include <stdint.h>

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return max_int(low, min_int(value, high));
}

static inline uint32_t max_u32(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

static inline uint64_t min_u64(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static inline uint64_t max_u64(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

/* Unlike fminf and fmaxf, these compile to one instruction, which the pixel loops need. */
static inline float min_float(float a, float b) {
    return a < b ? a : b;
}

static inline float max_float(float a, float b) {
    return a > b ? a : b;
}

static inline float clamp_float(float value, float low, float high) {
    return max_float(low, min_float(value, high));
}

static inline double clamp_double(double value, double low, double high) {
    const double capped = value < high ? value : high;
    return capped > low ? capped : low;
}

/* Scrambles the bits, so that similar values give unrelated results (the SplitMix64 finaliser). */
static inline uint64_t mix_bits(uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

#endif
