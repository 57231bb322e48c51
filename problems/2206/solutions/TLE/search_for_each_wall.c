// Searches the whole map again for every wall that it might break.
#include <stdio.h>
#include <string.h>

char map[1000][1001];
int n, m, length[1000000], queue[1000000];

int search(int broken) {
    const int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
    memset(length, 0, sizeof(int) * n * m);
    length[0] = 1;
    for (int head = 0, tail = 1; head < tail; head++)
        for (int d = 0; d < 4; d++) {
            int r = queue[head] / m + dr[d], c = queue[head] % m + dc[d], cell = r * m + c;
            if (r < 0 || r >= n || c < 0 || c >= m || length[cell]) continue;
            if (map[r][c] == '1' && cell != broken) continue;
            length[cell] = length[queue[head]] + 1;
            queue[tail++] = cell;
        }
    return length[n * m - 1];
}

int main(void) {
    int best = -1;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%s", map[r]);
    for (int cell = 0; cell < n * m; cell++) {
        if (cell > 0 && map[cell / m][cell % m] == '0') continue;
        int found = search(cell);
        if (found && (best < 0 || found < best)) best = found;
    }
    printf("%d\n", best);
}
