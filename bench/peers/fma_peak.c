/* Prints one core's peak of fused multiply-adds in float, as "peak: GFLOP/s". */
#include <stdio.h>
#include <time.h>

#if defined(__AVX512F__)
#define BYTES 64
#elif defined(__AVX__)
#define BYTES 32
#else
#define BYTES 16
#endif
typedef float vector __attribute__((vector_size(BYTES)));

/* Enough independent sums to fill the pipelines, and few enough for the registers. */
enum { SUMS = 12, TURNS = 20000000, RUNS = 15 };

int main(int count, char **arguments) {
  (void)arguments;
  vector half = (vector){0} + 0.5f * count, sums[SUMS];
  for (int k = 0; k < SUMS; k++) sums[k] = half * (float)k;
  for (int run = 0; run < RUNS; run++) {
    struct timespec start, end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    for (long turn = 0; turn < TURNS; turn++) {
#pragma GCC unroll 12
      for (int k = 0; k < SUMS; k++) sums[k] = sums[k] * half + half;
    }
    clock_gettime(CLOCK_MONOTONIC, &end);
    double nanos = (end.tv_sec - start.tv_sec) * 1e9 + (end.tv_nsec - start.tv_nsec);
    printf("peak: %f\n", 2.0 * TURNS * SUMS * (BYTES / sizeof(float)) / nanos);
  }
  /* Using the sums keeps the compiler from dropping the loop. */
  float total = 0;
  for (int k = 0; k < SUMS; k++) total += sums[k][0];
  return total < 0;
}
