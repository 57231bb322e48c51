// Tries every pair.
#include <stdio.h>
#include <stdlib.h>

int value[100000];

int main(void) {
    int n, a = 0, b = 1;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &value[i]);
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++)
            if (abs(value[i] + value[j]) < abs(value[a] + value[b])) a = i, b = j;
    printf("%d %d\n", value[a], value[b]);
}
