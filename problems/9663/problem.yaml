format: 1
title: {en: N Queens, ko: N-Queen}
source: https://www.acmicpc.net/problem/9663
time_limit: 10
memory_limit: 128
input:
  - n: 1..14
