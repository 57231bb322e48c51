// Checks the diagonals only on a full board, so it goes through all N! orders of the columns.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

int n, column[14];

bool peaceful() {
    for (int a = 0; a < n; a++)
        for (int b = 0; b < a; b++)
            if (abs(column[a] - column[b]) == a - b) return false;
    return true;
}

int main() {
    int total = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) column[i] = i;
    do total += peaceful();
    while (std::next_permutation(column, column + n));
    printf("%d\n", total);
}
