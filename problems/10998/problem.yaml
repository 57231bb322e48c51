format: 1
title: {en: A Times B, ko: A×B}
source: https://www.acmicpc.net/problem/10998
time_limit: 1
memory_limit: 256
input:
  - {a: 1..9, b: 1..9}
