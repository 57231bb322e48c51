// The child's side of a run: it answers the validator's reads, and notes the checks that fail.
#pragma once
#include <unistd.h>

#include <charconv>

#include "draw.hpp"
#include "outcome.hpp"

namespace backwards {

using Redraws = std::vector<Bits>;  // positions, rising, each as often as it has been blamed

class Writer {
public:
    // With a `given` input it reads that, as a validator does, and draws nothing.
    Writer(Shared &shared, const Survey &survey, const Plan &plan, const Redraws &redraws,
           Int byte_limit, Text given)
        : shared_(shared), outcome_(shared.outcome), survey_(survey), plan_(plan),
          next_redraw_(redraws.begin()), no_redraw_(redraws.end()), byte_limit_(byte_limit),
          is_given_(!given.empty()) {
        append(given);
    }

    Int number(Range bounds, Text name, int line) {
        int site = enter(name, line, false);
        if (bounds.low > bounds.high) refuse();
        Int value = is_reading() ? take_number(site) : put_number(drawn_number(site, bounds));
        if (bounds.clamp(value) != value) refuse();
        note(site, value, bounds, 1);
        return value;
    }

    std::string word(Text pattern, Extent extent, Text name, int line) {
        int site = enter(name, line, true);
        State &state = states_[site];
        if (state.alternatives.empty() || state.pattern != pattern) {
            state.pattern = pattern;
            state.alternatives = PatternParser(pattern).parse();
            for (Alternative &pieces : state.alternatives)
                for (Piece &piece : pieces)
                    piece.alphabet = alphabet(piece, plan_.rules[site], survey_.sites[site]);
        }
        if (!is_reading()) append(drawn_word(site));
        Text token = take(site, extent);
        if (token.empty() && extent != Extent::Line) refuse();
        if (words_.size() < MAX_NOTES) words_.push_back(token);
        note(site, token.size(), lengths(site, state.alternatives.back()), token.size());
        if (extent == Extent::Line) separator('\n');
        return std::string(token);
    }

    void separator(char separator) {
        if (is_reading()) {
            if (cursor_ == outcome_.bytes || shared_.text[cursor_] != separator) refuse();
        } else {
            extend_to(cursor_ + 1);
            shared_.text[cursor_] = separator;
        }
        cursor_++;
        if (separator == '\n') position_ = (position_ | COLUMNS) + 1;
    }

    bool is_at_end() { return is_given_ ? cursor_ == outcome_.bytes : has_all_cases(); }

    // A failed check does not end the run: the values before it are blamed, to be drawn again.
    void check(int line, bool holds) {
        Tally &tally = tallies_[line % tallies_.size()];
        Bits bit = 1ULL << line % 64;
        tally.since_failure += tally.failures > 0;
        if (holds && !outcome_.failures) {
            outcome_.passed_checks |= bit;
            outcome_.events++;
        }
        if (holds) return;
        outcome_.failures++;
        outcome_.failed_checks |= bit;
        bool is_hopeless = ++tally.failures > 200 && tally.failures > tally.since_failure * 0.7;
        if (is_given_ || is_hopeless || outcome_.blamed + MAX_SITES > MAX_NOTES) refuse();
        for (int site = 0; site < shared_.sites; site++) {
            State &state = states_[site];
            if (state.is_blameless || (state.position | COLUMNS) != latest_line_) continue;
            shared_.blamed[outcome_.blamed++] = state.position;
            state.is_blameless = true;
        }
    }

private:
    static constexpr Bits COLUMNS = 0xffffffff;  // a position is a line and a place within it

    struct State {
        Int latest = 0;
        Int index = 0;  // of its next value, in this case
        Bits position = 0;
        Bits seed = 0;  // once it has drawn
        bool is_blameless = true;  // or blamed already
        std::string pattern;
        std::vector<Alternative> alternatives;
    };

    struct Tally {
        Int failures = 0, since_failure = 0;
    };

    bool is_reading() const { return is_given_ || cursor_ < outcome_.bytes; }

    void extend_to(Int bytes) {
        if (bytes > byte_limit_) {
            outcome_.is_too_long = true;
            refuse();
        }
        outcome_.bytes = bytes;
    }

    void append(Text text) {
        extend_to(outcome_.bytes + text.size());
        text.copy(shared_.text + outcome_.bytes - text.size(), text.size());
    }

    Int put_number(Int value) {
        char *start = shared_.text + cursor_;
        cursor_ += std::to_chars(start, start + NUMBER_BYTES, value).ptr - start;
        extend_to(cursor_);
        return value;
    }

    Int take_number(int site) {
        Text token = take(site, Extent::Token);
        if (token.empty()) refuse();
        Int value = 0;
        std::from_chars(token.data(), token.data() + token.size(), value);
        return value;
    }

