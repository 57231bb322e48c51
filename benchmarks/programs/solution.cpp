#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, start, goal;
    cin >> n >> m;
    vector<vector<pair<int, int>>> graph(n + 1);
    for (int u, v, cost; m-- && cin >> u >> v >> cost;) graph[u].push_back({v, cost});
    cin >> start >> goal;
    vector<int> best(n + 1, INT_MAX);
    priority_queue<pair<int, int>> heap;
    heap.push({best[start] = 0, start});
    while (!heap.empty()) {
        auto [spent, city] = heap.top();
        heap.pop();
        if (-spent > best[city]) continue;
        for (auto [other, cost] : graph[city])
            if (cost - spent < best[other]) heap.push({-(best[other] = cost - spent), other});
    }
    cout << best[goal] << "\n";
}
