#include <stdio.h>
#include <string.h>

int n, m, lab[64], copy[64];

void spread(int r, int c) {
    if (r < 0 || r >= n || c < 0 || c >= m || copy[r * m + c] % 2) return;
    copy[r * m + c] = 3;
    spread(r + 1, c);
    spread(r - 1, c);
    spread(r, c + 1);
    spread(r, c - 1);
}

int main(void) {
    int best = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n * m; i++) scanf("%d", &lab[i]);
    for (int a = 0; a < n * m; a++)
        for (int b = 0; b < a; b++)
            for (int c = 0; c < b; c++) {
                if (lab[a] || lab[b] || lab[c]) continue;
                memcpy(copy, lab, sizeof lab);
                copy[a] = copy[b] = copy[c] = 1;
                for (int i = 0; i < n * m; i++)
                    if (copy[i] == 2) spread(i / m, i % m);
                int clean = 0;
                for (int i = 0; i < n * m; i++) clean += copy[i] == 0;
                if (clean > best) best = clean;
            }
    printf("%d\n", best);
}
