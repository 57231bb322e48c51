#include <numeric>
#include <vector>
using namespace std;

int root(vector<int>& parent, int x) {
    return parent[x] == x ? x : parent[x] = root(parent, parent[x]);
}

int solution(int n, vector<vector<int>> computers) {
    vector<int> parent(n);
    iota(parent.begin(), parent.end(), 0);
    int networks = n;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < i; j++) {
            int a = root(parent, i), b = root(parent, j);
            if (computers[i][j] && a != b) {
                parent[a] = b;
                networks--;
            }
        }
    }
    return networks;
}
