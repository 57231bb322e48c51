format: 1
title: {en: Feature Releases, ko: 기능개발}
source: https://school.programmers.co.kr/learn/courses/30/lessons/42586
time_limit: 10
memory_limit: 512
language_bonus: false
function:
  name: solution
  arguments: {progresses: "list[int]", speeds: "list[int]"}
  returns: list[int]
input:
  - features: 1..100
  - progresses: {list: 1..99, length: features}
  - speeds: {list: 1..100, length: features}
