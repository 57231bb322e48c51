format: 1
title: {en: Shortest Paths, ko: 최단경로}
source: https://www.acmicpc.net/problem/1753
time_limit: 1
memory_limit: 256
input:
  - {n: 2..20000, m: 1..300000}
  - start: 1..n
  - edges: {repeat: m, line: {u: 1..n, v: 1..n, w: 1..10}, graph: no_loops}
