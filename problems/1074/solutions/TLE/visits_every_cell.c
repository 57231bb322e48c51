// Counts the cells one by one, instead of skipping whole quarters.
#include <stdio.h>

int r, c, count;

void visit(int top, int left, int side) {
    if (side == 1) {
        if (top == r && left == c) printf("%d\n", count);
        count++;
        return;
    }
    side /= 2;
    for (int quarter = 0; quarter < 4; quarter++)
        visit(top + quarter / 2 * side, left + quarter % 2 * side, side);
}

int main(void) {
    int n;
    scanf("%d %d %d", &n, &r, &c);
    visit(0, 0, 1 << n);
}
