// "Infinity" is 10,000,000, but a trip can cost 99,899,001.
#include <cstdio>

int from[100000], to[100000], cost[100000], best[1001];

int main() {
    int n, m, start, goal;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < m; i++) scanf("%d %d %d", &from[i], &to[i], &cost[i]);
    scanf("%d %d", &start, &goal);
    for (int i = 1; i <= n; i++) best[i] = i == start ? 0 : 10000000;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < m; i++) {
            if (best[from[i]] + cost[i] < best[to[i]]) {
                best[to[i]] = best[from[i]] + cost[i];
                changed = true;
            }
        }
    }
    printf("%d\n", best[goal]);
}
