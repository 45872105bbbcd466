// Random numbers that are the same on every platform, which the standard library's distributions are not.
// Every result here is part of users' digests, and never changes.
#pragma once

#include <biotope/state.hpp>

#include <iterator>
#include <utility>

namespace biotope {

/// SplitMix64's output for this state: every bit of the result depends on every bit of `value`.
constexpr std::uint64_t mix(std::uint64_t value) {
    value += 0x9e3779b97f4a7c15;
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
}

/// A counter-based draw, such as `mix(seed, step, cell)`: it does not matter which thread asks, or when.
template <class... Rest>
constexpr std::uint64_t mix(std::uint64_t key, std::uint64_t counter, Rest... rest) {
    return mix(mix(key) ^ counter, static_cast<std::uint64_t>(rest)...);
}

/// The xoshiro256++ generator.
class Random {
public:
    explicit Random(std::uint64_t seed) {
        for (std::uint64_t& word : state_) {
            word = mix(seed);
            seed += 0x9e3779b97f4a7c15;
        }
    }

    std::uint64_t next() {
        auto& [a, b, c, d] = state_;
        const std::uint64_t result = std::rotl(a + d, 23) + a;
        const std::uint64_t shifted = b << 17;
        c ^= a;
        d ^= b;
        b ^= c;
        a ^= d;
        c ^= shifted;
        d = std::rotl(d, 45);
        return result;
    }

    /// Exactly uniform from 0 to `bound` - 1, for a bound from 1 to 2^32 - 1.
    template <std::integral Integer>
    Integer below(Integer bound) {
        const auto range = static_cast<std::uint32_t>(bound);
        std::uint64_t product = (next() >> 32) * range;
        if (static_cast<std::uint32_t>(product) < range) {
            const std::uint32_t unfair = (0U - range) % range;
            while (static_cast<std::uint32_t>(product) < unfair) product = (next() >> 32) * range;
        }
        return static_cast<Integer>(product >> 32);
    }

    /// Both ends included. They span fewer than 2^32 numbers.
    int between(int least, int most) { return static_cast<int>(least + below(std::int64_t{most} - least + 1)); }
    /// From 0 up to 1, which is left out.
    double real() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    bool chance(double probability) { return real() < probability; }

    /// One of the items, of which there must be some.
    template <class Items>
    auto pick(const Items& items) {
        return items[below(std::size(items))];
    }

    template <class Items>
    void shuffle(Items& items) {
        using std::swap;
        for (std::size_t left = std::size(items); left > 1; --left) swap(items[left - 1], items[below(left)]);
    }

    void save(Writer& out) const { out.write_all<std::uint64_t>(state_); }
    void load(Reader& in) {
        in.read_all<std::uint64_t>(state_);
        Reader::require(state_ != std::array<std::uint64_t, 4>{}, "the generator is stuck at zero");
    }

private:
    std::array<std::uint64_t, 4> state_{};
};

}  // namespace biotope
