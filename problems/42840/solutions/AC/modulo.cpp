#include <algorithm>
#include <string>
#include <vector>
using namespace std;

vector<int> solution(vector<int> answers) {
    string patterns[] = {"12345", "21232425", "3311224455"};
    int scores[3] = {};
    for (size_t i = 0; i < answers.size(); i++)
        for (int s = 0; s < 3; s++) scores[s] += patterns[s][i % patterns[s].size()] - '0' == answers[i];
    vector<int> best;
    for (int s = 0; s < 3; s++)
        if (scores[s] == *max_element(scores, scores + 3)) best.push_back(s + 1);
    return best;
}
