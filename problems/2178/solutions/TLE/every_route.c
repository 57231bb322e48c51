// Backtracks through every route, and an open room has exponentially many.
#include <stdio.h>

char maze[102][103];
int n, m, best = 1000000;

void walk(int r, int c, int length) {
    if (maze[r][c] != '1' || length >= best) return;
    if (r == n && c == m) best = length;
    maze[r][c] = '0';
    walk(r + 1, c, length + 1);
    walk(r, c + 1, length + 1);
    walk(r - 1, c, length + 1);
    walk(r, c - 1, length + 1);
    maze[r][c] = '1';
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++) scanf("%s", maze[r] + 1);
    walk(1, 1, 1);
    printf("%d\n", best);
}
