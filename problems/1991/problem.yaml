format: 1
title: {en: Tree Traversals, ko: 트리 순회}
source: https://www.acmicpc.net/problem/1991
time_limit: 2
memory_limit: 128
input:
  - n: 1..26
  - nodes:
      repeat: n
      line: {node: {letter: 1..n}, left: {letter: 0..n}, right: {letter: 0..n}}
      graph: binary_tree
