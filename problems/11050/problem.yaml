format: 1
title: {en: N Choose K, ko: 이항 계수 1}
source: https://www.acmicpc.net/problem/11050
time_limit: 1
memory_limit: 256
input:
  - {n: 1..10, k: 0..n}
