// Scans the whole crate once a day, and a winding corridor takes half a million days.
#include <stdio.h>

int day[1002][1002];

int main(void) {
    int m, n, today = 0, changed = 1, unripe = 0;
    scanf("%d %d", &m, &n);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) scanf("%d", &day[r][c]);
    while (changed) {
        today++;
        changed = unripe = 0;
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= m; c++) {
                if (day[r][c] != 0) continue;
                if (day[r - 1][c] == today || day[r + 1][c] == today ||
                    day[r][c - 1] == today || day[r][c + 1] == today)
                    day[r][c] = today + 1, changed = 1;
                else
                    unripe = 1;
            }
    }
    printf("%d\n", unripe ? -1 : today - 1);
}
