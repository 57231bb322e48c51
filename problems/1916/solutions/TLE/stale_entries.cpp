// A city that leaves the heap again, with an outdated cost, has its buses scanned again.
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int n, m, start, goal;
    scanf("%d %d", &n, &m);
    vector<vector<pair<int, int>>> graph(n + 1);
    while (m--) {
        int u, v, cost;
        scanf("%d %d %d", &u, &v, &cost);
        graph[u].push_back({v, cost});
    }
    scanf("%d %d", &start, &goal);
    vector<int> best(n + 1, 1000000000);
    priority_queue<pair<int, int>> heap;
    best[start] = 0;
    heap.push({0, start});
    while (!heap.empty()) {
        int city = heap.top().second;
        heap.pop();
        for (auto [near, cost] : graph[city]) {
            if (best[city] + cost < best[near]) {
                best[near] = best[city] + cost;
                heap.push({-best[near], near});
            }
        }
    }
    printf("%d\n", best[goal]);
}
