// Only steps right and down are tried.
#include <algorithm>
#include <cstdio>

int value[101][101], top[101][101];

int main() {
    int n, answer = 200;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) scanf("%d", &value[i][j]);
    for (int floor = 0; floor <= 200; floor++) {
        for (int i = 0; i <= n; i++) {
            for (int j = 0; j <= n; j++) {
                if (i == 0 || j == 0 || value[i][j] < floor) top[i][j] = 999;
                else if (i == 1 && j == 1) top[i][j] = value[i][j];
                else top[i][j] = std::max(value[i][j], std::min(top[i - 1][j], top[i][j - 1]));
            }
        }
        answer = std::min(answer, top[n][n] - floor);
    }
    printf("%d\n", answer);
}
