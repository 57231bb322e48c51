format: 1
title: {en: "Sums of 1, 2 and 3", ko: "1, 2, 3 더하기"}
source: https://www.acmicpc.net/problem/9095
time_limit: 1
memory_limit: 512
language_bonus: false
input:
  - t: 1..20
  - totals: {repeat: t, line: 1..10}
