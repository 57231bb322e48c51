format: 1
title: {en: The Postman's Round, ko: 집배원 한상덕}
source: https://www.acmicpc.net/problem/2842
time_limit: 3
memory_limit: 256
input:
  - n: 2..50
  - town: {grid: .KP, rows: n, columns: n, counts: {P: 1, K: 1..}}
  - heights: {grid: 1..1000000, rows: n, columns: n}
