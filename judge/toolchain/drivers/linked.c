/* Exits 0 if a linker has made a sound static program, in C or in C++. */
#include <stdio.h>
#ifdef __cplusplus
#include <thread>
#endif

int main(int count, char **words) {
#ifdef __cplusplus
    try { throw count; } catch (int) {}
    std::thread([] {}).join(); /* a libstdc++ that was built for glibc 2.33 or older fails here */
#endif
    return fprintf(stderr, "%s %d\n", words[0], count) < 0;
}
