format: 1
title: {en: Word Ladder, ko: 단어 변환}
source: https://school.programmers.co.kr/learn/courses/30/lessons/43163
time_limit: 10
memory_limit: 512
language_bonus: false
function:
  name: solution
  arguments: {begin: str, target: str, words: "list[str]"}
  returns: int
input:
  - letters: 3..10
  - begin: {string: a-z, length: letters}
  - target: {string: a-z, length: letters}
  - words: {list: {string: a-z, length: letters}, length: 3..50, distinct: true}
