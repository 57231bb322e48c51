#include <vector>
using namespace std;

int ways(const vector<int>& numbers, size_t at, int left) {
    if (at == numbers.size()) return left == 0;
    return ways(numbers, at + 1, left - numbers[at]) + ways(numbers, at + 1, left + numbers[at]);
}

int solution(vector<int> numbers, int target) { return ways(numbers, 0, target); }
