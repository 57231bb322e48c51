// Tries the lengths one by one, from the longest cable down.
#include <stdio.h>

int cable[10000];

int main(void) {
    int k, n, length = 0;
    scanf("%d %d", &k, &n);
    for (int i = 0; i < k; i++) {
        scanf("%d", &cable[i]);
        if (cable[i] > length) length = cable[i];
    }
    for (;; length--) {
        long long pieces = 0;
        for (int i = 0; i < k; i++) pieces += cable[i] / length;
        if (pieces >= n) break;
    }
    printf("%d\n", length);
}
