// testlib's patterns: alternatives, each a row of character sets with counts, as in "[a-z]{1,9}|-".
#pragma once
#include "dice.hpp"

namespace backwards {

constexpr Int UNBOUNDED = LLONG_MAX;

struct Piece {
    std::string letters;
    bool is_negated = false;  // then `letters` are those that it excludes
    Range count{1, 1};
    std::string alphabet;  // the letters that are drawn for it
};

using Alternative = std::vector<Piece>;

class PatternParser {
public:
    explicit PatternParser(Text pattern) : rest_(pattern) {}

    // A group can only end a pattern, so its alternatives share whatever stands before it.
    std::vector<Alternative> parse() {
        std::vector<Alternative> alternatives(1);
        Alternative prefix;
        while (!rest_.empty()) {
            if (take('|')) alternatives.push_back(prefix);
            else if (take('(')) prefix = alternatives.back();
            else if (take(')')) prefix.clear();
            else if (!take(' ')) alternatives.back().push_back(piece());
        }
        return alternatives;
    }

private:
    bool take(char command) {
        bool is_next = !rest_.empty() && rest_[0] == command;
        rest_.remove_prefix(is_next);
        return is_next;
    }

    char letter() {
        take('\\');
        if (rest_.empty()) refuse();
        char first = rest_[0];
        rest_.remove_prefix(1);
        return first;
    }

    Int number() {
        Int value = 0;
        while (!rest_.empty() && isdigit(rest_[0])) value = value * 10 + (letter() - '0');
        return value;
    }

    Piece piece() {
        Piece piece;
        if (take('[')) {
            piece.is_negated = take('^');
            piece.letters = letter_set();
        } else {
            piece.letters = letter();
        }
        piece.count = count();
        return piece;
    }

    std::string letter_set() {
        std::set<char> letters;
        while (!take(']')) {
            if (take(' ')) continue;  // testlib ignores a space that is not escaped
            char first = letter();
            bool is_range = rest_.substr(0, 2) != "-]" && take('-');
            char last = is_range ? letter() : first;
            for (int code = first; code <= last; code++) letters.insert(char(code));
        }
        return {letters.begin(), letters.end()};
    }

    Range count() {
        if (take('?')) return {0, 1};
        if (take('*')) return {0, UNBOUNDED};
        if (take('+')) return {1, UNBOUNDED};
        if (!take('{')) return {1, 1};
        Int fewest = number();
        Int most = fewest;
        while (take(',') || take(' ')) most = number();
        take('}');
        return {fewest, most};
    }

    Text rest_;
};

inline Range lengths_of(const Alternative &pieces) {
    Range lengths{0, 0};
    for (const Piece &piece : pieces) {
        lengths.low += piece.count.low;
        lengths.high += std::min(piece.count.high, UNBOUNDED - lengths.high);
    }
    return lengths;
}

}  // namespace backwards
