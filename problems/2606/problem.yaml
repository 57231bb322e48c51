format: 1
title: {en: Network Worm, ko: 바이러스}
source: https://www.acmicpc.net/problem/2606
time_limit: 1
memory_limit: 128
input:
  - n: 1..100
  - m: 0..n*(n-1)/2
  - links: {repeat: m, line: {u: 1..n, v: 1..n}, graph: simple}
