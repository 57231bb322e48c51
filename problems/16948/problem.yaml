format: 1
title: {en: A Knight with Six Moves, ko: 데스 나이트}
source: https://www.acmicpc.net/problem/16948
time_limit: 2
memory_limit: 512
input:
  - n: 5..200
  - {r1: 0..n-1, c1: 0..n-1, r2: 0..n-1, c2: 0..n-1}
