format: 1
title: {en: A Queue, ko: 큐}
source: https://www.acmicpc.net/problem/10845
time_limit: 0.5
memory_limit: 256
input:
  - n: 1..10000
  - commands:
      repeat: n
      line: {one_of: {push: 1..100000, pop: {}, size: {}, empty: {}, front: {}, back: {}}}
