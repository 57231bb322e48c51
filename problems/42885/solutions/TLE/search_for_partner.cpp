// Scans everyone who is left for each person's best partner.
#include <algorithm>
#include <vector>
using namespace std;

int solution(vector<int> people, int limit) {
    sort(people.rbegin(), people.rend());
    vector<bool> rescued(people.size());
    int boats = 0;
    for (size_t i = 0; i < people.size(); i++) {
        if (rescued[i]) continue;
        boats++;
        for (size_t j = i + 1; j < people.size(); j++) {
            if (!rescued[j] && people[i] + people[j] <= limit) {
                rescued[j] = true;
                break;
            }
        }
    }
    return boats;
}
