format: 1
title: {en: Three Guessers, ko: 모의고사}
source: https://school.programmers.co.kr/learn/courses/30/lessons/42840
time_limit: 10
memory_limit: 512
language_bonus: false
function:
  name: solution
  arguments: {answers: "list[int]"}
  returns: list[int]
input:
  - answers: {list: 1..5, length: 1..10000}
