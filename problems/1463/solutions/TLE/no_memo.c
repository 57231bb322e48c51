// Tries all three operations recursively, and remembers nothing.
#include <stdio.h>

int min(int a, int b) { return a < b ? a : b; }

int best(int n) {
    if (n == 1) return 0;
    int rest = best(n - 1);
    if (n % 2 == 0) rest = min(rest, best(n / 2));
    if (n % 3 == 0) rest = min(rest, best(n / 3));
    return rest + 1;
}

int main(void) {
    int n;
    scanf("%d", &n);
    printf("%d\n", best(n));
}
