// Counts again, from all the rules, who is still waiting each time that a student joins the line.
#include <stdio.h>

int a[100000], b[100000], waiting[32001];

int main(void) {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < m; i++) scanf("%d %d", &a[i], &b[i]), waiting[b[i]]++;
    for (int placed = 0; placed < n; placed++) {
        int student = 1;
        while (waiting[student]) student++;
        waiting[student] = -1;
        printf("%d ", student);
        for (int s = 1; s <= n; s++)
            if (waiting[s] > 0) waiting[s] = 0;
        for (int i = 0; i < m; i++)
            if (waiting[a[i]] >= 0) waiting[b[i]]++;
    }
    puts("");
}
