// Lowers the saw one metre at a time.
#include <stdio.h>

int height[1000000];

int main(void) {
    int n, m, saw = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%d", &height[i]);
        if (height[i] > saw) saw = height[i];
    }
    for (long long wood = 0; wood < m; saw--)
        for (int i = 0; i < n; i++) wood += height[i] >= saw;
    printf("%d\n", saw);
}
