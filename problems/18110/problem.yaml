format: 1
title: {en: A Trimmed Mean, ko: solved.ac}
source: https://www.acmicpc.net/problem/18110
time_limit: 1
memory_limit: 1024
input:
  - n: 0..300000
  - votes: {repeat: n, line: 1..30}
