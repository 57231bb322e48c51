format: 1
title: {en: Right Triangles, ko: 직각삼각형}
source: https://www.acmicpc.net/problem/4153
time_limit: 1
memory_limit: 128
input:
  - triangles: {repeat: 1..1000, line: {a: 1..29999, b: 1..29999, c: 1..29999}, until: 0 0 0}
