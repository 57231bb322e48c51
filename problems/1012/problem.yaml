format: 1
title: {en: Cabbage Patches, ko: 유기농 배추}
source: https://www.acmicpc.net/problem/1012
time_limit: 1
memory_limit: 512
input:
  - t: 1..20
  - fields:
      repeat: t
      lines:
        - {m: 1..50, n: 1..50, k: 1..m*n}
        - cabbages: {repeat: k, line: {x: 0..m-1, y: 0..n-1}, distinct: true}
