#include <cstdio>

int height[1000000];

int main() {
    int n, m, low = 0, high = 1000000000;  // low gives enough wood, high does not
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%d", &height[i]);
    while (high - low > 1) {
        int saw = (low + high) / 2;
        long long wood = 0;
        for (int i = 0; i < n; i++) wood += height[i] > saw ? height[i] - saw : 0;
        (wood >= m ? low : high) = saw;
    }
    printf("%d\n", low);
}
