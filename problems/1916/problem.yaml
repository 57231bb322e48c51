format: 1
title: {en: Cheapest Route, ko: 최소비용 구하기}
source: https://www.acmicpc.net/problem/1916
time_limit: 0.5
memory_limit: 128
input:
  - n: 1..1000
  - m: 1..100000
  - edges: {repeat: m, line: {u: 1..n, v: 1..n, cost: 0..99999}}
  - {start: 1..n, goal: 1..n}
