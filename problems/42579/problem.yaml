format: 1
title: {en: Greatest Hits, ko: 베스트앨범}
source: https://school.programmers.co.kr/learn/courses/30/lessons/42579
time_limit: 10
memory_limit: 512
language_bonus: false
function:
  name: solution
  arguments: {genres: "list[str]", plays: "list[int]"}
  returns: list[int]
input:
  - songs: 1..10000
  - genres: {list: {string: a-z, length: 1..10}, length: songs}
  - plays: {list: 1..10000, length: songs}
