// Relaxes every edge until nothing changes, which on a long path takes thousands of rounds.
#include <stdio.h>

#define INF 1000000000
int u[300000], v[300000], w[300000], distance[20001];

int main(void) {
    int n, e, start, changed = 1;
    scanf("%d %d %d", &n, &e, &start);
    for (int i = 0; i < e; i++) scanf("%d %d %d", &u[i], &v[i], &w[i]);
    for (int i = 1; i <= n; i++) distance[i] = i == start ? 0 : INF;
    while (changed) {
        changed = 0;
        for (int i = 0; i < e; i++)
            if (distance[u[i]] + w[i] < distance[v[i]])
                distance[v[i]] = distance[u[i]] + w[i], changed = 1;
    }
    for (int i = 1; i <= n; i++) distance[i] == INF ? puts("INF") : printf("%d\n", distance[i]);
}
