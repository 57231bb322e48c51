format: 1
title: {en: Farthest Nodes, ko: 가장 먼 노드}
source: https://school.programmers.co.kr/learn/courses/30/lessons/49189
time_limit: 10
memory_limit: 512
language_bonus: false
function:
  name: solution
  arguments: {n: int, edge: "list[list[int]]"}
  returns: int
input:
  - n: 2..20000
  - edge:
      list: {a: 1..n, b: 1..n}
      length: n-1..min(50000, n*(n-1)/2)
      graph: [simple, connected]
