// What one run of the validator leaves behind. Each run is a child process, since a validator
// has globals and may crash, so all of this lies in memory that the two processes share.
#pragma once
#include "plan.hpp"

namespace backwards {

constexpr Int KB = 1 << 10, MB = 1 << 20;
constexpr Int MAX_BYTES = 24 * MB, NUMBER_BYTES = 20;
constexpr int MAX_NOTES = 1 << 18;

// How one run used a site. For a word, values are lengths.
struct Usage {
    Int reads = 0;
    Int cells = 0;  // numbers, or letters
    Int largest = LLONG_MIN;
    Range bounds{0, LLONG_MIN};  // the highest that a read stated
    Int last_read = 0;           // counted in events, up to the first failure
};

struct Outcome {
    bool has_ended = false;  // it neither crashed nor was cut short
    bool is_too_long = false;
    Int failures = 0;
    Bits failed_checks = 0;  // a bit for each source line
    Bits passed_checks = 0;  // up to the first failure
    Int events = 0;          // reads and checks, up to the first failure
    Int bytes = 0;
    Int steps = 0;  // basic blocks of the validator, which measure work without a clock
    int blamed = 0;
    int tokens = 0;
    std::array<Usage, MAX_SITES> usage;

    bool is_valid() const { return has_ended && !failures; }

    bool is_further_than(const Outcome &other) const {
        if (is_valid() != other.is_valid()) return is_valid();
        int checks = __builtin_popcountll(passed_checks);
        int other_checks = __builtin_popcountll(other.passed_checks);
        return checks != other_checks ? checks > other_checks : events > other.events;
    }
};

struct Label {
    Bits key;
    char name[32];
    bool is_word;
    bool is_open;  // its read states no upper bound
    int follows;   // the site before it in the line where it was first read
    Int bound;     // the highest that any run has met
};

struct Token {
    int site;
    Int start, length;
};

struct Shared {
    int sites;  // the labels outlast a run, and sites are numbered as they are first met
    Label labels[MAX_SITES];
    Outcome outcome;
    Bits blamed[MAX_NOTES];   // positions of the values that were read just before a failure
    Token tokens[MAX_NOTES];  // of a given input
    char text[MAX_BYTES + NUMBER_BYTES];  // a number is written before its length is known
};

}  // namespace backwards
