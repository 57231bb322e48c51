#include <algorithm>
#include <cstdlib>
#include <iostream>

int n, skill[20][20], team[20];

int least_gap(int person, int gap) {
    if (person == n) return std::count(team, team + n, 1) % n ? std::abs(gap) : 1 << 30;
    int best = 1 << 30;
    for (int side : {1, -1}) {
        team[person] = side;
        int gain = 0;
        for (int other = 0; other < person; other++)
            if (team[other] == side) gain += skill[person][other] + skill[other][person];
        best = std::min(best, least_gap(person + 1, gap + side * gain));
    }
    return best;
}

int main() {
    std::cin >> n;
    for (int i = 0; i < n * n; i++) std::cin >> skill[i / n][i % n];
    std::cout << least_gap(0, 0) << '\n';
}
