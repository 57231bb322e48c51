// Clears the visited marks between fields, but not the cabbages.
#include <cstdio>
#include <cstring>

int m, n;
bool cabbage[50][50], seen[50][50];

bool visit(int x, int y) {
    if (x < 0 || x >= m || y < 0 || y >= n || !cabbage[x][y] || seen[x][y]) return false;
    seen[x][y] = true;
    visit(x + 1, y), visit(x - 1, y), visit(x, y + 1), visit(x, y - 1);
    return true;
}

int main() {
    int t, k, x, y;
    scanf("%d", &t);
    while (t--) {
        memset(seen, 0, sizeof seen);
        scanf("%d %d %d", &m, &n, &k);
        while (k--) scanf("%d %d", &x, &y), cabbage[x][y] = true;
        int worms = 0;
        for (x = 0; x < m; x++)
            for (y = 0; y < n; y++) worms += visit(x, y);
        printf("%d\n", worms);
    }
}
