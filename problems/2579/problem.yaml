format: 1
title: {en: Climbing Stairs, ko: 계단 오르기}
source: https://www.acmicpc.net/problem/2579
time_limit: 1
memory_limit: 128
input:
  - n: 1..300
  - scores: {repeat: n, line: 1..10000}
