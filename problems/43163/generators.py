from random import Random
from string import ascii_lowercase

Input = dict[str, object]


def _ladder(begin: str, target: str, words: list[str]) -> Input:
    return {"begin": begin, "target": target, "words": words}


def listed_but_unreachable(rng: Random) -> Input:
    return _ladder("hit", "cog", ["hot", "lot", "cog"])


def one_step_but_unlisted(rng: Random) -> Input:
    return _ladder("hit", "hot", ["hat", "hut", "dot"])


def begin_is_listed(rng: Random) -> Input:
    return _ladder("hit", "dot", ["hit", "hot", "dot"])


def detour_on_both_sides(rng: Random) -> Input:
    """Whichever end of the list a search starts from, its first way is not the shortest."""
    return _ladder(
        "aaa", "abb", ["aac", "acc", "bcc", "bbc", "bbb", "aab", "abb", "cbb", "cba", "caa"]
    )


def same_letters_elsewhere(rng: Random) -> Input:
    return _ladder("abc", "bcd", ["bcd", "bbc", "bcc"])


def longest_ladder(rng: Random) -> Input:
    chain = ["a" * 10]
    for step in range(50):
        word, at = chain[-1], step % 10
        chain.append(word[:at] + chr(ord(word[at]) + 1) + word[at + 1 :])
    return _ladder(chain[0], chain[-1], rng.sample(chain[1:], 50))


def countless_paths(rng: Random) -> Input:
    """Two groups of mutual neighbours, with no way to the target to cut a search short."""
    words = [letter + end for letter in ascii_lowercase[1:25] for end in ("aa", "ab")]
    return _ladder("aaa", "zzz", [*words, "zzy", "zzz"])


def wandering(rng: Random, size: int) -> Input:
    """Each word is one step from a recent one, and now and then a link is left out."""
    letters = rng.randint(3, min(size + 2, 10))
    alphabet = ascii_lowercase[: rng.choice((4, 6, 26))]
    words = ["".join(rng.choices(alphabet, k=letters))]
    while len(words) < min(size + 4, 52):
        word, at = rng.choice(words[-2:] if rng.random() < 0.8 else words), rng.randrange(letters)
        word = word[:at] + rng.choice(alphabet) + word[at + 1 :]
        if word not in words:
            words.append(word)
    return _ladder(words[0], words[-1], rng.sample(words[1:], len(words) - 2))
