#include <algorithm>
#include <cstdio>

int main() {
    int n, best[2][3] = {};  // the second row holds the best of the negated digits
    scanf("%d", &n);
    while (n--) {
        int a, b, c;
        scanf("%d %d %d", &a, &b, &c);
        for (int *row : best) {
            int left = std::max(row[0], row[1]), right = std::max(row[1], row[2]);
            row[0] = a + left, row[1] = b + std::max(left, right), row[2] = c + right;
            a = -a, b = -b, c = -c;
        }
    }
    printf("%d %d\n", *std::max_element(best[0], best[0] + 3),
           -*std::max_element(best[1], best[1] + 3));
}
