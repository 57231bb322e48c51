/* Exits 0 if a linker has made a sound static program, in C or in C++. */
#include <stdio.h>

int main(int count, char **words) {
#ifdef __cplusplus
    try { throw count; } catch (int) {}
#endif
    return fprintf(stderr, "%s %d\n", words[0], count) < 0;
}
