#include <algorithm>
#include <cstdio>

const int INF = 1000000000;
int fare[1001][1001], best[1001];
bool done[1001];

int main() {
    int n, m, start, goal;
    scanf("%d %d", &n, &m);
    for (int i = 0; i <= n; i++) {
        best[i] = INF;
        std::fill(fare[i], fare[i] + n + 1, INF);
    }
    while (m--) {
        int u, v, cost;
        scanf("%d %d %d", &u, &v, &cost);
        fare[u][v] = std::min(fare[u][v], cost);
    }
    scanf("%d %d", &start, &goal);
    best[start] = 0;
    while (!done[goal]) {
        int city = 0;
        for (int i = 1; i <= n; i++)
            if (!done[i] && best[i] < best[city]) city = i;
        done[city] = true;
        for (int i = 1; i <= n; i++) best[i] = std::min(best[i], best[city] + fare[city][i]);
    }
    printf("%d\n", best[goal]);
}