    Text take(int site, Extent extent) {
        Text rest(shared_.text + cursor_, outcome_.bytes - cursor_);
        Text ends = extent == Extent::Line ? "\n" : " \n";
        Text token = rest;
        if (!is_fresh_)
            token = rest.substr(0, extent == Extent::Letter ? 1 : rest.find_first_of(ends));
        if (is_given_ && outcome_.tokens < MAX_NOTES)
            shared_.tokens[outcome_.tokens++] = {site, cursor_, Int(token.size())};
        cursor_ += token.size();
        return token;
    }

    // The site of a read that is about to be made.
    int enter(Text name, int line, bool is_word) {
        Bits key = line;
        for (char letter : name)
            if (letter < '0' || letter > '9') key = key * 131 + letter;  // as in a[12]
        int site = CASES + 1;
        while (site < shared_.sites && shared_.labels[site].key != key) site++;
        if (site == MAX_SITES) refuse();
        bool starts_line = (position_ & COLUMNS) == 0;
        if (site == shared_.sites) {
            Label &label = shared_.labels[shared_.sites++];
            label = {key, {}, is_word, false, starts_line ? NO_SITE : latest_site_, LLONG_MIN};
            name.copy(label.name, sizeof label.name - 1);
        }
        if (site == survey_.last_site && starts_line && !is_reading() && has_all_cases())
            append(survey_.last_line);
        is_fresh_ = !is_reading();
        return site;
    }

    void note(int site, Int value, Range bounds, Int cells) {
        Usage &usage = outcome_.usage[site];
        usage.reads++;
        usage.cells += cells;
        usage.largest = std::max(usage.largest, value);
        if (bounds.high > usage.bounds.high) usage.bounds = bounds;
        if (!outcome_.failures) usage.last_read = ++outcome_.events;
        shared_.labels[site].bound = std::max(shared_.labels[site].bound, bounds.high);
        State &state = states_[site];
        state.latest = value;
        state.index++;
        state.position = position_++;
        state.is_blameless = false;
        latest_site_ = site;
        latest_line_ = state.position | COLUMNS;
        if (is_count(site)) start_case(site);
    }

    bool is_count(int site) const { return survey_.is_size(site) && !shared_.labels[site].is_word; }

    void start_case(int size) {
        for (int later = size + 1; later < shared_.sites; later++) states_[later].index = 0;
        counts_ = {UNBOUNDED, 1};
        for (int site = CASES + 1; site < shared_.sites; site++) {
            if (!is_count(site) || states_[site].latest < 1) continue;
            counts_.low = std::min(counts_.low, states_[site].latest);
            counts_.high = std::max(counts_.high, states_[site].latest);
        }
        counts_.low = std::min(counts_.low, counts_.high);
    }

    bool has_all_cases() {
        Usage &usage = outcome_.usage[CASES];
        usage.bounds = {1, survey_.sites[CASES].limit};
        usage.largest = usage.reads;
        if (usage.reads >= narrowed(plan_.rules[CASES], usage.bounds).high) return true;
        usage.reads++;
        return false;
    }

    Range lengths(int site, const Alternative &pieces) {
        Range range = lengths_of(pieces);
        if (range.high < UNBOUNDED) return range;
        shared_.labels[site].is_open = true;
        return {range.low, std::max(range.low, survey_.sites[site].limit)};
    }

    Range narrowed(const Rule &rule, Range range) const {
        if (rule.equal_to != NO_SITE) {
            Int value = range.clamp(states_[rule.equal_to].latest);
            return {value, value};
        }
        if (rule.above != NO_SITE && states_[rule.above].latest < LLONG_MAX)
            range.low = range.clamp(states_[rule.above].latest + 1);
        if (rule.at_most != NO_SITE) range.high = range.clamp(states_[rule.at_most].latest);
        Int origin = range.clamp(0);
        if (Range{range.low, origin}.span() > Bits(rule.width)) range.low = origin - rule.width;
        if (Range{origin, range.high}.span() > Bits(rule.width)) range.high = origin + rule.width;
        return range;
    }

    // Positions only rise, so a run goes through the redraws once.
    int redraws_here() {
        int redraws = 0;
        for (; next_redraw_ != no_redraw_ && *next_redraw_ <= position_; ++next_redraw_)
            redraws += *next_redraw_ == position_;
        return redraws;
    }

    Draw draw_for(int site) {
        const Site &facts = survey_.sites[site];
        int redraws = redraws_here();
        bool is_second = facts.partner != NO_SITE && facts.partner < site;
        Bits &seed = states_[site].seed;
        if (!seed) seed = Dice(plan_.seed, is_second ? facts.partner : site).bits();
        Dice dice(seed + redraws, position_);
        return {plan_.rules[site],   facts,        dice,    seed,
                states_[site].index, counts_.high, redraws, is_second};
    }

