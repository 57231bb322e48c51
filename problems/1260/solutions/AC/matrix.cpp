#include <cstdio>

int n, queue[1000];
bool edge[1001][1001], entered[1001], queued[1001];

void dfs(int u) {
    entered[u] = true;
    printf("%d ", u);
    for (int v = 1; v <= n; v++)
        if (edge[u][v] && !entered[v]) dfs(v);
}

int main() {
    int m, start, u, v, tail = 0;
    scanf("%d %d %d", &n, &m, &start);
    while (m--) scanf("%d %d", &u, &v), edge[u][v] = edge[v][u] = true;
    dfs(start);
    puts("");
    queued[queue[tail++] = start] = true;
    for (int head = 0; head < tail; head++) {
        printf("%d ", u = queue[head]);
        for (v = 1; v <= n; v++)
            if (edge[u][v] && !queued[v]) queued[queue[tail++] = v] = true;
    }
    puts("");
}
