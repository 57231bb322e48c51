#include <cstdio>
#include <cstring>

int n, a[100][100], low, high;
bool seen[100][100];

bool reaches(int r, int c) {
    if (r < 0 || c < 0 || r >= n || c >= n || seen[r][c]) return false;
    if (a[r][c] < low || a[r][c] > high) return false;
    seen[r][c] = true;
    if (r == n - 1 && c == n - 1) return true;
    return reaches(r + 1, c) || reaches(r, c + 1) || reaches(r - 1, c) || reaches(r, c - 1);
}

int main() {
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &a[r][c]);
    int best = 200;
    while (high <= 200) {
        memset(seen, 0, sizeof seen);
        if (reaches(0, 0)) {
            if (high - low < best) best = high - low;
            low++;
        } else {
            high++;
        }
    }
    printf("%d\n", best);
}
