#include <stdio.h>

#define LIMIT 200000
int arrival[LIMIT + 1], queue[LIMIT + 1];

int main(void) {
    int n, k, tail = 0;
    scanf("%d %d", &n, &k);
    arrival[queue[tail++] = n] = 1;
    for (int head = 0; !arrival[k]; head++) {
        int x = queue[head], next[] = {x - 1, x + 1, 2 * x};
        for (int i = 0; i < 3; i++)
            if (next[i] >= 0 && next[i] <= LIMIT && !arrival[next[i]])
                arrival[queue[tail++] = next[i]] = arrival[x] + 1;
    }
    printf("%d\n", arrival[k] - 1);
}
