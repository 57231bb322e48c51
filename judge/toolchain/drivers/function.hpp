// Follows a function-style solution: reads JSON arguments into whatever types it declares,
// calls it, and writes the result as JSON to descriptor 3.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <type_traits>
#include <vector>

namespace judge_driver {

struct Reader {
    std::string text;
    const char *at;

    Reader() {
        char buffer[1 << 16];
        while (std::size_t size = std::fread(buffer, 1, sizeof buffer, stdin)) text.append(buffer, size);
        at = text.c_str();
    }

    char peek() {
        while (*at == ',' || (*at > 0 && *at <= ' ')) at++;
        return *at;
    }

    template <class T> void read(T &number) {
        peek();
        char *end;
        number = std::is_floating_point<T>::value ? T(std::strtod(at, &end)) : T(std::strtoll(at, &end, 10));
        at = end;
    }

    void read(bool &flag) {
        flag = peek() == 't';
        at += flag ? 4 : 5;
    }

    void read(std::string &string) {
        peek();
        for (at++; *at && *at != '"'; at++) {
            if (*at == '\\') unescape(string);
            else string += *at;
        }
        at++;
    }

    template <class T> void read(std::vector<T> &items) {
        peek();
        for (at++; peek() && *at != ']';) items.push_back(next<T>());
        at++;
    }

    template <class T> T next() {
        T value{};
        read(value);
        return value;
    }

    unsigned long hex() {
        at += 4;
        return std::strtoul(std::string(at - 3, 4).c_str(), nullptr, 16);
    }

    void unescape(std::string &string) {
        std::size_t known = std::string("bfnrt").find(*++at);
        if (*at != 'u') {
            string += known == std::string::npos ? *at : "\b\f\n\r\t"[known];
            return;
        }
        unsigned long code = hex();
        if (code >> 10 == 0xD800 >> 10) at += 2, code = 0x10000 + ((code & 0x3FF) << 10) + (hex() & 0x3FF);
        int tail = (code > 0x7F) + (code > 0x7FF) + (code > 0xFFFF);
        string += char("\x00\xC0\xE0\xF0"[tail] | code >> 6 * tail);
        while (tail--) string += char(0x80 | (code >> 6 * tail & 0x3F));
    }
};

struct Writer {
    std::FILE *file = fdopen(3, "w");

    ~Writer() {
        std::fputc('\n', file);
        std::fflush(file);
    }

    template <class T> void write(const T &number) {
        if (std::is_floating_point<T>::value) std::fprintf(file, "%.17g", double(number));
        else std::fprintf(file, "%lld", (long long)number);
    }

    void write(bool flag) { std::fputs(flag ? "true" : "false", file); }

    void write(const std::string &string) {
        std::fputc('"', file);
        for (unsigned char letter : string)
            std::fprintf(file, letter < ' ' || letter == '"' || letter == '\\' ? "\\u%04x" : "%c", letter);
        std::fputc('"', file);
    }

    template <class T> void write(const std::vector<T> &items) {
        std::fputc('[', file);
        for (std::size_t i = 0; i < items.size(); i++) {
            if (i) std::fputc(',', file);
            write(T(items[i]));
        }
        std::fputc(']', file);
    }
};

template <class Function, class... Values> void apply(Function function, Values... values) {
    auto result = function(values...);
    Writer().write(result);
}

// Braces make the arguments be read from left to right.
template <class Function, class... Values> struct InOrder {
    InOrder(Function function, Values... values) { judge_driver::apply(function, std::move(values)...); }
};

template <class... Arguments, class Function> void feed(Function function) {
    Reader reader;
    InOrder<Function, std::decay_t<Arguments>...>{function, reader.next<std::decay_t<Arguments>>()...};
}

template <class Result, class... Arguments> void call(Result (*function)(Arguments...)) {
    static_assert(sizeof...(Arguments) == JUDGE_ARGUMENTS, "the function takes the wrong number of arguments");
    feed<Arguments...>([=](auto &...values) { return function(static_cast<Arguments &&>(values)...); });
}

template <class Result, class Owner, class... Arguments> void call(Result (Owner::*method)(Arguments...)) {
    static_assert(sizeof...(Arguments) == JUDGE_ARGUMENTS, "the method takes the wrong number of arguments");
    feed<Arguments...>([=](auto &...values) { return (new Owner()->*method)(static_cast<Arguments &&>(values)...); });
}

}  // namespace judge_driver
