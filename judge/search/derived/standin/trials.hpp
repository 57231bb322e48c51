// The parent's side of a run, and the tally of work that bounds the search.
#pragma once
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include "child.hpp"
#include "writer.hpp"

extern "C" int main(int, char **);  // the validator's

namespace backwards {

inline Writer *writer;  // in a child
inline Int *steps;      // likewise
inline Int step_limit;

class Trials {
public:
    // The sandbox lets processes share memory only through a file, whose size it can limit.
    Trials(const Survey &survey, const std::string &scratch_file) : survey_(survey) {
        int file = open(scratch_file.c_str(), O_RDWR | O_CREAT | O_TRUNC, 0600);
        if (ftruncate(file, sizeof(Shared)) != 0) abort();
        void *memory = mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
        if (memory == MAP_FAILED) abort();
        rlimit heap{HEAP_BYTES, HEAP_BYTES};
        setrlimit(RLIMIT_DATA, &heap);
        shared_ = static_cast<Shared *>(memory);
        shared_->labels[CASES] = {0, "cases", false, true, NO_SITE, 1};
        shared_->sites = CASES + 1;
    }

    int sites() const { return shared_->sites; }
    Label &label(int site) { return shared_->labels[site]; }
    Text text() const { return {shared_->text, size_t(shared_->outcome.bytes)}; }
    const Token &token(int index) const { return shared_->tokens[index]; }
    bool was_too_long() const { return shared_->outcome.is_too_long; }
    Int work() const { return work_; }

    Outcome read(Text given) { return run({}, {}, MAX_BYTES, given); }
    Outcome write(const Plan &plan, Int byte_limit) { return run(plan, {}, byte_limit, ""); }

    // Draw the blamed values again, for as long as that helps: the method of Moser and Tardos.
    // It meets any condition on a few neighbouring values that random ones often satisfy.
    Outcome settle(const Plan &plan, Int byte_limit) {
        Redraws redraws;
        Outcome outcome = write(plan, byte_limit);
        Outcome best = outcome;
        Int fewest_failures = outcome.failures;
        int patience = patience_for(outcome);
        while (!best.is_valid() && outcome.blamed && !outcome.is_too_long && patience-- > 0) {
            Bits *blamed = shared_->blamed, *end = blamed + outcome.blamed;
            if (!std::is_sorted(blamed, end)) std::sort(blamed, end);
            auto added = redraws.insert(redraws.end(), blamed, end);
            std::inplace_merge(redraws.begin(), added, redraws.end());
            outcome = run(plan, redraws, byte_limit, "");
            if (outcome.is_further_than(best)) best = outcome;
            double worthwhile = outcome.failures > 2000 ? 0.6 : 0.85;
            if (outcome.has_ended && outcome.failures < fewest_failures * worthwhile) {
                fewest_failures = outcome.failures;
                patience = std::max(patience_for(outcome), fewest_failures < 10 ? 3 : 1);
            }
        }
        return best;
    }

private:
    static constexpr int KATTIS_VALID = 42;
    static constexpr Int HEAP_BYTES =
        240 * MB;  // a run that needs more fails, and the search goes on
    // In steps, which take about two nanoseconds each.
    static constexpr Int FORK_COST = 100'000, BYTE_COST = 8;
    static constexpr Int SMALL_RUN_LIMIT = 20'000'000, LARGE_RUN_LIMIT = 500'000'000;

    // How many passes may fail to help. A check on the whole of a large input fails many times
    // for each value that it blames, and no redraw will mend that.
    static int patience_for(const Outcome &outcome) {
        if (outcome.bytes < KB) return 5;
        if (outcome.failures > 20 * outcome.blamed) return 0;
        return outcome.bytes < 256 * KB ? 2 : 1;
    }

    Outcome run(const Plan &plan, const Redraws &redraws, Int byte_limit, Text given) {
        Outcome &outcome = shared_->outcome;
        outcome = {};
        int status = run_in_child([&] {
            Writer own(*shared_, survey_, plan, redraws, byte_limit, given);
            writer = &own;
            step_limit = byte_limit < MB ? SMALL_RUN_LIMIT : LARGE_RUN_LIMIT;
            steps = &outcome.steps;
            char name[] = "validator", *arguments[] = {name, nullptr};
            return main(1, arguments);
        });
        outcome.has_ended =
            WIFEXITED(status) && (status == 0 || WEXITSTATUS(status) == KATTIS_VALID);
        work_ += FORK_COST + outcome.steps + BYTE_COST * outcome.bytes;
        return outcome;
    }

    const Survey &survey_;
    Shared *shared_;
    Int work_ = 0;
};

}  // namespace backwards
