#include "letter_case.hpp"

#include <bit>

namespace species {
namespace {

/// Capitals whose small letters are `distance` further on. At a distance of 1 the two alternate.
struct Capitals {
    char32_t first;
    char32_t last;
    int distance;
};

constexpr Capitals capitals[] = {
    {0x41, 0x5a, 32},   {0xc0, 0xd6, 32},   {0xd8, 0xde, 32},     {0x100, 0x12e, 1},   {0x132, 0x136, 1},
    {0x139, 0x147, 1},  {0x14a, 0x176, 1},  {0x178, 0x178, -121}, {0x179, 0x17d, 1},   {0x218, 0x21a, 1},
    {0x386, 0x386, 38}, {0x388, 0x38a, 37}, {0x38c, 0x38c, 64},   {0x38e, 0x38f, 63},  {0x391, 0x3ab, 32},
    {0x3c2, 0x3c2, 1},  {0x400, 0x40f, 80}, {0x410, 0x42f, 32},   {0x460, 0x480, 1},   {0x48a, 0x4be, 1},
    {0x4c1, 0x4cd, 1},  {0x4d0, 0x52e, 1},  {0x531, 0x556, 48},   {0x1e00, 0x1e94, 1}, {0x1ea0, 0x1efe, 1}};

char32_t small_letter(char32_t letter) {
    for (const Capitals& range : capitals) {
        if (letter < range.first || letter > range.last) continue;
        if (range.distance != 1 || (letter - range.first) % 2 == 0) return letter + range.distance;
    }
    return letter;
}

}  // namespace

std::u32string without_case(std::string_view text) {
    std::u32string letters;
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        const int ones = std::countl_one(byte);
        if (ones != 1 || letters.empty()) letters += U'\0';
        letters.back() = letters.back() << 6 | (byte & 0x7fU >> ones);
    }
    for (char32_t& letter : letters) letter = small_letter(letter);
    return letters;
}

}  // namespace species
