// Tries every subset that fits, and remembers nothing.
#include <stdio.h>

int n, weight[100], value[100];

int best(int i, int room) {
    if (i == n) return 0;
    int skip = best(i + 1, room);
    int take = weight[i] <= room ? value[i] + best(i + 1, room - weight[i]) : 0;
    return skip > take ? skip : take;
}

int main(void) {
    int k;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) scanf("%d %d", &weight[i], &value[i]);
    printf("%d\n", best(0, k));
}
