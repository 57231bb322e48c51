// Walks through the list for every query.
#include <stdio.h>

int numbers[100000];

int main(void) {
    int n, m, query;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &numbers[i]);
    scanf("%d", &m);
    while (m--) {
        scanf("%d", &query);
        int i = 0;
        while (i < n && numbers[i] != query) i++;
        printf("%d\n", i < n);
    }
}
