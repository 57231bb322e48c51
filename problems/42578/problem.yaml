format: 1
title: {en: Outfits, ko: 의상}
source: https://school.programmers.co.kr/learn/courses/30/lessons/42578
time_limit: 10
memory_limit: 512
language_bonus: false
function:
  name: solution
  arguments: {clothes: "list[list[str]]"}
  returns: int
input:
  - clothes:
      list: {name: {string: a-z_, length: 1..20}, kind: {string: a-z_, length: 1..20}}
      length: 1..30
      distinct: name
