// Compares each meeting with every earlier one.
#include <stdio.h>
#include <stdlib.h>

struct meeting { int start, end, held; } all[100000];

int by_start(const void *x, const void *y) {
    const struct meeting *a = x, *b = y;
    return a->start != b->start ? a->start - b->start : a->end - b->end;
}

int main(void) {
    int n, best = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d %d", &all[i].start, &all[i].end);
    qsort(all, n, sizeof *all, by_start);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < i; j++)
            if (all[j].end <= all[i].start && all[j].held > all[i].held) all[i].held = all[j].held;
        if (++all[i].held > best) best = all[i].held;
    }
    printf("%d\n", best);
}
