#include <algorithm>
#include <deque>
#include <vector>
using namespace std;

int solution(vector<int> scoville, int K) {
    sort(scoville.begin(), scoville.end());
    deque<long long> given(scoville.begin(), scoville.end()), mixed;
    auto take = [&] {
        auto& from = mixed.empty() || (!given.empty() && given[0] < mixed[0]) ? given : mixed;
        long long heat = from.front();
        from.pop_front();
        return heat;
    };
    for (int mixes = 0;; mixes++) {
        long long mildest = take();
        if (mildest >= K) return mixes;
        if (given.empty() && mixed.empty()) return -1;
        mixed.push_back(mildest + 2 * take());
    }
}
