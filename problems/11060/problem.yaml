format: 1
title: {en: Fewest Jumps, ko: 점프 점프}
source: https://www.acmicpc.net/problem/11060
time_limit: 1
memory_limit: 256
input:
  - n: 1..1000
  - cells: {list: 0..100, length: n}
