"""The teacher's corrections: whom each is for, and what it does to a score."""

from judge.errors import UsageError, suggestion
from judge.grading.assignment import Assignment, Override
from judge.grading.results import Result, StudentGrade, number
from judge.grading.students import Student
from judge.grading.tasks import Task
from judge.i18n import N_


def assign_overrides(
    assignment: Assignment, tasks: list[Task], students: list[Student]
) -> dict[str, list[Override]]:
    """The overrides by student label. One that fits nobody is an error, not a lost grade."""
    assigned: dict[str, list[Override]] = {}
    points: dict[str | None, float] = {task.id: task.points for task in tasks}
    points[None] = sum(points.values())
    for override in assignment.overrides or []:
        where = f"the override for '{override.student}'"
        earlier = assigned.setdefault(_student_named(override.student, students).label, [])
        if override.problem not in points:
            advice = suggestion(override.problem or "", [task.id for task in tasks])
            raise UsageError(f"{where} names no problem of the assignment; {advice}")
        if (override.score or 0) > points[override.problem]:
            raise UsageError(f"{where} gives more than the {points[override.problem]:g} points")
        scored = [other.problem for other in earlier if other.score is not None]
        if override.score is not None and override.problem in scored:
            raise UsageError(f"{where} gives a score twice")
        earlier.append(override)
    return assigned


def extensions_of(student: Student, assignment: Assignment) -> list[Override]:
    """Where one student is graded alone, only an extension applies, and it may be another's."""
    return [
        Override(override.student, deadline=override.deadline)
        for override in assignment.overrides or []
        if override.deadline and student.answers_to(override.student)
    ]


def apply_overrides(overrides: list[Override], graded: Result | StudentGrade) -> None:
    """Set the score, if one of `overrides` does, and then add and subtract."""
    graded.comment = " ".join(override.comment for override in overrides if override.comment)
    for override in overrides:
        if override.score is not None:
            graded.score = override.score
            graded.overridden = True
            step = N_("The teacher set the score to {score}.")
            graded.steps.append(step.format(score=number(override.score)))
    for override in overrides:
        if (points := float(override.adjust)) and graded.score is not None:
            _adjust(graded, graded.score, points)


def _adjust(graded: Result | StudentGrade, score: float, points: float) -> None:
    adjusted = round(score + points, 2)
    graded.score = min(max(adjusted, 0), graded.max_score)
    graded.adjustment += points
    if points > 0:
        step = N_("The teacher added {points}, which makes {score}.")
    else:
        step = N_("The teacher took off {points}, which leaves {score}.")
    graded.steps.append(step.format(points=number(abs(points)), score=number(adjusted)))
    if graded.score != adjusted:
        step = N_("A score stays between 0 and {most}, so it is {score}.")
        graded.steps.append(step.format(most=number(graded.max_score), score=number(graded.score)))


def _student_named(name: str, students: list[Student]) -> Student:
    # A label does not outrank an id, since students can often choose their own names.
    fitting = [student for student in students if name in (student.label, student.id)]
    fitting = fitting or [student for student in students if student.answers_to(name)]
    where = f"the override for '{name}'"
    if len(fitting) > 1:
        labels = [s.id if s.label == name and s.id else s.label for s in fitting]
        raise UsageError(f"{where} fits several students: write one of {', '.join(labels)}")
    if not fitting:
        advice = suggestion(name, [student.label for student in students])
        raise UsageError(f"{where} fits no student; {advice[:300]}")
    return fitting[0]
