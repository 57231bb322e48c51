format: 1
title: {en: First Places of Letters, ko: 알파벳 찾기}
source: https://www.acmicpc.net/problem/10809
time_limit: 1
memory_limit: 256
input:
  - word: {string: a-z, length: 1..100}
