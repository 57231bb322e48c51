// Tries every path that might still be the shortest; among close words there are too many.
#include <string>
#include <vector>
using namespace std;

int best = 100;
bool used[50];

void search(const string& now, const string& target, const vector<string>& words, int steps) {
    if (steps >= best) return;
    if (now == target) best = steps;
    for (size_t i = 0; i < words.size(); i++) {
        int different = 0;
        for (size_t j = 0; j < now.size(); j++) different += now[j] != words[i][j];
        if (different == 1 && !used[i]) {
            used[i] = true;
            search(words[i], target, words, steps + 1);
            used[i] = false;
        }
    }
}

int solution(string begin, string target, vector<string> words) {
    search(begin, target, words, 0);
    return best == 100 ? 0 : best;
}
