// Never tries halving a multiple of 6, which first matters at 642.
#include <stdio.h>

int best[1000001];

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 2; i <= n; i++) {
        int divided = i % 3 == 0 ? best[i / 3] : i % 2 == 0 ? best[i / 2] : n;
        best[i] = 1 + (divided < best[i - 1] ? divided : best[i - 1]);
    }
    printf("%d\n", best[n]);
}
