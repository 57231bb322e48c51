format: 1
title: {en: Networks, ko: 네트워크}
source: https://school.programmers.co.kr/learn/courses/30/lessons/43162
time_limit: 10
memory_limit: 512
language_bonus: false
function:
  name: solution
  arguments: {n: int, computers: "list[list[int]]"}
  returns: int
input:
  - n: 1..200
  - computers: {grid: 0..1, rows: n, columns: n, symmetric: true, diagonal: 1}
