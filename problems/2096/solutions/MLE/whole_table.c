// Keeps both totals for every cell, though only the last row is ever read.
#include <stdio.h>

long long high[100001][3], low[100001][3];

int main(void) {
    int n, digit;
    scanf("%d", &n);
    for (int r = 1; r <= n; r++)
        for (int c = 0; c < 3; c++) {
            scanf("%d", &digit);
            long long most = high[r - 1][1], least = low[r - 1][1];
            for (int from = c == 2; from <= 2 - (c == 0); from++) {
                if (high[r - 1][from] > most) most = high[r - 1][from];
                if (low[r - 1][from] < least) least = low[r - 1][from];
            }
            high[r][c] = most + digit, low[r][c] = least + digit;
        }
    for (int c = 1; c < 3; c++) {
        if (high[n][c] > high[n][0]) high[n][0] = high[n][c];
        if (low[n][c] < low[n][0]) low[n][0] = low[n][c];
    }
    printf("%lld %lld\n", high[n][0], low[n][0]);
}