    // Null if the site is not to be replayed, or if the example never came to it.
    const std::string *replayed(int site, Draw &draw) const {
        if (draw.rule.order != Order::Replay || !survey_.examples) return nullptr;
        const auto &tokens = draw.site.tokens[(plan_.example + draw.redraws) % survey_.examples];
        return tokens.empty() ? nullptr : &tokens[outcome_.usage[site].reads % tokens.size()];
    }

    // Only its name tells a number of cases from the length of a list.
    bool counts_cases(int site) const {
        if (site != CASES + 1) return false;
        const char *name = shared_.labels[site].name;
        for (const char *whole : {"t", "tc"})
            if (strcasecmp(name, whole) == 0) return true;
        for (const char *part : {"test", "case", "scenario", "dataset"})
            if (strcasestr(name, part)) return true;
        return false;
    }

    Int drawn_number(int site, Range bounds) {
        if (counts_cases(site) && bounds.high == survey_.unstated_cases)
            bounds.high = bounds.clamp(FEW_CASES);
        Draw draw = draw_for(site);
        if (const std::string *token = replayed(site, draw)) return bounds.clamp(stoll(*token));
        bool is_edge = draw.rule.order >= Order::Path && draw.rule.order <= Order::Tree;
        return draw.number(is_edge && !draw.redraws ? bounds : narrowed(draw.rule, bounds));
    }

    std::string drawn_word(int site) {
        Draw draw = draw_for(site);
        const auto &keywords = draw.site.keywords;
        if (!keywords.empty() && draw.rule.order != Order::Replay)
            return keywords[draw.number({0, Int(keywords.size()) - 1})];
        const auto &alternatives = states_[site].alternatives;
        const Alternative &pieces = alternatives[draw.number({0, Int(alternatives.size()) - 1})];
        Range range = narrowed(draw.rule, lengths(site, pieces));
        bool is_ragged = draw.rule.is_ragged || draw.redraws > 1;
        Int length =
            is_ragged ? range.at(draw.dice.bits()) : range.clamp(range.high - draw.redraws);
        if (length > byte_limit_) extend_to(length);
        if (draw.rule.order == Order::Echo && !words_.empty() && !draw.dice.one_in(4)) {
            Text earlier = draw.dice.among(words_);
            if (fits(earlier, pieces, range)) return std::string(earlier);
        }
        if (const std::string *token = replayed(site, draw)) {
            bool may_stretch = keywords.empty() && alternatives.size() == 1 && pieces.size() == 1 &&
                               !token->empty();
            return may_stretch ? stretched(*token, range, is_ragged) : *token;
        }
        return marked(draw.word(pieces, length), draw);
    }

    static bool fits(Text word, const Alternative &pieces, Range lengths) {
        if (pieces.size() != 1 || lengths.clamp(word.size()) != Int(word.size())) return false;
        return pieces[0].is_negated ? word.find(' ') == Text::npos
                                    : word.find_first_not_of(pieces[0].letters) == Text::npos;
    }

    // Whole copies keep most of what makes a word legal, such as balanced brackets.
    static std::string stretched(const std::string &token, Range lengths, bool is_ragged) {
        Int copies = is_ragged ? 1 : std::max(1LL, lengths.high / Int(token.size()));
        Int length = copies * token.size();
        length = is_ragged && lengths.span() ? length : lengths.clamp(length);
        std::string word;
        while (Int(word.size()) < length) word += token;
        return word.substr(0, length);
    }

    // A grid has at least as many rows as the smallest count.
    std::string marked(std::string word, const Draw &draw) const {
        Dice place(draw.seed);
        for (char mark : draw.site.marks) {
            Int row = draw.site.is_repeated ? place.below(counts_.low) : 0;
            Bits column = place.bits();
            if (row == draw.index && !word.empty()) word[column % word.size()] = mark;
        }
        return word;
    }

    Shared &shared_;
    Outcome &outcome_;
    const Survey &survey_;
    const Plan &plan_;
    Redraws::const_iterator next_redraw_, no_redraw_;
    const Int byte_limit_;
    const bool is_given_;
    bool is_fresh_ = false;  // the text past the cursor is one value, just drawn
    Int cursor_ = 0;
    Bits position_ = 0, latest_line_ = 0;
    int latest_site_ = NO_SITE;
    Range counts_{1, 1};  // the smallest and the largest of the latest counts
    std::array<State, MAX_SITES> states_;
    std::array<Tally, 64> tallies_;
    std::vector<Text> words_;
};

}  // namespace backwards
