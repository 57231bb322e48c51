format: 1
title: {en: Knapsack, ko: 평범한 배낭}
source: https://www.acmicpc.net/problem/12865
time_limit: 2
memory_limit: 512
input:
  - {n: 1..100, k: 1..100000}
  - items: {repeat: n, line: {weight: 1..100000, value: 0..1000}}
