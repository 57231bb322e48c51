format: 1
title: {en: Carpet, ko: 카펫}
source: https://school.programmers.co.kr/learn/courses/30/lessons/42842
time_limit: 10
memory_limit: 512
language_bonus: false
function:
  name: solution
  arguments: {brown: int, yellow: int}
  returns: list[int]
input:
  - brown: 8..5000
  - yellow: 1..2000000
