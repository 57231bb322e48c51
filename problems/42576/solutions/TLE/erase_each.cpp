// Finds and erases each finisher in the list, which takes time in proportion to its length.
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

string solution(vector<string> participant, vector<string> completion) {
    for (const string& name : completion)
        participant.erase(find(participant.begin(), participant.end(), name));
    return participant[0];
}
