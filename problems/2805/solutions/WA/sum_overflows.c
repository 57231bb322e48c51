// Adds up the wood in 32 bits.
#include <stdio.h>

unsigned n, m, height[1000000];

int main(void) {
    unsigned best = 0;
    scanf("%u %u", &n, &m);
    for (unsigned i = 0; i < n; i++) scanf("%u", &height[i]);
    for (unsigned step = 1 << 29; step; step /= 2) {
        unsigned wood = 0;
        for (unsigned i = 0; i < n; i++)
            if (height[i] > best + step) wood += height[i] - best - step;
        if (wood >= m) best += step;
    }
    printf("%u\n", best);
}
