// One value, by its site's rule.
#pragma once
#include "plan.hpp"

namespace backwards {

// A set such as "[^]" allows more than the statement does, so it means the examples' letters.
inline std::string alphabet(const Piece &piece, const Rule &rule, const Site &site) {
    bool wants_seen = (piece.is_negated || rule.has_seen_letters) && !site.letters.empty();
    std::string letters;
    for (char letter : wants_seen ? site.letters : piece.letters) {
        bool is_listed = piece.letters.find(letter) != Text::npos;
        if (is_listed != piece.is_negated && site.marks.find(letter) == Text::npos)
            letters += letter;
    }
    return letters.empty() && !piece.is_negated ? piece.letters : letters;
}

// A draw depends on its position in the input and on nothing drawn before, so that one value can
// be drawn again while all the others stay.
struct Draw {
    const Rule &rule;
    const Site &site;
    Dice dice;
    Bits seed;               // the same for all values of the site, and for its partner
    Int index;               // how many values the site has given in this case
    Int count;               // a guess at how many it will give
    int redraws = 0;         // how often a check has failed on this value
    bool is_second = false;  // of a pair

    Int number(Range range) {
        if (redraws) return redrawn(range);
        switch (rule.order) {
        case Order::Lowest: return range.low;
        case Order::Highest: return range.high;
        case Order::Equal: return range.at(Dice(seed, is_second).bits());
        case Order::Extremes: return near_end(range, dice.one_in(2), dice.among({0, 0, 0, 1, 2}));
        case Order::Magnitudes: return any_magnitude(range);
        case Order::Round: return round(range);
        case Order::MostlyLowest: return dice.one_in(8) ? range.at(dice.bits()) : range.low;
        case Order::MostlyHighest: return dice.one_in(8) ? range.at(dice.bits()) : range.high;
        case Order::Rising: return range.at(spread(range));
        case Order::Falling: return range.below_top(spread(range));
        case Order::Counting: return range.at(index);
        case Order::Distinct: return range.at(permuted(index, range.span(), seed + is_second));
        case Order::Zigzag: return zigzag(range);
        case Order::Path:
        case Order::Star:
        case Order::Tree: return vertex(range);
        default: return range.at(dice.bits());
        }
    }

    std::string word(const Alternative &pieces, Int length) {
        std::string word;
        Int spare = length - lengths_of(pieces).low;
        Draw letter = *this;
        letter.count = std::max(length, 1LL);
        letter.index = 0;
        for (const Piece &piece : pieces) {
            Int extra = std::min(spare, piece.count.high - piece.count.low);
            spare -= extra;
            const std::string &letters = piece.alphabet;
            if (letters.empty()) refuse();
            Range choices{0, Int(letters.size()) - 1};
            for (Int i = 0; i < piece.count.low + extra; i++, letter.index++)
                word += letters[letter.number(choices)];
        }
        return word;
    }

private:
    static constexpr int NUDGES = 3;  // an extreme value stays near its end for this many redraws

    Int redrawn(Range range) {
        bool is_extreme = rule.order == Order::Lowest || rule.order == Order::Highest;
        if (is_extreme && redraws <= NUDGES)
            return near_end(range, rule.order == Order::Highest, dice.below(redraws + 1));
        return dice.one_in(3) ? any_magnitude(range) : range.at(dice.bits());
    }

    static Int near_end(Range range, bool at_top, Bits distance) {
        return at_top ? range.below_top(distance) : range.at(distance);
    }

    // Measured from zero, or from the end that is nearest to it.
    Int any_magnitude(Range range) {
        Int origin = range.clamp(0);
        bool downwards = range.low < origin && (range.high == origin || dice.one_in(2));
        Range side = downwards ? Range{range.low, origin} : Range{origin, range.high};
        return near_end(side, downwards, dice.any_magnitude(side.span()));
    }

    Int round(Range range) {
        Int rough = any_magnitude(range);
        Int size = std::min(std::abs(rough / 2), LLONG_MAX / 4) * 2 + 1;
        Int base = dice.among({2LL, 10LL, std::max(2LL, Int(std::sqrt(size)))});
        Int power = 1;
        while (power <= size / base) power *= base;
        return range.clamp((rough < 0 ? -power : power) + dice.among({-1, 0, 0, 1}));
    }

    Bits spread(Range range) const {
        Int laps = index < count ? 0 : index / count, place = index - laps * count;
        return Bits((__uint128_t(range.span()) + 1) * Bits(place) / Bits(count)) + laps;
    }

    Int zigzag(Range range) {
        if (site.partner == NO_SITE) return near_end(range, index % 2, 0);
        return near_end(range, is_second, dice.bits() % (range.span() / 16 + 1));
    }

    // The first edges make a tree. No later edge of a path repeats another.
    Int vertex(Range range) {
        Int vertices = Int(std::min(range.span(), Bits(INT_MAX))) + 1;
        Dice edge(seed, index);
        Int parent = index, child = index + 1;
        if (rule.order == Order::Star) parent = 0;
        if (rule.order == Order::Tree) parent = edge.below(child);
        if (site.partner == NO_SITE || vertices == 1) return range.at(parent);
        if (child >= vertices) {
            Int extra = child - vertices;
            Int gap = rule.order == Order::Path ? extra / vertices + 1 : edge.below(vertices);
            Int one = extra % vertices, other = (one + 1 + gap % (vertices - 1)) % vertices;
            parent = std::min(one, other);
            child = std::max(one, other);
        }
        Int end = is_second ? child : parent;
        return range.at(rule.order == Order::Tree ? permuted(end, vertices - 1, seed) : end);
    }
};

}  // namespace backwards
