// Looks through the whole edge list to find each node's children.
#include <stdio.h>

int u[100000], v[100000], parent[100001], queue[100000] = {1};

int main(void) {
    int n, tail = 1;
    scanf("%d", &n);
    for (int i = 1; i < n; i++) scanf("%d %d", &u[i], &v[i]);
    for (int head = 0; head < tail; head++)
        for (int i = 1, node = queue[head]; i < n; i++) {
            int other = u[i] == node ? v[i] : v[i] == node ? u[i] : 0;
            if (other && other != parent[node]) parent[other] = node, queue[tail++] = other;
        }
    for (int node = 2; node <= n; node++) printf("%d\n", parent[node]);
}
