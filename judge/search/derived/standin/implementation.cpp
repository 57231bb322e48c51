// A validator, run backwards. Its first call, `registerValidation`, starts a search, which runs the
// validator many times in child processes and never returns.
//
//   plan, draw, writer   one run: each place that reads has a rule, by which its values are drawn
//   trials               values that fail a check are drawn again
//   examples, survey     which places are counts, edges, keywords and so on
//   repair, growth       rules are changed until the checks pass, and sizes raised to their bounds
//   search               which inputs are wanted
//
// Standard input gives a folder, a seed, how many small inputs to make, 1 to make large ones too,
// and `Survey::unstated_cases`. The folder holds `constants`, and the problem's own inputs as
// `given-0`, `given-1` and so on. Each new input is saved there. For each input, given or new,
// standard output gets a line of tab-separated fields: its name, and then the name, the value and
// the bound of each of its sizes.
#include <fstream>
#include <iterator>

#include "examples.hpp"
#include "search.hpp"
#include "survey.hpp"

backwards::Input inf;

// The compiler puts a call to this in each basic block of the validator.
extern "C" void __sanitizer_cov_trace_pc() {
    using namespace backwards;
    if (steps && ++*steps > step_limit) refuse();
}

namespace backwards {

Int read_number(Int low, Int high, Text name, int line) {
    return writer->number({low, high}, name, line);
}

std::string read_word(Text pattern, Extent extent, Text name, int line) {
    return writer->word(pattern, extent, name, line);
}

char read_separator(char separator) {
    writer->separator(separator);
    return separator;
}

bool is_at_end() { return writer->is_at_end(); }
void check(int line, bool holds, ...) { writer->check(line, holds); }
void refuse() { _exit(1); }

template <class Number>
std::vector<Number> read_numbers(int count, Int low, Int high, Text name, int line) {
    std::vector<Number> numbers;
    for (int i = 0; i < count; i++) {
        if (i) read_separator(' ');
        numbers.push_back(Number(read_number(low, high, name, line)));
    }
    return numbers;
}

std::vector<int> Input::readInts(int count, int low, int high, Text name, int line) {
    return read_numbers<int>(count, low, high, name, line);
}

std::vector<Int> Input::readLongs(int count, Int low, Int high, Text name, int line) {
    return read_numbers<Int>(count, low, high, name, line);
}

class Deriver {
public:
    explicit Deriver(const std::string &folder) : folder_(folder + "/") {}

    void derive(Bits seed, int small, bool with_large, Int unstated_cases) {
        survey_.unstated_cases = unstated_cases;
        std::ifstream constants(folder_ + "constants");
        survey_.constants.assign(std::istream_iterator<Int>(constants), {});
        std::vector<std::string> examples;
        each_given([&](const std::string &, const std::string &text) {
            if (text.size() <= EXAMPLE_BYTES && examples.size() < EXAMPLES)
                examples.push_back(text);
        });
        ExampleReader(survey_, trials_).read(examples);
        Surveyor(survey_, trials_).survey();
        each_given([&](const std::string &name, const std::string &text) {
            Outcome outcome = trials_.read(text);
            if (outcome.is_valid() && is_new()) report(name, outcome);
        });
        Search search(survey_, trials_, seed, [&](const std::string &name, const Outcome &outcome) {
            return keep(name, outcome);
        });
        search.make_small(small);
        if (with_large) search.make_large();
    }

private:
    static constexpr size_t EXAMPLES = 40, EXAMPLE_BYTES = 16 * KB;

    template <class Visit> void each_given(Visit visit) {
        for (int number = 0;; number++) {
            std::string name = "given-" + std::to_string(number);
            std::ifstream file(folder_ + name);
            if (!file) return;
            std::string text;
            std::getline(file, text, '\0');  // no valid input has that byte
            if (!text.empty()) visit(name, text);
        }
    }

    bool is_new() { return seen_.insert(std::hash<Text>()(trials_.text())).second; }

    bool keep(const std::string &name, const Outcome &outcome) {
        if (!is_new()) return false;
        std::ofstream(folder_ + name) << trials_.text();
        report(name, outcome);
        return true;
    }

    // What shows an input's size best: its counts, or else its scalars, or else any of its values.
    int rank(int site) {
        Role role = survey_.sites[site].role;
        if (role == Role::Size) return 3;
        if (trials_.label(site).is_word) return 0;
        return role == Role::Scalar ? 2 : 1;
    }

    void report(const std::string &name, const Outcome &outcome) {
        int best = 0;
        for (int site = CASES + 1; site < trials_.sites(); site++)
            best = std::max(best, rank(site));
        std::cout << name;
        for (int site = CASES + 1; site < trials_.sites(); site++) {
            const Label &label = trials_.label(site);
            if (rank(site) < best || !outcome.usage[site].reads) continue;
            std::string title = label.name[0] ? label.name : "value " + std::to_string(site);
            std::cout << '\t' << (label.is_word ? '|' + title + '|' : title) << '\t'
                      << outcome.usage[site].largest << '\t' << label.bound;
        }
        std::cout << std::endl;
    }

    std::string folder_;
    Survey survey_;
    Trials trials_{survey_, folder_ + "shared"};
    std::set<size_t> seen_;
};

}  // namespace backwards

std::string format(const char *form, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, form);
    vsnprintf(text, sizeof text, form, arguments);
    va_end(arguments);
    return text;
}

// Many validators do not pass their arguments on, so the search takes its own from standard input.
void registerValidation(int, char **) {
    if (backwards::writer) return;
    std::string folder;
    backwards::Bits seed;
    int small;
    bool with_large;
    backwards::Int unstated_cases;
    std::getline(std::cin, folder);
    std::cin >> seed >> small >> with_large >> unstated_cases;
    backwards::Deriver(folder).derive(seed, small, with_large, unstated_cases);
    exit(0);
}
