// Picks the shops in every order, so each choice of M shops is scored M! times.
#include <stdio.h>
#include <stdlib.h>

int m, houses, shops, house[100][2], shop[13][2], kept[13], best = 1000000;

void pick(int count) {
    if (count < m) {
        for (int s = 0; s < shops; s++)
            if (!kept[s]) kept[s] = 1, pick(count + 1), kept[s] = 0;
        return;
    }
    int total = 0;
    for (int h = 0; h < houses; h++) {
        int nearest = 1000;
        for (int s = 0; s < shops; s++) {
            int d = abs(house[h][0] - shop[s][0]) + abs(house[h][1] - shop[s][1]);
            if (kept[s] && d < nearest) nearest = d;
        }
        total += nearest;
    }
    if (total < best) best = total;
}

int main(void) {
    int n, cell;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n * n; i++) {
        scanf("%d", &cell);
        if (cell == 1) house[houses][0] = i / n, house[houses++][1] = i % n;
        if (cell == 2) shop[shops][0] = i / n, shop[shops++][1] = i % n;
    }
    pick(0);
    printf("%d\n", best);
}
