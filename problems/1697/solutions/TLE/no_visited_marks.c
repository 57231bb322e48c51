// Tries every sequence of moves, shortest first, without remembering where it has been.
#include <stdio.h>

int k;

int reaches(int x, int seconds) {
    if (x < 0 || x > 100000) return 0;
    if (seconds-- == 0) return x == k;
    return reaches(2 * x, seconds) || reaches(x + 1, seconds) || reaches(x - 1, seconds);
}

int main(void) {
    int n, seconds = 0;
    scanf("%d %d", &n, &k);
    while (!reaches(n, seconds)) seconds++;
    printf("%d\n", seconds);
}
