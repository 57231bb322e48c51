format: 1
title: {en: Distances in a Tree, ko: 노드사이의 거리}
source: https://www.acmicpc.net/problem/1240
time_limit: 2
memory_limit: 128
input:
  - {n: 2..1000, m: 1..1000}
  - edges: {repeat: n-1, line: {u: 1..n, v: 1..n, length: 1..10000}, graph: tree}
  - pairs: {repeat: m, line: {a: 1..n, b: 1..n}}
