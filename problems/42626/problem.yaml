format: 1
title: {en: Spicier, ko: 더 맵게}
source: https://school.programmers.co.kr/learn/courses/30/lessons/42626
time_limit: 2
memory_limit: 512
function:
  name: solution
  arguments: {scoville: "list[int]", K: int}
  returns: int
input:
  - scoville: {list: 0..1000000, length: 2..1000000}
  - K: 0..1000000000
