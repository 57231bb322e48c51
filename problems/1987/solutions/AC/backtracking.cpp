#include <cstdio>

char board[22][23];
bool used[128] = {true};  // the border holds character 0
int best;

void walk(int r, int c, int length) {
    int letter = board[r][c];
    if (used[letter]) return;
    if (length > best) best = length;
    used[letter] = true;
    walk(r + 1, c, length + 1);
    walk(r - 1, c, length + 1);
    walk(r, c + 1, length + 1);
    walk(r, c - 1, length + 1);
    used[letter] = false;
}

int main() {
    int rows, columns;
    scanf("%d %d", &rows, &columns);
    for (int r = 1; r <= rows; r++) scanf("%s", board[r] + 1);
    walk(1, 1, 1);
    printf("%d\n", best);
}
