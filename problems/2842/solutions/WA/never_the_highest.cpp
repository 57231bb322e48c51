// The window's top stops at the second greatest height, so no round may visit the greatest.
#include <cstdio>
#include <iterator>
#include <set>
#include <vector>
using namespace std;

int n, office, stops, level[52 * 52];
char mark[52 * 52];

bool all_reached(int floor, int top) {
    vector<bool> seen(52 * 52);
    vector<int> stack = {office};
    int missing = stops;
    while (!stack.empty()) {
        int at = stack.back();
        stack.pop_back();
        if (seen[at] || level[at] < floor || level[at] > top) continue;
        seen[at] = true;
        missing -= mark[at] != '.';
        for (int step : {-53, -52, -51, -1, 1, 51, 52, 53}) stack.push_back(at + step);
    }
    return missing == 0;
}

int main() {
    scanf("%d", &n);
    for (int r = 1; r <= n; r++) scanf("%s", &mark[r * 52 + 1]);
    set<int> levels;
    for (int at = 0; at < 52 * 52; at++) {
        if (!mark[at]) continue;
        scanf("%d", &level[at]);
        levels.insert(level[at]);
        stops += mark[at] != '.';
        if (mark[at] == 'P') office = at;
    }
    int answer = 1000000;
    auto floor = levels.begin();
    for (auto top = floor; top != prev(levels.end()); ++top)
        for (; all_reached(*floor, *top); ++floor) answer = min(answer, *top - *floor);
    printf("%d\n", answer);
}
