#include <cstdio>
#include <queue>

char map[1000][1001];
int length[1000][1000][2];
struct State { int r, c, broken; };

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%s", map[r]);
    const int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
    std::queue<State> queue;
    queue.push({0, 0, 0});
    length[0][0][0] = 1;
    for (; !queue.empty(); queue.pop()) {
        auto [r, c, broken] = queue.front();
        if (r == n - 1 && c == m - 1) {
            printf("%d\n", length[r][c][broken]);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || y >= n || x < 0 || x >= m) continue;
            int walls = broken + map[y][x] - '0';
            if (walls > 1 || length[y][x][walls]) continue;
            length[y][x][walls] = length[r][c][broken] + 1;
            queue.push({y, x, walls});
        }
    }
    puts("-1");
}
