#include <cstdio>
#include <utility>
#include <vector>

int crate[1002][1002];  // 1 for unripe; the border stays 0

int main() {
    int m, n, unripe = 0, days = 0;
    scanf("%d %d", &m, &n);
    std::vector<std::pair<int, int>> today;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) {
            int state;
            scanf("%d", &state);
            if (state == 1) today.push_back({r, c});
            if (state == 0) crate[r][c] = 1, unripe++;
        }
    const int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
    for (; unripe > 0 && !today.empty(); days++) {
        std::vector<std::pair<int, int>> tomorrow;
        for (auto [r, c] : today)
            for (int d = 0; d < 4; d++)
                if (crate[r + dr[d]][c + dc[d]]) {
                    crate[r + dr[d]][c + dc[d]] = 0;
                    unripe--;
                    tomorrow.push_back({r + dr[d], c + dc[d]});
                }
        today.swap(tomorrow);
    }
    printf("%d\n", unripe ? -1 : days);
}
