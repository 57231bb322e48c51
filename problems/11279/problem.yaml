format: 1
title: {en: A Max-Heap, ko: 최대 힙}
source: https://www.acmicpc.net/problem/11279
time_limit: 1
memory_limit: 256
input:
  - n: 1..100000
  - operations: {repeat: n, line: 0..2^31-1}
