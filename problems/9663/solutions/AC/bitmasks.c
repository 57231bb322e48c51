#include <stdio.h>

int count(int empty, int left, int right) {
    if (!empty) return 1;
    int total = 0;
    for (int safe = empty & ~left & ~right; safe; safe &= safe - 1) {
        int queen = safe & -safe;
        total += count(empty ^ queen, (left | queen) << 1, (right | queen) >> 1);
    }
    return total;
}

int main(void) {
    int n;
    scanf("%d", &n);
    printf("%d\n", count((1 << n) - 1, 0, 0));
}
