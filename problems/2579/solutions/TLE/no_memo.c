// Uses the right recurrence, but works out each stair again every time that it is needed.
#include <stdio.h>

int score[301];

int best(int i) {
    if (i <= 0) return 0;
    int jump = best(i - 2), step = best(i - 3) + score[i - 1];
    return score[i] + (jump > step ? jump : step);
}

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", &score[i]);
    printf("%d\n", best(n));
}
