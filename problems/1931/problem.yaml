format: 1
title: {en: Meeting Room, ko: 회의실 배정}
source: https://www.acmicpc.net/problem/1931
time_limit: 2
memory_limit: 128
input:
  - n: 1..100000
  - meetings: {repeat: n, line: {start: 0..2^31-1, end: start..2^31-1}}
