from judge import api
from tests.judging import RIGHT_SUM, write_sum_problem
from tests.zips import write_tree

CLASS = {
    "java/Main.java": "package hw; public class Main { public static void main(String[] a) { /* Old */ System.out.println(new Adder().sum()); } }",
    "java/Adder.java": "package hw; public class Adder { long sum() { long s = 0; for (int n = Input.in.nextInt(); n-- > 0;) s += Input.in.nextInt(); return s; } }",
    "java/Input.java": "package hw; class Input { static java.util.Scanner in = new java.util.Scanner(System.in); }",
    "java/Old.java": "does not compile",
    "python/solve.py": "import heapq\nfrom adding import total\nheapq.heapify([])\nprint(total())",
    "python/adding.py": "# 합\ndef total():\n    input()\n    return sum(map(int, input().split()))".encode("cp949"),
    "python/heapq.py": "raise SystemExit(1)",
    "c/main.c": '#include "sum.h"\nint main() { printf("%ld", sum()); }',
    "c/sum.h": "#include <stdio.h>\nlong sum(void);",
    "c/sum.c": '#include "sum.h"\nlong sum(void) { long s = 0, x; scanf("%ld", &x); while (scanf("%ld", &x) > 0) s += x; return s; }',
    "borrower.py": "import lender",
    "lender.py": RIGHT_SUM,
}  # fmt: skip


def test_a_program_may_span_a_students_own_files_only(write, tmp_path, need):
    need("java"), need("c")
    graded = api.grade(
        write_sum_problem(write), write_tree(tmp_path / "class", CLASS), tmp_path / "out"
    )
    verdicts = {student.student: student.results[0].verdict for student in graded.results.students}
    assert verdicts == {"java": "AC", "python": "AC", "c": "AC", "lender": "AC", "borrower": "RE"}
