// Passes the set of used letters by value, so every step copies it.
#include <cstdio>
#include <set>

char board[22][23];
size_t best;

void walk(int r, int c, std::set<char> used) {
    if (!board[r][c] || !used.insert(board[r][c]).second) return;
    if (used.size() > best) best = used.size();
    walk(r + 1, c, used);
    walk(r - 1, c, used);
    walk(r, c + 1, used);
    walk(r, c - 1, used);
}

int main() {
    int rows, columns;
    scanf("%d %d", &rows, &columns);
    for (int r = 1; r <= rows; r++) scanf("%s", board[r] + 1);
    walk(1, 1, {});
    printf("%zu\n", best);
}
