#include <algorithm>
#include <cstdio>
#include <cstring>

int n, height[50][50], levels[2500];
char town[50][51];
bool visited[50][50];

int stops_reached(int y, int x, int low, int high) {
    if (y < 0 || x < 0 || y >= n || x >= n) return 0;
    if (visited[y][x] || height[y][x] < low || height[y][x] > high) return 0;
    visited[y][x] = true;
    int stops = town[y][x] != '.';
    for (int d = 0; d < 9; d++) stops += stops_reached(y + d / 3 - 1, x + d % 3 - 1, low, high);
    return stops;
}

int main() {
    scanf("%d", &n);
    for (int y = 0; y < n; y++) scanf("%s", town[y]);
    int stops = 0, office = 0;
    for (int i = 0; i < n * n; i++) {
        scanf("%d", &levels[i]);
        height[i / n][i % n] = levels[i];
        stops += town[i / n][i % n] != '.';
        if (town[i / n][i % n] == 'P') office = i;
    }
    std::sort(levels, levels + n * n);
    int count = std::unique(levels, levels + n * n) - levels, best = 1000000;
    for (int low = 0, high = 0; low < count && high < count;) {
        memset(visited, 0, sizeof visited);
        if (stops_reached(office / n, office % n, levels[low], levels[high]) == stops)
            best = std::min(best, levels[high] - levels[low++]);
        else
            high++;
    }
    printf("%d\n", best);
}
