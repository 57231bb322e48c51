format: 1
title: {en: Two Teams of Any Size, ko: 링크와 스타트}
source: https://www.acmicpc.net/problem/15661
time_limit: 2
memory_limit: 512
input:
  - n: 4..20
  - skill: {grid: 0..100, rows: n, columns: n, diagonal: 0}
