format: 1
title: {en: Parents in a Tree, ko: 트리의 부모 찾기}
source: https://www.acmicpc.net/problem/11725
time_limit: 1
memory_limit: 256
input:
  - n: 2..100000
  - edges: {repeat: n-1, line: {u: 1..n, v: 1..n}, graph: tree}
