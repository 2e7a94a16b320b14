// What is kept precompiled for C++ solutions.
#include <bits/stdc++.h>

// GCC instantiates the templates that this header uses at the end of every build, even if it is
// precompiled. Those that a constant needs are instantiated at once, and so are kept with it.
// Nothing here is ever run or linked.
#if __cpp_lib_constexpr_string >= 201907 && !defined(__clang__)
namespace __hanoi {
template <class Letter> constexpr bool use_strings() {
    const Letter letters[40] = {'a', 'b'};
    std::basic_string<Letter> text(letters);
    std::basic_string<Letter> filled(40, 'c');
    std::basic_string<Letter> counted(letters, 30);
    std::basic_string<Letter> ranged(letters, letters + 30);
    std::basic_string<Letter> copied(text.begin(), text.end());
    std::basic_string<Letter> moved(std::move(copied));
    text.append(filled).append(letters).append(50, 'd').push_back('e');
    text.insert(0, letters).replace(0, 1, letters, 2).erase(0, 1).resize(200);
    text.reserve(500);
    counted = text;
    ranged = std::move(counted);
    ranged.assign(letters).swap(moved);
    return text.substr(1).compare(filled) < 0 && text.find(letters) > 0;
}

// Inside `requires`, it is no error if some flag keeps the call from being a constant.
template <class... Letters> constexpr bool were_used = requires {
    typename std::bool_constant<(use_strings<Letters>() + ...) != 0>;
};
inline constexpr bool all_were_used = were_used<char, wchar_t, char8_t, char16_t, char32_t>;
}
#endif
