#include <cstdio>
#include <utility>
#include <vector>

std::vector<std::pair<int, int>> out[20001];
std::vector<int> bucket[200011];  // the vertices reached at each distance

int main() {
    int n, e, start, u, v, w;
    scanf("%d %d %d", &n, &e, &start);
    while (e--) scanf("%d %d %d", &u, &v, &w), out[u].push_back({v, w});
    std::vector<int> distance(n + 1, -1);
    bucket[0].push_back(start);
    for (int d = 0; d <= 10 * n; d++)
        for (int here : bucket[d]) {
            if (distance[here] >= 0) continue;
            distance[here] = d;
            for (auto [next, weight] : out[here]) bucket[d + weight].push_back(next);
        }
    for (v = 1; v <= n; v++) distance[v] < 0 ? puts("INF") : printf("%d\n", distance[v]);
}
