#include <algorithm>
#include <map>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

vector<int> solution(vector<string> genres, vector<int> plays) {
    map<string, int> total, taken;
    for (size_t i = 0; i < genres.size(); i++) total[genres[i]] += plays[i];
    vector<tuple<int, int, int>> songs;
    for (size_t i = 0; i < genres.size(); i++) songs.emplace_back(-total[genres[i]], -plays[i], i);
    sort(songs.begin(), songs.end());
    vector<int> album;
    for (auto [genre_rank, song_rank, song] : songs)
        if (++taken[genres[song]] <= 2) album.push_back(song);
    return album;
}
