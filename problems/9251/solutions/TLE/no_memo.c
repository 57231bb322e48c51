// Uses the right recurrence, but remembers nothing.
#include <stdio.h>

int best(const char *a, const char *b) {
    if (!*a || !*b) return 0;
    if (*a == *b) return 1 + best(a + 1, b + 1);
    int skip_a = best(a + 1, b), skip_b = best(a, b + 1);
    return skip_a > skip_b ? skip_a : skip_b;
}

int main(void) {
    char a[1001], b[1001];
    scanf("%s %s", a, b);
    printf("%d\n", best(a, b));
}
