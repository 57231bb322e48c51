format: 1
title: {en: Sort Three Numbers, ko: 세수정렬}
source: https://www.acmicpc.net/problem/2752
time_limit: 1
memory_limit: 128
input:
  - numbers: {list: 1..1000000, length: 3, distinct: true}
