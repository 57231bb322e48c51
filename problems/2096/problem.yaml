format: 1
title: {en: Going Down, ko: 내려가기}
source: https://www.acmicpc.net/problem/2096
time_limit: 1
memory_limit: 4
language_limits:
  java: {memory_limit: 256}
  kotlin: {memory_limit: 256}
  javascript: {memory_limit: 256}  # node cannot start in 8 MB
input:
  - n: 1..100000
  - table: {grid: 0..9, rows: n, columns: 3}
