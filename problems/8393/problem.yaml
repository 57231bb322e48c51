format: 1
title: {en: Sum up to N, ko: 합}
source: https://www.acmicpc.net/problem/8393
time_limit: 1
memory_limit: 128
input:
  - n: 1..10000
