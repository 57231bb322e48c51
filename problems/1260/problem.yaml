format: 1
title: {en: DFS and BFS, ko: DFS와 BFS}
source: https://www.acmicpc.net/problem/1260
time_limit: 2
memory_limit: 128
input:
  - {n: 1..1000, m: 1..10000, start: 1..n}
  - edges: {repeat: m, line: {u: 1..n, v: 1..n}}
