// Adds up a new run from every start.
#include <stdio.h>

int numbers[100000];

int main(void) {
    int n, s, best = 0;
    scanf("%d %d", &n, &s);
    for (int i = 0; i < n; i++) scanf("%d", &numbers[i]);
    for (int left = 0; left < n; left++) {
        int right = left, total = 0;
        while (right < n && total < s) total += numbers[right++];
        if (total >= s && (!best || right - left < best)) best = right - left;
    }
    printf("%d\n", best);
}
