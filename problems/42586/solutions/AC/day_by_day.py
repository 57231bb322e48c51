def solution(progresses, speeds):
    releases = []
    while progresses:
        progresses = [done + speeds[i] for i, done in enumerate(progresses)]
        released = 0
        while progresses and progresses[0] >= 100:
            progresses.pop(0)
            speeds.pop(0)
            released += 1
        if released:
            releases.append(released)
    return releases
