// Sorts all of the dishes again after every mix.
#include <algorithm>
#include <vector>
using namespace std;

int solution(vector<int> scoville, int K) {
    vector<long long> dishes(scoville.begin(), scoville.end());
    for (int mixes = 0;; mixes++) {
        sort(dishes.rbegin(), dishes.rend());
        long long mildest = dishes.back();
        if (mildest >= K) return mixes;
        dishes.pop_back();
        if (dishes.empty()) return -1;
        dishes.back() = mildest + 2 * dishes.back();
    }
}
