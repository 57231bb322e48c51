format: 1
title: {en: Reverse and Drop, ko: AC}
source: https://www.acmicpc.net/problem/5430
time_limit: 1
memory_limit: 256
input:
  - t: 1..100
  - cases:
      repeat: t
      total: {program: 700000, n: 700000}
      lines:
        - program: {string: RD, length: 1..100000}
        - n: 0..100000
        - array: {list: 1..100, length: n, separator: ",", brackets: true}
