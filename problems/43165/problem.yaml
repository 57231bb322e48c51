format: 1
title: {en: Target Number, ko: 타겟 넘버}
source: https://school.programmers.co.kr/learn/courses/30/lessons/43165
time_limit: 10
memory_limit: 512
language_bonus: false
function:
  name: solution
  arguments: {numbers: "list[int]", target: int}
  returns: int
input:
  - numbers: {list: 1..50, length: 2..20}
  - target: 1..1000
